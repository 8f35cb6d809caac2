//! The recursive player. It never looks at a disc's size, so it also works on RPN's upside-down pile.

use super::mover::Mover;
use super::problem::Problem;
use super::towers::{Towers, third, turn};
use crate::engine::{CallStepper, Procedure, Statement};
use crate::puzzles::model::{Rules, Turn};

/// The job of moving the top `discs` of one tower to another.
#[derive(Clone, Copy)]
pub struct Transfer {
    pub discs: u32,
    pub from: usize,
    pub to: usize,
}

impl Transfer {
    pub fn turn(self) -> Turn {
        turn(self.from, self.to)
    }
}

#[derive(Clone)]
pub struct Recursive(pub Towers);

impl Recursive {
    pub fn start(problem: Problem) -> CallStepper<Self> {
        let whole_pile = Transfer {
            discs: problem.discs,
            from: 0,
            to: 2,
        };
        CallStepper::new(Self(Towers::new(problem)), whole_pile)
    }
}

impl Procedure for Recursive {
    type Arguments = Transfer;

    const CALLS_ARE_STEPS: bool = false;

    fn statement(transfer: Transfer, index: usize) -> Option<Statement<Transfer>> {
        let Transfer { discs, from, to } = transfer;
        let spare = third(from, to);
        let call = |discs, from, to| Some(Statement::Call(Transfer { discs, from, to }));
        match (discs, index) {
            (2.., 0) => call(discs - 1, from, spare),
            (1, 0) | (2.., 1) => Some(Statement::Work),
            (2.., 2) => call(discs - 1, spare, to),
            _ => None,
        }
    }

    fn work(&mut self, transfer: Transfer) {
        self.0.play(transfer.turn());
    }

    fn undo(&mut self, transfer: Transfer) {
        self.0.undo(transfer.turn());
    }
}

impl Mover for CallStepper<Recursive> {
    fn towers(&self) -> &Towers {
        &self.procedure.0
    }

    fn last_turn(&self) -> Option<Turn> {
        (self.top().begun > 0).then(|| self.top().arguments.turn())
    }
}
