//! Text at the graphics cursor, which VDU 5 selects. It wraps within the graphics window, and never scrolls.

use super::codes;
use super::graphics::{Graphics, Window};
use super::raster::Point;
use super::screen::{Paint, ScreenMemory};
use crate::beeb::font::{Font, Glyph};

impl Graphics {
    /// Draws a character, or obeys a code that moves the cursor.
    pub fn type_code(
        &mut self,
        screen: &mut ScreenMemory,
        font: &Font,
        code: u8,
        parameters: &[u8],
    ) {
        let Window { left, top, .. } = self.window;
        match code {
            codes::LEFT => self.step((-8, 0)),
            codes::RIGHT => self.step((8, 0)),
            codes::DOWN => self.step((0, -8)),
            codes::UP => self.step((0, 8)),
            codes::CLEAR_TEXT => {
                self.clear(screen);
                self.place_cursor((left, top));
            }
            codes::START_OF_LINE => self.place_cursor((left, self.cursor.1)),
            codes::HOME => self.place_cursor((left, top)),
            codes::TAB => {
                let (column, row) = (i32::from(parameters[0]), i32::from(parameters[1]));
                self.place_cursor((left + 8 * column, top - 8 * row));
            }
            codes::DELETE => {
                self.step((-8, 0));
                self.stamp(screen, [u8::MAX; 8], self.paints[1]);
            }
            _ => {
                self.stamp(screen, font.glyph(code), self.paints[0]);
                self.step((8, 0));
            }
        }
    }

    fn stamp(&self, screen: &mut ScreenMemory, glyph: Glyph, paint: Paint) {
        for (down, dots) in (0..).zip(glyph) {
            for across in (0..8).filter(|across| (dots << across) & 0x80 != 0) {
                let pixel = (self.cursor.0 + across, self.cursor.1 - down);
                self.dot(screen, pixel, paint);
            }
        }
    }

    fn step(&mut self, (across, up): Point) {
        let window = self.window;
        let (mut x, mut y) = (self.cursor.0 + across, self.cursor.1 + up);
        if window.contains(self.cursor) {
            if x > window.right {
                x = window.left;
                y -= 8;
            } else if x < window.left {
                x = window.right - 7;
                y += 8;
            }
            if y < window.bottom {
                y = window.top;
            } else if y > window.top {
                y = window.bottom + 7;
            }
        }
        self.place_cursor((x, y));
    }
}
