//! Turns keys, clicks and drags into the moves of a game.

use super::game::{Game, Grip, HelpRequest};
use crate::beeb::Writer;
use crate::input::{Input, Key, PointerPhase};
use crate::puzzles::model::{Square, Turn};
use crate::ui::draw::{Point, Scene};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::program::{Description, Io};
use crate::ui::traits::Activity;

const HOW_TO_PLAY: &str = "The arrows move, Space chooses, and ? lists the keys.";

impl Activity for Game {
    fn context(&self) -> KeyContext {
        if self.is_won() {
            KeyContext::Won
        } else {
            KeyContext::Playing
        }
    }

    fn intercept(&mut self, _: Input, _: Option<Action>, _: &mut Writer) -> bool {
        self.interrupt()
    }

    fn press(&mut self, input: Input, action: Option<Action>, io: &mut Io) {
        let out = &mut io.out;
        (self.notice, self.event) = (None, Some(String::new()));
        self.grip = None;
        match action {
            Some(Action::Redo) if self.record.planned().is_empty() => {
                self.refuse("there is no move to redo", out)
            }
            Some(Action::Redo) => self.redo(out),
            Some(Action::PlayAgain) => self.restart(),
            Some(Action::ToggleMarks) => self.shows_marks = !self.shows_marks,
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
            self.take_hold(square, out);
        }
    }

    fn drag(&mut self, phase: PointerPhase, at: Point, out: &mut Writer) -> bool {
        let grip = self.grip.take_if(|_| phase == PointerPhase::Release);
        grip.map(|grip| self.let_go(grip, self.grid().square_at(at), out))
            .is_some()
    }

    fn tick(&mut self, out: &mut Writer) -> bool {
        self.pass_a_frame(out)
    }

    fn is_idle(&self) -> bool {
        !self.is_busy()
    }

    fn describe(&self, description: &mut Description) {
        let board = self.record.board();
        description.board = board.in_words();
        // The instruction is heard once, and not again at each move of the cursor.
        let is_old = self.event.is_some() && description.narration == board.instruction();
        let contents = board
            .contents(self.cursor)
            .unwrap_or("off the board".into());
        let cursor = (!self.is_won())
            .then(|| format!("Cursor on {}: {contents}.", board.square_name(self.cursor)));
        let advice = (!is_old).then(|| description.narration.clone());
        // What is newest comes first, since a listener who presses another key hears no more.
        let sentences = match (self.picked, self.event.clone()) {
            (Some(square), _) => {
                let picked = format!("Picked up from {}.", board.square_name(square));
                [cursor, Some(picked), advice]
            }
            (None, None) => [cursor, advice, Some(HOW_TO_PLAY.into())],
            (None, event) => [event, advice, cursor],
        };
        description.narration = Vec::from_iter(sentences.into_iter().flatten())
            .join(" ")
            .trim()
            .into();
    }

    fn draw(&mut self, scene: &mut Scene) {
        self.draw_in(self.context(), scene)
    }
}

impl Game {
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

    /// Acts on a press of the pointer, which may be a click or the start of a drag.
    fn take_hold(&mut self, square: Square, out: &mut Writer) {
        let (board, count) = (self.record.board(), self.record.chosen().len());
        // Where one piece makes every move, a press on that piece only starts a drag.
        let is_the_mover = !board.notation().picks_up()
            && !board.lifts_pieces()
            && self.record.last_turn().map(|turn| turn.to) == Some(square);
        let was_picked = self.picked == Some(square);
        if !is_the_mover && !was_picked {
            self.choose(square, out);
        }
        let was_lifted = self.record.chosen().len() < count;
        let is_holding = is_the_mover || self.picked.is_some() || was_lifted;
        self.grip = is_holding.then_some(Grip {
            square,
            was_picked,
            was_lifted,
        });
    }

    /// Ends a click or a drag. `over` is `None` if the pointer is off the board.
    fn let_go(&mut self, grip: Grip, over: Option<Square>, out: &mut Writer) {
        match over {
            Some(to) if to == grip.square && !grip.was_picked => {}
            Some(to) if grip.was_lifted => {
                if let Err(why) = self.attempt(Turn::place(to), out) {
                    self.put_back();
                    self.refuse(&why, out);
                }
            }
            Some(to) => self.choose(to, out),
            None if grip.was_lifted => self.put_back(),
            None => {}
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
}
