//! The SAA5050 teletext chip: turns 1,000 bytes of MODE 7 memory into a picture.

pub mod code;
pub mod header;
pub mod page;
mod row;
pub mod shapes;

use super::picture::{Picture, TELETEXT_SIZE};
use page::{COLUMNS, has_double_height};
use row::{Cell, Height};
use shapes::{CELL_HEIGHT, CELL_WIDTH};

/// The chip flashes at a 64th of the frame rate, three parts on to one off.
const FLASH_PERIOD: u64 = 64;
const FLASH_FRAMES_ON: u64 = 48;

pub fn flash_shows(frame: u64) -> bool {
    frame % FLASH_PERIOD < FLASH_FRAMES_ON
}

/// Each row's cells, and whether it is the lower of a double-height pair.
fn decode(memory: &[u8]) -> impl Iterator<Item = (Vec<Cell>, bool)> {
    let mut next_is_lower = false;
    memory.chunks(COLUMNS).map(move |bytes| {
        let lower = next_is_lower;
        next_is_lower = !lower && has_double_height(bytes);
        (row::decode(bytes), lower)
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
                    let lit = (dots >> (CELL_WIDTH - 1 - x)) & 1 == 1;
                    *pixel = if lit {
                        cell.foreground
                    } else {
                        cell.background
                    };
                }
            }
        }
    }
    picture
}

/// The letters on each row. Mosaics, concealed text and lower halves read as spaces.
pub fn text(memory: &[u8]) -> Vec<String> {
    let read = |cell: &Cell| shapes::character(cell.shape);
    let row_text = |(cells, lower): (Vec<Cell>, bool)| {
        if lower {
            " ".repeat(cells.len())
        } else {
            cells.iter().map(read).collect()
        }
    };
    decode(memory).map(row_text).collect()
}
