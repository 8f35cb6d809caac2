//! The arguments of `run`, and the machine that they describe. Every host starts from these.

use super::basic_arguments::{BasicArguments, ListFolder};
use super::look::LookOptions;
use super::puzzle_arguments::{PuzzleArguments, ReadFile};
use super::solution_file::{kind_named_in, read_game};
use crate::beeb::vdu::mode::Mode;
use crate::beeb::{Disc, Vdu};
use crate::input::Script;
use crate::machine::frame::Machine;
use crate::machine::gallery::{FreshDemo, Gallery};
use crate::programs::clock::TeletextClock;
use crate::programs::magazine::pages::FILES;
use crate::programs::prompt::{self, CarriedProgram, Peripherals, Startup};
use crate::programs::puzzles::registry::{self, PROGRAMS};
use crate::programs::shell::{DEMO, Settings, Shell, Start, growth};
use crate::puzzles::model::no_effect;
use crate::text::listed;
use crate::ui::moment::Details;
use crate::ui::player::puzzle::ASKING;
use crate::ui::time::Speed;
use crate::ui::traits::ProgramSpec;
use crate::work::Keeper;
use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser};
use jiff::civil::DateTime;
use std::path::Path;
use std::rc::Rc;

pub const LONGEST_GAME: u64 = 4 << 20;

#[derive(clap::Args, Default)]
pub struct RunArguments {
    /// The program to start, or the number of a page of the magazine [default: the front page]
    #[arg(value_parser = program_names(), ignore_case = true)]
    program: Option<String>,
    /// Four colours, or two as on a plain Model B [default: 129]
    #[arg(long, value_name = "129|4", value_parser = parse_mode)]
    mode: Option<Mode>,
    /// How fast C runs, or a listing [default: 1988; for Pascal, max]
    #[arg(long, value_name = "1988|max|STEPS_A_SECOND", value_parser = parse_speed)]
    speed: Option<SpeedArgument>,
    /// Start stopped at step N, as after N presses of S
    #[arg(long, value_name = "N")]
    step: Option<u64>,
    /// Play by hand
    #[arg(long)]
    play: bool,
    /// Keys to press: characters, and names such as <Return>, <Up>, <F4>, <Click X,Y>, <Wait N> and <Idle>
    #[arg(long, value_name = "SCRIPT", allow_hyphen_values = true)]
    pub keys: Option<Script>,
    /// The rest of a moment, as the web page's links give it
    #[arg(long, value_name = "DETAILS")]
    at: Option<Details>,
    /// No sound
    #[arg(long)]
    mute: bool,
    /// For a museum: full screen, with no way to quit or write a file. After 90 quiet seconds, it forgets the visitor and starts the demo
    #[arg(long)]
    pub gallery: bool,
    #[command(flatten)]
    pub look: LookOptions,
    #[command(flatten)]
    puzzle: PuzzleArguments,
    #[command(flatten)]
    basic: BasicArguments,
}

/// What the host, whether desktop or web, must supply in order to make a machine.
pub struct HostServices {
    /// What the teletext clock shows at power-on.
    pub start_time: DateTime,
    pub demo_loops: bool,
    pub read_file: ReadFile,
    pub list_folder: ListFolder,
    /// It has the storage for BASIC's files and for unsaved work.
    pub keeper: Rc<Keeper>,
    /// The disc and the program that were in the machine when the host last stopped, if it remembers them.
    pub disc: Option<Disc>,
    pub program: Option<CarriedProgram>,
    /// Whether the host shows the program in an editor.
    pub has_editor: bool,
    /// Tells the user something that is not an error.
    pub note: fn(String),
}

#[derive(Clone, Copy)]
enum SpeedArgument {
    /// Each program's default speed, which is typed as `1988`.
    Default,
    Chosen(Speed),
}

fn program_names() -> PossibleValuesParser {
    let program = |spec: &&ProgramSpec| PossibleValue::new(spec.name).alias(spec.kind.name);
    let others = [prompt::NAME, prompt::PASCAL, DEMO, growth::NAME].map(PossibleValue::new);
    let pages = FILES.map(|(name, _)| PossibleValue::new(&name[..3]).hide(true));
    PossibleValuesParser::new(PROGRAMS.iter().map(program).chain(others).chain(pages))
}

