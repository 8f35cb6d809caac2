//! Text at the text cursor: its window, its movement and scrolling.

use super::codes;
use super::mode::Mode;
use super::screen::{Area, ScreenMemory, Scroll};
use crate::beeb::font::{self, Font};
use crate::beeb::teletext::shapes;

#[derive(Clone)]
pub struct Text {
    /// How many times the cursor has gone down a row on this page, for paged mode (VDU 14).
    pub line_feeds: usize,
    /// The logical foreground and background colours.
    pub colours: [u8; 2],
    window: Area,
    column: usize,
    row: usize,
}

impl Text {
    pub fn new(mode: Mode) -> Self {
        let window = Area {
            columns: 0..mode.columns,
            rows: 0..mode.rows,
        };
        Self {
            colours: mode.default_colours(),
            line_feeds: 0,
            window,
            column: 0,
            row: 0,
        }
    }

    pub fn cursor(&self) -> (usize, usize) {
        (self.column, self.row)
    }

    /// The cursor's column and row, counted from the top left of the window.
    pub fn position(&self) -> (usize, usize) {
        let Area { columns, rows } = &self.window;
        (self.column - columns.start, self.row - rows.start)
    }

    pub fn is_on_last_row(&self) -> bool {
        self.row + 1 == self.window.rows.end
    }

    /// The cell at an offset from another. It wraps from row to row, and from the window's end to its start.
    pub fn cell_beyond(
        &self,
        (column, row): (usize, usize),
        (across, down): (i32, i32),
    ) -> (usize, usize) {
        let Area { columns, rows } = &self.window;
        let width = columns.len() as i32;
        let index = (row as i32 - rows.start as i32 + down) * width + column as i32
            - columns.start as i32
            + across;
        let index = index.rem_euclid(width * rows.len() as i32) as usize;
        let (down, across) = (index / columns.len(), index % columns.len());
        (columns.start + across, rows.start + down)
    }

    pub fn reset_window(&mut self, mode: Mode) {
        *self = Self {
            colours: self.colours,
            ..Self::new(mode)
        };
    }

    pub fn set_window(&mut self, mode: Mode, edges: &[u8]) {
        let [left, bottom, right, top] = std::array::from_fn(|edge| usize::from(edges[edge]));
        if left <= right && right < mode.columns && top <= bottom && bottom < mode.rows {
            self.window = Area {
                columns: left..right + 1,
                rows: top..bottom + 1,
            };
            if !self.contains(self.column, self.row) {
                self.home();
            }
        }
    }

    /// Obeys a character, or a code that moves the cursor.
    pub fn type_code(
        &mut self,
        screen: &mut ScreenMemory,
        font: &Font,
        code: u8,
        parameters: &[u8],
    ) {
        match code {
            codes::LEFT => self.left(screen),
            codes::RIGHT => self.right(screen),
            codes::DOWN => self.down(screen),
            codes::UP => self.up(screen),
            codes::CLEAR_TEXT => {
                screen.clear(&self.window, self.colours[1]);
                self.line_feeds = 0;
                self.home();
            }
            codes::START_OF_LINE => self.column = self.window.columns.start,
            codes::HOME => self.home(),
            codes::TAB => self.tab(usize::from(parameters[0]), usize::from(parameters[1])),
            codes::DELETE => {
                self.left(screen);
                screen.put(self.cursor(), b' ', [0; 8], self.colours);
            }
            _ => {
                let stored = if screen.mode.is_teletext() {
                    in_teletext_memory(code)
                } else {
                    code
                };
                screen.put(self.cursor(), stored, font.glyph(code), self.colours);
                self.right(screen);
            }
        }
    }

    fn contains(&self, column: usize, row: usize) -> bool {
        self.window.columns.contains(&column) && self.window.rows.contains(&row)
    }

    fn home(&mut self) {
        self.tab(0, 0);
    }

    fn tab(&mut self, across: usize, down: usize) {
        let column = self.window.columns.start + across;
        let row = self.window.rows.start + down;
        if self.contains(column, row) {
            self.column = column;
            self.row = row;
        }
    }

    fn left(&mut self, screen: &mut ScreenMemory) {
        if self.column == self.window.columns.start {
            self.column = self.window.columns.end;
            self.up(screen);
        }
        self.column -= 1;
    }

    fn right(&mut self, screen: &mut ScreenMemory) {
        self.column += 1;
        if self.column == self.window.columns.end {
            self.column = self.window.columns.start;
            self.down(screen);
        }
    }

    fn down(&mut self, screen: &mut ScreenMemory) {
        self.line_feeds = self.line_feeds.saturating_add(1);
        if self.is_on_last_row() {
            screen.scroll(&self.window, Scroll::Up, self.colours[1]);
        } else {
            self.row += 1;
        }
    }

    fn up(&mut self, screen: &mut ScreenMemory) {
        if self.row == self.window.rows.start {
            screen.scroll(&self.window, Scroll::Down, self.colours[1]);
        } else {
            self.row -= 1;
        }
    }
}

/// The code that must be printed to store `stored` in a cell. It undoes `in_teletext_memory`.
pub fn as_printed(mode: Mode, stored: u8) -> u8 {
    let swapped = b"#_`"
        .iter()
        .find(|&&code| mode.is_teletext() && in_teletext_memory(code) == stored);
    swapped.copied().unwrap_or(stored)
}

/// The teletext chip has `#`, `_` and the pound sign in other places than the keyboard does, so the
/// driver swaps them round.
fn in_teletext_memory(code: u8) -> u8 {
    match font::character_of(code) {
        character @ ('#' | '_' | '£') => shapes::code_of(character),
        _ => code,
    }
}
