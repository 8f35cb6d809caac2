//! The iterative player. On every other move the first pile's top disc goes one place round a triangle of
//! towers. In between, the smaller of the other two top discs moves, which breaks the rule under RPN.

use super::mover::Mover;
use super::notation::NOTATION;
use super::problem::Problem;
use super::towers::{Towers, turn};
use crate::engine::{Status, StepSize, Stepper};
use crate::puzzles::model::{Rules, Turn};

#[derive(Clone)]
pub struct Iterative {
    towers: Towers,
    /// The illegal move at which the player stopped, if it has come to one.
    illegal_turn: Option<Turn>,
}

impl Iterative {
    pub fn new(problem: Problem) -> Self {
        Self {
            towers: Towers::new(problem),
            illegal_turn: None,
        }
    }

    pub fn is_clockwise(&self) -> bool {
        self.towers.problem.discs.is_multiple_of(2)
    }

    /// The tower of the disc that goes round, and the next two towers on its way.
    fn corners(&self) -> [usize; 3] {
        let stride = if self.is_clockwise() { 1 } else { 2 };
        [0, 1, 2].map(|hops| (self.towers.tower_of(0) + hops * stride) % 3)
    }

    /// The move between the two towers that the circling disc is not on. `goes_first` picks its direction.
    fn side_move(&self, goes_first: impl Fn(Turn) -> bool) -> Turn {
        let [_, a, b] = self.corners();
        if goes_first(turn(a, b)) {
            turn(a, b)
        } else {
            turn(b, a)
        }
    }

    fn next_turn(&self) -> Turn {
        let [here, next, _] = self.corners();
        let size = |tower: i32| self.towers.top(tower as usize).unwrap_or(u32::MAX);
        if self.towers.moves.is_multiple_of(2) {
            turn(here, next)
        } else {
            self.side_move(|turn| size(turn.from.x) < size(turn.to.x))
        }
    }

    /// Works out the last move from the position alone, so that no history is needed.
    fn last_legal_turn(&self) -> Option<Turn> {
        let [here, _, before] = self.corners();
        let can_be_reversed = |Turn { from, to }| self.towers.allows(Turn { from: to, to: from });
        match self.towers.moves {
            0 => None,
            moves if moves % 2 == 1 => Some(turn(before, here)),
            _ => Some(self.side_move(can_be_reversed)),
        }
    }

    /// Explains the illegal move, if the player has come to one.
    pub fn fault(&self) -> Option<String> {
        let turn = self.illegal_turn?;
        let [moving, under] =
            [turn.from, turn.to].map(|tower| self.towers.top(tower.x as usize).unwrap_or_default());
        Some(format!(
            "move {} ({}) breaks the rule. Under RPN a disc may rest only on a smaller one, but the iterative \
             player still picks the smaller of two top discs, and puts disc {moving} on disc {under}",
            self.towers.moves + 1,
            NOTATION.name(turn)
        ))
    }
}

impl Stepper for Iterative {
    fn forward(&mut self, _: StepSize) -> bool {
        if self.status() != Status::Running {
            return false;
        }
        match self.next_turn() {
            turn if self.towers.allows(turn) => self.towers.play(turn),
            turn => self.illegal_turn = Some(turn),
        }
        true
    }

    fn back(&mut self, _: StepSize) -> bool {
        if self.illegal_turn.take().is_some() {
            return true;
        }
        let Some(turn) = self.last_legal_turn() else {
            return false;
        };
        self.towers.undo(turn);
        true
    }

    fn step_number(&self) -> u64 {
        self.towers.moves + u64::from(self.illegal_turn.is_some())
    }

    fn status(&self) -> Status {
        match self.illegal_turn {
            Some(_) => Status::Failed,
            None if self.towers.is_won() => Status::Solved,
            None => Status::Running,
        }
    }
}

impl Mover for Iterative {
    fn towers(&self) -> &Towers {
        &self.towers
    }

    fn last_turn(&self) -> Option<Turn> {
        self.illegal_turn.or_else(|| self.last_legal_turn())
    }
}
