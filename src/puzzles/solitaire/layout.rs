//! Where a board's holes are.

use super::notation::jumped;
use crate::puzzles::model::{Square, Turn};

#[derive(Clone, PartialEq, Debug)]
pub struct Layout {
    /// The name of a standard board. A board from a file has none.
    pub name: Option<&'static str>,
    pub size: (i32, i32),
    /// The holes, sorted by x and then y, which is the order in which the article's program tries the pegs.
    pub holes: Vec<Square>,
    /// The pegs that a board file drew.
    pub drawn_pegs: Option<u64>,
}

impl Layout {
    /// Draws a position with numbered columns and rows, using `*` for a peg and `o` for an empty hole.
    pub fn drawing(&self, pegs: u64) -> String {
        let mut text: String =
            (1..=self.size.0).fold("   ".into(), |text, x| format!("{text} {x}"));
        for y in 0..self.size.1 {
            let cell = |x| match self.bit(Square::new(x, y)) {
                None => "  ",
                Some(bit) if pegs & bit == 0 => " o",
                Some(_) => " *",
            };
            let cells: String = (0..self.size.0).map(cell).collect();
            text += format!("\n  {}{cells}", y + 1).trim_end();
        }
        text
    }

    pub fn bit(&self, square: Square) -> Option<u64> {
        self.holes.binary_search(&square).ok().map(|hole| 1 << hole)
    }

    pub fn full(&self) -> u64 {
        u64::MAX >> (64 - self.holes.len())
    }

    /// The three holes of a jump.
    pub fn changed_by(&self, turn: Turn) -> u64 {
        self.mask(|hole| [turn.from, jumped(turn), turn.to].contains(&hole))
    }

    /// The holes that pass a test.
    pub fn mask(&self, test: impl Fn(Square) -> bool) -> u64 {
        (0..self.holes.len())
            .filter(|&hole| test(self.holes[hole]))
            .map(|hole| 1 << hole)
            .sum()
    }
}
