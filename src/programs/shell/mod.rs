//! The shell is the program that the machine runs. It shows one `Screen` at a time, and moves between them.

mod banner;
mod demo;
pub mod growth;
mod start;

pub use demo::NAME as DEMO;
use start::Shown;
pub use start::{Settings, Start};

use super::clock::TeletextClock;
use super::magazine::Magazine;
use super::prompt::{self, BasicPrompt, Peripherals};
use super::screen::{Drawing, Launch, Outcome, Screen};
use crate::beeb::vdu::mode::Mode;
use crate::beeb::{FRAMES_A_SECOND, Vdu, Writer};
use crate::input::{Input, ScriptStep};
use crate::ui::draw::{Display, other_mode};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::moment::{Details, Moment};
use crate::ui::player::puzzle::KeptSessions;
use crate::ui::program::{Delivery, Description, HostReply, HostRequest, Io, Program, ProgramView};
use crate::work::Keeper;
use anyhow::Result;
use demo::Demo;
use std::rc::Rc;

const IDLE_FRAMES_BEFORE_DEMO: u64 = 60 * FRAMES_A_SECOND;

pub struct Shell {
    settings: Settings,
    shown: Shown,
    magazine: Magazine,
    basic: BasicPrompt,
    keeper: Rc<Keeper>,
    /// The unfinished games and searches of the puzzles that have been left, oldest first.
    kept: Vec<KeptSessions>,
    display: Display,
    clock: TeletextClock,
    frames_since_key: u64,
    changed: bool,
    /// The narration of the last scene that was drawn.
    narration: String,
}

impl Shell {
    /// `details` are the rest of the moment that `start` begins. `note` is given any warnings about a listing that it starts with.
    pub fn new(
        start: Start,
        mut details: Details,
        settings: Settings,
        peripherals: Peripherals,
        note: fn(String),
    ) -> Result<Self> {
        let keeper = Rc::clone(&peripherals.keeper);
        let mut basic = BasicPrompt::new(peripherals, settings.basic_pace(), settings.start_time);
        let magazine = Magazine::open_at(if let Start::Page(index) = start {
            index
        } else {
            0
        });
        let shown = start.open(settings, &mut basic, &mut details, note)?;
        let mut shell = Self {
            settings,
            shown,
            magazine,
            basic,
            keeper,
            kept: Vec::new(),
            display: Display::default(),
            clock: TeletextClock::new(settings.start_time),
            frames_since_key: 0,
            changed: true,
            narration: String::new(),
        };
        if !details.is_empty() {
            shell.screen_mut().restore(&mut details)?;
        }
        details.finish().map(|()| shell)
    }

    fn screen(&self) -> &dyn Screen {
        match &self.shown {
            Shown::Magazine => &self.magazine,
            Shown::Basic => &self.basic,
            Shown::Other(screen) => &**screen,
        }
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        match &mut self.shown {
            Shown::Magazine => &mut self.magazine,
            Shown::Basic => &mut self.basic,
            Shown::Other(screen) => &mut **screen,
        }
    }

    /// Changes screens, and keeps any game or search that is left behind.
    fn show(&mut self, shown: Shown) {
        if let Some(kept) = self.screen_mut().leave() {
            let notice = match kept.latest_draft() {
                Some(draft) => {
                    let name = self.keeper.name_of(draft);
                    let name = name.map_or(String::new(), |name| format!(" as {name}"));
                    format!("Your game is kept{name}. Go back to its puzzle to resume it.")
                }
                None => "Go back to a puzzle to resume it.".into(),
            };
            self.magazine.carousel.announce(notice);
            // A puzzle that was taken over from the demo has not been given what was kept of it before.
            match self
                .kept
                .iter_mut()
                .find(|earlier| earlier.program() == kept.program())
            {
                Some(earlier) => earlier.append(kept),
                None => self.kept.push(kept),
            }
        }
        self.shown = shown;
        self.changed = true;
    }

    fn follow(&mut self, outcome: Outcome, io: &mut Io) {
        // A gallery holds no games, so that no notice names a file that the visitor cannot have.
        if let Some(draft) = self.screen().draft().filter(|_| !self.settings.is_gallery) {
            self.keeper.hold(draft);
        }
        match outcome {
            Outcome::Unchanged => {}
            Outcome::Changed => self.changed = true,
            Outcome::ToMagazine => self.show(Shown::Magazine),
            Outcome::ToPrompt(key) => {
                self.basic.reset();
                self.show(Shown::Basic);
                if let Some(key) = key {
                    self.basic.input(key, io);
                }
            }
            Outcome::Launch(launch) => self.launch(launch),
            Outcome::Show(screen) => self.show(Shown::Other(screen)),
            Outcome::TakeOver(handover) => {
                self.basic.take_over(handover);
                self.show(Shown::Basic);
            }
            Outcome::Quit if self.settings.is_gallery => {
                self.magazine
                    .carousel
                    .announce("The gallery stays on all day.".into());
                self.show(Shown::Magazine);
            }
            Outcome::Quit => {
                self.changed = true;
                io.requests.push(HostRequest::Quit)
            }
        }
    }

