//! One puzzle from its prompts to a restart: the search, and whatever is being done on top of it.

use super::menu::{SolutionMenu, solution_text};
use super::panel::Panel;
use super::replay::{Origin, Replay};
use super::searching::{Searching, View};
use crate::beeb::Writer;
use crate::engine::{Status, StepSize, Stepper};
use crate::input::{Input, PointerPhase};
use crate::puzzles::model::{Answer, ENCLOSED_LINE, Options, Setup, Turn};
use crate::ui::draw::{Point, Scene};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::lessons::{BestOrder, OrderEditor, Quiz, Race, worksheet};
use crate::ui::link::Link;
use crate::ui::play::credit::Author;
use crate::ui::play::game::Game;
use crate::ui::program::Io;
use crate::ui::time::Speed;
use crate::ui::traits::ProgramSpec;
use crate::ui::widgets::{chrome, legend};
use anyhow::Result;

pub enum SessionEnd {
    Restart,
    Exit,
}

enum Activity {
    Search,
    Game(Box<Game>),
    Replay(Box<Replay>),
    Race(Box<Race>),
    Quiz(Quiz),
    Ordering(Box<OrderEditor>),
}

pub struct Session {
    pub spec: &'static ProgramSpec,
    pub options: Options,
    setup: Box<dyn Setup>,
    pub searching: Searching,
    activity: Activity,
    /// A game that was left for the search.
    parked: Option<Box<Game>>,
    /// The search's step then.
    parked_at: u64,
    best_order: Option<BestOrder>,
    /// There is one while a solution is on the screen, or a game is being saved.
    pub menu: Option<SolutionMenu>,
}

fn answer(searching: &Searching, activity: &Activity) -> Answer {
    match activity {
        Activity::Game(game) => game.record.answer(),
        _ => searching.navigator.run.answer(),
    }
}