fn parse_mode(text: &str) -> Result<Mode> {
    let mode = [Mode::FOUR_COLOUR, Mode::TWO_COLOUR]
        .into_iter()
        .find(|mode| text == mode.number.to_string());
    mode.context("the programs run in MODE 129 or MODE 4")
}

fn parse_speed(text: &str) -> Result<SpeedArgument> {
    Ok(match text.parse().map_err(anyhow::Error::msg)? {
        Speed::StepsASecond(1988) => SpeedArgument::Default,
        speed => SpeedArgument::Chosen(speed),
    })
}

fn fresh_demo(settings: Settings, peripherals: Peripherals) -> FreshDemo {
    Box::new(move |frames| {
        let mut clock = TeletextClock::new(settings.start_time);
        clock.frames = frames;
        let settings = Settings {
            start_time: clock.now(),
            ..settings
        };
        let (demo, details) = (Start::Demo { loops: true }, Details::default());
        let shell = Shell::new(demo, details, settings, peripherals.for_a_visitor(), drop);
        Box::new(shell.expect("the demo needs nothing that can be missing"))
    })
}

impl RunArguments {
    fn spec(&self) -> Option<&'static ProgramSpec> {
        registry::named(self.program.as_deref()?)
    }

    /// The listing that `--chain` names.
    pub fn chained(&self) -> Option<&Path> {
        self.basic.chain.as_deref()
    }

    pub fn input_files(&self) -> Vec<&Path> {
        let mut files = Vec::from_iter(self.look.os_rom.as_deref());
        files.extend(self.basic.files());
        if let Some(spec) = self.spec() {
            files.extend(self.puzzle.files(spec.kind));
        }
        files
    }

    pub fn machine(&self, host: &HostServices) -> Result<Machine> {
        self.machine_at(host, |details| self.start(host, details))
    }

    /// The machine of `run --play --load FILE`, for a host that has the file's contents and no path to it.
    pub fn machine_playing(file: &[u8], host: &HostServices) -> Result<Machine> {
        let arguments = Self {
            play: true,
            ..Self::default()
        };
        arguments.machine_at(host, |_| arguments.saved_game(file, host))
    }

    fn machine_at(
        &self,
        host: &HostServices,
        start: impl FnOnce(&mut Details) -> Result<Start>,
    ) -> Result<Machine> {
        let settings = Settings {
            mode: self.mode.unwrap_or(Mode::FOUR_COLOUR),
            speed: match self.speed {
                Some(SpeedArgument::Chosen(speed)) => Some(speed),
                Some(SpeedArgument::Default) | None => None,
            },
            is_1988: matches!(self.speed, Some(SpeedArgument::Default)),
            play: self.play,
            is_gallery: self.gallery,
            start_time: host.start_time,
        };
        let font = self.look.font(host.read_file)?;
        let disc = self
            .basic
            .disc(host.read_file, host.list_folder, host.note)?;
        let peripherals = Peripherals {
            font: font.clone(),
            program: host.program.clone(),
            has_editor: host.has_editor,
            disc: disc
                .or(host.disc.clone())
                .unwrap_or_else(prompt::disc::article_disc),
            keeper: Rc::clone(&host.keeper),
        };
        let mut details = self.at.clone().unwrap_or_default();
        let start = start(&mut details)?;
        let gallery = self.gallery.then(|| {
            let starts_in_demo = matches!(start, Start::Demo { .. });
            Gallery::new(
                fresh_demo(settings, peripherals.clone()),
                starts_in_demo,
                self.mute,
                self.look.crt,
            )
        });
        let peripherals = if self.gallery {
            peripherals.for_a_visitor()
        } else {
            peripherals
        };
        let shell = Shell::new(start, details, settings, peripherals, host.note)?;
        let mut machine = Machine::new(Box::new(shell), Vdu::new(font));
        machine.gallery = gallery;
        machine.muted = self.mute;
        machine.crt = self.look.crt;
        Ok(machine)
    }

    fn saved_game(&self, file: &[u8], host: &HostServices) -> Result<Start> {
        let spec = match &self.program {
            Some(_) => self
                .spec()
                .filter(|spec| spec.is_playable())
                .context("that program has no games")?,
            None => kind_named_in(file)
                .and_then(|kind| registry::named(kind.name))
                .context("it names no puzzle; put its program, or basic, before --load")?,
        };
        let arguments = self.puzzle.clone();
        let game = read_game(spec.kind, arguments, file, host.read_file, host.note)?;
        spec.require_steps(&game.options)?;
        (spec.fits_the_screen)(&game.options)?;
        Ok(Start::Saved(spec, game, self.step))
    }

    /// Decides what the machine shows first, and refuses options that do not go with it.
    fn start(&self, host: &HostServices, details: &mut Details) -> Result<Start> {
        let name = self.program.as_deref().map(str::to_lowercase);
        let is_basic = matches!(name.as_deref(), Some(prompt::NAME | prompt::PASCAL));
        if let Some(option) = self.basic.first_given().filter(|_| !is_basic) {
            bail!(
                "{option} goes with the program {} or {}",
                prompt::NAME,
                prompt::PASCAL
            );
        }
        if let Some(path) = self.basic.load.as_deref().filter(|_| !is_basic) {
            return (host.read_file)(path, LONGEST_GAME)
                .and_then(|file| self.saved_game(&file, host))
                .with_context(|| format!("cannot load {}", path.display()));
        }
        let Some(spec) = self.spec() else {
            let step = self.step.filter(|_| !self.basic.xray);
            if let Some(option) = self.puzzle.first_given().or(step.map(|_| "--step")) {
                bail!(
                    "{option} needs a puzzle's program, as in `beebtrack {}`",
                    PROGRAMS[0].kind.examples[0]
                );
            }
            let Some(name) = name else {
                return Ok(Start::FrontPage);
            };
            if let Some(index) = FILES.iter().position(|(file, _)| file[..3] == name) {
                return Ok(Start::Page(index));
            }
            if is_basic && let Some(SpeedArgument::Chosen(Speed::StepsASecond(_))) = self.speed {
                bail!(
                    "{}'s speed is 1988 or max",
                    if name == prompt::NAME {
                        "BASIC"
                    } else {
                        "Pascal"
                    }
                );
            }
            let note_unused = |option| (host.note)(no_effect(option, &format!("on {name}")));
            if self.speed.is_some() && !is_basic {
                note_unused("--speed");
            }
            if self.play {
                note_unused("--play");
            }
            return Ok(match &*name {
                _ if is_basic => Start::Basic(Startup {
                    is_pascal: name == prompt::PASCAL,
                    ..self.basic.startup(self.step, host.read_file)?
                }),
                DEMO => Start::Demo {
                    loops: host.demo_loops,
                },
                _ => Start::Chart,
            });
        };
        let mut options = self.puzzle.resolve(spec.kind, host.read_file)?;
        spec.restore_file(&mut options, details)?;
        spec.require_steps(&options)?;
        if self.play && !spec.is_playable() {
            let puzzles = registry::puzzles();
            let playable = puzzles.iter().filter(|kind| kind.read.is_some());
            let names = listed(playable.map(|kind| kind.name), "and");
            bail!("{} cannot be played; {names} can", spec.name);
        }
        // An error is ignored here, since the on-screen program has its own limits and explains them better.
        if let Ok(setup) = (spec.kind.setup)(&options) {
            for note in spec.kind.notes(&options, &*setup, None) {
                (host.note)(note);
            }
        }
        if details.take_flag(ASKING)? {
            (spec.fits_the_screen)(&options)?;
            return Ok(Start::Prompts(spec, options));
        }
        if self.puzzle.first_given().is_none() && self.step.is_none() {
            return Ok(Start::Prompts(spec, options));
        }
        Ok(Start::Program(spec, options, self.step.unwrap_or(0)))
    }
}
