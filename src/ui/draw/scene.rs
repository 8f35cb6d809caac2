//! A description of a whole MODE 129 or MODE 4 screen: shapes, with a grid of text on top.

use super::geometry::{Point, Rect};
use crate::beeb::font::{self, Glyph};
use crate::beeb::vdu::mode::Mode;
use crate::input::Key;
use std::ops::Range;

pub const COLUMNS: usize = 40;
pub const ROWS: usize = 32;

pub const HALF_TONE: Glyph = [0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55];
pub const QUARTER_TONE: Glyph = [0xAA, 0, 0x55, 0, 0xAA, 0, 0x55, 0];
pub const EIGHTH_TONE: Glyph = [0x88, 0, 0x22, 0, 0x88, 0, 0x22, 0];

/// Swaps MODE 129 (four colours) and MODE 4 (two), which are the modes that a scene can be in.
pub fn other_mode(mode: Mode) -> Mode {
    if mode == Mode::FOUR_COLOUR {
        Mode::TWO_COLOUR
    } else {
        Mode::FOUR_COLOUR
    }
}

/// A shape's colour. Each program picks its own `Deep` and `Bright`, and MODE 4 shows both as white.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Black,
    Deep,
    Bright,
    White,
}

/// How text is coloured. `Scene::text` has the colours for each mode.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Style {
    Plain,
    Accent,
    /// Stands out from the lines around it.
    Marked,
    Heading,
    /// Text on a band of colour, or plain text in MODE 4.
    Bar,
    /// Highlighted text on that band, such as a key's name.
    Key,
    /// Faint, or plain in MODE 4.
    Quiet,
    /// Black on white.
    Inverse,
    /// A block of colour whose character can be read back but not seen, or plain text in MODE 4.
    Solid,
}

pub type StyledLine = (String, Style);

#[derive(Clone, Copy, Hash)]
pub enum Figure {
    Fill(Rect),
    /// An area of a repeating pattern, aligned with the screen. Unlit dots are transparent.
    Tone(Rect, Glyph),
    Line(Point, Point),
    DottedLine(Point, Point),
    Stamp(Point, Glyph),
    Letter(Point, u8),
}

