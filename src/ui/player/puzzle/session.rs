//! One puzzle, from the end of its prompts to a restart. It has the computer's search, and switches between
//! that and whatever else is done with the puzzle.

use super::games::{self, Parking};
use super::menu::{SolutionMenu, solution_text};
use super::proving::Proving;
use super::replay::{Origin, Replay};
use super::searching::Searching;
use crate::engine::Stepper;
use crate::input::Input;
use crate::puzzles::model::{Answer, Options, Setup, Turn};
use crate::ui::draw::Scene;
use crate::ui::keys::{Action, KeyContext};
use crate::ui::lessons::{Challenge, Ladder, Race};
use crate::ui::play::credit::Author;
use crate::ui::play::game::Game;
use crate::ui::program::Io;
use crate::ui::time::{Seek, Speed};
use crate::ui::traits::{Activity, ProgramSpec};
use crate::ui::widgets::chrome;
use anyhow::Result;

pub enum SessionEnd {
    Restart,
    Exit,
}

/// An activity that is shown in place of the search, which waits where it is.
pub(super) enum Overlay {
    Game(Box<Game>),
    Replay(Box<Replay>),
    Proving(Box<Proving>),
    Race(Box<Race>),
    Challenge(Box<Challenge>),
}

pub struct Session {
    pub spec: &'static ProgramSpec,
    pub options: Options,
    pub setup: Box<dyn Setup>,
    pub searching: Searching,
    /// There is a menu while a solution is on the screen, or a game is being saved.
    pub menu: Option<SolutionMenu>,
    pub(super) overlay: Option<Overlay>,
    /// The page of the solution that a moment has listed, until the search has come to that solution.
    pub(super) awaited_page: Option<usize>,
    parking: Parking,
    ladder: Ladder,
}

impl Session {
    pub fn new(
        spec: &'static ProgramSpec,
        options: Options,
        speed: Speed,
        step: u64,
    ) -> Result<Self> {
        (spec.fits_the_screen)(&options)?;
        let mut session = Self {
            spec,
            searching: Searching::new(spec, &options, speed)?,
            setup: (spec.kind.setup)(&options)?,
            options,
            menu: None,
            overlay: None,
            awaited_page: None,
            parking: Parking::default(),
            ladder: Ladder::default(),
        };
        session
            .searching
            .watching
            .navigator
            .start_with(Seek::Until(step));
        session.update_menu();
        Ok(session)
    }

    pub fn shown(&self) -> &dyn Activity {
        match &self.overlay {
            None => &self.searching,
            Some(Overlay::Game(game)) => &**game,
            Some(Overlay::Replay(replay)) => &**replay,
            Some(Overlay::Proving(proving)) => &**proving,
            Some(Overlay::Race(race)) => &**race,
            Some(Overlay::Challenge(challenge)) => &**challenge,
        }
    }

    fn shown_mut(&mut self) -> &mut dyn Activity {
        match &mut self.overlay {
            None => &mut self.searching,
            Some(Overlay::Game(game)) => &mut **game,
            Some(Overlay::Replay(replay)) => &mut **replay,
            Some(Overlay::Proving(proving)) => &mut **proving,
            Some(Overlay::Race(race)) => &mut **race,
            Some(Overlay::Challenge(challenge)) => &mut **challenge,
        }
    }

    pub fn context(&self) -> KeyContext {
        let question = self.menu.as_ref().and_then(SolutionMenu::question);
        question.unwrap_or_else(|| self.shown().context())
    }

    /// The game that is on the screen.
    pub fn game(&self) -> Option<&Game> {
        match &self.overlay {
            Some(Overlay::Game(game)) => Some(game),
            _ => None,
        }
    }

    pub fn parked_games(&self) -> &[Game] {
        &self.parking.games
    }

    /// Notes that the game on the screen needs no keeping as it stands, since it is saved or is not wanted.
    pub fn release_game(&mut self) {
        if let Some(Overlay::Game(game)) = &mut self.overlay {
            game.release();
        }
    }

    pub(super) fn update_draft(&self) {
        if let Some(game) = self.game() {
            match game.unsaved_record() {
                Some(record) => game.draft.set(games::text(&*self.setup, &record).into()),
                None => game.draft.clear(),
            }
        }
    }

    /// Resumes the latest parked game, or else starts one from the search's position.
    pub fn play(&mut self) {
        match self.parking.games.len() {
            0 => self.take_over(),
            count => self.resume(count - 1),
        }
    }

    fn take_over(&mut self) {
        let game = self.parking.take_over(self.spec, self.searching.run());
        self.switch_to(game.map(|game| Overlay::Game(game.into())));
    }