impl Session {
    pub fn new(
        spec: &'static ProgramSpec,
        options: Options,
        speed: Speed,
        step: u64,
    ) -> Result<Self> {
        (spec.fits_the_screen)(&options)?;
        let method = spec.method(&options);
        let mut searching = Searching::new(
            spec,
            (spec.start)(&options, method)?,
            method,
            speed,
            View::USUAL,
        );
        searching.navigator.start_at(step);
        let setup = (spec.kind.setup)(&options)?;
        let mut session = Self {
            spec,
            options,
            setup,
            searching,
            activity: Activity::Search,
            parked: None,
            parked_at: 0,
            best_order: None,
            menu: None,
        };
        session.renew_menu();
        Ok(session)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Game(_))
    }

    pub fn screen(&self) -> KeyContext {
        if let Some(screen) = self.menu.as_ref().and_then(SolutionMenu::screen) {
            return screen;
        }
        match &self.activity {
            Activity::Search => self.searching.screen(),
            Activity::Game(game) if game.is_won() => KeyContext::Won,
            Activity::Game(_) => KeyContext::Playing,
            Activity::Replay(_) => KeyContext::Replay,
            Activity::Race(_) => KeyContext::Racing,
            Activity::Quiz(quiz) => quiz.screen(),
            Activity::Ordering(_) => KeyContext::Ordering,
        }
    }

    pub fn is_idle(&self) -> bool {
        match &self.activity {
            Activity::Search => self.searching.navigator.is_idle(),
            Activity::Game(game) => game.is_idle(),
            Activity::Replay(replay) => replay.navigator.is_idle(),
            Activity::Race(race) => race.navigator.is_idle(),
            Activity::Quiz(_) => true,
            Activity::Ordering(ordering) => ordering.is_idle(),
        }
    }

    pub fn link(&self, link: &mut Link) {
        let mut options = match &self.activity {
            Activity::Ordering(ordering) => ordering.options(),
            _ => self.options.clone(),
        };
        let method = self.spec.method(&options);
        options.method = Some(method);
        for word in options.words(self.spec.kind.flags) {
            link.word(word);
        }
        link.option("--method", method.name);
        match &self.activity {
            Activity::Game(game) => {
                link.word("--play");
                if let Some(start) = (self.spec.start)(&options, method)
                    .ok()
                    .and_then(|run| run.record())
                {
                    link.keys += &Game::new(self.spec, start, Author::Computer)
                        .keys_for(game.record.chosen());
                }
            }
            Activity::Race(_) => link.keys += "V",
            Activity::Ordering(_) => link.keys += "O",
            Activity::Quiz(_) => {
                self.searching.link(link);
                link.keys += "Q";
            }
            Activity::Search | Activity::Replay(_) => self.searching.link(link),
        }
    }

    /// A game of the person's own comes first. Otherwise it takes over from the search.
    pub fn play(&mut self) {
        let from_search = || {
            Some(Box::new(Game::new(
                self.spec,
                self.searching.navigator.run.record()?,
                Author::Computer,
            )))
        };
        if let Some(game) = self.parked.take().or_else(from_search) {
            self.switch_to(Activity::Game(game));
        }
    }

    /// From the search's position. Any other game stays parked.
    fn take_over(&mut self) {
        let parked = self.parked.take();
        self.play();
        if let (Activity::Game(game), Some(_)) = (&mut self.activity, &parked) {
            game.announce("Your own game is kept: T resumes it.");
        }
        self.parked = parked;
    }

    /// Changes to the search's position, or back to the game that was left for it.
    fn swap_games(&mut self) {
        let other = self.parked.take();
        self.switch_to(Activity::Search);
        match other {
            Some(game) => self.switch_to(Activity::Game(game)),
            None => self.take_over(),
        }
    }

    pub fn resume(&mut self) {
        if !matches!(&self.activity, Activity::Game(game) if game.is_worth_keeping()) {
            self.play();
        }
    }

    /// The moves are legal, from the start.
    pub fn load(&mut self, turns: &[Turn], plays: bool, step: Option<u64>) {
        let Some(mut record) = self.searching.navigator.run.record() else {
            return;
        };
        record.plan(turns);
        if plays {
            record.seek(step.unwrap_or(u64::MAX).min(turns.len() as u64));
            self.switch_to(Activity::Game(
                Game::new(self.spec, record, Author::File).into(),
            ));
        } else {
            let mut replay = Replay::new(self.spec, record, Origin::File);
            if let Some(step) = step {
                replay.navigator.go_to(step);
            }
            self.switch_to(Activity::Replay(replay.into()));
        }
    }

    pub fn unfinished_game(&self) -> Option<&Game> {
        match &self.activity {
            Activity::Game(game) if game.is_worth_keeping() => Some(game),
            _ => self.parked.as_deref(),
        }
    }

    pub fn text_of(&self, game: &Game) -> String {
        let enclosed = self.setup.own_file().unwrap_or_default();
        let enclosed = String::from_iter(
            enclosed
                .lines()
                .map(|line| format!("{ENCLOSED_LINE} {line}\n")),
        );
        solution_text(&*self.setup, game.record.answer()) + &enclosed
    }

    fn switch_to(&mut self, activity: Activity) {
        self.searching.navigator.transport.halt();
        match std::mem::replace(&mut self.activity, activity) {
            Activity::Game(game) if game.is_worth_keeping() => {
                (self.parked, self.parked_at) =
                    (Some(game), self.searching.navigator.run.step_number())
            }
            Activity::Replay(replay) if replay.origin == Origin::File => {
                self.activity = Activity::Game(
                    Game::new(self.spec, *replay.navigator.run, Author::File).into(),
                );
            }
            Activity::Ordering(ordering) => self.best_order = ordering.best,
            _ => {}
        }
        self.menu = None;
        self.renew_menu();
    }

    /// Starts the search again with another method or order.
    fn search_with(&mut self, options: Options) {
        let (method, speed) = (
            self.spec.method(&options),
            self.searching.navigator.transport.speed,
        );
        if let Ok(run) = (self.spec.start)(&options, method) {
            self.searching = Searching::new(self.spec, run, method, speed, self.searching.view);
            self.options = options;
            self.switch_to(Activity::Search);
        }
    }

    pub fn press(
        &mut self,
        input: Input,
        action: Option<Action>,
        io: &mut Io,
    ) -> Option<SessionEnd> {
        if let (Activity::Game(game), Some(Action::File)) = (&self.activity, action) {
            self.menu = game
                .record
                .last_turn()
                .map(|_| SolutionMenu::new(self.spec.kind.name, self.text_of(game), game.is_won()));
        }
        if self.is_intercepted(input, action, io) {
            return None;
        }
        if let Some(menu) = &mut self.menu {
            menu.close_list();
        }
        match (&mut self.activity, action) {
            (_, Some(Action::Restart)) => return Some(SessionEnd::Restart),
            (_, Some(Action::Exit)) => return Some(SessionEnd::Exit),
            (_, Some(Action::Search | Action::Cancel)) => self.switch_to(Activity::Search),
            (Activity::Search, Some(action)) => self.act_on_the_search(action, &mut io.out),
            (_, Some(Action::TakeOver)) => self.swap_games(),
            (Activity::Game(game), _) => game.press(input, action, &mut io.out),
            (Activity::Replay(replay), Some(action)) => {
                replay.navigator.act(action, StepSize::Moves, &mut io.out)
            }
            (Activity::Race(race), Some(action)) => race.act(action, &mut io.out),
            (Activity::Quiz(quiz), Some(action)) => {
                quiz.act(action, &mut *self.searching.navigator.run, &mut io.out)
            }
            (Activity::Ordering(ordering), Some(Action::Accept)) => {
                let options = ordering.options();
                self.search_with(options);
            }
            (Activity::Ordering(ordering), _) => ordering.press(input, action, &mut io.out),
            (_, None) => {}
        }
        self.renew_menu();
        None
    }

    /// Whether a press belongs to the menu, or only stops something.
    fn is_intercepted(&mut self, input: Input, action: Option<Action>, io: &mut Io) -> bool {
        if let Some(menu) = &mut self.menu
            && menu.press(
                input,
                action,
                || answer(&self.searching, &self.activity),
                io,
            )
        {
            return true;
        }
        let is_listed = self.menu.as_ref().is_some_and(SolutionMenu::is_listing);
        let is_taken = match &mut self.activity {
            Activity::Search if is_listed && input.click().is_some() => false,
            Activity::Search => self
                .searching
                .navigator
                .intercept(input, action, &mut io.out),
            Activity::Game(game) => return game.interrupt(),
            _ => false,
        };
        if is_taken {
            self.menu = None;
            self.renew_menu();
        }
        is_taken
    }

    /// Returns whether the screen has changed.
    pub fn drag(&mut self, touch: PointerPhase, at: Point, out: &mut Writer) -> bool {
        let moved = match &mut self.activity {
            Activity::Game(game) => touch == PointerPhase::Release && game.let_go(at, out),
            _ => self.searching.navigator.drag(touch, at),
        };
        self.renew_menu();
        moved
    }

    fn act_on_the_search(&mut self, action: Action, out: &mut Writer) {
        let (spec, step) = (self.spec, self.searching.navigator.run.step_number());
        match action {
            Action::NextMethod => {
                let methods = spec.methods();
                let index = methods
                    .iter()
                    .position(|&method| method == self.searching.method)
                    .unwrap_or(0);
                let mut options = self.options.clone();
                options.method = Some(methods[(index + 1) % methods.len()]);
                self.search_with(options);
            }
            // Stepping through the listing is only looking.
            Action::Play
                if step == self.parked_at || self.searching.view.panel == Panel::Listing =>
            {
                self.play()
            }
            Action::Play => self.take_over(),
            Action::Watch if let Some(record) = self.searching.navigator.run.record() => self
                .switch_to(Activity::Replay(
                    Replay::new(spec, record, Origin::Search).into(),
                )),
            Action::Race
                if let Ok(race) = Race::new(
                    spec,
                    &self.options,
                    self.searching.navigator.transport.speed,
                ) =>
            {
                self.switch_to(Activity::Race(race.into()))
            }
            Action::Order
                if let Some(order) = &spec.order
                    && let Ok(ordering) =
                        OrderEditor::new(spec, order, &self.options, self.best_order.clone()) =>
            {
                self.switch_to(Activity::Ordering(ordering.into()))
            }
            Action::Quiz => {
                if self.searching.navigator.run.status() != Status::Running {
                    // From the end there is nothing to guess.
                    self.searching.act(Action::ToStart, out);
                }
                let quiz = Quiz::new(&mut *self.searching.navigator.run);
                self.switch_to(Activity::Quiz(quiz));
            }
            Action::Worksheet => {
                self.searching.navigator.transport.halt();
                out.print_out(&worksheet(
                    &*self.searching.navigator.run,
                    &self.setup.title(),
                ));
            }
            action => self.searching.act(action, out),
        }
        if self.searching.navigator.run.step_number() != step {
            // It may have gone from one solution to another.
            self.menu = None;
        }
    }

    /// Returns whether the screen has changed.
    pub fn tick(&mut self, io: &mut Io) -> bool {
        let changed = match &mut self.activity {
            Activity::Search => self.searching.navigator.tick(&mut io.out),
            Activity::Game(game) => game.tick(&mut io.out),
            Activity::Replay(replay) => replay.navigator.tick(&mut io.out),
            Activity::Race(race) => race.navigator.tick(&mut io.out),
            Activity::Quiz(_) => false,
            Activity::Ordering(ordering) => ordering.tick(),
        };
        if matches!(&self.activity, Activity::Replay(replay) if replay.is_over()) {
            self.switch_to(Activity::Search);
        }
        if changed {
            self.renew_menu();
        }
        changed
    }

    fn renew_menu(&mut self) {
        let solved = match &self.activity {
            Activity::Search => {
                self.searching.screen() == KeyContext::Solved
                    && !self.searching.navigator.is_moving()
            }
            Activity::Game(game) => game.is_won(),
            _ => false,
        };
        let is_saving = !solved && self.is_playing();
        self.menu.take_if(|menu| {
            if menu.has_a_solution {
                !solved
            } else {
                !is_saving
            }
        });
        if solved && self.menu.is_none() {
            let answer = || answer(&self.searching, &self.activity);
            let text = match &self.activity {
                Activity::Game(game) => self.text_of(game),
                _ => solution_text(&*self.setup, answer()),
            };
            let menu = self
                .menu
                .insert(SolutionMenu::new(self.spec.kind.name, text, true));
            if self.spec.text_only
                && matches!(self.activity, Activity::Search)
                && !self.searching.view.shows_tree
            {
                menu.list(answer);
            }
        }
    }

    pub fn draw(&mut self, scene: &mut Scene) {
        chrome::title(scene, self.spec.title, &self.setup.summary());
        match &self.activity {
            Activity::Search => self.searching.draw(scene),
            Activity::Game(game) => game.draw(scene),
            Activity::Replay(replay) => replay.draw(scene),
            Activity::Race(race) => race.draw(scene),
            Activity::Quiz(quiz) => quiz.draw(scene, &*self.searching.navigator.run),
            Activity::Ordering(ordering) => ordering.draw(scene),
        }
        if let Some(menu) = &self.menu {
            menu.draw(scene);
        }
        let keymap = self.spec.keymap(self.screen());
        legend::keys(
            scene,
            &if self.searching.view.shows_tree {
                keymap.labelled(Action::Tree, "board")
            } else {
                keymap
            },
        );
    }
}