impl Figure {
    pub fn bounds(self) -> Rect {
        match self {
            Self::Fill(rect) | Self::Tone(rect, _) => rect,
            Self::Line(from, to) | Self::DottedLine(from, to) => Rect::new(
                from.0.min(to.0),
                from.1.min(to.1),
                (from.0 - to.0).abs() + 1,
                (from.1 - to.1).abs() + 1,
            ),
            Self::Stamp((x, y), _) | Self::Letter((x, y), _) => Rect::new(x, y, 8, 8),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    pub code: u8,
    /// The logical foreground and background colours.
    pub colours: (u8, u8),
}

pub struct Scene {
    pub mode: Mode,
    /// The physical colours of `Deep` and `Bright`.
    pub palette: [u8; 2],
    /// The shapes from back to front, each with its logical colour.
    pub figures: Vec<(Figure, u8)>,
    pub cells: Vec<Option<Cell>>,
    pub cursor: Option<(usize, usize)>,
    /// The places where a click presses a key.
    pub buttons: Vec<(Rect, Key)>,
    /// What a screen reader should say about the scene.
    pub narration: String,
}

impl Scene {
    pub fn new(mode: Mode, palette: [u8; 2]) -> Self {
        Self {
            mode,
            palette,
            figures: Vec::new(),
            cells: vec![None; COLUMNS * ROWS],
            cursor: None,
            buttons: Vec::new(),
            narration: String::new(),
        }
    }

    pub fn has_colour(&self) -> bool {
        self.mode == Mode::FOUR_COLOUR
    }

    pub fn add(&mut self, figure: Figure, ink: Ink) {
        let colour = if self.has_colour() {
            ink as u8
        } else {
            u8::from(ink != Ink::Black)
        };
        self.figures.push((figure, colour));
    }

    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        self.add(Figure::Fill(rect), ink);
    }

    pub fn tone(&mut self, rect: Rect, pattern: Glyph, ink: Ink) {
        self.add(Figure::Tone(rect, pattern), ink);
    }

    /// Fills with `Deep`, or in MODE 4 with a pattern that stands for it.
    pub fn wash(&mut self, rect: Rect, pattern: Glyph) {
        if self.has_colour() {
            self.fill(rect, Ink::Deep);
        } else {
            self.fill(rect, Ink::Black);
            self.tone(rect, pattern, Ink::White);
        }
    }

    /// Fills a rectangle, except for its four corner pixels.
    pub fn rounded(&mut self, rect: Rect, ink: Ink) {
        self.fill(rect.inset(1, 0), ink);
        self.fill(rect.inset(0, 1), ink);
    }

    pub fn outline(&mut self, rect: Rect, ink: Ink) {
        for (x, y) in [(rect.x, rect.y), (rect.right() - 1, rect.bottom() - 1)] {
            self.fill(Rect::new(rect.x, y, rect.width, 1), ink);
            self.fill(Rect::new(x, rect.y, 1, rect.height), ink);
        }
    }

    pub fn line(&mut self, from: Point, to: Point, ink: Ink) {
        self.add(Figure::Line(from, to), ink);
    }

    pub fn dotted_line(&mut self, from: Point, to: Point, ink: Ink) {
        self.add(Figure::DottedLine(from, to), ink);
    }

    /// Draws a line two pixels thick.
    pub fn bold_line(&mut self, from: Point, to: Point, ink: Ink) {
        for (dx, dy) in [(0, 0), (-1, 0), (0, -1), (-1, -1)] {
            self.line((from.0 + dx, from.1 + dy), (to.0 + dx, to.1 + dy), ink);
        }
    }

    /// Draws text centred on any pixel, with no background.
    pub fn label(&mut self, (x, y): Point, text: &str, ink: Ink) {
        let left = x - 4 * text.chars().count() as i32;
        for (index, character) in (0..).zip(text.chars()) {
            let corner = (left + 8 * index, y - 3);
            self.add(Figure::Letter(corner, font::code_of(character)), ink);
        }
    }

    pub fn text(&mut self, column: usize, row: usize, text: &str, style: Style) {
        debug_assert!(
            column + text.chars().count() <= COLUMNS,
            "{text:?} runs off the screen"
        );
        let colours = match (style, self.has_colour()) {
            (Style::Plain, true) => (3, 0),
            (Style::Accent, true) => (2, 0),
            (Style::Marked, true) => (0, 2),
            (Style::Heading | Style::Bar, true) => (3, 1),
            (Style::Key, true) => (2, 1),
            (Style::Quiet, true) => (1, 0),
            (Style::Inverse, true) => (0, 3),
            (Style::Solid, true) => (1, 1),
            (Style::Marked | Style::Heading | Style::Inverse, false) => (0, 1),
            (_, false) => (1, 0),
        };
        let cells = &mut self.cells[row * COLUMNS..][column..COLUMNS];
        for (cell, code) in cells.iter_mut().zip(text.chars().map(font::code_of)) {
            *cell = Some(Cell { code, colours });
        }
    }

    /// Letters touch the top of their cells, so this starts each coloured background a pixel higher.
    pub fn raise_backgrounds(&mut self) {
        let background = |cell: &Option<Cell>| cell.map_or(0, |cell| cell.colours.1);
        for (row, cells) in (0..).zip(self.cells.chunks(COLUMNS)).skip(1) {
            let mut x = 0;
            for run in cells.chunk_by(|a, b| background(a) == background(b)) {
                let edge = Rect::new(x, 8 * row - 1, 8 * run.len() as i32, 1);
                let colour = background(&run[0]);
                if colour != 0 {
                    self.figures.push((Figure::Fill(edge), colour));
                }
                x = edge.right();
            }
        }
    }

    pub fn centred_text(&mut self, columns: Range<usize>, row: usize, text: &str, style: Style) {
        let margin = columns.len().saturating_sub(text.len()).div_ceil(2);
        self.text(columns.start + margin, row, text, style);
    }

    /// Writes text, and pads it with spaces to the right-hand edge.
    pub fn text_to_edge(&mut self, column: usize, row: usize, text: &str, style: Style) {
        self.text(column, row, &" ".repeat(COLUMNS - column), style);
        self.text(column, row, text, style);
    }
}
