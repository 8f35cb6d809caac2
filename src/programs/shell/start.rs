//! Makes the screen that the command line, a link or a page of the magazine asks for.

use super::banner::Banner;
use super::demo::Demo;
use super::growth::{self, Chart};
use crate::beeb::vdu::mode::Mode;
use crate::os::Pace;
use crate::programs::prompt::{BasicPrompt, StartupListing};
use crate::programs::puzzles::registry;
use crate::programs::puzzles::screen::{Exit, PuzzleScreen};
use crate::programs::screen::{Launch, Screen};
use crate::puzzles::model::Options;
use crate::puzzles::solution::SavedGame;
use crate::ui::player::puzzle::{KeptGames, PuzzleProgram};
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
    pub play: bool,
    /// What the teletext clock shows at power-on.
    pub start_time: DateTime,
}

impl Settings {
    pub(super) fn basic_pace(self) -> Pace {
        match self.speed {
            Some(Speed::Max) => Pace::FlatOut,
            _ => Pace::Original,
        }
    }
}

/// What is shown at power-on.
pub enum Start {
    FrontPage,
    Prompts(&'static ProgramSpec),
    /// A puzzle past its prompts, stopped at a step.
    Program(&'static ProgramSpec, Options, u64),
    /// A saved game, to watch or to play on. It may be stopped after some number of moves.
    Saved(&'static ProgramSpec, SavedGame, Option<u64>),
    Demo {
        loops: bool,
    },
    Chart,
    Basic(Option<StartupListing>),
}

impl Start {
    /// Makes the first screen. If that is to be the BASIC prompt, it is made ready and `None` is returned.
    pub(super) fn open(
        self,
        settings: Settings,
        basic: &mut BasicPrompt,
        note: fn(String),
    ) -> Result<Option<Box<dyn Screen>>> {
        let new = |spec| PuzzleProgram::new(spec, settings.speed, settings.play);
        let program = match self {
            Self::FrontPage => return Ok(Some(Box::new(Banner::default()))),
            Self::Chart => return Ok(Some(Box::new(Chart::new()))),
            Self::Demo { loops } => return Ok(Some(Demo::boxed(settings.mode, loops))),
            Self::Basic(listing) => {
                basic.open(listing)?.into_iter().for_each(note);
                return Ok(None);
            }
            Self::Prompts(spec) => new(spec),
            Self::Program(spec, options, step) => new(spec).begun(options, step)?,
            Self::Saved(spec, game, step) => new(spec).loaded(game, step)?,
        };
        Ok(Some(PuzzleScreen::boxed(program, Exit::Quit)))
    }
}

/// Makes the screen of a program that the magazine offers. A puzzle takes its games out of `kept`.
pub(super) fn named(
    launch: &Launch,
    settings: Settings,
    kept: &mut Vec<KeptGames>,
) -> Box<dyn Screen> {
    match registry::named(&launch.program) {
        Some(spec) => {
            let mut program =
                PuzzleProgram::new(spec, settings.speed, launch.play || settings.play);
            if let Some(index) = kept
                .iter()
                .position(|games| games.program() == Some(spec.name))
            {
                program.kept = kept.remove(index);
            }
            PuzzleScreen::boxed(program, Exit::ToMagazine)
        }
        None if launch.program == growth::NAME => Box::new(Chart::new()),
        None => Demo::boxed(settings.mode, true),
    }
}
