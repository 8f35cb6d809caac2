//! PLOT, the graphics window, and text at the graphics cursor.

use super::raster::{Line, Point};
use super::screen::{HEIGHT, Mode, Paint, Screen, WIDTH};
use crate::beeb::font::{Font, Glyph};

/// A position as programs give it: four units to a pixel, wrapping at 16 bits.
type Units = (i16, i16);

/// In pixels from the bottom left, edges included.
#[derive(Clone, Copy)]
struct Window {
    left: i32,
    bottom: i32,
    right: i32,
    top: i32,
}

const WHOLE_SCREEN: Window = Window { left: 0, bottom: 0, right: WIDTH as i32 - 1, top: HEIGHT as i32 - 1 };

impl Window {
    fn contains(self, (x, y): Point) -> bool {
        (self.left..=self.right).contains(&x) && (self.bottom..=self.top).contains(&y)
    }
}

pub struct Graphics {
    /// Foreground, then background.
    paints: [Paint; 2],
    window: Window,
    origin: Units,
    point: Units,
    cursor: Point,
    previous: Point,
}

impl Graphics {
    pub fn new(mode: Mode) -> Self {
        Self {
            paints: mode.default_colours().map(|colour| Paint { keep: 0, flip: colour }),
            window: WHOLE_SCREEN,
            origin: (0, 0),
            point: (0, 0),
            cursor: (0, 0),
            previous: (0, 0),
        }
    }

    pub fn reset_colours(&mut self, mode: Mode) {
        self.paints = Self::new(mode).paints;
    }

    pub fn reset_window(&mut self) {
        (self.window, self.origin) = (WHOLE_SCREEN, (0, 0));
        self.place_cursor((0, 0));
    }

    pub fn set_colour(&mut self, mode: Mode, action: u8, colour: u8) {
        let (logical, all) = (mode.logical(colour), mode.logical(u8::MAX));
        let (keep, flip) = match action & 7 {
            0 => (0, logical),
            1 => (!logical, logical),
            2 => (logical, 0),
            3 => (all, logical),
            4 => (all, all),
            _ => (all, 0),
        };
        self.paints[usize::from(colour >> 7)] = Paint { keep, flip };
    }

    pub fn set_window(&mut self, bottom_left: Units, top_right: Units) {
        let ((left, bottom), (right, top)) = (self.pixel(bottom_left), self.pixel(top_right));
        let on_screen = WHOLE_SCREEN.contains((left, bottom)) && WHOLE_SCREEN.contains((right, top));
        if on_screen && left <= right && bottom <= top {
            self.window = Window { left, bottom, right, top };
        }
    }

    pub fn set_origin(&mut self, origin: Units) {
        self.origin = origin;
        self.place_cursor(self.cursor);
    }

    pub fn clear(&self, screen: &mut Screen) {
        for y in self.window.bottom..=self.window.top {
            self.span(screen, y, self.window.left, self.window.right, self.paints[1]);
        }
    }

    pub fn plot(&mut self, screen: &mut Screen, kind: u8, (x, y): Units) {
        let base = if kind & 4 == 0 { self.point } else { (0, 0) };
        self.point = (base.0.wrapping_add(x), base.1.wrapping_add(y));
        let corners = [self.previous, self.cursor, self.pixel(self.point)];
        [_, self.previous, self.cursor] = corners;
        let all = screen.mode.logical(u8::MAX);
        let paint = match kind & 3 {
            0 => return,
            1 => self.paints[0],
            2 => Paint { keep: all, flip: all },
            _ => self.paints[1],
        };
        match kind {
            0..32 => self.line(screen, kind, paint),
            64..72 => self.dot(screen, self.cursor, paint),
            80..88 => self.triangle(screen, corners, paint),
            _ => {}
        }
    }

    fn pixel(&self, (x, y): Units) -> Point {
        (i32::from(x.wrapping_add(self.origin.0) >> 2), i32::from(y.wrapping_add(self.origin.1) >> 2))
    }

    fn place_cursor(&mut self, (x, y): Point) {
        let units = |pixel: i32, origin: i16| ((pixel * 4) as i16).wrapping_sub(origin);
        self.point = (units(x, self.origin.0), units(y, self.origin.1));
        self.cursor = self.pixel(self.point);
    }

    fn span(&self, screen: &mut Screen, y: i32, left: i32, right: i32, paint: Paint) {
        let (left, right) = (left.max(self.window.left), right.min(self.window.right));
        if left <= right && self.window.contains((left, y)) {
            screen.paint(HEIGHT - 1 - y as usize, left as usize..right as usize + 1, paint);
        }
    }

    fn dot(&self, screen: &mut Screen, (x, y): Point, paint: Paint) {
        self.span(screen, y, x, x, paint);
    }

    fn line(&self, screen: &mut Screen, kind: u8, paint: Paint) {
        let (from, to) = (self.previous, self.cursor);
        for pixel in Line::new(from, to).pixels(WIDTH as i32) {
            let distance = (pixel.0 - from.0).abs().max((pixel.1 - from.1).abs());
            let omitted = kind & 8 != 0 && pixel == to || kind & 16 != 0 && distance % 2 == 1;
            if !omitted {
                self.dot(screen, pixel, paint);
            }
        }
    }

    fn triangle(&self, screen: &mut Screen, [a, b, c]: [Point; 3], paint: Paint) {
        let edges = [Line::new(a, b), Line::new(b, c), Line::new(c, a)];
        let (bottom, top) = (a.1.min(b.1).min(c.1), a.1.max(b.1).max(c.1));
        for y in bottom.max(self.window.bottom)..=top.min(self.window.top) {
            let spans = edges.iter().filter_map(|edge| edge.span(y)).map(|span| span.into_inner());
            if let Some((left, right)) = spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) {
                self.span(screen, y, left, right, paint);
            }
        }
    }

    /// Obeys a character, or a code that moves the cursor, after VDU 5.
    pub fn type_code(&mut self, screen: &mut Screen, font: &Font, code: u8, parameters: &[u8]) {
        let Window { left, top, .. } = self.window;
        match code {
            8 => self.step((-8, 0)),
            9 => self.step((8, 0)),
            10 => self.step((0, -8)),
            11 => self.step((0, 8)),
            12 => {
                self.clear(screen);
                self.place_cursor((left, top));
            }
            13 => self.place_cursor((left, self.cursor.1)),
            30 => self.place_cursor((left, top)),
            31 => self.place_cursor((left + 8 * i32::from(parameters[0]), top - 8 * i32::from(parameters[1]))),
            127 => {
                self.step((-8, 0));
                self.stamp(screen, [u8::MAX; 8], self.paints[1]);
            }
            _ => {
                self.stamp(screen, font.glyph(code), self.paints[0]);
                self.step((8, 0));
            }
        }
    }

    fn stamp(&self, screen: &mut Screen, glyph: Glyph, paint: Paint) {
        for (down, dots) in (0..).zip(glyph) {
            for across in (0..8).filter(|across| dots << across & 0x80 != 0) {
                self.dot(screen, (self.cursor.0 + across, self.cursor.1 - down), paint);
            }
        }
    }

    fn step(&mut self, (across, up): Point) {
        let window = self.window;
        let (mut x, mut y) = (self.cursor.0 + across, self.cursor.1 + up);
        if window.contains(self.cursor) {
            if x > window.right {
                (x, y) = (window.left, y - 8);
            } else if x < window.left {
                (x, y) = (window.right - 7, y + 8);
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
