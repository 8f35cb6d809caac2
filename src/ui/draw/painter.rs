//! Turns one scene into the next with VDU codes, redrawing only the character cells that differ.
//!
//! Each cell has a hash of everything that touches it, in order. Where the hash has changed, the
//! graphics window is set to those cells and all that touches them is drawn again.

use super::geometry::{Point, Rect};
use super::scene::{COLUMNS, Cell, Figure, ROWS, Scene};
use crate::beeb::Writer;
use crate::beeb::font::Glyph;
use crate::beeb::vdu::raster::{Segment, steps_between};
use std::hash::BuildHasher;

const SCREEN: Rect = Rect::new(0, 0, 320, 256);
const EMPTY: u64 = 0;
const BLANK: Cell = Cell {
    code: b' ',
    colours: (1, 0),
};
const FIRST_USER_CHARACTER: u8 = 224;

pub struct Painter {
    hashes: Vec<u64>,
    user_characters: [Option<Glyph>; 32],
    next_to_redefine: usize,
}

impl Painter {
    /// Assumes a blank screen, as a change of mode leaves it.
    pub fn new() -> Self {
        Self {
            hashes: vec![EMPTY; COLUMNS * ROWS],
            user_characters: [None; 32],
            next_to_redefine: 0,
        }
    }

    pub fn paint(&mut self, scene: &Scene, out: &mut Writer) {
        let hashes = cell_hashes(scene);
        let changed = |cell: &usize| hashes[*cell] != self.hashes[*cell];
        let (drawn, printed): (Vec<usize>, Vec<usize>) = (0..hashes.len())
            .filter(changed)
            .partition(|&cell| scene.cells[cell].is_none() && hashes[cell] != EMPTY);
        self.hashes = hashes;
        if !drawn.is_empty() {
            out.text_at_graphics_cursor(true);
            for area in rectangles(&drawn) {
                self.redraw(scene, area, out);
            }
            out.text_at_graphics_cursor(false);
        }
        print(scene, &printed, out);
    }

    fn redraw(&mut self, scene: &Scene, area: Rect, out: &mut Writer) {
        let mut pen = Pen {
            out,
            window: None,
            colour: None,
        };
        pen.clip(area).fill_graphics_window(0);
        for &(figure, colour) in &scene.figures {
            let Some(visible) = figure.bounds().overlap(area) else {
                continue;
            };
            match figure {
                Figure::Fill(_) => pen.clip(visible).fill_graphics_window(colour),
                Figure::Tone(_, pattern) => {
                    let code = self.user_character(pattern, pen.out);
                    let out = pen.ready(visible, colour);
                    for y in (visible.y / 8 * 8..visible.bottom()).step_by(8) {
                        out.move_to((visible.x / 8 * 8, y));
                        for _ in visible.x / 8..=(visible.right() - 1) / 8 {
                            out.vdu(&[code]);
                        }
                    }
                }
                Figure::DottedLine(from, to) => {
                    for dot in dots(from, to).into_iter().filter(|&dot| area.contains(dot)) {
                        pen.ready(area, colour).dot(dot);
                    }
                }
                Figure::Line(from, to) => {
                    pen.ready(area, colour).move_to(from);
                    pen.out.draw_to(to);
                }
                Figure::Stamp(at, glyph) => {
                    let code = self.user_character(glyph, pen.out);
                    pen.ready(area, colour).move_to(at);
                    pen.out.vdu(&[code]);
                }
                Figure::Letter(at, code) => {
                    pen.ready(area, colour).move_to(at);
                    pen.out.vdu(&[code]);
                }
            }
        }
    }

    /// The code of a user-defined character with this shape. If there is none, the oldest is redefined.
    fn user_character(&mut self, glyph: Glyph, out: &mut Writer) -> u8 {
        let glyphs = &mut self.user_characters;
        if let Some(slot) = glyphs.iter().position(|&defined| defined == Some(glyph)) {
            return FIRST_USER_CHARACTER + slot as u8;
        }
        let slot = self.next_to_redefine;
        self.next_to_redefine = (slot + 1) % glyphs.len();
        glyphs[slot] = Some(glyph);
        out.define(FIRST_USER_CHARACTER + slot as u8, glyph);
        FIRST_USER_CHARACTER + slot as u8
    }
}

