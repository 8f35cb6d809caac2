//! How long a Master 128 takes to draw, in microseconds. Fitted to loops timed in jsbeeb.

pub const BYTE: u32 = 160;
/// A character, besides its bytes of screen memory.
pub const CHARACTER: u32 = 130;
pub const CHARACTER_BYTE: u32 = 18;
pub const CLEARED_BYTE: u32 = 5;
pub const SCROLL: u32 = 600;
/// Only a text window is scrolled by copying.
pub const SCROLLED_BYTE: u32 = 9;
pub const PLOT: u32 = 500;
pub const PIXEL: u32 = 75;
/// A row of a filled shape, besides its bytes.
pub const SPAN: u32 = 330;
pub const SPAN_BYTE: u32 = 17;
pub const TRIANGLE_ROW: u32 = 300;
pub const CIRCLE_ROW: u32 = 820;
pub const MODE: u32 = 3000;
