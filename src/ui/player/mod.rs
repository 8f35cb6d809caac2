//! The one player, which gives every program the same prompts, keys, panels and menu.

mod menu;
pub mod panel;
mod replay;
mod searching;
mod session;
pub mod setup_screen;
pub mod solution_pages;

use super::draw::{Point, Rect, Scene, Style, StyledLine};
use super::keys::{Action, KeyContext, Keymap};
use super::link::Link;
use super::program::{HostReply, Io};
use super::time::Speed;
use super::traits::ProgramSpec;
use super::widgets::{chrome, help};
use crate::beeb::Writer;
use crate::beeb::vdu::mode::Mode;
use crate::input::{Input, Key, PointerPhase};
use crate::puzzles::model::Options;
use crate::puzzles::solution::SavedGame;
use anyhow::Result;
use session::{Session, SessionEnd};
use setup_screen::SetupScreen;

enum Stage {
    Asking(Box<SetupScreen>),
    Running(Box<Session>),
}

/// An unfinished game, with all that was around it.
pub struct KeptGame(Box<Session>);

impl KeptGame {
    pub fn program(&self) -> &'static str {
        self.0.spec.name
    }

    /// As `F` would save it.
    pub fn text(&self) -> String {
        self.0
            .unfinished_game()
            .map(|game| self.0.text_of(game))
            .unwrap_or_default()
    }
}

pub struct Player {
    /// It is offered at the prompts.
    pub kept: Option<KeptGame>,
    spec: &'static ProgramSpec,
    stage: Stage,
    speed: Speed,
    /// Whether a person, not the computer, goes first after the prompts.
    starts_in_play: bool,
    showing_help: bool,
    /// Stands in for the message until the next key.
    notice: Option<StyledLine>,
    buttons: Vec<(Rect, Key)>,
    finished: bool,
}

impl Player {
    /// Starts at the prompts. With no speed, it goes at the program's own pace.
    pub fn new(spec: &'static ProgramSpec, speed: Option<Speed>, starts_in_play: bool) -> Self {
        Self {
            kept: None,
            spec,
            stage: Stage::Asking(SetupScreen::new(spec, &Options::default()).into()),
            speed: speed.unwrap_or(Speed::StepsASecond(spec.pace)),
            starts_in_play: starts_in_play && spec.is_playable(),
            showing_help: false,
            notice: None,
            buttons: Vec::new(),
            finished: false,
        }
    }

    /// Goes past the prompts.
    pub fn begin(&mut self, options: Options, step: u64) -> Result<()> {
        let mut session = Session::new(self.spec, options, self.speed, step)?;
        if self.starts_in_play {
            session.play();
        }
        self.stage = Stage::Running(Box::new(session));
        Ok(())
    }

    pub fn load(&mut self, game: SavedGame, step: Option<u64>) -> Result<()> {
        let mut session = Session::new(self.spec, game.options, self.speed, 0)?;
        session.load(&game.turns, self.starts_in_play, step);
        self.stage = Stage::Running(Box::new(session));
        Ok(())
    }

    fn ask_again(&mut self, options: &Options) {
        let prompts = Stage::Asking(SetupScreen::new(self.spec, options).into());
        if let Stage::Running(session) = std::mem::replace(&mut self.stage, prompts)
            && session.unfinished_game().is_some()
        {
            self.kept = Some(KeptGame(session));
        }
    }

    pub fn into_kept(mut self) -> Option<KeptGame> {
        self.ask_again(&Options::default());
        self.kept
    }

