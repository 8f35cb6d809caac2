//! A puzzle's program, as the player runs it: first its prompts, and then a session on the puzzle that they
//! have chosen. It works from a `ProgramSpec`, and knows no one puzzle.

mod games;
mod kept;
mod menu;
mod panel;
mod proving;
mod replay;
mod search_tree;
mod searching;
mod session;
mod session_moment;
mod setup_screen;
mod solution_pages;

pub use kept::KeptSessions;
pub use setup_screen::ASKING;

use super::Content;
use crate::beeb::Writer;
use crate::input::{Input, PointerPhase};
use crate::puzzles::model::Options;
use crate::puzzles::solution::SavedGame;
use crate::ui::draw::{Point, Scene};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::moment::{Details, Moment};
use crate::ui::program::{Description, Io};
use crate::ui::time::Speed;
use crate::ui::traits::{Activity, ProgramSpec};
use crate::ui::widgets::help::Help;
use crate::work::Draft;
use anyhow::Result;
use session::{Session, SessionEnd};
use setup_screen::SetupScreen;

enum Stage {
    Asking(Box<SetupScreen>),
    Running(Box<Session>),
}

pub struct PuzzleProgram {
    pub kept: KeptSessions,
    /// Whether `E` has been pressed.
    pub has_exited: bool,
    spec: &'static ProgramSpec,
    stage: Stage,
    speed: Speed,
    /// Whether a person, not the computer, goes first after the prompts.
    starts_in_play: bool,
}

impl PuzzleProgram {
    /// Starts at the prompts. With no speed, it goes at the program's own pace.
    pub fn new(spec: &'static ProgramSpec, speed: Option<Speed>, starts_in_play: bool) -> Self {
        Self {
            kept: KeptSessions::default(),
            has_exited: false,
            spec,
            stage: Stage::Asking(SetupScreen::new(spec, &Options::default()).into()),
            speed: speed.unwrap_or(Speed::StepsASecond(spec.pace)),
            starts_in_play: starts_in_play && spec.is_playable(),
        }
    }

    /// Goes past the prompts, to a step of the search.
    pub fn begun(mut self, options: Options, step: u64) -> Result<Self> {
        self.begin(options, step).map(|()| self)
    }

    fn begin(&mut self, options: Options, step: u64) -> Result<()> {
        let mut session = Session::new(self.spec, options, self.speed, step)?;
        if self.starts_in_play {
            session.play();
        }
        self.stage = Stage::Running(session.into());
        Ok(())
    }

    /// Goes past the prompts, to a saved game. With a step, it stops after so many of the moves.
    pub fn loaded(mut self, game: SavedGame, step: Option<u64>) -> Result<Self> {
        let mut session = Session::new(self.spec, game.options, self.speed, 0)?;
        session.load(&game.turns, self.starts_in_play, step);
        self.stage = Stage::Running(session.into());
        Ok(self)
    }

    /// Goes to the prompts, with those of the options that they do not ask about.
    pub fn ask_again(&mut self, options: &Options) {
        self.end_session(options, false);
    }

    fn end_session(&mut self, options: &Options, keeps_search: bool) {
        let prompts = Stage::Asking(SetupScreen::new(self.spec, options).into());
        if let Stage::Running(session) = std::mem::replace(&mut self.stage, prompts) {
            self.kept.add(*session, keeps_search);
        }
    }

    /// Ends the session, and gives up what can be resumed. After `E` the person has finished with the search.
    pub fn leave(&mut self) -> Option<KeptSessions> {
        self.end_session(&Options::default(), !self.has_exited);
        Some(std::mem::take(&mut self.kept)).filter(|kept| kept.program().is_some())
    }

    /// The draft of the game that is on the screen.
    pub fn draft(&self) -> Option<&Draft> {
        match &self.stage {
            Stage::Asking(_) => None,
            Stage::Running(session) => Some(&session.game()?.draft),
        }
    }

    /// Is told that `F` has saved what is on the screen.
    pub fn note_saved(&mut self) {
        if let Stage::Running(session) = &mut self.stage {
            session.release_game();
        }
    }

