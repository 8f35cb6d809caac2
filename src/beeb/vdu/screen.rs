//! Screen memory, and the picture that it makes.

use super::mode::{MemoryLayout, Mode};
use super::timing;
use crate::beeb::font::Glyph;
use crate::beeb::picture::Picture;
use crate::beeb::picture::colour::{FLASHING, WHITE};
use crate::beeb::teletext::{self, code};
use std::ops::Range;

/// The side of a character cell, in pixels.
const CELL: usize = 8;
/// A row's height in the modes that leave a gap under it.
const SPACED_ROW: usize = 10;
/// How long each half of a flash lasts, as the operating system sets it at power-on (`*FX 9`, `*FX 10`).
const FLASH_FRAMES: u64 = 25;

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

#[derive(Clone, Copy, PartialEq)]
pub enum Scroll {
    Up,
    Down,
}

/// A grid of bytes in reading order: either a character code for each cell, or a colour for each pixel.
#[derive(Clone)]
struct Plane {
    entries: Vec<u8>,
    /// How many entries lie along a cell's side.
    dots: usize,
    columns: usize,
}

impl Plane {
    fn new(columns: usize, rows: usize, dots: usize, blank: u8) -> Self {
        Self {
            entries: vec![blank; columns * rows * dots * dots],
            dots,
            columns,
        }
    }

    /// The runs of entries that an area covers, from the top.
    fn strips(&self, area: &Area) -> impl DoubleEndedIterator<Item = Range<usize>> + use<> {
        let line_length = self.columns * self.dots;
        let first = (area.rows.start * line_length + area.columns.start) * self.dots;
        let (lines, length) = (area.rows.len() * self.dots, area.columns.len() * self.dots);
        // Whole lines lie end to end, so they make one run.
        let (count, length) = if length == line_length {
            (lines.min(1), lines * length)
        } else {
            (lines, length)
        };
        (0..count)
            .map(move |line| first + line * line_length)
            .map(move |start| start..start + length)
    }

    fn fill(&mut self, area: &Area, value: u8) {
        for strip in self.strips(area) {
            self.entries[strip].fill(value);
        }
    }

    /// Copies an area one row of cells up or down.
    fn shift(&mut self, area: &Area, scroll: Scroll) {
        let row_length = self.columns * self.dots * self.dots;
        if scroll == Scroll::Up {
            for strip in self.strips(area) {
                self.entries
                    .copy_within(strip.clone(), strip.start - row_length);
            }
        } else {
            for strip in self.strips(area).rev() {
                self.entries
                    .copy_within(strip.clone(), strip.start + row_length);
            }
        }
    }
}

#[derive(Clone)]
pub struct ScreenMemory {
    pub mode: Mode,
    /// How many microseconds the real machine would have spent drawing, since the driver last took them.
    pub micros: u32,
    /// The cell that the COPY key reads, if the arrow keys have moved that away from the text cursor.
    pub copy_cursor: Option<(usize, usize)>,
    /// The physical colour of each logical one.
    pub palette: Vec<u8>,
    /// The code in each cell. It is MODE 7's memory; in other modes, the text that graphics have not covered.
    cells: Plane,
    /// The logical colour of each pixel. It is empty in MODE 7.
    pixels: Plane,
}

impl ScreenMemory {
    pub fn new(mode: Mode) -> Self {
        let dots = if mode.is_teletext() { 0 } else { CELL };
        Self {
            mode,
            micros: 0,
            copy_cursor: None,
            palette: mode.palette.to_vec(),
            cells: Plane::new(mode.columns, mode.rows, 1, b' '),
            pixels: Plane::new(mode.columns, mode.rows, dots, 0),
        }
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells.entries
    }

    /// The logical colour of a pixel, counted from the top left.
    pub fn pixel(&self, x: usize, y: usize) -> u8 {
        self.pixels.entries[y * self.mode.size.0 + x]
    }

    pub fn spend(&mut self, micros: u32) {
        self.micros = self.micros.saturating_add(micros);
    }

    fn bytes_in(&self, area: &Area) -> u32 {
        (area.columns.len() * area.rows.len()) as u32 * self.mode.bytes_a_cell()
    }

    pub fn put(
        &mut self,
        (column, row): (usize, usize),
        code: u8,
        glyph: Glyph,
        [foreground, background]: [u8; 2],
    ) {
        self.spend(timing::CHARACTER + timing::CHARACTER_BYTE * self.mode.bytes_a_cell());
        self.cells.entries[row * self.mode.columns + column] = code;
        let lines = self.pixels.entries.chunks_exact_mut(self.mode.size.0);
        for (line, dots) in lines.skip(row * CELL).zip(glyph) {
            for (x, pixel) in line[column * CELL..][..CELL].iter_mut().enumerate() {
                *pixel = if (dots << x) & 0x80 == 0 {
                    background
                } else {
                    foreground
                };
            }
        }
    }

