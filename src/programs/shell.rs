//! Moves between the banner, the magazine, the programs, BASIC and the demo.

use super::banner;
use super::clock::Clock;
use super::demo::Demo;
use super::growth::{self, Chart};
use super::magazine::pages::MenuItem;
use super::magazine::{Choice, Magazine};
use super::prompt::{self, BasicPrompt, Peripherals, StartupListing};
use super::puzzles::registry;
use crate::beeb::vdu::mode::Mode;
use crate::beeb::{FRAMES_A_SECOND, Vdu, Writer};
use crate::input::{Input, Key, ScriptStep};
use crate::os::{Departure, Pace};
use crate::puzzles::model::Options;
use crate::puzzles::solution::SavedGame;
use crate::ui::draw::{Display, Scene, other_mode};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::link::Link;
use crate::ui::player::{KeptGame, Player};
use crate::ui::program::{
    AfterLoading, Delivery, Description, HostReply, HostRequest, Io, Program, ShutdownReport,
};
use crate::ui::time::Speed;
use crate::ui::traits::ProgramSpec;
use crate::ui::tunes::Tune;
use anyhow::Result;
use jiff::civil::DateTime;

const IDLE_FRAMES_BEFORE_DEMO: u64 = 60 * FRAMES_A_SECOND;

#[derive(Clone, Copy)]
pub struct Settings {
    pub mode: Mode,
    /// `None` is each program's own pace.
    pub speed: Option<Speed>,
    pub play: bool,
    /// What the teletext clock shows at power-on.
    pub start_time: DateTime,
}

