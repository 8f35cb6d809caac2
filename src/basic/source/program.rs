//! A program as it is stored. Each line is a return, its number, its length and its tokens; a return
//! and a byte with its top bit set end them.

use super::keywords::{END_OF_LINE, keyword};
use super::tokeniser::{Piece, detokenise, pieces};
use crate::basic::faults::LINE_TOO_LONG;
use crate::os::Result;
use std::ops::Range;

/// The address at which a Master keeps its program, until PAGE is changed.
pub const FIRST_PAGE: u16 = 0xE00;
pub const HEADER: usize = 4;
pub const ENDING: [u8; 2] = [END_OF_LINE, 0xFF];

#[derive(Clone, Copy)]
pub struct ProgramLine<'a> {
    /// The address of the carriage return that starts the line.
    pub address: usize,
    pub number: u16,
    pub tokens: &'a [u8],
}

impl<'a> ProgramLine<'a> {
    pub fn at(bytes: &'a [u8], address: usize) -> Option<Self> {
        let &[END_OF_LINE, high @ ..0x80, low, length, ..] = bytes.get(address..)? else {
            return None;
        };
        let tokens = bytes.get(address + HEADER..address + usize::from(length))?;
        Some(Self {
            address,
            number: u16::from_be_bytes([high, low]),
            tokens,
        })
    }

    pub fn end(&self) -> usize {
        self.address + HEADER + self.tokens.len()
    }

    /// If the line starts with this keyword, returns the address after it.
    pub fn after_opening(&self, name: &str) -> Option<usize> {
        let (&first, rest) = self.tokens.trim_ascii_start().split_first()?;
        (keyword(first) == name).then(|| self.end() - rest.len())
    }

    pub fn text(&self) -> Vec<u8> {
        detokenise(self.tokens)
    }

    /// The columns of the line's text that hold the statement at an address. An IF ends at its THEN.
    pub fn columns_of(&self, statement: usize) -> Option<Range<usize>> {
        if !(self.address + HEADER..self.end()).contains(&statement) {
            return None;
        }
        let start = statement - self.address - HEADER;
        let (mut end, mut is_quoted) = (self.tokens.len(), false);
        for (offset, piece) in pieces(&self.tokens[start..]) {
            is_quoted ^= piece == Piece::Plain(b'"');
            let is_end = matches!(piece, Piece::Keyword("THEN" | "ELSE"))
                || piece == Piece::Plain(b':') && !is_quoted;
            if is_end {
                end = start + offset;
                break;
            }
        }
        let width = |tokens| detokenise(tokens).len();
        Some(width(&self.tokens[..start])..width(self.tokens[..end].trim_ascii_end()))
    }

    /// How many more loops the line opens than it closes.
    pub fn balance(&self, opener: &'static str, closer: &'static str) -> i32 {
        let count = |name| {
            pieces(self.tokens)
                .filter(|&(_, piece)| piece == Piece::Keyword(name))
                .count()
        };
        count(opener) as i32 - count(closer) as i32
    }
}

/// The lines that start at an address, up to the end marker or the first damaged line.
pub fn lines(bytes: &[u8], address: usize) -> impl Iterator<Item = ProgramLine<'_>> {
    std::iter::successors(ProgramLine::at(bytes, address), |line| {
        ProgramLine::at(bytes, line.end())
    })
}

/// The address just past the program's end marker, or `None` if it has none.
pub fn end(bytes: &[u8], address: usize) -> Option<usize> {
    let last_line = lines(bytes, address).last();
    let last = last_line.map_or(address, |line| line.end());
    matches!(bytes.get(last..)?, [END_OF_LINE, 0x80..=0xFF, ..]).then_some(last + ENDING.len())
}

/// Builds a line in its stored form, dropping any spaces at its end.
pub fn stored_line(number: u16, tokens: &[u8]) -> Result<Vec<u8>> {
    let last = tokens.iter().rposition(|&byte| byte != b' ');
    let kept = last.map_or(tokens.len().min(1), |last| last + 1);
    let length = u8::try_from(HEADER + kept).map_err(|_| LINE_TOO_LONG)?;
    let [high, low] = number.to_be_bytes();
    Ok([&[END_OF_LINE, high, low, length], &tokens[..kept]].concat())
}
