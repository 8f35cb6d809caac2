//! The VDU driver's control codes and their parameters, as the User Guide numbers them.

pub const PRINTER_ONLY: u8 = 1;
pub const PRINTER_ON: u8 = 2;
pub const PRINTER_OFF: u8 = 3;
pub const AT_TEXT_CURSOR: u8 = 4;
pub const AT_GRAPHICS_CURSOR: u8 = 5;
pub const DRAWING_ON: u8 = 6;
pub const BELL: u8 = 7;
pub const LEFT: u8 = 8;
pub const RIGHT: u8 = 9;
pub const DOWN: u8 = 10;
pub const UP: u8 = 11;
pub const CLEAR_TEXT: u8 = 12;
pub const START_OF_LINE: u8 = 13;
pub const PAGES_ON: u8 = 14;
pub const PAGES_OFF: u8 = 15;
pub const CLEAR_GRAPHICS: u8 = 16;
pub const TEXT_COLOUR: u8 = 17;
pub const GRAPHICS_COLOUR: u8 = 18;
pub const PALETTE: u8 = 19;
pub const DEFAULT_COLOURS: u8 = 20;
pub const DRAWING_OFF: u8 = 21;
pub const MODE: u8 = 22;
pub const DEFINE: u8 = 23;
pub const GRAPHICS_WINDOW: u8 = 24;
pub const PLOT: u8 = 25;
pub const DEFAULT_WINDOWS: u8 = 26;
pub const TEXT_WINDOW: u8 = 28;
pub const ORIGIN: u8 = 29;
pub const HOME: u8 = 30;
pub const TAB: u8 = 31;
pub const DELETE: u8 = 127;

/// Adding this to a colour makes `TEXT_COLOUR` or `GRAPHICS_COLOUR` set the background.
pub const BACKGROUND: u8 = 128;
/// After `DEFINE`, in place of a character's code, this means that the next byte shows or hides the cursor.
pub const CURSOR_SWITCH: u8 = 1;
/// After `DEFINE`, this means that the next two bytes are a register of the video chip and its value.
pub const VIDEO_REGISTER: u8 = 0;
/// Bits 5 and 6 of this register are 1 and 0 when the cursor is off.
pub const CURSOR_REGISTER: u8 = 10;

/// How many bytes follow a code.
pub fn parameter_count(code: u8) -> usize {
    match code {
        PRINTER_ONLY | TEXT_COLOUR | MODE => 1,
        GRAPHICS_COLOUR | TAB => 2,
        TEXT_WINDOW | ORIGIN => 4,
        PALETTE | PLOT => 5,
        GRAPHICS_WINDOW => 8,
        DEFINE => 9,
        _ => 0,
    }
}

/// How `GRAPHICS_COLOUR` combines its colour with a pixel's.
pub mod action {
    pub const SET: u8 = 0;
    pub const OR: u8 = 1;
    pub const AND: u8 = 2;
    pub const EOR: u8 = 3;
    pub const INVERT: u8 = 4;
}

/// The first parameter of `PLOT` is the sum of an ink, perhaps `ABSOLUTE`, and a shape.
pub mod plot {
    pub const INK_BITS: u8 = 3;
    pub const MOVE: u8 = 0;
    pub const FOREGROUND: u8 = 1;
    pub const INVERSE: u8 = 2;

    pub const ABSOLUTE: u8 = 4;

    pub const SHAPE_BITS: u8 = !7;
    pub const LINE: u8 = 0;
    /// This and the next two are options, which are added to `LINE`.
    pub const WITHOUT_END: u8 = 8;
    pub const DOTTED: u8 = 16;
    pub const WITHOUT_START: u8 = 32;
    pub const POINT: u8 = 64;
    /// Fills left and right along a row, as far as the background colour goes.
    pub const ROW_OF_BACKGROUND: u8 = 72;
    pub const TRIANGLE: u8 = 80;
    /// Fills to the right, up to the first pixel of the background colour.
    pub const ROW_TO_BACKGROUND: u8 = 88;
    pub const RECTANGLE: u8 = 96;
    pub const PARALLELOGRAM: u8 = 112;
    /// Fills all the background colour that is connected to the point.
    pub const FLOOD: u8 = 128;
    pub const CIRCLE: u8 = 144;
    pub const DISC: u8 = 152;
}
