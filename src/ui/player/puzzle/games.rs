//! Looks after a person's game while they are watching the search, and writes a game as text.

use super::menu::solution_text;
use crate::puzzles::model::{EMBEDDED_LINE, Setup};
use crate::ui::play::credit::Author;
use crate::ui::play::game::Game;
use crate::ui::traits::{ProgramSpec, Run};

/// The place where an unfinished game waits while something else is on the screen.
#[derive(Default)]
pub struct Parking {
    pub game: Option<Box<Game>>,
    /// The step that the search was at when the game was left.
    pub search_step: u64,
}

impl Parking {
    /// Keeps a game that is being left, if it has moves that would be missed.
    pub fn park(&mut self, game: Box<Game>, search_step: u64) {
        if game.is_worth_keeping() {
            (self.game, self.search_step) = (Some(game), search_step);
        }
    }

    /// Starts a new game from the search's position. Any parked game stays parked, and the new one says so.
    pub fn take_over(&self, spec: &'static ProgramSpec, search: &dyn Run) -> Option<Box<Game>> {
        let mut game = Game::new(spec, search.record()?, Author::Computer);
        if self.game.is_some() {
            game.announce("Your own game is kept: T resumes it.");
        }
        Some(game.into())
    }
}

/// A game as `F` saves it. A board that came from a file is embedded, so that the game needs nothing else.
pub fn text(setup: &dyn Setup, game: &Game) -> String {
    let mut text = solution_text(setup, game.record.answer());
    for line in setup.embedded_file().unwrap_or_default().lines() {
        text += &format!("{EMBEDDED_LINE} {line}\n");
    }
    text
}