/// Sends the graphics window and colour only when they change.
struct Pen<'a> {
    out: &'a mut Writer,
    window: Option<Rect>,
    colour: Option<u8>,
}

impl Pen<'_> {
    fn clip(&mut self, window: Rect) -> &mut Writer {
        if self.window.replace(window) != Some(window) {
            let last = (window.right() - 1, window.bottom() - 1);
            self.out.graphics_window((window.x, window.y), last);
        }
        self.out
    }

    fn ready(&mut self, window: Rect, colour: u8) -> &mut Writer {
        if self.colour.replace(colour) != Some(colour) {
            self.out.graphics_colour(colour);
        }
        self.clip(window)
    }
}

/// The pixels of a dotted line. The VDU's own dotted lines restart their pattern at the edge of the graphics
/// window, so redrawing a part of one would shift it.
fn dots(from: Point, to: Point) -> Vec<Point> {
    let upright = |(x, y): Point| (x, SCREEN.height - 1 - y);
    let line = Segment::new(upright(from), upright(to));
    let is_even = |&dot: &Point| steps_between(from, dot) % 2 == 0;
    line.pixels(SCREEN.width)
        .map(upright)
        .filter(is_even)
        .collect()
}

fn cell_hashes(scene: &Scene) -> Vec<u64> {
    let mut hashes = vec![EMPTY; COLUMNS * ROWS];
    // A collision would leave a cell stale, so the hash must be good, and 64 bits wide on wasm32 too.
    let hasher = foldhash::quality::FixedState::default();
    for figure in &scene.figures {
        let Some(bounds) = figure.0.bounds().overlap(SCREEN) else {
            continue;
        };
        let hash = hasher.hash_one(figure);
        for row in bounds.y as usize / 8..(bounds.bottom() as usize).div_ceil(8) {
            for cell in &mut hashes[row * COLUMNS..]
                [bounds.x as usize / 8..(bounds.right() as usize).div_ceil(8)]
            {
                *cell = (cell.rotate_left(23) ^ hash).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            }
        }
    }
    for (hash, cell) in hashes.iter_mut().zip(&scene.cells) {
        *hash = cell.map_or(*hash, |cell| hasher.hash_one(cell));
    }
    hashes
}

/// Joins cells, given in reading order, into runs, and stacks runs of the same width.
fn rectangles(cells: &[usize]) -> Vec<Rect> {
    let mut areas: Vec<Rect> = Vec::new();
    for run in cells.chunk_by(|a, b| a + 1 == *b && b % COLUMNS != 0) {
        let strip = Rect::of_cells(run[0] % COLUMNS, run[0] / COLUMNS, run.len(), 1);
        match areas
            .iter_mut()
            .find(|area| (area.x, area.width, area.bottom()) == (strip.x, strip.width, strip.y))
        {
            Some(area) => area.height += strip.height,
            None => areas.push(strip),
        }
    }
    areas
}

fn print(scene: &Scene, cells: &[usize], out: &mut Writer) {
    let (mut cursor, mut colours) = (None, None);
    for &index in cells {
        let cell = scene.cells[index].unwrap_or(BLANK);
        if index == COLUMNS * ROWS - 1 {
            // Printing in the last cell would scroll the screen, so it gets only its background.
            out.blank_cell(COLUMNS - 1, ROWS - 1, cell.colours.1);
            continue;
        }
        if cursor.replace(index + 1) != Some(index) {
            out.tab(index % COLUMNS, index / COLUMNS);
        }
        if colours.replace(cell.colours) != Some(cell.colours) {
            out.text_colours(cell.colours.0, cell.colours.1);
        }
        out.vdu(&[cell.code]);
    }
}
