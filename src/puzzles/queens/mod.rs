//! N queens, none attacking another.

mod board;
mod count;

pub use board::{Attack, Queens};

use super::Setup;
use super::answer::{Answer, Solution, Verdict};
use super::notation::Notation;
use super::options::{Method, Options};
use super::rules::{Rules, Turn};
use super::square::Square;
use super::work::{Progress, Work};
use crate::words::{plural, thousands};
use anyhow::{Result, ensure};
use dashu_int::UBig;

pub const DEFAULT_SIZE: u64 = 8;
const MAX_SIZE: u64 = 1_000_000;
const MAX_SIZE_1988: u64 = 33;

#[derive(Clone, Copy)]
pub struct Problem {
    pub size: i32,
    distinct: bool,
    part: Option<(u64, u64)>,
}

impl Problem {
    pub fn new(options: &Options) -> Result<Self> {
        let size = options.size.unwrap_or(DEFAULT_SIZE);
        ensure!((1..=MAX_SIZE).contains(&size), "the size must be from 1 to the limit of {}", thousands(MAX_SIZE));
        Ok(Self { size: size as i32, distinct: options.distinct, part: options.part })
    }
}

/// The classical staircase: the even columns and then the odd, each a knight's move from the last.
/// The two stairs would share a diagonal when the size is 2 or 3 more than a multiple of 6, and
/// moving the first few steps to the ends avoids that.
fn staircase(size: i32) -> Vec<Turn> {
    let mut evens: Vec<i32> = (2..=size).step_by(2).collect();
    let mut odds: Vec<i32> = (1..=size).step_by(2).collect();
    if size % 6 == 2 {
        odds.swap(0, 1);
        odds[2..].rotate_left(1);
    } else if size % 6 == 3 {
        evens.rotate_left(1);
        odds.rotate_left(2);
    }
    (0..).zip(evens.into_iter().chain(odds)).map(|(y, column)| Turn::place(Square::new(column - 1, y))).collect()
}

impl Setup for Problem {
    fn name(&self) -> &'static str {
        "Queens"
    }

    fn summary(&self) -> String {
        format!("{} on {size}x{size}", plural(self.size as u64, "queen"), size = self.size)
    }

    fn command(&self) -> String {
        format!("queens --size {}", self.size)
    }

    fn solve(&self, method: Method, work: &Work) -> Result<Answer> {
        if method == Method::Original {
            work.require(self.size as u64, MAX_SIZE_1988, "queens", "--method fast")?;
            return Ok(work.search(Queens::new(self.size), Notation::Squares, |search| search.puzzle.turns()));
        }
        Ok(Answer::from(match self.size {
            2 | 3 => Verdict::Impossible("on 2x2 and 3x3 boards, some queen is always attacked".into()),
            size => Verdict::Solved(Solution::moves(Notation::Squares, staircase(size))),
        }))
    }

    fn count(&self, progress: &Progress) -> Result<UBig> {
        count::solutions(*self, progress).map(UBig::from)
    }

    fn rules(&self) -> Option<Box<dyn Rules>> {
        Some(Box::new(Queens::new(self.size)))
    }
}