    /// Brings one of the parked games to the screen.
    pub fn resume(&mut self, index: usize) {
        let game = self.parking.resume(index);
        self.switch_to(Some(Overlay::Game(game.into())));
    }

    pub fn step_number(&self) -> u64 {
        self.searching.run().step_number()
    }

    /// Whether it has more in it than the prompts would give again.
    pub fn has_begun(&self) -> bool {
        self.step_number() > 0
            || self.overlay.is_some()
            || self.spec.own_order(&self.options).is_some()
            || !self.ladder.is_empty()
    }

    /// Stops the search, and parks any game. The proof of a shortest game is dropped, since it is large.
    pub fn set_aside(&mut self) {
        self.searching.watching.navigator.transport.halt();
        if let Some(Overlay::Game(_) | Overlay::Proving(_)) = self.overlay {
            self.switch_to(None);
        }
    }

    /// Changes to the next parked game. If there is none, it starts one from the search's position.
    fn change_games(&mut self) {
        let has_others = !self.parking.games.is_empty();
        let is_parked = self.game().is_some_and(Game::is_worth_resuming);
        self.set_aside();
        if has_others {
            // The game that has just been left goes to the back, so that each has its turn.
            self.parking.games.rotate_right(usize::from(is_parked));
            self.play();
        } else {
            self.take_over();
        }
    }

    /// Opens a saved game, to play on or to watch. Its moves must be legal from the start.
    pub fn load(&mut self, turns: &[Turn], plays: bool, step: Option<u64>) {
        let Some(mut record) = self.searching.run().record() else {
            return;
        };
        record.plan(turns);
        let overlay = if plays {
            record.seek(step.unwrap_or(u64::MAX).min(turns.len() as u64));
            Overlay::Game(Game::new(self.spec, record, Author::File).into())
        } else {
            Overlay::Replay(Replay::new(self.spec, record, Origin::File, step).into())
        };
        self.switch_to(Some(overlay));
    }

    fn switch_to(&mut self, overlay: Option<Overlay>) {
        self.searching.watching.navigator.transport.halt();
        let step = self.step_number();
        match std::mem::replace(&mut self.overlay, overlay) {
            Some(Overlay::Game(game)) => self.parking.park(*game, step),
            Some(Overlay::Replay(replay)) if let Some(author) = replay.origin.author() => {
                let game = Game::new(self.spec, *replay.navigator.run, author);
                self.overlay = Some(Overlay::Game(game.into()));
            }
            Some(Overlay::Challenge(challenge)) => self.ladder = challenge.into_ladder(),
            _ => {}
        }
        self.menu = None;
        self.update_menu();
    }

    /// Starts the search again, with another method, order or ideas.
    fn search_with(&mut self, options: Options) {
        if self.searching.restart(&options).is_ok() {
            self.options = options;
            self.switch_to(None);
        }
    }

    pub fn press(
        &mut self,
        input: Input,
        action: Option<Action>,
        io: &mut Io,
    ) -> Option<SessionEnd> {
        self.awaited_page = None;
        if let Some(game) = self.game().filter(|game| !game.is_won())
            && action == Some(Action::File)
            && game.record.last_turn().is_some()
        {
            let text = games::text(&*self.setup, &game.record);
            self.menu = Some(SolutionMenu::new(self.spec.kind.name, text, None));
        }
        let mut was_listing = false;
        if let Some(menu) = &mut self.menu {
            if menu.press(input, action, io) {
                return None;
            }
            was_listing = menu.close_list();
        }
        // A listed solution covers the timeline and the tree, so a click on it must not reach them.
        let is_covered = was_listing && input.click().is_some();
        let step = self.step_number();
        let is_taken = !is_covered && self.shown_mut().intercept(input, action, &mut io.out);
        match action {
            _ if is_taken => {}
            Some(action @ (Action::Restart | Action::Exit)) => {
                // After a win these are in the menu that offers to save, so the person has chosen not to.
                if self.context() == KeyContext::Won {
                    self.release_game();
                }
                return Some(if action == Action::Exit {
                    SessionEnd::Exit
                } else {
                    SessionEnd::Restart
                });
            }
            Some(action) if self.switch_for(action) => {}
            _ => self.shown_mut().press(input, action, io),
        }
        if is_taken || self.step_number() != step {
            // The search may have gone from one solution to another.
            self.menu = None;
        }
        self.update_menu();
        self.update_draft();
        None
    }

