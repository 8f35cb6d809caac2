//! A puzzle's program in the player, as one of the shell's screens.

use crate::beeb::vdu::mode::Mode;
use crate::input::Input;
use crate::programs::screen::{Drawing, Outcome, Screen};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::moment::{Details, Moment};
use crate::ui::player::Player;
use crate::ui::player::puzzle::{KeptSessions, PuzzleProgram};
use crate::ui::program::{Description, HostReply, Io};
use crate::work::Draft;
use anyhow::Result;
use jiff::civil::DateTime;

/// Where the `E` (exit) key leads.
#[derive(Clone, Copy)]
pub enum Exit {
    ToMagazine,
    /// The program was named on the command line, so leaving it ends Beebtrack.
    Quit,
}

pub struct PuzzleScreen {
    player: Player<PuzzleProgram>,
    exit: Exit,
}

impl PuzzleScreen {
    pub fn boxed(program: PuzzleProgram, exit: Exit) -> Box<dyn Screen> {
        let player = Player::new(program);
        Box::new(Self { player, exit })
    }
}

impl Screen for PuzzleScreen {
    fn resolve(&mut self, input: Input) -> Input {
        self.player.resolve(input)
    }

    fn input(&mut self, input: Input, io: &mut Io) -> Outcome {
        let is_leaving = Keymap::of(KeyContext::Anywhere).action(input) == Some(Action::Leave);
        if is_leaving && !self.player.is_cancelled_by(input) {
            return Outcome::ToMagazine;
        }
        let changed = self.player.input(input, io);
        match self.exit {
            _ if !self.player.content.has_exited => Outcome::changed_if(changed),
            Exit::ToMagazine => Outcome::ToMagazine,
            Exit::Quit => Outcome::Quit,
        }
    }

    fn repeats(&self, input: Input) -> bool {
        self.player.repeats(input)
    }

    fn reply(&mut self, reply: HostReply, io: &mut Io) -> Option<HostReply> {
        if let HostReply::Saved(_) = reply {
            self.player.content.note_saved();
        }
        match reply {
            HostReply::Exists(name) => self.player.content.ask_before_replacing(name),
            reply => self.player.reply(reply, &mut io.out),
        }
        None
    }

    fn tick(&mut self, io: &mut Io) -> Outcome {
        Outcome::changed_if(self.player.tick(&mut io.out))
    }

    fn draw(&mut self, mode: Mode, _: DateTime) -> Drawing {
        Drawing::Scene(self.player.scene(mode))
    }

    fn describe(&self, narration: String) -> Description {
        self.player.describe(narration)
    }

    fn note(&self, moment: &mut Moment) {
        self.player.content.note(moment);
        self.player.note(&mut moment.details);
    }

    fn restore(&mut self, details: &mut Details) -> Result<()> {
        self.player.content.restore(details)?;
        self.player.restore(details)
    }

    fn is_idle(&self) -> bool {
        self.player.is_idle()
    }

    fn draft(&self) -> Option<&Draft> {
        self.player.content.draft()
    }

    fn leave(&mut self) -> Option<KeptSessions> {
        self.player.content.leave()
    }
}
