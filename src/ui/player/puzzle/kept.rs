//! What was left unfinished in one puzzle: any games, and the latest search. The prompts offer to resume these.

use super::games::MOST_GAMES;
use super::session::Session;
use crate::engine::Status;
use crate::input::Key;
use crate::text::{plural, thousands};
use crate::ui::draw::{COLUMNS, Rect, Scene, Style};
use crate::ui::play::game::Game;
use crate::ui::program::{Button, Description};
use crate::work::Draft;

const FIRST_ROW: usize = 2;

#[derive(Default)]
pub struct KeptSessions {
    /// These are oldest first, and each has all its games parked.
    with_games: Vec<Session>,
    search: Option<Box<Session>>,
    /// The place of what is on offer. The games come first, from the latest back, and then the search.
    offered: usize,
}

impl KeptSessions {
    /// Takes a session that is being left, if it has an unfinished game, or a search that `keeps_search` asks for.
    pub(super) fn add(&mut self, mut session: Session, keeps_search: bool) {
        let is_searching = session.game().is_none() && session.has_begun();
        session.set_aside();
        if !session.parked_games().is_empty() {
            self.with_games.push(session);
        } else if keeps_search && is_searching {
            self.search = Some(session.into());
        }
        self.make_room();
    }

    /// Adds what has been kept of the same puzzle since.
    pub fn append(&mut self, later: Self) {
        self.with_games.extend(later.with_games);
        self.search = later.search.or(self.search.take());
        self.make_room();
    }

    fn make_room(&mut self) {
        self.offered = 0;
        // A game that is dropped is still in its file, and the keeper says which.
        while self.games().count() > MOST_GAMES {
            self.with_games.remove(0);
        }
    }

    /// Each game from the latest back, with the index of its session and its own index in that.
    fn games(&self) -> impl Iterator<Item = (usize, usize, &Game)> {
        let sessions = self.with_games.iter().enumerate().rev();
        sessions.flat_map(|(at, session)| {
            let games = session.parked_games().iter().enumerate().rev();
            games.map(move |(index, game)| (at, index, game))
        })
    }

    fn count(&self) -> usize {
        self.games().count() + self.search.iter().len()
    }

    /// The name of the puzzle's program, if anything is kept.
    pub fn program(&self) -> Option<&'static str> {
        let session = self.with_games.first().or(self.search.as_deref())?;
        Some(session.spec.name)
    }

    pub fn latest_draft(&self) -> Option<&Draft> {
        Some(&self.games().next()?.2.draft)
    }

    /// Offers something else. The offers go round in a ring.
    pub(super) fn turn(&mut self, by: isize) {
        let count = self.count().max(1) as isize;
        self.offered = (self.offered as isize + by).rem_euclid(count) as usize;
    }

    /// Gives back the session that is on offer, with its game or its search on the screen.
    pub(super) fn resume(&mut self) -> Option<Box<Session>> {
        let offered = std::mem::take(&mut self.offered);
        let Some((at, index, _)) = self.games().nth(offered) else {
            return self.search.take();
        };
        let mut session = self.with_games.remove(at);
        session.resume(index);
        Some(session.into())
    }

    /// The session that is on offer, and a sentence about it.
    fn offer(&self) -> Option<(&Session, String)> {
        let Some((at, _, game)) = self.games().nth(self.offered) else {
            let session = self.search.as_deref()?;
            let words = match session.overlay {
                Some(_) => "Your place is kept.".into(),
                None if session.searching.run().status() != Status::Running => {
                    "Your finished search is kept.".into()
                }
                None => format!(
                    "Your search is at step {}.",
                    thousands(session.step_number())
                ),
            };
            return Some((session, words));
        };
        let words = match (game.record.chosen().len(), game.record.planned().len()) {
            (0, undone) => format!("Your game has {} to redo.", plural(undone as u64, "move")),
            (made, _) => format!("Your game of {} is kept.", plural(made as u64, "move")),
        };
        Some((&self.with_games[at], words))
    }

    /// A phone has no Tab key.
    pub(super) fn describe(&self, description: &mut Description) {
        if self.count() > 0 {
            description
                .buttons
                .insert(0, Button::new("resume", Key::Tab, true));
        }
    }

    /// Draws the offer, over the top of the prompts.
    pub(super) fn draw(&self, scene: &mut Scene) {
        let Some((session, words)) = self.offer() else {
            return;
        };
        let mut rows = vec![words, "Tab resumes it.".into()];
        scene
            .buttons
            .push((Rect::of_cells(0, 1, COLUMNS, 4), Key::Tab));
        let count = self.count();
        // The picture underneath is of another puzzle, so this one is named if there is room.
        let named = format!("{}: Tab resumes it.", session.setup.summary());
        if named.len() <= COLUMNS {
            rows[1] = named;
        }
        if count > 1 {
            rows.push(format!(
                "It is {} of {count}: Down shows the next.",
                self.offered + 1
            ));
            scene
                .buttons
                .push((Rect::of_cells(0, FIRST_ROW + 2, COLUMNS, 1), Key::Down));
        }
        scene.narration += &rows.join(" ");
        for (row, text) in (FIRST_ROW..).zip(rows) {
            scene.text_to_edge(0, row, "", Style::Marked);
            scene.centred_text(0..COLUMNS, row, &text, Style::Marked);
        }
    }
}
