//! Hanoi's options, and the pile that they choose.

use crate::puzzles::model::{Flag, Job, Options, Scope};
use crate::text::{plural, thousands};
use anyhow::{Result, ensure};

pub const DEFAULT_DISCS: u64 = 5;
pub const MAX_DISCS: u64 = 64;

pub const DISCS: Flag = Flag::with_value("--discs", "N", "how many discs [default: 5]");
pub const RPN: Flag = Flag::switch("--rpn", "turn the pile and the rule upside down");
pub const MOVE: Flag =
    Flag::with_value("--move", "K", "give only move K, and the position after it")
        .scoped(Scope::Only(Job::Solve));

#[derive(Clone, Copy)]
pub struct Problem {
    pub discs: u32,
    pub rpn: bool,
    /// The number of the one move that `--move` asks for in place of the whole list.
    pub single_move: Option<u64>,
}

impl Problem {
    pub fn new(options: &Options) -> Result<Self> {
        let discs = options.get(&DISCS)?.unwrap_or(DEFAULT_DISCS);
        ensure!(
            (1..=MAX_DISCS).contains(&discs),
            "the number of discs must be from 1 to the limit of {MAX_DISCS}"
        );
        let problem = Self {
            discs: discs as u32,
            rpn: options.has(&RPN),
            single_move: options.get(&MOVE)?,
        };
        let total = problem.total_moves();
        ensure!(
            problem.single_move.is_none_or(|k| (1..=total).contains(&k)),
            "with {}, --move must be from 1 to {}",
            plural(discs, "disc"),
            thousands(total)
        );
        Ok(problem)
    }

    /// The length of the shortest game, 2^n - 1. It is also the mask with a bit for every disc.
    pub fn total_moves(&self) -> u64 {
        u64::MAX >> (64 - self.discs)
    }
}
