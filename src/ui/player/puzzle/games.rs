//! Looks after a person's games while they are watching the search, and writes a game as text.

use super::menu::solution_text;
use crate::puzzles::model::{EMBEDDED_LINE, Setup};
use crate::ui::play::credit::Author;
use crate::ui::play::game::Game;
use crate::ui::traits::{GameRecord, ProgramSpec, Run};

/// This many games of each puzzle can be resumed. Older ones are only in their files.
pub const MOST_GAMES: usize = 9;

/// The place where unfinished games wait while something else is on the screen.
#[derive(Default)]
pub struct Parking {
    /// The last is the next to be resumed.
    pub games: Vec<Game>,
    /// The step that the search was at when a game was last left.
    pub search_step: u64,
    /// The hints that were taken in a game that was left before any move. They count in the next.
    unused_hints: u64,
}

impl Parking {
    /// Keeps a game that is being left, if it has moves that would be missed.
    pub fn park(&mut self, game: Game, search_step: u64) {
        if game.is_worth_resuming() {
            if self.games.len() == MOST_GAMES {
                self.games.remove(0);
            }
            self.games.push(game);
            self.search_step = search_step;
        } else if !game.is_won() {
            self.unused_hints += game.hints_taken();
        }
    }

    /// Takes out a parked game. It says if others are waiting.
    pub fn resume(&mut self, index: usize) -> Game {
        let mut game = self.games.remove(index);
        if !self.games.is_empty() {
            game.announce("Your other game is kept: T resumes it.");
        }
        game
    }

    /// Starts a new game from the search's position. Any parked game stays parked, and the new one says so.
    pub fn take_over(&mut self, spec: &'static ProgramSpec, search: &dyn Run) -> Option<Game> {
        let mut game = Game::new(spec, search.record()?, Author::Computer);
        game.count_hints(std::mem::take(&mut self.unused_hints));
        if !self.games.is_empty() {
            game.announce("Your own game is kept: T resumes it.");
        }
        Some(game)
    }
}

/// A game as `F` saves it. A board that came from a file is embedded, so that the game needs nothing else.
pub fn text(setup: &dyn Setup, record: &GameRecord) -> String {
    let mut text = solution_text(setup, record.answer());
    for line in setup.embedded_file().unwrap_or_default().lines() {
        text += &format!("{EMBEDDED_LINE} {line}\n");
    }
    text
}