    fn launch(&mut self, mut launch: Launch) {
        // The reader has not pressed the opening keys, so their sounds are not played.
        let unheard = &mut Io::default();
        if launch.program == prompt::NAME {
            self.follow(Outcome::ToPrompt(None), unheard);
        } else {
            let screen = start::named(&launch, self.settings, &mut self.kept);
            self.show(Shown::Other(screen));
        }
        while let Some(ScriptStep::Press(input)) = launch.keys.next_step(true) {
            self.screen_mut().input(input, unheard);
        }
    }
}

impl Program for Shell {
    fn resolve(&mut self, input: Input) -> Input {
        self.screen_mut().resolve(input)
    }

    fn input(&mut self, input: Input, io: &mut Io) {
        if input.is_press() {
            self.frames_since_key = 0;
        }
        let outcome = match Keymap::of(KeyContext::Anywhere).action(input) {
            Some(Action::Break) => {
                self.basic.press_break(input.modifiers().shift);
                return self.show(Shown::Basic);
            }
            // On BASIC's own screen, F4 is one of the red function keys.
            Some(Action::Mode) if self.own_screen().is_none() => {
                let mode = other_mode(self.settings.mode);
                self.settings.mode = mode;
                self.screen_mut().mode_changed(mode)
            }
            _ => self.screen_mut().input(input, io),
        };
        self.follow(outcome, io);
    }

    fn repeats(&self, input: Input) -> bool {
        self.screen().repeats(input)
    }

    fn reply(&mut self, reply: HostReply, io: &mut Io) {
        self.frames_since_key = 0;
        self.changed = true;
        if let Some(reply) = self.screen_mut().reply(reply, io) {
            self.magazine.reply(reply, io);
        }
    }

    fn tick(&mut self, io: &mut Io) {
        // A gallery has its own wait, for every screen.
        let is_due = self.frames_since_key >= IDLE_FRAMES_BEFORE_DEMO
            && self.magazine.is_at_front()
            && !self.settings.is_gallery;
        let outcome = match self.shown {
            Shown::Magazine if is_due => Outcome::Show(Demo::boxed(true)),
            _ => self.screen_mut().tick(io),
        };
        // A BASIC program can run for long with no key, and then leave for the magazine by itself.
        if matches!(self.shown, Shown::Basic) {
            self.frames_since_key = 0;
        }
        self.follow(outcome, io);
        if let Some(notice) = self.keeper.tick() {
            self.reply(HostReply::Done(notice), io);
        }
        self.clock.frames += 1;
        self.frames_since_key += 1;
    }

    fn draw(&mut self, out: &mut Writer) {
        if self.own_screen().is_some() {
            // Whatever is drawn next must start from a fresh screen.
            (self.display, self.changed) = (Display::default(), true);
        } else if std::mem::take(&mut self.changed) {
            let (mode, now) = (self.settings.mode, self.clock.now());
            match self.screen_mut().draw(mode, now) {
                Drawing::Page(page, cursor) => self.display.show_page(&page, cursor, out),
                Drawing::Scene(scene) => {
                    self.display.show_scene(&scene, out);
                    self.narration = scene.narration;
                }
            }
        }
    }

    fn own_screen(&self) -> Option<&Vdu> {
        self.screen().own_screen()
    }

    fn takes_control_keys(&self) -> bool {
        matches!(self.shown, Shown::Basic) && self.basic.takes_control_keys()
            || self.own_screen().is_some()
    }

    fn deliver(&mut self, delivery: Delivery) -> Result<Vec<String>> {
        match delivery {
            Delivery::Typing(_) if !matches!(self.shown, Shown::Basic) => Ok(Vec::new()),
            Delivery::Writing(_) => self.basic.deliver(delivery),
            _ => self
                .basic
                .deliver(delivery)
                .inspect(|_| self.show(Shown::Basic)),
        }
    }

    fn program_view(&self) -> Option<ProgramView> {
        Some(self.basic.program_view())
    }

    fn switch_off(&mut self) -> Vec<String> {
        self.basic.switch_off()
    }

    fn describe(&self) -> Description {
        self.screen().describe(self.narration.clone())
    }

    fn moment(&self) -> Moment {
        let mut moment = Moment::default();
        self.screen().note(&mut moment);
        if self.settings.mode != Mode::FOUR_COLOUR {
            moment.option("--mode", self.settings.mode.number);
        }
        moment
    }

    fn is_idle(&self) -> bool {
        self.screen().is_idle()
    }
}
