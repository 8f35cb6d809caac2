//! Solitaire's moves, as the article words them: `Jump 2,4 over 3,4.`

use crate::puzzles::model::{Notation, Square, Turn};
use std::fmt;
use std::io::{self, Write};

pub const NOTATION: &dyn Notation = &JumpMoves;

struct JumpMoves;

/// The hole that a jump passes over.
pub fn jumped(Turn { from, to }: Turn) -> Square {
    Square::new(from.x.midpoint(to.x), from.y.midpoint(to.y))
}

impl Notation for JumpMoves {
    fn picks_up(&self) -> bool {
        true
    }

    fn verb(&self) -> Option<&'static str> {
        Some("Jump")
    }

    fn write_name(&self, turn: Turn, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} over {}", turn.from, jumped(turn))
    }

    fn write_json(&self, turn: Turn, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "[{},{}]", turn.from, jumped(turn))
    }
}
