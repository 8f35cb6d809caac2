//! The moves that a puzzle's reader finds in a solution file.

use super::options::Options;
use super::turn::Turn;
use anyhow::Result;

/// A line of a file, with its number.
pub type NumberedLine = (u64, String);

/// Reads the moves on some lines. It also sets any missing options that the moves imply, such as the size.
pub type Reader = fn(&[NumberedLine], &mut Options) -> Result<Reading>;

/// All that a `Reader` found on some lines.
#[derive(Default)]
pub struct Reading {
    pub entries: Vec<Entry<WrittenMove>>,
    /// How the file was understood, where it could have been meant otherwise.
    pub notes: Vec<String>,
}

/// A move, or another value, with the line of the file that it came from.
pub struct Entry<T> {
    pub line: u64,
    /// The move number that the file gives it, such as the 3 of `3. X to Z`.
    pub number: Option<u64>,
    pub value: T,
}

impl<T> Entry<T> {
    pub fn new(line: u64, number: Option<u64>, value: T) -> Self {
        Self {
            line,
            number,
            value,
        }
    }

    pub fn with<U>(&self, value: U) -> Entry<U> {
        Entry::new(self.line, self.number, value)
    }
}

pub struct WrittenMove {
    pub turn: Turn,
    /// The move's text in the file, if that differs from our own notation.
    pub written: Option<String>,
    /// The number of the piece that the file says is moved.
    pub piece: Option<u64>,
}

impl WrittenMove {
    pub fn new(turn: Turn, written: Option<String>) -> Self {
        Self {
            turn,
            written,
            piece: None,
        }
    }
}

impl From<Turn> for WrittenMove {
    fn from(turn: Turn) -> Self {
        Self::new(turn, None)
    }
}
