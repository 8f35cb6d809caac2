//! Peg solitaire. A position is a `u64` with a bit for each hole that has a peg.

mod beam;
mod board;
mod board_file;
mod class;
mod count;
mod jumps;
mod layout;
mod pagoda;
mod proof;
mod solver;
mod symmetry;

pub use board::{Blocked, Board};
pub use board_file::read_layout;
pub use layout::Layout;

use super::Setup;
use super::answer::{Answer, Solution, Verdict};
use super::notation::Notation;
use super::options::{Method, Options};
use super::rules::Rules;
use super::square::Square;
use super::work::{Progress, Work};
use anyhow::{Context, Result};
use dashu_int::UBig;
use solver::Solver;
use std::fmt;

pub const CENTRE: Square = Square::new(3, 3);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Finish {
    At(Square),
    Anywhere,
}

impl fmt::Display for Finish {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::At(square) => square.fmt(out),
            Self::Anywhere => out.write_str("any"),
        }
    }
}

impl std::str::FromStr for Finish {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("any") {
            return Ok(Self::Anywhere);
        }
        text.parse().map(Self::At).map_err(|_| "a finish is a hole such as 4,4, or any")
    }
}

#[derive(Clone)]
pub struct Problem {
    pub layout: Layout,
    pub finish: Finish,
    /// `None` where a board file gives the position.
    vacancy: Option<Square>,
    start: u64,
    /// The holes in which the last peg may end.
    finishes: u64,
}

/// The numbers of the set bits, lowest first.
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

impl Problem {
    pub fn new(options: &Options) -> Result<Self> {
        let layout = options.layout.clone().unwrap_or_else(Layout::english);
        let hole = |square, role| {
            layout.bit(square).with_context(|| format!("the {role} {square} is not a hole of this board"))
        };
        let (vacancy, start) = match (options.vacancy, layout.drawn_pegs) {
            (None, Some(pegs)) => (None, pegs),
            (vacancy, _) => {
                let vacancy = vacancy.unwrap_or(CENTRE);
                (Some(vacancy), layout.full() ^ hole(vacancy, "vacancy")?)
            }
        };
        let finish = options.finish.unwrap_or(layout.bit(CENTRE).map_or(Finish::Anywhere, |_| Finish::At(CENTRE)));
        let finishes = match finish {
            Finish::At(square) => hole(square, "finish")?,
            Finish::Anywhere => layout.full(),
        };
        Ok(Self { layout, finish, vacancy, start, finishes })
    }

    /// Whether this is the central game on the English board.
    pub fn is_the_articles(&self) -> bool {
        self.layout == Layout::english() && self.vacancy == Some(CENTRE) && self.finish == Finish::At(CENTRE)
    }
}

impl Setup for Problem {
    fn name(&self) -> &'static str {
        "Peg solitaire"
    }

    fn summary(&self) -> String {
        let vacancy = self.vacancy.map(|vacancy| format!(" {vacancy}")).unwrap_or_default();
        format!("{}{vacancy} to {}", self.layout.name.unwrap_or("own board"), self.finish)
    }

    fn command(&self) -> String {
        let board = self.layout.name.map_or("FILE".into(), str::to_lowercase);
        let vacancy = self.vacancy.map(|vacancy| format!(" --vacancy {vacancy}"));
        format!("solitaire --board {board}{} --finish {}", vacancy.unwrap_or_default(), self.finish)
    }

    fn solve(&self, method: Method, work: &Work) -> Result<Answer> {
        let board = Board::new(self.clone(), method);
        if method != Method::Fast {
            return Ok(work.search(board, Notation::Jumps, |search| {
                search.moves().map(|jump| search.puzzle.turn(jump)).collect()
            }));
        }
        let mut solver = Solver::new(board, work.max_steps);
        let verdict: Verdict<_> = loop {
            if let Some(verdict) = solver.work(work.progress) {
                break verdict;
            }
        };
        Ok(verdict.map(|turns| Solution::moves(Notation::Jumps, turns)).into())
    }

    fn count(&self, progress: &Progress) -> Result<UBig> {
        count::solutions(self, progress).map(UBig::from)
    }

    fn rules(&self) -> Option<Box<dyn Rules>> {
        Some(Box::new(Board::new(self.clone(), Method::Original)))
    }
}

#[cfg(test)]
mod tests;