    /// Asks whether a save may replace the file that it has found in its way.
    pub fn ask_before_replacing(&mut self, name: String) {
        if let Stage::Running(session) = &mut self.stage
            && let Some(menu) = &mut session.menu
        {
            menu.ask_before_replacing(name);
        }
    }

    pub fn note(&self, moment: &mut Moment) {
        moment.word(self.spec.name);
        match &self.stage {
            Stage::Asking(prompts) => {
                prompts.note(moment);
                if self.starts_in_play {
                    moment.word("--play");
                }
            }
            Stage::Running(session) => session.note(moment),
        }
    }

    pub fn restore(&mut self, details: &mut Details) -> Result<()> {
        match &mut self.stage {
            Stage::Asking(prompts) => prompts.restore(details),
            Stage::Running(session) => session.restore(details),
        }
    }
}

impl Activity for PuzzleProgram {
    fn context(&self) -> KeyContext {
        match &self.stage {
            Stage::Asking(_) => KeyContext::Prompts,
            Stage::Running(session) => session.context(),
        }
    }

    fn press(&mut self, input: Input, action: Option<Action>, io: &mut Io) {
        match &mut self.stage {
            Stage::Asking(_) if action == Some(Action::Resume) => {
                if let Some(session) = self.kept.resume() {
                    self.stage = Stage::Running(session);
                }
            }
            Stage::Asking(_) if action == Some(Action::SelectNext) => self.kept.turn(1),
            Stage::Asking(_) if action == Some(Action::SelectPrevious) => self.kept.turn(-1),
            Stage::Asking(prompts) => {
                if let Some(options) = prompts.press(input, action, &mut io.out) {
                    self.begin(options, 0)
                        .expect("the prompts accept only what the screen can show");
                    if action == Some(Action::Continue) && !self.starts_in_play {
                        self.press(input, action, io);
                    }
                }
            }
            Stage::Running(session) => match session.press(input, action, io) {
                Some(SessionEnd::Restart) => {
                    self.speed = session.searching.speed();
                    self.starts_in_play = session.game().is_some();
                    let options = session.options.clone();
                    self.ask_again(&options);
                }
                Some(SessionEnd::Exit) => self.has_exited = true,
                None => {}
            },
        }
    }

    fn drag(&mut self, phase: PointerPhase, at: Point, out: &mut Writer) -> bool {
        match &mut self.stage {
            Stage::Asking(_) => false,
            Stage::Running(session) => session.update(|shown| shown.drag(phase, at, out)),
        }
    }

    fn tick(&mut self, out: &mut Writer) -> bool {
        match &mut self.stage {
            Stage::Asking(_) => false,
            Stage::Running(session) => session.update(|shown| shown.tick(out)),
        }
    }

    fn is_idle(&self) -> bool {
        !matches!(&self.stage, Stage::Running(session) if !session.shown().is_idle())
    }

    fn describe(&self, description: &mut Description) {
        match &self.stage {
            Stage::Asking(_) => self.kept.describe(description),
            Stage::Running(session) => session.shown().describe(description),
        }
    }

    fn draw(&mut self, scene: &mut Scene) {
        match &mut self.stage {
            Stage::Asking(prompts) => {
                prompts.draw(scene);
                self.kept.draw(scene);
            }
            Stage::Running(session) => session.draw(scene),
        }
    }
}

impl Content for PuzzleProgram {
    fn palette(&self) -> [u8; 2] {
        self.spec.palette
    }

    fn help(&self) -> Help {
        Help {
            title: self.spec.title,
            aim: self.spec.aim.into(),
            explanation: self.spec.explanation.into(),
        }
    }

    fn keymap(&self, context: KeyContext) -> Keymap {
        let keymap = self.spec.keymap(context);
        match &self.stage {
            Stage::Running(session) if session.searching.shows_tree => {
                keymap.labelled(Action::Tree, "board")
            }
            _ => keymap,
        }
    }

    /// At the prompts, the help lists the keys of what comes after them.
    fn help_context(&self) -> KeyContext {
        match self.context() {
            KeyContext::Prompts if self.starts_in_play => KeyContext::Playing,
            KeyContext::Prompts => KeyContext::Searching,
            context => context,
        }
    }
}
