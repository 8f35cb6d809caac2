//! A description of a whole MODE 129 or MODE 4 screen: shapes, with a grid of text on top.

use crate::beeb::font::{self, Glyph};
use crate::beeb::vdu::mode::Mode;
use crate::input::Key;

pub const COLUMNS: usize = 40;
pub const ROWS: usize = 32;

pub type Point = (i32, i32);

pub const HALF_TONE: Glyph = [0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55];
pub const QUARTER_TONE: Glyph = [0xAA, 0, 0x55, 0, 0xAA, 0, 0x55, 0];
pub const EIGHTH_TONE: Glyph = [0x88, 0, 0x22, 0, 0x88, 0, 0x22, 0];

/// A scene can be in either of two modes.
pub fn other_mode(mode: Mode) -> Mode {
    if mode == Mode::FOUR_COLOUR {
        Mode::TWO_COLOUR
    } else {
        Mode::FOUR_COLOUR
    }
}

/// A program chooses `Deep` and `Bright`. MODE 4 shows both as white.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Black,
    Deep,
    Bright,
    White,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Style {
    Plain,
    Accent,
    /// Stands out from the lines around it.
    Marked,
    Heading,
    /// On a band of colour, or plain in MODE 4.
    Bar,
    /// Picked out on such a band.
    Key,
}

pub type StyledLine = (String, Style);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn around((x, y): Point, width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    pub fn of_cells(column: usize, row: usize, columns: usize, rows: usize) -> Self {
        Self::new(
            8 * column as i32,
            8 * row as i32,
            8 * columns as i32,
            8 * rows as i32,
        )
    }

    /// Just past the edge, as is `bottom`.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn grown(self, by: i32) -> Self {
        Self::new(
            self.x - by,
            self.y - by,
            self.width + 2 * by,
            self.height + 2 * by,
        )
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (width, height) = (
            self.right().min(other.right()) - x,
            self.bottom().min(other.bottom()) - y,
        );
        (width > 0 && height > 0).then_some(Self::new(x, y, width, height))
    }

    /// The columns and rows of text that lie wholly inside.
    pub fn cells(self) -> (std::ops::Range<usize>, std::ops::Range<usize>) {
        let inside = |from: i32, to: i32| (from as usize).div_ceil(8)..to as usize / 8;
        (inside(self.x, self.right()), inside(self.y, self.bottom()))
    }
}

#[derive(Clone, Copy, Hash)]
pub enum Figure {
    Fill(Rect),
    /// Only the lit dots of the pattern, which is aligned with the screen.
    Tone(Rect, Glyph),
    Line {
        from: Point,
        to: Point,
        dotted: bool,
    },
    Stamp(Point, Glyph),
    Letter(Point, u8),
}

impl Figure {
    pub fn bounds(self) -> Rect {
        match self {
            Self::Fill(rect) | Self::Tone(rect, _) => rect,
            Self::Line { from, to, .. } => Rect::new(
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
    /// Logical foreground, then background.
    pub colours: (u8, u8),
}

pub struct Scene {
    pub mode: Mode,
    /// The physical colours of `Deep` and `Bright`.
    pub palette: [u8; 2],
    /// From back to front, each with its logical colour.
    pub figures: Vec<(Figure, u8)>,
    pub cells: Vec<Option<Cell>>,
    pub cursor: Option<(usize, usize)>,
    /// The places where a click presses a key.
    pub buttons: Vec<(Rect, Key)>,
    /// What a screen reader should say of it.
    pub narration: String,
}

impl Scene {
    pub fn new(mode: Mode, palette: [u8; 2]) -> Self {
        let cells = vec![None; COLUMNS * ROWS];
        Self {
            mode,
            palette,
            figures: Vec::new(),
            cells,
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

    /// A rectangle without its four corner pixels.
    pub fn rounded(&mut self, rect: Rect, ink: Ink) {
        self.fill(
            Rect {
                x: rect.x + 1,
                width: rect.width - 2,
                ..rect
            },
            ink,
        );
        self.fill(
            Rect {
                y: rect.y + 1,
                height: rect.height - 2,
                ..rect
            },
            ink,
        );
    }

    pub fn outline(&mut self, rect: Rect, ink: Ink) {
        for (x, y) in [(rect.x, rect.y), (rect.right() - 1, rect.bottom() - 1)] {
            self.fill(
                Rect {
                    y,
                    height: 1,
                    ..rect
                },
                ink,
            );
            self.fill(
                Rect {
                    x,
                    width: 1,
                    ..rect
                },
                ink,
            );
        }
    }

    pub fn line(&mut self, from: Point, to: Point, ink: Ink) {
        self.add(
            Figure::Line {
                from,
                to,
                dotted: false,
            },
            ink,
        );
    }

    pub fn dotted_line(&mut self, from: Point, to: Point, ink: Ink) {
        self.add(
            Figure::Line {
                from,
                to,
                dotted: true,
            },
            ink,
        );
    }

    /// Two pixels thick.
    pub fn bold_line(&mut self, from: Point, to: Point, ink: Ink) {
        for (dx, dy) in [(0, 0), (-1, 0), (0, -1), (-1, -1)] {
            self.line((from.0 + dx, from.1 + dy), (to.0 + dx, to.1 + dy), ink);
        }
    }

    /// Text centred on any pixel, with no background.
    pub fn label(&mut self, (x, y): Point, text: &str, ink: Ink) {
        let left = x - 4 * text.chars().count() as i32;
        for (index, character) in (0..).zip(text.chars()) {
            self.add(
                Figure::Letter((left + 8 * index, y - 3), font::code_of(character)),
                ink,
            );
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
            (Style::Marked | Style::Heading, false) => (0, 1),
            (_, false) => (1, 0),
        };
        for (cell, character) in self.cells[row * COLUMNS..][column..COLUMNS]
            .iter_mut()
            .zip(text.chars())
        {
            *cell = Some(Cell {
                code: font::code_of(character),
                colours,
            });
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

    pub fn centred_text(
        &mut self,
        columns: std::ops::Range<usize>,
        row: usize,
        text: &str,
        style: Style,
    ) {
        self.text(
            columns.start + columns.len().saturating_sub(text.len()).div_ceil(2),
            row,
            text,
            style,
        );
    }

    /// Text padded to the right-hand edge.
    pub fn text_to_edge(&mut self, column: usize, row: usize, text: &str, style: Style) {
        self.text(column, row, &" ".repeat(COLUMNS - column), style);
        self.text(column, row, text, style);
    }
}