    pub fn clear(&mut self, area: &Area, background: u8) {
        self.spend(timing::CLEARED_BYTE * self.bytes_in(area));
        self.cells.fill(area, b' ');
        self.pixels.fill(area, background);
    }

    pub fn scroll(&mut self, area: &Area, scroll: Scroll, background: u8) {
        let Range { start, end } = area.rows;
        let (moving, vacated) = match scroll {
            Scroll::Up => (start + 1..end, end - 1..end),
            Scroll::Down => (start..end - 1, start..start + 1),
        };
        let with_rows = |rows| Area {
            rows,
            columns: area.columns.clone(),
        };
        let moving = with_rows(moving);
        self.spend(timing::SCROLL);
        if area.columns.len() * area.rows.len() < self.cells().len() {
            self.spend(timing::SCROLLED_BYTE * self.bytes_in(&moving));
        }
        if let (Some((_, row)), Scroll::Up) = (&mut self.copy_cursor, scroll) {
            *row = row.saturating_sub(1).max(start);
        }
        self.cells.shift(&moving, scroll);
        self.pixels.shift(&moving, scroll);
        self.clear(&with_rows(vacated), background);
    }

    /// Paints part of one line of pixels, counted from the top.
    pub fn paint(&mut self, y: usize, xs: Range<usize>, paint: Paint) {
        self.spend(match xs.len() as u32 {
            1 => timing::PIXEL,
            pixels => timing::SPAN + timing::SPAN_BYTE * pixels * self.mode.bytes_a_cell() / 64,
        });
        let row = &mut self.cells.entries[y / CELL * self.mode.columns..];
        row[xs.start / CELL..xs.end.div_ceil(CELL)].fill(b' ');
        for pixel in &mut self.pixels.entries[y * self.mode.size.0..][xs] {
            *pixel = (*pixel & paint.keep) ^ paint.flip;
        }
    }

    /// Whether anything that flashes is in its second state.
    pub fn flash_phase(&self, frame: u64) -> bool {
        if self.mode.is_teletext() {
            let is_flash = |&byte: &u8| code::of(byte) == code::FLASH;
            !teletext::flash_shows(frame) && self.cells().iter().any(is_flash)
        } else {
            frame / FLASH_FRAMES % 2 == 1 && self.palette.iter().any(|&colour| colour >= FLASHING)
        }
    }

    /// Draws the screen. While there is a copy cursor, that one blinks and the text cursor is a block.
    pub fn picture(
        &self,
        flash_phase: bool,
        cursor: (usize, usize),
        cursor_shows: bool,
    ) -> Picture {
        let mut picture = if self.mode.is_teletext() {
            teletext::render(self.cells(), !flash_phase)
        } else {
            self.bitmap(flash_phase)
        };
        let width = picture.width / self.mode.columns;
        let height = picture.height / self.mode.rows;
        let mut invert = |(column, row): (usize, usize), lines: usize| {
            let below = (row + 1) * height;
            for y in below - lines..below {
                for pixel in &mut picture.row_mut(y)[column * width..][..width] {
                    *pixel ^= WHITE;
                }
            }
        };
        if self.copy_cursor.is_some() {
            invert(cursor, height);
        }
        if cursor_shows {
            invert(self.copy_cursor.unwrap_or(cursor), self.mode.cursor_lines);
        }
        if self.mode.is_teletext() {
            picture
        } else {
            self.as_shown(picture)
        }
    }

    /// Makes the pixels square, and puts in any gaps between the rows.
    fn as_shown(&self, memory: Picture) -> Picture {
        let (width, height) = self.mode.picture_size();
        if memory.size() == (width, height) {
            return memory;
        }
        let row_lines = if self.mode.memory == MemoryLayout::SpacedText {
            SPACED_ROW
        } else {
            CELL
        };
        let mut picture = Picture::blank((width, height));
        for y in 0..height {
            let line = y * self.mode.size.1 / height;
            let (row, down) = (line / row_lines, line % row_lines);
            if row < self.mode.rows && down < CELL {
                let dots = picture.row_mut(y).chunks_exact_mut(width / memory.width);
                for (dot, &colour) in dots.zip(memory.row(row * CELL + down)) {
                    dot.fill(colour);
                }
            }
        }
        picture
    }

    fn bitmap(&self, flash_phase: bool) -> Picture {
        let mut shown = [0; 256];
        for (shown, &colour) in shown.iter_mut().zip(&self.palette) {
            *shown = if colour >= FLASHING && flash_phase {
                !colour & WHITE
            } else {
                colour & WHITE
            };
        }
        let physical = |&pixel: &u8| shown[usize::from(pixel)];
        Picture {
            width: self.mode.size.0,
            height: self.mode.rows * CELL,
            pixels: self.pixels.entries.iter().map(physical).collect(),
        }
    }
}