pub enum Start {
    FrontPage,
    Prompts(&'static ProgramSpec),
    /// Past the prompts, and stopped at a step.
    Program(&'static ProgramSpec, Options, u64),
    /// Watched, perhaps stopped at a move; or played on from its end.
    Saved(&'static ProgramSpec, SavedGame, Option<u64>),
    Demo {
        loops: bool,
    },
    Chart,
    Basic(Option<StartupListing>),
}

enum Front {
    Banner,
    Magazine,
    Program { player: Player, exit_quits: bool },
    Demo(Demo),
    Chart(Chart),
    Basic,
}

pub struct Shell {
    settings: Settings,
    front: Front,
    /// Keeps its page while a program runs.
    magazine: Magazine,
    /// Keeps its program while anything else is shown.
    basic: BasicPrompt,
    /// The last unfinished game of each program that has been left.
    kept: Vec<KeptGame>,
    display: Display,
    clock: Clock,
    frames_since_key: u64,
    changed: bool,
    /// Of the last scene that was drawn.
    narration: String,
}

impl Shell {
    pub fn new(start: Start, settings: Settings, peripherals: Peripherals) -> Result<Self> {
        let pace = if settings.speed == Some(Speed::Max) {
            Pace::FlatOut
        } else {
            Pace::Original
        };
        let mut basic = BasicPrompt::new(peripherals, pace, settings.start_time);
        let front = match start {
            Start::Basic(opening) => {
                match opening {
                    Some(opening) => basic.open(opening)?,
                    None => basic.reset(),
                }
                Front::Basic
            }
            Start::FrontPage => Front::Banner,
            Start::Saved(spec, game, step) => {
                let mut player = Player::new(spec, settings.speed, settings.play);
                player.load(game, step)?;
                Front::Program {
                    player,
                    exit_quits: true,
                }
            }
            Start::Chart => Front::Chart(Chart::new()),
            Start::Demo { loops } => Front::Demo(Demo::new(settings.mode, loops)),
            Start::Prompts(spec) => Front::Program {
                player: Player::new(spec, settings.speed, settings.play),
                exit_quits: true,
            },
            Start::Program(spec, options, step) => {
                let mut player = Player::new(spec, settings.speed, settings.play);
                player.begin(options, step)?;
                Front::Program {
                    player,
                    exit_quits: true,
                }
            }
        };
        let (magazine, display) = (Magazine::new(), Display::default());
        Ok(Self {
            settings,
            front,
            magazine,
            basic,
            kept: Vec::new(),
            display,
            clock: Clock::new(settings.start_time),
            frames_since_key: 0,
            changed: true,
            narration: String::new(),
        })
    }

    fn start(&mut self, mut offer: MenuItem) {
        if offer.program == prompt::NAME {
            self.basic.reset();
            while let Some(ScriptStep::Press(input)) = offer.keys.next_step(true) {
                self.basic.input(input, &mut Writer::default());
            }
            self.front = Front::Basic;
            return;
        }
        if offer.program == growth::NAME {
            self.front = Front::Chart(Chart::new());
            return;
        }
        let Some(spec) = registry::named(&offer.program) else {
            return self.start_demo();
        };
        let mut player = Player::new(spec, self.settings.speed, offer.play || self.settings.play);
        player.kept = self
            .kept
            .extract_if(.., |game| game.program() == spec.name)
            .next();
        while let Some(ScriptStep::Press(input)) = offer.keys.next_step(true) {
            player.press(input, &mut Io::default());
        }
        self.front = Front::Program {
            player,
            exit_quits: false,
        };
    }

    fn show(&mut self, scene: Scene, out: &mut Writer) {
        self.display.show_scene(&scene, out);
        self.narration = scene.narration;
    }

    /// Takes the keys that lead to BASIC, and all that belong to it. Returns whether this was one.
    fn give_to_basic(&mut self, mut input: Input, out: &mut Writer) -> bool {
        if matches!(self.front, Front::Basic) {
            input = self.basic.resolve(input);
        }
        let action = Keymap::of(KeyContext::Anywhere).action(input);
        let is_at_front = matches!(self.front, Front::Banner)
            || matches!(self.front, Front::Magazine) && self.magazine.is_at_front();
        match input.key() {
            _ if action == Some(Action::Break) => self.basic.press_break(input.modifiers().shift),
            _ if matches!(self.front, Front::Basic) => match (action, self.basic.screen()) {
                (Some(Action::Mode), None) => self.settings.mode = other_mode(self.settings.mode),
                _ => self.basic.input(input, out),
            },
            Some(Key::Char('>')) if is_at_front => self.basic.reset(),
            // It is the start of a command.
            Some(Key::Char('*')) if is_at_front => {
                self.basic.reset();
                self.basic.input(input, out);
            }
            _ => return false,
        }
        self.changed = true;
        self.go_to(Front::Basic);
        true
    }

    /// Any game that is left behind is kept.
    fn go_to(&mut self, front: Front) {
        if let Front::Program { player, .. } = std::mem::replace(&mut self.front, front)
            && let Some(game) = player.into_kept()
        {
            self.magazine
                .carousel
                .announce("Your game is kept. Go back to its puzzle to resume it.".into());
            self.kept.retain(|other| other.program() != game.program());
            self.kept.push(game);
        }
    }

    fn start_demo(&mut self) {
        self.front = Front::Demo(Demo::new(self.settings.mode, true));
    }
}

impl Program for Shell {
    fn input(&mut self, input: Input, io: &mut Io) {
        if self.give_to_basic(input, &mut io.out) {
            return;
        }
        if !input.is_press() {
            if let (Front::Program { player, .. }, Input::Pointer { touch, at }) =
                (&mut self.front, input)
            {
                self.changed |= player.drag(touch, at, &mut io.out);
            }
            return;
        }
        self.frames_since_key = 0;
        self.changed = true;
        let input = match &mut self.front {
            Front::Program { player, .. } => player.resolve(input),
            _ => input,
        };
        let action = Keymap::of(KeyContext::Anywhere).action(input);
        if action == Some(Action::Mode) {
            self.settings.mode = other_mode(self.settings.mode);
        }
        match (&mut self.front, action) {
            (Front::Banner, _) | (Front::Program { .. } | Front::Demo(_), Some(Action::Leave)) => {
                self.go_to(Front::Magazine)
            }
            (Front::Basic, _) | (Front::Chart(_), Some(Action::Mode)) => {}
            (Front::Chart(_), _) => self.front = Front::Magazine,
            (Front::Demo(_), _) => {
                if let Front::Demo(demo) = std::mem::replace(&mut self.front, Front::Magazine)
                    && let Some(player) = demo.into_player()
                {
                    self.front = Front::Program {
                        player,
                        exit_quits: false,
                    };
                }
            }
            (Front::Magazine, Some(Action::Mode)) => {
                self.magazine.carousel.announce(format!(
                    "Programs will use MODE {}.",
                    self.settings.mode.number
                ));
            }
            (Front::Magazine, _) => match self.magazine.press(input) {
                Some(Choice::Start(offer)) => self.start(offer),
                Some(Choice::Quit) => io.requests.push(HostRequest::Quit),
                None => {}
            },
            (Front::Program { .. }, Some(Action::Mode)) => {}
            (Front::Program { player, exit_quits }, _) => {
                player.press(input, io);
                match (player.is_finished(), exit_quits) {
                    (true, true) => io.requests.push(HostRequest::Quit),
                    (true, false) => self.go_to(Front::Magazine),
                    (false, _) => {}
                }
            }
        }
    }

    fn repeats(&self, input: Input) -> bool {
        match &self.front {
            Front::Program { player, .. } => player.repeats(input),
            Front::Magazine => Keymap::of(KeyContext::Magazine)
                .action(input)
                .is_some_and(Action::repeats),
            Front::Basic => self.basic.repeats(input),
            Front::Banner | Front::Demo(_) | Front::Chart(_) => false,
        }
    }

    fn reply(&mut self, reply: HostReply, io: &mut Io) {
        self.frames_since_key = 0;
        self.changed = true;
        match &mut self.front {
            Front::Program { player, .. } => player.reply(reply, io),
            Front::Demo(demo) => demo.reply(reply, io),
            Front::Basic => self.basic.announce(reply.into_text()),
            Front::Banner | Front::Magazine | Front::Chart(_) => {
                self.magazine.carousel.announce(reply.into_text())
            }
        }
    }

    fn tick(&mut self, io: &mut Io) {
        match &mut self.front {
            Front::Banner if self.clock.frames == 0 => Tune::PowerOn.play(&mut io.out),
            Front::Banner if self.clock.frames == banner::FRAMES => self.front = Front::Magazine,
            Front::Banner => {}
            Front::Magazine
                if self.magazine.is_at_front()
                    && self.frames_since_key >= IDLE_FRAMES_BEFORE_DEMO =>
            {
                self.start_demo();
                self.changed = true;
            }
            Front::Magazine => self.magazine.tick(),
            Front::Program { player, .. } => self.changed |= player.tick(io),
            Front::Demo(demo) => self.changed |= demo.tick(io),
            Front::Chart(chart) => self.changed |= chart.tick(),
            Front::Basic => {
                self.frames_since_key = 0;
                self.changed |= self.basic.tick(io);
                if let Some(Departure::Magazine) = self.basic.take_departure() {
                    self.front = Front::Magazine;
                }
            }
        }
        self.clock.frames += 1;
        self.frames_since_key += 1;
    }

    fn draw(&mut self, out: &mut Writer) {
        let changed = std::mem::take(&mut self.changed);
        if self.own_screen().is_some() {
            // Whatever comes next starts from a fresh screen.
            self.display = Display::default();
            self.changed = true;
            return;
        }
        match &mut self.front {
            Front::Banner => banner::draw(self.clock.frames, &mut self.display, out),
            Front::Magazine => {
                self.display
                    .show_page(&self.magazine.page(self.clock.now()), None, out);
            }
            Front::Program { player, .. } if changed => {
                let scene = player.scene(self.settings.mode);
                self.show(scene, out);
            }
            Front::Demo(demo) if changed => {
                if let Some(scene) = demo.scene() {
                    self.show(scene, out);
                }
            }
            Front::Basic if changed && let Some(scene) = self.basic.scene(self.settings.mode) => {
                self.show(scene, out)
            }
            Front::Chart(chart) if changed => {
                let scene = chart.scene(self.settings.mode);
                self.show(scene, out);
            }
            Front::Program { .. } | Front::Demo(_) | Front::Chart(_) | Front::Basic => {}
        }
    }

    fn own_screen(&self) -> Option<&Vdu> {
        match &self.front {
            Front::Basic => self.basic.screen(),
            Front::Demo(demo) => demo.own_screen(),
            _ => None,
        }
    }

    fn deliver(&mut self, delivery: Delivery) -> Result<()> {
        let shows_basic = match delivery {
            Delivery::Typing(_) if !matches!(self.front, Front::Basic) => return Ok(()),
            Delivery::Listing(_, AfterLoading::Hold) | Delivery::Backup(_) => false,
            _ => true,
        };
        self.basic.deliver(delivery)?;
        if shows_basic {
            self.go_to(Front::Basic);
            self.changed = true;
        }
        Ok(())
    }

    fn listing(&self) -> Option<(String, bool)> {
        self.basic.listing()
    }

    fn switch_off(&mut self, keeps_work: bool) -> ShutdownReport {
        self.go_to(Front::Magazine);
        let games = self.kept.drain(..).filter(|_| keeps_work);
        ShutdownReport {
            notes: self.basic.switch_off(keeps_work),
            games: games.map(|game| (game.program(), game.text())).collect(),
        }
    }

    fn describe(&self) -> Description {
        let narration = self.narration.clone();
        match &self.front {
            Front::Banner => Description::default(),
            Front::Magazine => self.magazine.describe(),
            Front::Basic => self.basic.describe(narration),
            Front::Program { player, .. } => Description {
                narration,
                is_typing: player.is_typing(),
                is_basic: false,
                buttons: player.keymap().buttons(),
            },
            Front::Demo(_) | Front::Chart(_) => Description {
                narration,
                ..Description::default()
            },
        }
    }

    fn link(&self) -> Vec<String> {
        let mut link = Link::default();
        match &self.front {
            Front::Banner => {}
            Front::Magazine => self.magazine.link(&mut link),
            Front::Program { player, .. } => player.link(&mut link),
            Front::Demo(_) => link.word("demo"),
            Front::Basic => self.basic.link(&mut link),
            Front::Chart(_) => link.word(growth::NAME),
        }
        if self.settings.mode != Mode::FOUR_COLOUR {
            link.option("--mode", self.settings.mode.number);
        }
        link.into_words()
    }

    fn is_idle(&self) -> bool {
        match &self.front {
            Front::Banner => false,
            Front::Magazine => self.magazine.is_idle(),
            Front::Program { player, .. } => player.is_idle(),
            Front::Demo(demo) => demo.is_over(),
            Front::Basic => self.basic.is_idle(),
            Front::Chart(chart) => chart.is_idle(),
        }
    }
}
