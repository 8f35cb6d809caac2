//! Hanoi's moves: `3. X to Z`. As squares, the towers are 1,1 to 3,1.

use crate::puzzles::model::{Notation, Square, Turn};
use std::fmt;
use std::io::{self, Write};

pub const NOTATION: &dyn Notation = &TowerMoves;

struct TowerMoves;

pub fn tower_name(tower: Square) -> char {
    char::from(b'X' + tower.x as u8)
}

impl Notation for TowerMoves {
    fn picks_up(&self) -> bool {
        true
    }

    fn write_name(&self, turn: Turn, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} to {}", tower_name(turn.from), tower_name(turn.to))
    }

    fn write_json(&self, turn: Turn, out: &mut dyn Write) -> io::Result<()> {
        let [from, to] = [turn.from, turn.to].map(tower_name);
        write!(out, r#"["{from}","{to}"]"#)
    }
}
