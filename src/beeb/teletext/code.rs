//! The control codes of a teletext row, as the teletext standard numbers them.

// The code that selects coloured letters equals the colour's own number.
pub use crate::beeb::picture::colour::{BLUE, CYAN, GREEN, RED, WHITE, YELLOW};

pub const FLASH: u8 = 8;
pub const STEADY: u8 = 9;
pub const NORMAL_HEIGHT: u8 = 12;
pub const DOUBLE_HEIGHT: u8 = 13;
/// Adding this to a colour gives the code that selects mosaics (block graphics) of that colour.
pub const GRAPHICS: u8 = 16;
pub const CONCEAL: u8 = 24;
pub const CONTIGUOUS: u8 = 25;
pub const SEPARATED: u8 = 26;
pub const BLACK_BACKGROUND: u8 = 28;
pub const NEW_BACKGROUND: u8 = 29;
pub const HOLD: u8 = 30;
pub const RELEASE: u8 = 31;

/// The code that the chip sees in a byte of memory. It has only seven data lines.
pub fn of(byte: u8) -> u8 {
    byte & 0x7F
}

/// Sets a code's top bit, so that the VDU driver stores it in the screen instead of obeying it.
pub fn printed(code: u8) -> u8 {
    code | 0x80
}
