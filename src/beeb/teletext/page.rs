//! A page of MODE 7 memory.

use super::code;
use super::shapes::code_of;

pub const COLUMNS: usize = 40;
pub const ROWS: usize = 25;

pub type Row = [u8; COLUMNS];
pub type Page = [Row; ROWS];

pub const BLANK_PAGE: Page = [[b' '; COLUMNS]; ROWS];

/// Makes a row of some control codes followed by some text, padded or cut to 40 cells.
pub fn row_of(codes: &[u8], text: &str) -> Row {
    let mut cells = codes.iter().copied().chain(text.chars().map(code_of));
    std::array::from_fn(|_| cells.next().unwrap_or(b' '))
}

pub fn has_double_height(row: &[u8]) -> bool {
    row.iter()
        .any(|&byte| code::of(byte) == code::DOUBLE_HEIGHT)
}
