//! Turns keys, clicks and drags into the moves of a game.

use super::game::{Game, HelpRequest};
use crate::beeb::Writer;
use crate::input::{Input, Key};
use crate::puzzles::model::{Square, Turn};
use crate::ui::draw::Point;
use crate::ui::keys::Action;

impl Game {
    pub fn press(&mut self, input: Input, action: Option<Action>, out: &mut Writer) {
        self.notice = None;
        self.dragged_from = None;
        match action {
            Some(Action::Redo) if self.record.planned().is_empty() => {
                self.refuse("there is no move to redo", out)
            }
            Some(Action::Redo) => self.make_next(out),
            Some(Action::Again) => self.restart(),
            Some(Action::Marks) => self.shows_marks = !self.shows_marks,
            Some(Action::File) => self.refuse("there is no move to save", out),
            Some(Action::Undo) => self.undo(out),
            Some(Action::MoveCursor) if let Some(arrow) = input.key() => self.move_cursor(arrow),
            Some(Action::Choose) => self.choose(self.cursor, out),
            Some(Action::ChooseAt(square)) => self.choose(square, out),
            Some(Action::Hint) => self.ask_for(HelpRequest::Hint),
            Some(Action::Finish) => self.ask_for(HelpRequest::Finish),
            _ => {}
        }
        if let Some(point) = input.click()
            && !self.is_won()
            && let Some(square) = self.grid().square_at(point)
        {
            let (board, count) = (self.record.board(), self.record.chosen().len());
            // Where one piece makes every move, a click on that piece only starts a drag.
            let is_the_mover = !board.notation().picks_up()
                && !board.lifts_pieces()
                && self.record.last_turn().map(|turn| turn.to) == Some(square);
            if !is_the_mover {
                self.choose(square, out);
            }
            let was_lifted = self.record.chosen().len() < count;
            let is_holding = is_the_mover || self.picked.is_some() || was_lifted;
            self.dragged_from = is_holding.then_some(square);
        }
    }

    /// Handles the release of the pointer. Returns whether it ended a drag from one square to another.
    pub fn let_go(&mut self, point: Point, out: &mut Writer) -> bool {
        match (self.dragged_from.take(), self.grid().square_at(point)) {
            (Some(from), Some(to)) if from != to => self.choose(to, out),
            _ => return false,
        }
        true
    }

    fn move_cursor(&mut self, arrow: Key) {
        let step = match arrow {
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, -1),
            _ => (0, 1),
        };
        if self.cursor.plus(step).is_within(self.record.board().grid()) {
            self.cursor = self.cursor.plus(step);
        }
    }

    /// Acts on a square: picks up its piece, puts a piece down on it, or takes its piece off the board.
    fn choose(&mut self, square: Square, out: &mut Writer) {
        let (board, turns) = (self.record.board(), self.record.chosen());
        let placed = turns.iter().position(|turn| turn.to == square);
        if let Some(index) = placed.filter(|_| board.lifts_pieces()) {
            return self.lift(index, out);
        }
        let outcome = match self.picked.take() {
            Some(from) if from == square => Ok(()),
            Some(from) if !board.is_another_piece(square) => {
                self.attempt(Turn { from, to: square }, out)
            }
            None if !board.notation().picks_up() => self.attempt(Turn::place(square), out),
            _ => board
                .check_piece(square)
                .map(|()| self.picked = Some(square)),
        };
        match (outcome, self.hint) {
            (Ok(()), Some(hint)) if self.picked == Some(hint.from) => self.cursor = hint.to,
            (Ok(()), _) => self.cursor = square,
            (Err(why), _) => self.refuse(&why, out),
        }
    }

    /// A key script that would make these moves, starting from where the cursor is.
    pub fn keys_for(&self, turns: &[Turn]) -> String {
        let (mut keys, mut cursor) = (String::new(), self.cursor);
        let picks_up = self.record.board().notation().picks_up();
        let presses = |key: &str, count: i32| key.repeat(count.max(0) as usize);
        for turn in turns {
            for &square in &[turn.from, turn.to][usize::from(!picks_up)..] {
                let (across, down) = square.minus(cursor);
                keys += &(presses("<Left>", -across) + &presses("<Right>", across));
                keys += &(presses("<Up>", -down) + &presses("<Down>", down));
                keys += " ";
                cursor = square;
            }
        }
        keys
    }
}
