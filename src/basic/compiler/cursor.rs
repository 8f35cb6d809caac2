//! A cursor that reads through a tokenised line.

use crate::basic::faults::SYNTAX_ERROR;
use crate::basic::source::{END_OF_LINE, decode_line_number, keyword};
use crate::basic::vm::{CodePosition, Memory};
use crate::os::Fault;

pub type Result<T = ()> = std::result::Result<T, &'static Fault>;

pub fn require(condition: bool, fault: &'static Fault) -> Result {
    if condition { Ok(()) } else { Err(fault) }
}

#[derive(Clone)]
pub struct Cursor {
    /// The tokens from `start` to the end of the line, without the carriage return.
    line: Vec<u8>,
    start: u16,
    offset: usize,
}

impl Cursor {
    pub fn at(memory: &Memory, address: u16) -> Self {
        Self {
            start: address,
            ..Self::over(memory.rest_of_line(address))
        }
    }

    pub fn over(tokens: &[u8]) -> Self {
        Self {
            line: tokens.into(),
            start: 0,
            offset: 0,
        }
    }

    pub fn address(&self) -> u16 {
        self.start.wrapping_add(self.offset as u16)
    }

    pub fn end_of_line(&self) -> u16 {
        self.start.wrapping_add(self.line.len() as u16)
    }

    pub fn rest(&self) -> &[u8] {
        &self.line[self.offset..]
    }

    pub fn skip(&mut self, count: usize) {
        self.offset = self.line.len().min(self.offset + count);
    }

    pub fn take_while(&mut self, belongs: impl Fn(u8) -> bool) -> Vec<u8> {
        let rest = self.rest().iter().copied();
        let taken = Vec::from_iter(rest.take_while(|&byte| belongs(byte)));
        self.skip(taken.len());
        taken
    }

    /// Skips any spaces, and returns the next byte without taking it.
    pub fn peek(&mut self) -> u8 {
        while self.eat_adjacent(b' ') {}
        self.rest().first().copied().unwrap_or(END_OF_LINE)
    }

    pub fn peek_keyword(&mut self) -> &'static str {
        keyword(self.peek())
    }

    /// Takes a byte if it is next, with no space before it.
    pub fn eat_adjacent(&mut self, byte: u8) -> bool {
        let is_next = self.rest().first() == Some(&byte);
        self.skip(is_next.into());
        is_next
    }

    pub fn eat(&mut self, byte: u8) -> bool {
        self.peek();
        self.eat_adjacent(byte)
    }

    pub fn eat_keyword(&mut self, name: &str) -> bool {
        let is_next = self.peek_keyword() == name;
        self.skip(is_next.into());
        is_next
    }

    pub fn expect(&mut self, byte: u8, fault: &'static Fault) -> Result {
        require(self.eat(byte), fault)
    }

    pub fn line_number(&mut self) -> Option<u16> {
        self.peek();
        decode_line_number(self.rest()).inspect(|_| self.skip(4))
    }

    pub fn is_at_end(&mut self) -> bool {
        matches!(self.peek(), b':' | END_OF_LINE) || self.peek_keyword() == "ELSE"
    }

    pub fn end(&mut self) -> Result {
        require(self.is_at_end(), SYNTAX_ERROR)
    }

    /// The cursor's address, as the target of a jump.
    pub fn position(&self) -> CodePosition {
        CodePosition::of_text(self.address())
    }

    /// The address just after the next ELSE on the line, whichever IF it belongs to.
    pub fn after_else(&self) -> Option<u16> {
        let is_else = |&byte: &u8| keyword(byte) == "ELSE";
        let offset = self.rest().iter().position(is_else)?;
        Some(self.address().wrapping_add(offset as u16 + 1))
    }
}
