//! Screen memory, and the picture that it makes.

use crate::beeb::font::Glyph;
use crate::beeb::picture::{BITMAP_SIZE, Picture};
use crate::beeb::teletext;
use std::ops::Range;

pub const COLUMNS: usize = 40;
pub const WIDTH: usize = BITMAP_SIZE.0;
pub const HEIGHT: usize = BITMAP_SIZE.1;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Mode {
    /// MODE 129, which looks the same as MODE 1.
    FourColour,
    /// MODE 4.
    TwoColour,
    /// MODE 7.
    Teletext,
}

impl Mode {
    pub fn from_number(number: u8) -> Option<Self> {
        match number & 0x7F {
            1 => Some(Self::FourColour),
            4 => Some(Self::TwoColour),
            7 => Some(Self::Teletext),
            _ => None,
        }
    }

    pub fn number(self) -> u8 {
        match self {
            Self::FourColour => 129,
            Self::TwoColour => 4,
            Self::Teletext => 7,
        }
    }

    pub(super) fn rows(self) -> usize {
        if self == Self::Teletext { teletext::ROWS } else { HEIGHT / 8 }
    }

    pub(super) fn logical(self, colour: u8) -> u8 {
        colour & if self == Self::FourColour { 3 } else { 1 }
    }

    /// Foreground, then background.
    pub(super) fn default_colours(self) -> [u8; 2] {
        [self.logical(u8::MAX), 0]
    }

    pub(super) fn default_palette(self) -> [u8; 4] {
        if self == Self::FourColour { [0, 1, 3, 7] } else { [0, 7, 0, 0] }
    }
}

/// A rectangle of character cells.
#[derive(Clone)]
pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

/// A change to a pixel, as `(pixel & keep) ^ flip`: every GCOL action has this form.
#[derive(Clone, Copy)]
pub struct Paint {
    pub keep: u8,
    pub flip: u8,
}

pub struct Screen {
    pub mode: Mode,
    pub palette: [u8; 4],
    /// MODE 7's memory. In the other modes, the text that graphics have not drawn over.
    pub cells: Vec<u8>,
    /// Logical colours from the top left; empty in MODE 7.
    pixels: Vec<u8>,
}

impl Screen {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            palette: mode.default_palette(),
            cells: vec![b' '; COLUMNS * mode.rows()],
            pixels: vec![0; if mode == Mode::Teletext { 0 } else { WIDTH * HEIGHT }],
        }
    }

    pub fn put(&mut self, (column, row): (usize, usize), code: u8, glyph: Glyph, colours: [u8; 2]) {
        self.cells[row * COLUMNS + column] = code;
        for (line, dots) in self.pixels.chunks_exact_mut(WIDTH).skip(row * 8).zip(glyph) {
            for (x, pixel) in line[column * 8..][..8].iter_mut().enumerate() {
                *pixel = colours[usize::from(dots << x & 0x80 == 0)];
            }
        }
    }

    pub fn clear(&mut self, area: &Area, background: u8) {
        for (plane, dots, blank) in self.planes(background) {
            for strip in strips(area, dots) {
                plane[strip].fill(blank);
            }
        }
    }

    pub fn scroll(&mut self, area: &Area, up: bool, background: u8) {
        let (top, bottom) = (area.rows.start, area.rows.end - 1);
        let moving = Area { rows: if up { top + 1..bottom + 1 } else { top..bottom }, ..area.clone() };
        for (plane, dots, _) in self.planes(background) {
            let row_length = COLUMNS * dots * dots;
            if up {
                strips(&moving, dots).for_each(|strip| plane.copy_within(strip.clone(), strip.start - row_length));
            } else {
                (strips(&moving, dots).rev())
                    .for_each(|strip| plane.copy_within(strip.clone(), strip.start + row_length));
            }
        }
        let vacated = if up { bottom } else { top };
        self.clear(&Area { rows: vacated..vacated + 1, ..area.clone() }, background);
    }

    /// Each kind of memory in use, with its entries along a cell's side and its blank value.
    fn planes(&mut self, background: u8) -> impl Iterator<Item = (&mut Vec<u8>, usize, u8)> {
        [(&mut self.cells, 1, b' '), (&mut self.pixels, 8, background)]
            .into_iter()
            .filter(|(plane, ..)| !plane.is_empty())
    }

    /// Paints part of one line of pixels, counted from the top.
    pub fn paint(&mut self, y: usize, xs: Range<usize>, paint: Paint) {
        self.cells[y / 8 * COLUMNS..][xs.start / 8..xs.end.div_ceil(8)].fill(b' ');
        for pixel in &mut self.pixels[y * WIDTH..][xs] {
            *pixel = *pixel & paint.keep ^ paint.flip;
        }
    }

    /// Whether anything that flashes is in its second state.
    pub fn flash_phase(&self, frame: u64) -> bool {
        match self.mode {
            Mode::Teletext => {
                !teletext::flash_shows(frame) && self.cells.iter().any(|byte| byte & 0x7F == teletext::code::FLASH)
            }
            _ => frame % 50 >= 25 && self.palette.iter().any(|&colour| colour >= 8),
        }
    }

    pub fn picture(&self, flash_phase: bool, cursor: Option<(usize, usize)>) -> Picture {
        let (mut picture, cursor_lines) = if self.mode == Mode::Teletext {
            (teletext::render(&self.cells, !flash_phase), 2)
        } else {
            let shown = self.palette.map(|colour| if colour >= 8 && flash_phase { !colour & 7 } else { colour & 7 });
            let pixels = self.pixels.iter().map(|&pixel| shown[usize::from(pixel & 3)]).collect();
            (Picture { width: WIDTH, height: HEIGHT, pixels }, 1)
        };
        if let Some((column, row)) = cursor {
            let (width, height) = (picture.width / COLUMNS, picture.height / self.mode.rows());
            let below = (row + 1) * height;
            for y in below - cursor_lines..below {
                picture.row_mut(y)[column * width..][..width].iter_mut().for_each(|pixel| *pixel ^= 7);
            }
        }
        picture
    }
}

/// The runs of memory that an area covers, in a plane with `dots` entries along a cell's side.
fn strips(area: &Area, dots: usize) -> impl DoubleEndedIterator<Item = Range<usize>> {
    let line_length = COLUMNS * dots;
    let first = area.rows.start * dots * line_length + area.columns.start * dots;
    let (lines, length) = (area.rows.len() * dots, area.columns.len() * dots);
    // Whole lines lie end to end, so they make one run.
    let (count, length) = if length == line_length { (lines.min(1), lines * length) } else { (lines, length) };
    (0..count).map(move |line| first + line * line_length).map(move |start| start..start + length)
}
