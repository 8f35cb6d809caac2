//! Makes the screen that the command line, a link or a page of the magazine asks for.

use super::banner::Banner;
use super::demo::Demo;
use super::growth::{self, Chart};
use crate::beeb::vdu::mode::Mode;
use crate::os::Pace;
use crate::programs::prompt::{BasicPrompt, Startup};
use crate::programs::puzzles::registry;
use crate::programs::puzzles::screen::{Exit, PuzzleScreen};
use crate::programs::screen::{Launch, Screen};
use crate::puzzles::model::Options;
use crate::puzzles::solution::SavedGame;
use crate::ui::moment::Details;
use crate::ui::player::puzzle::{KeptSessions, PuzzleProgram};
use crate::ui::time::Speed;
use crate::ui::traits::ProgramSpec;
use anyhow::Result;
use jiff::civil::DateTime;

/// The options of `run` that apply to every program.
#[derive(Clone, Copy)]
pub struct Settings {
    pub mode: Mode,
    /// With `None`, each program goes at its own pace.
    pub speed: Option<Speed>,
    /// Whether the pace of 1988 has been asked for, which for Pascal is not its own.
    pub is_1988: bool,
    pub play: bool,
    pub is_gallery: bool,
    /// What the teletext clock shows at power-on.
    pub start_time: DateTime,
}

impl Settings {
    pub(super) fn basic_pace(self) -> Option<Pace> {
        match self.speed {
            Some(Speed::Max) => Some(Pace::FlatOut),
            _ => self.is_1988.then_some(Pace::Original),
        }
    }
}

/// What is shown at power-on.
pub enum Start {
    FrontPage,
    /// A page of the magazine, by its place in `PAGES`.
    Page(usize),
    Prompts(&'static ProgramSpec, Options),
    /// A puzzle past its prompts, stopped at a step.
    Program(&'static ProgramSpec, Options, u64),
    /// A saved game, to watch or to play on. It may be stopped after some number of moves.
    Saved(&'static ProgramSpec, SavedGame, Option<u64>),
    Demo {
        loops: bool,
    },
    Chart,
    Basic(Startup),
}

/// Which screen is shown. The magazine keeps its page and BASIC its program while another is, so the shell
/// holds those two itself. Any other screen is dropped when it is left.
pub(super) enum Shown {
    Magazine,
    Basic,
    Other(Box<dyn Screen>),
}

impl Start {
    /// Makes the first screen. If that is to be the BASIC prompt, it is made ready.
    pub(super) fn open(
        self,
        settings: Settings,
        basic: &mut BasicPrompt,
        details: &mut Details,
        note: fn(String),
    ) -> Result<Shown> {
        let new = |spec| PuzzleProgram::new(spec, settings.speed, settings.play);
        let program = match self {
            Self::FrontPage => return Ok(Shown::Other(Box::new(Banner::default()))),
            Self::Chart => return Ok(Shown::Other(Box::new(Chart::new()))),
            Self::Demo { loops } => return Ok(Shown::Other(Demo::boxed(loops))),
            Self::Basic(startup) => {
                basic.open(startup, details)?.into_iter().for_each(note);
                return Ok(Shown::Basic);
            }
            Self::Page(_) => return Ok(Shown::Magazine),
            Self::Prompts(spec, options) => {
                let mut program = new(spec);
                program.ask_again(&options);
                program
            }
            Self::Program(spec, options, step) => new(spec).begun(options, step)?,
            Self::Saved(spec, game, step) => new(spec).loaded(game, step)?,
        };
        Ok(Shown::Other(PuzzleScreen::boxed(program, Exit::Quit)))
    }
}

/// Makes the screen of a program that the magazine offers. A puzzle takes its games and its search out of `kept`.
pub(super) fn named(
    launch: &Launch,
    settings: Settings,
    kept: &mut Vec<KeptSessions>,
) -> Box<dyn Screen> {
    match registry::named(&launch.program) {
        Some(spec) => {
            let mut program =
                PuzzleProgram::new(spec, settings.speed, launch.play || settings.play);
            if let Some(index) = kept
                .iter()
                .position(|sessions| sessions.program() == Some(spec.name))
            {
                program.kept = kept.remove(index);
            }
            PuzzleScreen::boxed(program, Exit::ToMagazine)
        }
        None if launch.program == growth::NAME => Box::new(Chart::new()),
        None => Demo::boxed(true),
    }
}
