//! The `Program` trait, which the machine runs, and the messages between a program and its host.

use crate::beeb::sound::chip::Registers;
use crate::beeb::{Vdu, Writer};
use crate::input::{Input, Key};
use anyhow::Result;

/// What a program asks of the host, which alone has files and a process to end.
pub enum HostRequest {
    Save {
        name: String,
        text: String,
        replace: bool,
    },
    Print(Vec<u8>),
    Screenshot,
    /// Go into full screen, or come out of it.
    Fullscreen,
    Quit,
}

/// How a request went. All but `Exists` hold a message for the user.
pub enum HostReply {
    Done(String),
    /// The answer to a `Save` that has worked.
    Saved(String),
    Failed(String),
    /// Nothing was saved, since a file of this name is there already.
    Exists(String),
}

impl HostReply {
    /// What there is to tell the user.
    pub fn into_text(self) -> String {
        match self {
            Self::Done(text) | Self::Saved(text) | Self::Failed(text) | Self::Exists(text) => text,
        }
    }
}

/// What BASIC does once a listing has been loaded.
#[derive(Clone, Copy, PartialEq)]
pub enum AfterLoading {
    /// Nothing on the screen changes.
    Hold,
    Prompt,
    Run,
    XRay,
}

/// Something that a host passes to BASIC.
pub enum Delivery<'a> {
    /// Text to be typed all at once. It is ignored unless BASIC is on the screen.
    Typing(&'a str),
    /// A program to load, as text or tokenised.
    Listing(&'a [u8], AfterLoading),
    /// A DFS image to put in the drive.
    Disc(&'a [u8]),
}

/// A description of the screen, for a host whose user may not see it or may have no keyboard.
#[derive(Default)]
pub struct Description {
    /// What has just happened, or is being asked.
    pub narration: String,
    pub is_typing: bool,
    pub is_basic: bool,
    /// The keys that do something now, each with its label.
    pub buttons: Vec<(String, Key)>,
}

/// Collects all that a program puts out in a frame.
#[derive(Default)]
pub struct Io {
    pub out: Writer,
    pub requests: Vec<HostRequest>,
    /// The bytes that a program has sent to its `own_screen`.
    pub own_bytes: Vec<u8>,
    /// The sound chip's settings for each half of the frame, if the program sets the chip itself.
    pub own_sound: Option<[Registers; 2]>,
}

/// Each frame, the machine gives a program its inputs, then one `tick`, then one `draw`. Replies come
/// between frames, each followed by a `draw`.
pub trait Program {
    /// Turns a click on a button into that button's key.
    fn resolve(&mut self, input: Input) -> Input {
        input
    }

    fn input(&mut self, input: Input, io: &mut Io);

    fn reply(&mut self, reply: HostReply, io: &mut Io);

    /// Whether a held key should act again, as things now stand.
    fn repeats(&self, _input: Input) -> bool {
        false
    }

    /// Moves on by a fiftieth of a second.
    fn tick(&mut self, io: &mut Io);

    /// Draws what has changed.
    fn draw(&mut self, out: &mut Writer);

    /// The VDU driver to show instead of the machine's. BASIC has one, since it reads its screen back and its
    /// snapshots include it.
    fn own_screen(&self) -> Option<&Vdu> {
        None
    }

    /// Takes something that a host has been given for BASIC, and returns any warnings about it.
    fn deliver(&mut self, _delivery: Delivery) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    /// BASIC's program as text, and whether it has changed since it was loaded or saved.
    fn listing(&self) -> Option<(String, bool)> {
        None
    }

    /// Is called just before the machine stops. Returns anything that the user should be told.
    fn switch_off(&mut self) -> Vec<String> {
        Vec::new()
    }

    fn describe(&self) -> Description {
        Description::default()
    }

    /// The arguments of `run` that would bring a new machine to the present state.
    fn link(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether it has nothing to do but wait for a key.
    fn is_idle(&self) -> bool;
}
