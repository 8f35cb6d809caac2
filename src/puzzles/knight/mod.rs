//! The knight's tour.

mod adviser;
mod blocks;
mod count;
mod cover;
mod existence;
mod route;
mod tour;

pub use tour::{Refusal, Tour};

use super::Setup;
use super::answer::{Answer, Solution};
use super::notation::Notation;
use super::options::{Method, Options};
use super::rules::{Rules, Turn};
use super::square::Square;
use super::work::{Progress, Work};
use crate::words::thousands;
use anyhow::{Result, ensure};
use dashu_int::UBig;

pub const DEFAULT_SIDE: u64 = 8;
const MAX_SQUARES: u64 = 4096 * 4096;
const MAX_SQUARES_1988: u64 = 144;
const MAX_SQUARES_WARNSDORFF: u64 = 1_000_000;

/// The article's candidates in order. Each is the reverse of the one four places away.
pub const LEAPS: [(i32, i32); 8] = [(-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2)];

fn is_leap(from: Square, to: Square) -> bool {
    LEAPS.contains(&to.minus(from))
}

#[derive(Clone, Copy)]
pub struct Problem {
    pub size: (i32, i32),
    pub start: Square,
    pub closed: bool,
    /// Whether the start was asked for. If not, a count takes every start.
    start_chosen: bool,
}

impl Problem {
    pub fn new(options: &Options) -> Result<Self> {
        let [width, height] = [options.width, options.height].map(|side| side.unwrap_or(DEFAULT_SIDE));
        ensure!(
            (1..=MAX_SQUARES).contains(&width.saturating_mul(height)),
            "a board needs at least 1 square, and the limit is {} squares",
            thousands(MAX_SQUARES)
        );
        let size = (width as i32, height as i32);
        let start = options.start.unwrap_or(Square::new(size.0 - 1, 0));
        ensure!(start.is_within(size), "the start {start} is off the {width}x{height} board");
        Ok(Self { size, start, closed: options.closed, start_chosen: options.start.is_some() })
    }

    pub fn area(&self) -> usize {
        self.size.0 as usize * self.size.1 as usize
    }

    /// The same problem with x and y exchanged.
    fn transposed(self) -> Self {
        Self { size: (self.size.1, self.size.0), start: self.start.transposed(), ..self }
    }
}

impl Setup for Problem {
    fn name(&self) -> &'static str {
        "Knight's tour"
    }

    fn summary(&self) -> String {
        let closed = if self.closed { " closed" } else { "" };
        format!("{}x{} from {}{closed}", self.size.0, self.size.1, self.start)
    }

    fn command(&self) -> String {
        let closed = if self.closed { " --closed" } else { "" };
        format!("knight --board {}x{} --start {}{closed}", self.size.0, self.size.1, self.start)
    }

    fn solve(&self, method: Method, work: &Work) -> Result<Answer> {
        let limit = match method {
            Method::Original => MAX_SQUARES_1988,
            Method::Warnsdorff => MAX_SQUARES_WARNSDORFF,
            _ => {
                let solution = |squares| Solution::moves(Notation::Squares, Iterator::map(squares, Turn::place));
                return Ok(blocks::tour(*self).map(solution).into());
            }
        };
        work.require(self.area() as u64, limit, "squares", "--method fast")?;
        Ok(work.search(Tour::started(*self, method), Notation::Squares, |search| search.puzzle.turns()))
    }

    fn count(&self, progress: &Progress) -> Result<UBig> {
        count::tours(*self, progress)
    }

    fn rules(&self) -> Option<Box<dyn Rules>> {
        Some(Box::new(Tour::new(*self)))
    }
}

#[cfg(test)]
mod tests;
