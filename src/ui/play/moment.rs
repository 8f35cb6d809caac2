//! Writes a game into a moment, and makes it again from one.

use super::credit::Credit;
use super::game::Game;
use crate::beeb::FRAMES_A_SECOND;
use crate::engine::Stepper;
use crate::puzzles::model::Square;
use crate::ui::moment::Details;
use crate::ui::traits::{GameRecord, ProgramSpec};
use anyhow::Result;

impl Game {
    pub fn note(&self, details: &mut Details) {
        self.record.note("game", details);
        self.credit.note(details);
        details.set("cursor", self.cursor);
        details.set("time", self.frames / FRAMES_A_SECOND);
        details.set_flag("unmarked", !self.shows_marks);
        if let Some(square) = self.picked {
            details.set("picked", square);
        }
        let legal = self.record.board().legal_turns();
        if let Some(index) = legal.iter().position(|&turn| Some(turn) == self.hint) {
            details.set("hint", index);
        }
    }

    /// The game that the details hold, if they hold one. `record` may be any position of the same puzzle.
    pub fn restored(
        spec: &'static ProgramSpec,
        record: &GameRecord,
        details: &mut Details,
    ) -> Result<Option<Self>> {
        let Some(record) = record.restored("game", details)? else {
            return Ok(None);
        };
        let moves = record.step_number() as usize + record.planned().len();
        let mut game = Self::credited(spec, record, Credit::restored(moves, details)?);
        // Nothing says that these moves are in any file.
        game.saved.clear();
        let board = game.record.board();
        let square = |text: &str| {
            let square = text.parse::<Square>().ok();
            square.filter(|square| square.is_within(board.grid()))
        };
        let piece = |text: &str| {
            square(text)
                .filter(|&from| board.notation().picks_up() && board.check_piece(from).is_ok())
        };
        let legal_turn = |index: &str| {
            board
                .legal_turns()
                .get(index.parse::<usize>().ok()?)
                .copied()
        };
        let cursor = details.take_with("cursor", square)?;
        let picked = details.take_with("picked", piece)?;
        game.hint = details.take_with("hint", legal_turn)?;
        (game.cursor, game.picked) = (cursor.unwrap_or(game.cursor), picked);
        game.shows_marks = !details.take_flag("unmarked")?;
        let seconds = details.take::<u32>("time")?.unwrap_or(0);
        game.frames = u64::from(seconds) * FRAMES_A_SECOND;
        game.last_move_frame = game.frames;
        Ok(Some(game))
    }
}
