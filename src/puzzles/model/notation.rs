//! How a puzzle's moves are written down.

use super::turn::Turn;
use std::fmt;
use std::io::{self, Write};

/// A puzzle's way of writing moves. Whatever it writes, that puzzle's reader must read.
pub trait Notation: Sync {
    /// Whether a move has a start as well as an end.
    fn picks_up(&self) -> bool {
        false
    }

    /// What comes before a move's name in a list, if that is a word and not the move's number.
    fn verb(&self) -> Option<&'static str> {
        None
    }

    fn write_name(&self, turn: Turn, out: &mut fmt::Formatter) -> fmt::Result;

    fn write_json(&self, turn: Turn, out: &mut dyn Write) -> io::Result<()>;

    fn write_list(
        &self,
        turns: &mut dyn Iterator<Item = Turn>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        for (number, turn) in (1..).zip(turns) {
            writeln!(out, "{}", line(self, number, turn))?;
        }
        Ok(())
    }
}

/// A move as a list has it.
pub fn line<N: Notation + ?Sized>(notation: &N, number: u64, turn: Turn) -> impl fmt::Display {
    let name = fmt::from_fn(move |out| notation.write_name(turn, out));
    fmt::from_fn(move |out| match notation.verb() {
        Some(verb) => write!(out, "{verb} {name}."),
        None => write!(out, "{number}. {name}"),
    })
}

impl dyn Notation {
    /// In as few characters as can be.
    pub fn brief(&self, turn: Turn) -> String {
        if self.picks_up() {
            format!("{}>{}", turn.from, turn.to)
        } else {
            turn.to.to_string()
        }
    }

    pub fn name(&self, turn: Turn) -> impl fmt::Display {
        fmt::from_fn(move |out| self.write_name(turn, out))
    }
}
