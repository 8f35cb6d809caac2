//! The trait of everything that the shell can show: the banner, the magazine, a puzzle, the BASIC prompt, the
//! chart and the demo.

use crate::basic::source::ProgramText;
use crate::beeb::Vdu;
use crate::beeb::teletext::page::Page;
use crate::beeb::vdu::mode::Mode;
use crate::input::{Input, Key, Script};
use crate::ui::draw::Scene;
use crate::ui::moment::{Details, Moment};
use crate::ui::player::puzzle::KeptSessions;
use crate::ui::program::{Description, HostReply, Io};
use crate::work::Draft;
use anyhow::Result;
use jiff::civil::DateTime;
use std::rc::Rc;

/// A request to start a program by its name.
#[derive(Clone)]
pub struct Launch {
    pub program: String,
    /// Whether it is to be the reader's turn.
    pub play: bool,
    /// The keys to press as it starts.
    pub keys: Script,
}

/// What the demo was doing in BASIC, for the person's own machine to carry on with.
pub struct Handover {
    pub program: Rc<ProgramText>,
    pub activity: HandedActivity,
    /// How to make the run again, and how the X-ray shows it.
    pub details: Details,
}

pub enum HandedActivity {
    Prompt,
    /// The editor, with the file of this name.
    Editing(String),
    Running,
    /// The X-ray, at this step.
    XRay(u64),
}

/// What has come of an input or a frame. All but the first two ask the shell to leave the screen.
pub enum Outcome {
    Unchanged,
    Changed,
    ToMagazine,
    /// Go to a fresh BASIC prompt, and type this key there.
    ToPrompt(Option<Input>),
    Launch(Launch),
    Show(Box<dyn Screen>),
    TakeOver(Handover),
    Quit,
}

impl Outcome {
    pub fn changed_if(changed: bool) -> Self {
        if changed {
            Self::Changed
        } else {
            Self::Unchanged
        }
    }

    /// On the front page, `>` leads to the prompt. So does `*`, which is also the start of a command.
    pub fn of_prompt_key(input: Input) -> Option<Self> {
        match input.key()? {
            Key::Char('>') => Some(Self::ToPrompt(None)),
            Key::Char('*') => Some(Self::ToPrompt(Some(input))),
            _ => None,
        }
    }
}

/// What a screen looks like now.
pub enum Drawing {
    Scene(Scene),
    /// A teletext page, with the column and row of any cursor.
    Page(Box<Page>, Option<(usize, usize)>),
}

pub trait Screen {
    /// Turns a click on a button into that button's key.
    fn resolve(&mut self, input: Input) -> Input {
        input
    }

    /// Takes a press, a release or a move of the pointer.
    fn input(&mut self, input: Input, io: &mut Io) -> Outcome;

    /// Whether holding a key down should press it again.
    fn repeats(&self, _input: Input) -> bool {
        false
    }

    /// Is told that F4 has changed the mode in which scenes are drawn.
    fn mode_changed(&mut self, _mode: Mode) -> Outcome {
        Outcome::Changed
    }

    /// Shows the host's answer to a request, or gives it back if this screen has nowhere to show it.
    fn reply(&mut self, reply: HostReply, _io: &mut Io) -> Option<HostReply> {
        Some(reply)
    }

    /// Moves on by a frame.
    fn tick(&mut self, io: &mut Io) -> Outcome;

    /// This is asked for only after a change, and only while there is no `own_screen`.
    fn draw(&mut self, mode: Mode, now: DateTime) -> Drawing;

    /// The VDU driver to show instead of a drawing. BASIC has one, since it reads its screen back.
    fn own_screen(&self) -> Option<&Vdu> {
        None
    }

    /// `narration` is that of the last scene that was drawn.
    fn describe(&self, narration: String) -> Description {
        Description {
            narration,
            ..Description::default()
        }
    }

    /// Writes this screen, as it now is, into a moment.
    fn note(&self, moment: &mut Moment);

    /// Takes back the details that `note` wrote. The screen has just been made from the rest of the moment.
    fn restore(&mut self, _details: &mut Details) -> Result<()> {
        Ok(())
    }

    /// Whether it has nothing to do but wait for a key.
    fn is_idle(&self) -> bool;

    /// The draft of the game that a person is playing on this screen, for the keeper to hold.
    fn draft(&self) -> Option<&Draft> {
        None
    }

    /// Is told that it is being left, and gives up any unfinished games or search, so that they can be resumed.
    fn leave(&mut self) -> Option<KeptSessions> {
        None
    }
}
