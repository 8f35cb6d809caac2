//! The sessions of one puzzle that were left with unfinished games in them. The prompts offer to resume these.

use super::games::MOST_GAMES;
use super::session::Session;
use crate::input::Key;
use crate::text::plural;
use crate::ui::draw::{COLUMNS, Rect, Scene, Style};
use crate::ui::play::game::Game;
use crate::work::Draft;

const FIRST_ROW: usize = 2;

#[derive(Default)]
pub struct KeptGames {
    /// These are oldest first, and each has all its games parked.
    sessions: Vec<Session>,
    /// The game that is on offer, counted from the latest.
    offered: usize,
}

impl KeptGames {
    /// Takes a session that is being left, if it has an unfinished game.
    pub(super) fn add(&mut self, mut session: Session) {
        session.park();
        if !session.parked_games().is_empty() {
            self.sessions.push(session);
        }
        self.offered = 0;
        // A game that is dropped is still in its file, and the keeper says which.
        while self.games().count() > MOST_GAMES {
            self.sessions.remove(0);
        }
    }

    /// Each game from the latest back, with the index of its session and its own index in that.
    fn games(&self) -> impl Iterator<Item = (usize, usize, &Game)> {
        self.sessions
            .iter()
            .enumerate()
            .rev()
            .flat_map(|(at, session)| {
                let games = session.parked_games().iter().enumerate().rev();
                games.map(move |(index, game)| (at, index, game))
            })
    }

    /// The name of the puzzle's program, if there is any game.
    pub fn program(&self) -> Option<&'static str> {
        Some(self.sessions.first()?.spec.name)
    }

    pub fn latest_draft(&self) -> Option<&Draft> {
        Some(&self.games().next()?.2.draft)
    }

    /// Offers an older game or a later one. They go round in a ring.
    pub(super) fn turn(&mut self, by: isize) {
        let count = self.games().count().max(1) as isize;
        self.offered = (self.offered as isize + by).rem_euclid(count) as usize;
    }

    /// Gives back the session of the game that is on offer, with that game on its screen.
    pub(super) fn resume(&mut self) -> Option<Session> {
        let (at, index, _) = self.games().nth(self.offered)?;
        let mut session = self.sessions.remove(at);
        session.resume(index);
        self.offered = 0;
        Some(session)
    }

    /// Draws the offer, over the top of the prompts.
    pub(super) fn draw(&self, scene: &mut Scene) {
        let Some((at, _, game)) = self.games().nth(self.offered) else {
            return;
        };
        let moves = plural(game.record.chosen().len() as u64, "move");
        let mut rows = vec![
            format!("Your game of {moves} is kept."),
            "Tab resumes it.".into(),
        ];
        scene
            .buttons
            .push((Rect::of_cells(0, 1, COLUMNS, 4), Key::Tab));
        let count = self.games().count();
        if count > 1 {
            rows[1] = format!("{}: Tab resumes it.", self.sessions[at].setup.summary());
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
