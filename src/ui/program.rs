//! What the machine runs, and all that it can ask of the world.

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
    /// Into full screen, or out of it.
    Fullscreen,
    Quit,
}

pub enum HostReply {
    Done(String),
    Failed(String),
    /// Nothing was saved, since a file of this name is there already.
    Exists(String),
}

impl HostReply {
    /// What there is to tell the user.
    pub fn into_text(self) -> String {
        match self {
            Self::Done(text) | Self::Failed(text) | Self::Exists(text) => text,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum AfterLoading {
    /// Nothing on the screen changes.
    Hold,
    Prompt,
    Run,
    XRay,
}

pub enum Delivery<'a> {
    /// To be typed all at once, if BASIC is listening.
    Typing(&'a str),
    /// As text or tokenised.
    Listing(&'a [u8], AfterLoading),
    /// To be put on the disc under a spare name, since nothing else is going to keep it.
    Backup(&'a [u8]),
    Disc(&'a [u8]),
}

/// The screen, for a host whose user may not see it or may have no keyboard.
#[derive(Default)]
pub struct Description {
    /// What has just happened, or is being asked.
    pub narration: String,
    pub is_typing: bool,
    pub is_basic: bool,
    /// The keys that do something now, each with its label.
    pub buttons: Vec<(String, Key)>,
}

#[derive(Default)]
pub struct ShutdownReport {
    /// What the user should know.
    pub notes: Vec<String>,
    /// Each unfinished game's program, and its text.
    pub games: Vec<(&'static str, String)>,
}

/// All that a program can do in a frame.
#[derive(Default)]
pub struct Io {
    pub out: Writer,
    pub requests: Vec<HostRequest>,
    /// What a program with a screen of its own has sent to it.
    pub own_bytes: Vec<u8>,
    /// From a program with a sound chip of its own: each half of the frame.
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

    /// BASIC reads its screen back, and is copied with it, so it has a VDU driver of its own.
    fn own_screen(&self) -> Option<&Vdu> {
        None
    }

    /// Takes something that a host has been given for BASIC.
    fn deliver(&mut self, _delivery: Delivery) -> Result<()> {
        Ok(())
    }

    /// BASIC's program as text, and whether it has changed since it was loaded or saved.
    fn listing(&self) -> Option<(String, bool)> {
        None
    }

    /// The machine is about to stop.
    fn switch_off(&mut self, _keeps_work: bool) -> ShutdownReport {
        ShutdownReport::default()
    }

    fn describe(&self) -> Description {
        Description::default()
    }

    /// The arguments of `run` that lead to the present moment.
    fn link(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether it has nothing to do but wait for a key.
    fn is_idle(&self) -> bool;
}
