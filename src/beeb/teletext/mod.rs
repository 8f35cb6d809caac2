//! The SAA5050 teletext chip: turns 1,000 bytes of MODE 7 memory into a picture.

mod row;
mod shapes;

use super::picture::{Picture, TELETEXT_SIZE};
use row::{Cell, Height};
pub use shapes::{code_of, dots};

pub const COLUMNS: usize = 40;
pub const ROWS: usize = 25;
pub const CELL_WIDTH: usize = 12;
pub const CELL_HEIGHT: usize = 20;

pub type Row = [u8; COLUMNS];
pub type Page = [Row; ROWS];
pub const BLANK_PAGE: Page = [[b' '; COLUMNS]; ROWS];

/// The control codes that have a name in the rest of the program.
pub mod code {
    /// The code for letters of a colour is that colour's number.
    pub use crate::beeb::picture::colour::*;

    pub const FLASH: u8 = 8;
    pub const STEADY: u8 = 9;
    pub const NORMAL_HEIGHT: u8 = 12;
    pub const DOUBLE_HEIGHT: u8 = 13;
    pub const CONCEAL: u8 = 24;
    pub const CONTIGUOUS: u8 = 25;
    pub const SEPARATED: u8 = 26;
    pub const BLACK_BACKGROUND: u8 = 28;
    pub const NEW_BACKGROUND: u8 = 29;
    pub const HOLD: u8 = 30;
    pub const RELEASE: u8 = 31;
}

/// Some control codes and then some text, padded or cut to a row.
pub fn row_of(codes: &[u8], text: &str) -> Row {
    let mut cells = codes.iter().copied().chain(text.chars().map(code_of));
    std::array::from_fn(|_| cells.next().unwrap_or(b' '))
}

pub fn flash_shows(frame: u64) -> bool {
    frame % 64 < 48
}

pub fn has_double_height(row: &[u8]) -> bool {
    row.iter().any(|byte| byte & 0x7F == code::DOUBLE_HEIGHT)
}

/// Each row's cells, and whether it is the lower of a double-height pair.
fn decode(memory: &[u8]) -> impl Iterator<Item = (Vec<Cell>, bool)> {
    memory.chunks(COLUMNS).scan(false, |next_is_lower, bytes| {
        let lower = *next_is_lower;
        *next_is_lower = !lower && has_double_height(bytes);
        Some((row::decode(bytes), lower))
    })
}

pub fn render(memory: &[u8], flash_shows: bool) -> Picture {
    let mut picture = Picture::blank(TELETEXT_SIZE);
    for (row, (cells, lower)) in decode(memory).enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let shape = shapes::lines(cell.shape);
            let hidden = cell.flashing && !flash_shows;
            for y in 0..CELL_HEIGHT {
                let dots = match (cell.height, lower) {
                    _ if hidden => 0,
                    (Height::Normal, false) => shape[y],
                    (Height::Normal, true) => 0,
                    (Height::Double, false) => shape[y / 2],
                    (Height::Double, true) => shape[(CELL_HEIGHT + y) / 2],
                };
                let line = &mut picture.row_mut(row * CELL_HEIGHT + y)[column * CELL_WIDTH..];
                for (x, pixel) in line[..CELL_WIDTH].iter_mut().enumerate() {
                    let lit = dots >> (CELL_WIDTH - 1 - x) & 1 == 1;
                    *pixel = if lit { cell.foreground } else { cell.background };
                }
            }
        }
    }
    picture
}

/// The letters on each row. Mosaics, concealed text and lower halves read as spaces.
pub fn text(memory: &[u8]) -> Vec<String> {
    decode(memory)
        .map(|(cells, lower)| {
            let read = |cell: &Cell| if lower { ' ' } else { shapes::character(cell.shape) };
            cells.iter().map(read).collect()
        })
        .collect()
}
