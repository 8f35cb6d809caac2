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
    /// Of the return before it.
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

    /// The address after a keyword that is the first thing on the line.
    pub fn after_opening(&self, name: &str) -> Option<usize> {
        let (&first, rest) = self.tokens.trim_ascii_start().split_first()?;
        (keyword(first) == name).then(|| self.end() - rest.len())
    }

    pub fn text(&self) -> Vec<u8> {
        detokenise(self.tokens)
    }

    /// Where, in its text, the statement at an address is. IF's ends at its THEN.
    pub fn columns_of(&self, statement: usize) -> Option<Range<usize>> {
        let start = statement
            .checked_sub(self.address + HEADER)
            .filter(|_| statement < self.end())?;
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
        Some(
            detokenise(&self.tokens[..start]).len()
                ..detokenise(self.tokens[..end].trim_ascii_end()).len(),
        )
    }

    /// How many more loops it opens than it closes.
    pub fn balance(&self, opener: &str, closer: &str) -> i32 {
        let count = |name| {
            pieces(self.tokens)
                .filter(|&(_, piece)| matches!(piece, Piece::Keyword(found) if found == name))
                .count() as i32
        };
        count(opener) - count(closer)
    }
}

/// From an address, for as long as they are sound.
pub fn lines(bytes: &[u8], address: usize) -> impl Iterator<Item = ProgramLine<'_>> {
    std::iter::successors(ProgramLine::at(bytes, address), |line| {
        ProgramLine::at(bytes, line.end())
    })
}

/// Just past its ending, if it has one.
pub fn end(bytes: &[u8], address: usize) -> Option<usize> {
    let last = lines(bytes, address)
        .last()
        .map_or(address, |line| line.end());
    matches!(bytes.get(last..)?, [END_OF_LINE, 0x80..=0xFF, ..]).then_some(last + ENDING.len())
}

/// Spaces at its end are dropped.
pub fn stored_line(number: u16, tokens: &[u8]) -> Result<Vec<u8>> {
    let kept = tokens
        .iter()
        .rposition(|&byte| byte != b' ')
        .map_or(tokens.len().min(1), |last| last + 1);
    let length = u8::try_from(HEADER + kept).map_err(|_| LINE_TOO_LONG)?;
    let [high, low] = number.to_be_bytes();
    Ok([&[END_OF_LINE, high, low, length], &tokens[..kept]].concat())
}
