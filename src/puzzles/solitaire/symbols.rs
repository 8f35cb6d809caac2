//! Works out which of a drawn board's symbols is a peg: of two, it is the one with more ink.

use std::fmt;

/// The symbols that a board may be drawn with, in three groups: solid, hollow and faint.
const WEIGHTS: [&str; 3] = ["1Xx*#@●•⚫■⬤", "0Oo○◦◯⚪□", ".·-_"];

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Peg,
    Empty,
    /// The board has no hole here.
    Gap,
}

/// What each symbol means in one board file.
pub struct Alphabet {
    peg: char,
    empty: char,
    gap: Option<char>,
}

pub fn is_symbol(mark: char) -> bool {
    WEIGHTS.iter().any(|symbols| symbols.contains(mark))
}

impl Alphabet {
    /// Chooses the alphabet from all the symbols on a file's rows, taking the commonest of each group.
    pub fn of(symbols: &str) -> Self {
        let count = |wanted: char| symbols.matches(wanted).count();
        let commonest = |weight: &str| {
            let present = weight.chars().rev().filter(|&symbol| count(symbol) > 0);
            present.max_by_key(|&symbol| count(symbol))
        };
        let [solid, hollow, faint] = WEIGHTS.map(commonest);
        let (mut peg, mut empty, gap) = match (solid, hollow, faint) {
            // The article writes 1 and 0, and with those a dot is always a gap.
            (Some('1'), _, _) | (None, Some('0') | None, _) => ('1', '0', faint.or(Some('.'))),
            (Some(solid), Some(hollow), _) => (solid, hollow, faint),
            (Some(solid), None, _) => (solid, faint.unwrap_or('O'), None),
            (None, Some(hollow), _) => (hollow, faint.unwrap_or('.'), None),
        };
        if peg != '1' && count(peg) == 1 && count(empty) > 2 {
            // One peg is no puzzle, so the other symbol must be the pegs.
            (peg, empty) = (empty, peg);
        }
        Self { peg, empty, gap }
    }

    pub fn meaning(&self, symbol: char) -> Option<Meaning> {
        match symbol {
            _ if symbol == self.peg => Some(Meaning::Peg),
            _ if symbol == self.empty => Some(Meaning::Empty),
            _ => (self.gap == Some(symbol)).then_some(Meaning::Gap),
        }
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { peg, empty, .. } = self;
        write!(
            out,
            "{peg} for a peg, {empty} for an empty hole, and spaces"
        )
    }
}