    /// Obeys a command that changes what is shown. Returns false for any other.
    fn switch_for(&mut self, action: Action) -> bool {
        let (spec, search) = (self.spec, &self.searching);
        // Stepping through the listing is only looking, so it does not count as having moved the search on.
        let has_moved_on =
            search.run().step_number() != self.parking.search_step && !search.shows_listing();
        match (action, &self.overlay) {
            (Action::BackToSearch | Action::Cancel, _) => self.switch_to(None),
            (Action::Accept, Some(Overlay::Challenge(challenge))) => {
                self.search_with(challenge.options())
            }
            (Action::NextMethod, None) => {
                let method = spec.method_after(spec.method(&self.options));
                let mut options = self.options.clone().with_method(method);
                let is_on_ladder = spec.own_order(&options).is_some() && !self.ladder.is_empty();
                spec.forget_order(&mut options);
                self.search_with(options);
                self.searching.watching.navigator.aside =
                    is_on_ladder.then(|| "Your order is off. O's ladder has it.".into());
            }
            (Action::Play, _) if has_moved_on => self.take_over(),
            (Action::Play, _) => self.play(),
            (Action::TakeOver, _) => self.change_games(),
            (Action::Watch, _) if let Some(record) = search.run().record() => {
                let replay = Replay::new(spec, record, Origin::Search, None);
                self.switch_to(Some(Overlay::Replay(replay.into())))
            }
            (Action::Shortest, _) if let Some(proving) = self.proving() => {
                self.switch_to(Some(proving))
            }
            (Action::Race, _) if let Ok(race) = Race::new(spec, &self.options, search.speed()) => {
                self.switch_to(Some(Overlay::Race(race.into())))
            }
            (Action::Order | Action::Ideas, _) => {
                let mut options = self.options.clone();
                // Ideas are added to the search that is showing, where the challenge can show that.
                if let Some(order) = spec.order.filter(|_| action == Action::Ideas)
                    && let Some((method, names)) = order.as_a_method
                    && options.method == Some(method)
                {
                    options.set(order.flag, names);
                }
                let challenge = Challenge::new(spec, &options, std::mem::take(&mut self.ladder));
                self.switch_to(Some(Overlay::Challenge(challenge.into())))
            }
            _ => return false,
        }
        true
    }

    pub(super) fn proving(&self) -> Option<Overlay> {
        let proving = Proving::new(self.spec, self.searching.run().record()?)?;
        Some(Overlay::Proving(proving.into()))
    }

    /// Lets the activity on the screen change, and then follows it up. `change` returns whether it did.
    pub fn update(&mut self, change: impl FnOnce(&mut dyn Activity) -> bool) -> bool {
        let changed = change(self.shown_mut());
        let next = match &self.overlay {
            Some(Overlay::Replay(replay)) if replay.is_over() => None,
            Some(Overlay::Proving(proving)) if let Some(game) = proving.game() => {
                let replay = Replay::new(self.spec, game, Origin::Shortest, None);
                Some(Overlay::Replay(replay.into()))
            }
            _ => {
                if changed {
                    self.update_menu();
                    self.update_draft();
                }
                return changed;
            }
        };
        self.switch_to(next);
        true
    }

    /// The solution that is on the screen, if one is.
    fn solution(&self) -> Option<Answer> {
        match self.shown().context() {
            KeyContext::Won => self.game().map(|game| game.record.answer()),
            KeyContext::Solved if !self.searching.watching.navigator.is_moving() => {
                self.searching.run().answer()
            }
            _ => None,
        }
    }

    /// Opens the menu when a solution comes onto the screen, and closes it when its subject has gone.
    pub(super) fn update_menu(&mut self) {
        let Some(solution) = self.solution() else {
            let is_playing = self.game().is_some();
            self.menu
                .take_if(|menu| menu.has_a_solution() || !is_playing);
            return;
        };
        if !self.menu.as_ref().is_some_and(SolutionMenu::has_a_solution) {
            let text = match self.game() {
                Some(game) => games::text(&*self.setup, &game.record),
                None => solution_text(&*self.setup, solution),
            };
            let mut menu = SolutionMenu::new(self.spec.kind.name, text, self.solution());
            menu.list_page(self.awaited_page.take().unwrap_or(self.first_listed_page()));
            self.menu = Some(menu);
        }
    }

    /// The page of a solution that is listed unasked, or 0 for none.
    pub(super) fn first_listed_page(&self) -> usize {
        usize::from(self.spec.text_only && self.overlay.is_none() && !self.searching.shows_tree)
    }

    pub fn draw(&mut self, scene: &mut Scene) {
        chrome::title(scene, self.spec.title, &self.setup.summary());
        self.shown_mut().draw(scene);
        if let Some(menu) = &self.menu {
            menu.draw(scene);
        }
    }
}
