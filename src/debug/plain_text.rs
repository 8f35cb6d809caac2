//! Turns the bytes that a program sends to the screen into plain text, with no wrapping, colour or graphics.

use crate::beeb::font::character_of;
use crate::beeb::vdu::codes;

/// No more of a line than this is remembered.
const LONGEST_LINE: usize = 255;

#[derive(Clone, Default)]
pub struct PlainText {
    /// A control code, and as many of its parameters as have come.
    pending: Vec<u8>,
    /// The last line that had anything on it.
    latest: String,
    column: usize,
    /// The row of the last TAB(X,Y), until a new line is started.
    row: Option<u8>,
    has_ink: bool,
}

impl PlainText {
    pub fn latest_line(&self) -> &str {
        self.latest.trim()
    }

    /// Takes some bytes, and gives each character of their text to `put`.
    pub fn write(&mut self, bytes: &[u8], put: &mut impl FnMut(char)) {
        for &byte in bytes {
            if self.pending.is_empty() && byte >= b' ' {
                self.print(byte, put);
                continue;
            }
            self.pending.push(byte);
            if self.pending.len() <= codes::parameter_count(self.pending[0]) {
                continue;
            }
            match self.pending[..] {
                [codes::DOWN] => self.end_line(put),
                [codes::RIGHT] => self.print(b' ', put),
                [codes::TAB, column, row] => self.move_to(column.into(), row, put),
                [codes::CLEAR_TEXT | codes::HOME | codes::MODE, ..] if self.column > 0 => {
                    self.end_line(put)
                }
                _ => {}
            }
            self.pending.clear();
        }
    }

    /// Text cannot go back, so a move to anywhere but further along the line starts another.
    fn move_to(&mut self, column: usize, row: u8, put: &mut impl FnMut(char)) {
        if self.column > 0 && (self.row != Some(row) || column < self.column) {
            self.end_line(put);
        }
        self.row = Some(row);
        while self.column < column {
            self.print(b' ', put);
        }
    }

    fn end_line(&mut self, put: &mut impl FnMut(char)) {
        (self.column, self.row, self.has_ink) = (0, None, false);
        put('\n');
    }

    fn print(&mut self, code: u8, put: &mut impl FnMut(char)) {
        let character = match code {
            codes::DELETE => return,
            // These are teletext's colours, or shapes that the program has defined.
            0x80.. => ' ',
            _ => character_of(code),
        };
        if character != ' ' && !std::mem::replace(&mut self.has_ink, true) {
            self.latest.clear();
        }
        if self.has_ink && self.latest.len() < LONGEST_LINE {
            self.latest.push(character);
        }
        self.column += 1;
        put(character);
    }
}
