//! The Towers of Hanoi, with the upside-down pile that Faulty Towers called RPN.

mod iterative;
mod recursive;
mod towers;

pub use iterative::Triangle;
pub use recursive::{Recursive, Transfer};
pub use towers::Towers;

use super::Setup;
use super::answer::{Answer, Solution, Verdict};
use super::notation::Notation;
use super::options::{Method, Options};
use super::rules::{Rules, Turn};
use super::work::Work;
use crate::engine::calls::Calls;
use crate::engine::{Grain, Stepper};
use crate::words::{plural, thousands};
use anyhow::{Result, ensure};

pub const DEFAULT_DISCS: u64 = 5;
const MAX_DISCS: u64 = 64;
const MAX_DISCS_LISTED: u64 = 40;

/// Either of the computer's two ways to move the pile.
pub trait Mover: Stepper + Clone {
    fn towers(&self) -> &Towers;

    /// The move that the last step made, if it made one.
    fn last_turn(&self) -> Option<Turn>;

    fn into_turns(mut self) -> impl Iterator<Item = Turn> {
        std::iter::from_fn(move || self.forward(Grain::Moves).then(|| self.last_turn())?)
    }
}

#[derive(Clone, Copy)]
pub struct Problem {
    pub discs: u32,
    pub rpn: bool,
    single_move: Option<u64>,
}

impl Problem {
    pub fn new(options: &Options) -> Result<Self> {
        let discs = options.discs.unwrap_or(DEFAULT_DISCS);
        ensure!((1..=MAX_DISCS).contains(&discs), "the number of discs must be from 1 to the limit of {MAX_DISCS}");
        let problem = Self { discs: discs as u32, rpn: options.rpn, single_move: options.single_move };
        ensure!(
            problem.single_move.is_none_or(|number| (1..=problem.total_moves()).contains(&number)),
            "with {}, --move must be from 1 to {}",
            plural(discs, "disc"),
            thousands(problem.total_moves())
        );
        Ok(problem)
    }

    /// 2^n - 1, which is also the mask with a bit for every disc.
    pub fn total_moves(&self) -> u64 {
        u64::MAX >> (64 - self.discs)
    }

    pub fn recursive(self) -> Calls<Recursive> {
        Calls::new(Recursive(Towers::new(self)), Transfer { discs: self.discs, from: 0, to: 2 })
    }
}

impl Setup for Problem {
    fn name(&self) -> &'static str {
        "Towers of Hanoi"
    }

    fn summary(&self) -> String {
        format!("{}{}", plural(self.discs.into(), "disc"), if self.rpn { ", RPN" } else { "" })
    }

    fn command(&self) -> String {
        format!("hanoi --discs {}{}", self.discs, if self.rpn { " --rpn" } else { "" })
    }

    fn solve(&self, method: Method, work: &Work) -> Result<Answer> {
        let wanted = self.single_move.unwrap_or(self.total_moves());
        if method == Method::Iterative && self.rpn {
            // A rehearsal, so that nothing is listed for a game that goes wrong. That comes early.
            let mut triangle = Triangle::new(*self);
            triangle.run(wanted);
            if let Some(fault) = triangle.fault() {
                return Ok(Verdict::Impossible(format!("{fault}. --method recursive finishes")).into());
            }
        }
        let solution = if let Some(number) = self.single_move {
            let (before, after) = (Towers::at_move(*self, number - 1), Towers::at_move(*self, number));
            Solution::OneMove { number, turn: before.turn_to(&after), towers: [0, 1, 2].map(|tower| after.pile(tower)) }
        } else if work.max_steps.is_some_and(|limit| limit < wanted) {
            return Ok(work.stopped().into());
        } else {
            work.require(self.discs.into(), MAX_DISCS_LISTED, "discs", "--move K for any one move")?;
            match method {
                Method::Recursive => Solution::moves(Notation::Towers, self.recursive().into_turns()),
                _ => Solution::moves(Notation::Towers, Triangle::new(*self).into_turns()),
            }
        };
        Ok(Verdict::Solved(solution).into())
    }

    fn rules(&self) -> Option<Box<dyn Rules>> {
        Some(Box::new(Towers::new(*self)))
    }
}