    /// Whether `E` has been pressed.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn is_idle(&self) -> bool {
        match &self.stage {
            Stage::Running(session) => self.showing_help || session.is_idle(),
            Stage::Asking(_) => true,
        }
    }

    /// A click on a button is that button's key. On the help screen, it also closes the help.
    pub fn resolve(&mut self, input: Input) -> Input {
        let button = input.click().and_then(|point| {
            self.buttons
                .iter()
                .rfind(|(place, _)| place.contains(point))
        });
        let Some(&(place, key)) = button else {
            return input;
        };
        let is_listed = place.y < 8 * chrome::KEYS_ROW as i32;
        if is_listed && matches!(self.stage, Stage::Running(_)) {
            self.showing_help = false;
        }
        Input::key_down(key)
    }

    /// Returns whether the screen has changed.
    pub fn drag(&mut self, touch: PointerPhase, at: Point, out: &mut Writer) -> bool {
        match &mut self.stage {
            Stage::Running(session) => session.drag(touch, at, out),
            Stage::Asking(_) => false,
        }
    }

    fn screen(&self) -> KeyContext {
        if self.showing_help {
            KeyContext::Help
        } else {
            self.screen_under_help()
        }
    }

    fn screen_under_help(&self) -> KeyContext {
        match &self.stage {
            Stage::Asking(_) => KeyContext::Prompts,
            Stage::Running(session) => session.screen(),
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(
            self.screen(),
            KeyContext::Prompts | KeyContext::Going | KeyContext::Naming
        )
    }

    pub fn keymap(&self) -> Keymap {
        self.spec.keymap(self.screen())
    }

    pub fn link(&self, link: &mut Link) {
        link.word(self.spec.name);
        match &self.stage {
            Stage::Asking(_) if self.starts_in_play => link.word("--play"),
            Stage::Asking(_) => {}
            Stage::Running(session) => {
                session.link(link);
                match session.searching.navigator.transport.speed {
                    Speed::Max => link.option("--speed", "max"),
                    Speed::StepsASecond(steps) if steps != self.spec.pace => {
                        link.option("--speed", steps)
                    }
                    Speed::StepsASecond(_) => {}
                }
            }
        }
    }

    pub fn repeats(&self, input: Input) -> bool {
        match self.keymap().action(input) {
            Some(action) => action.repeats(),
            None => self.is_typing() && matches!(input.key(), Some(Key::Char(_))),
        }
    }

    pub fn press(&mut self, input: Input, io: &mut Io) {
        self.notice = None;
        let action = self.keymap().action(input);
        if self.showing_help || action == Some(Action::Help) {
            self.showing_help = !self.showing_help;
            return;
        }
        match &mut self.stage {
            Stage::Asking(_) if action == Some(Action::Resume) => {
                if let Some(KeptGame(mut session)) = self.kept.take() {
                    session.resume();
                    self.stage = Stage::Running(session);
                }
            }
            Stage::Asking(prompts) => {
                if let Some(options) = prompts.press(input, action, &mut io.out) {
                    self.begin(options, 0)
                        .expect("the prompts accept only what the screen can show");
                }
            }
            Stage::Running(session) => match session.press(input, action, io) {
                Some(SessionEnd::Restart) => {
                    self.speed = session.searching.navigator.transport.speed;
                    self.starts_in_play = session.is_playing();
                    let options = session.options.clone();
                    self.ask_again(&options);
                }
                Some(SessionEnd::Exit) => self.finished = true,
                None => {}
            },
        }
    }

    pub fn reply(&mut self, reply: HostReply, io: &mut Io) {
        match (reply, &mut self.stage) {
            (HostReply::Done(text), _) => {
                self.notice = Some((text, Style::Accent)).filter(|(text, _)| !text.is_empty())
            }
            (HostReply::Failed(text), _) => {
                io.out.bell();
                self.notice = Some((text, Style::Marked));
            }
            (HostReply::Exists(name), Stage::Running(session)) => {
                if let Some(menu) = &mut session.menu {
                    menu.ask_before_replacing(name);
                }
            }
            (HostReply::Exists(_), _) => {}
        }
    }

    /// Returns whether the screen has changed.
    pub fn tick(&mut self, io: &mut Io) -> bool {
        match &mut self.stage {
            Stage::Running(session) if !self.showing_help => session.tick(io),
            _ => false,
        }
    }

    pub fn scene(&mut self, mode: Mode) -> Scene {
        let mut scene = Scene::new(mode, self.spec.palette);
        let helped = match self.screen_under_help() {
            KeyContext::Prompts if self.starts_in_play => KeyContext::Playing,
            KeyContext::Prompts => KeyContext::Searching,
            screen => screen,
        };
        match &mut self.stage {
            _ if self.showing_help => {
                let text = [self.spec.aim, self.spec.explanation];
                help::draw(&mut scene, self.spec.title, text, &self.spec.keymap(helped))
            }
            Stage::Asking(prompts) => {
                let kept = self.kept.as_ref().and_then(|kept| kept.0.unfinished_game());
                prompts.draw(&mut scene, kept.map(|game| game.record.chosen().len()));
            }
            Stage::Running(session) => session.draw(&mut scene),
        }
        if let Some((text, style)) = &self.notice {
            chrome::message(&mut scene, text, *style);
        }
        scene.raise_backgrounds();

        self.buttons = std::mem::take(&mut scene.buttons);
        scene
    }
}
