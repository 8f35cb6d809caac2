//! A position with the moves that led to it, and any that are planned to follow.

use super::board::{BoardView, Pose, move_line};
use crate::engine::{Status, StepSize, Stepper};
use crate::puzzles::model::{Adviser, Answer, Event, Solution, Square, Turn, Verdict};
use crate::puzzles::solution::MAX_SAVED_MOVES;
use crate::ui::draw::{Flight, Scene, Style, StyledLine};
use crate::ui::moment::{Details, wrong};
use crate::ui::time::Navigable;
use crate::ui::tunes::Tune;
use crate::ui::widgets::chrome;
use anyhow::{Context, Result};

/// In a moment, a column or a row is one digit in this base.
const RADIX: u32 = 36;

#[derive(Clone)]
pub struct GameRecord {
    board: Box<dyn BoardView>,
    turns: Vec<Turn>,
    played: usize,
}

impl GameRecord {
    /// `board` must already be in the position that `turns` lead to.
    pub fn new(board: Box<dyn BoardView>, turns: Vec<Turn>) -> Self {
        Self {
            board,
            played: turns.len(),
            turns,
        }
    }

    pub fn board(&self) -> &dyn BoardView {
        &*self.board
    }

    /// The moves that have been played, except any that the puzzle fixes, such as a starting square.
    pub fn chosen(&self) -> &[Turn] {
        &self.turns[self.board.given()..self.played]
    }

    pub fn last_turn(&self) -> Option<Turn> {
        self.turns[..self.played].last().copied()
    }

    pub fn planned(&self) -> &[Turn] {
        &self.turns[self.played..]
    }

    pub fn plan(&mut self, turns: &[Turn]) {
        self.turns.truncate(self.played);
        self.turns.extend(turns);
    }

    /// Writes the moves under a name. A move is the digits of its one square or its two.
    pub fn note(&self, name: &str, details: &mut Details) {
        let picks_up = self.board.notation().picks_up();
        let digits = self.turns[self.board.given()..]
            .iter()
            .flat_map(|&Turn { from, to }| {
                [from.x, from.y, to.x, to.y]
                    .into_iter()
                    .skip(if picks_up { 0 } else { 2 })
            });
        let digits = digits.filter_map(|digit| char::from_digit(digit as u32, RADIX));
        details.set(name, String::from_iter(digits));
        if !self.planned().is_empty() {
            details.set("made", self.chosen().len());
        }
    }

    /// A record of the same puzzle with the moves that `note` wrote, if there is such a name. All are checked.
    pub fn restored(&self, name: &str, details: &mut Details) -> Result<Option<Self>> {
        let Some(mut record) = details.take_with(name, |digits| self.with_moves(digits))? else {
            return Ok(None);
        };
        if let Some(made) = details.take("made")? {
            record.chosen().get(..made).with_context(|| wrong("made"))?;
            record.seek(made as u64);
        }
        Ok(Some(record))
    }

    fn with_moves(&self, digits: &str) -> Option<Self> {
        let digit = |character: char| Some(character.to_digit(RADIX)? as i32);
        let digits: Vec<i32> = digits.chars().map(digit).collect::<Option<_>>()?;
        let digits_a_move = if self.board.notation().picks_up() {
            4
        } else {
            2
        };
        if !digits.len().is_multiple_of(digits_a_move)
            || digits.len() / digits_a_move > MAX_SAVED_MOVES
        {
            return None;
        }
        let mut record = self.clone();
        record.seek(0);
        record.plan(&[]);
        for digits in digits.chunks(digits_a_move) {
            let [from, to] =
                [0, digits_a_move - 2].map(|at| Square::new(digits[at], digits[at + 1]));
            let is_on_the_board = [from, to]
                .iter()
                .all(|square| square.is_within(self.board.grid()));
            if !is_on_the_board || record.board.check(Turn { from, to }).is_err() {
                return None;
            }
            record.plan(&[Turn { from, to }]);
            record.forward(StepSize::Moves);
        }
        Some(record)
    }

    /// An adviser for the starting position, so that it can be asked about any list of chosen moves.
    pub fn adviser(&mut self) -> Box<dyn Adviser> {
        let step = self.step_number();
        self.seek(0);
        let adviser = self.board.adviser();
        self.seek(step);
        adviser
    }

    pub fn answer(&self) -> Answer {
        Verdict::Solved(Solution::moves(
            self.board.notation(),
            self.turns[..self.played].to_vec(),
        ))
        .into()
    }

    pub fn pose(&self, flight: Option<Flight>) -> Pose {
        Pose::of(self.last_turn().map_or(Event::Start, Event::Made), flight)
    }

    /// The last moves that fit in `room` lines. A long solution of unnumbered moves is listed in two columns.
    pub fn lines(&self, room: usize) -> Vec<StyledLine> {
        let (notation, turns) = (self.board.notation(), &self.turns[..self.played]);
        // The jumps after the first of a move look different, so that the moves can be counted.
        let runs_on = |index: usize| {
            notation.has_runs() && index > 0 && turns[index - 1].runs_into(&turns[index])
        };
        if notation.verb().is_some() && turns.len() > room && self.status() == Status::Solved {
            let first = turns.len().saturating_sub(2 * room);
            let rows = (turns.len() - first).div_ceil(2);
            let brief = |index: usize| match turns.get(index) {
                _ if index == first && first > 0 => "  ...  ".into(),
                Some(turn) if runs_on(index) => format!("   >{}", turn.to),
                Some(&turn) => notation.brief(turn),
                None => String::new(),
            };
            let line = |index| format!(" {}  {}", brief(index), brief(index + rows));
            return Vec::from_iter((first..first + rows).map(|index| (line(index), Style::Plain)));
        }
        let line = |index: usize| {
            let style = if runs_on(index) {
                Style::Accent
            } else {
                Style::Plain
            };
            (move_line(notation, index + 1, turns[index]), style)
        };
        (turns.len().saturating_sub(room)..turns.len())
            .map(line)
            .collect()
    }

    /// Draws the board, and a panel with as many of the moves as there is room for.
    pub fn draw(&self, scene: &mut Scene, columns: usize, heading: &str, room: usize, pose: Pose) {
        self.board.draw(scene, chrome::body(columns), pose);

        chrome::panel(scene, columns, heading, self.lines(room));
    }
}

impl Stepper for GameRecord {
    fn forward(&mut self, _: StepSize) -> bool {
        let Some(&turn) = self.planned().first() else {
            return false;
        };
        self.board.play(turn);
        self.played += 1;
        true
    }

    fn back(&mut self, _: StepSize) -> bool {
        let Some(&turn) = self.chosen().last() else {
            return false;
        };
        self.board.undo(turn);
        self.played -= 1;
        true
    }

    fn step_number(&self) -> u64 {
        self.chosen().len() as u64
    }

    fn status(&self) -> Status {
        if self.board.why_unsolved().is_none() {
            Status::Solved
        } else {
            Status::Running
        }
    }
}

impl Navigable for GameRecord {
    fn flat_out(&self) -> u64 {
        self.turns.len() as u64
    }

    fn tune(&self) -> Tune {
        Tune::Move(self.last_turn().map_or(0, |turn| self.board.pitch(turn)))
    }

    /// The fanfare belongs to whoever found the solution, not to a replay of it.
    fn closing_tune(&self) -> Option<Tune> {
        None
    }
}
