//! The graphics cursor, window and colours, and the shapes that PLOT draws.

use super::codes::{self, action, plot};
use super::mode::Mode;
use super::raster::{Circle, Point, Segment, steps_between};
use super::screen::{Paint, ScreenMemory};
use super::timing;

/// A position in graphics units, as programs give it. Each coordinate wraps at 16 bits.
type Units = (i16, i16);

/// The screen is this many units across and up, whatever the mode.
const SCREEN_UNITS: (usize, usize) = (1280, 1024);

/// The rectangle to which graphics are clipped, in pixels from the bottom left, with its edges included.
#[derive(Clone, Copy)]
pub struct Window {
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
    pub top: i32,
}

impl Window {
    fn whole(mode: Mode) -> Self {
        Self {
            left: 0,
            bottom: 0,
            right: mode.size.0 as i32 - 1,
            top: mode.size.1 as i32 - 1,
        }
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.left..=self.right).contains(&x) && (self.bottom..=self.top).contains(&y)
    }
}

#[derive(Clone)]
pub struct Graphics {
    mode: Mode,
    /// How far units are shifted right to make pixels, across and up.
    shifts: (u32, u32),
    /// How the foreground colour, and then the background colour, change a pixel.
    pub paints: [Paint; 2],
    /// The logical colour that fills take for the background.
    background: u8,
    pub window: Window,
    origin: Units,
    /// The graphics cursor in units from the origin. `cursor` is the same place in pixels.
    point: Units,
    pub cursor: Point,
    previous: Point,
}

impl Graphics {
    pub fn new(mode: Mode) -> Self {
        let across = (SCREEN_UNITS.0 / mode.size.0).ilog2();
        let up = (SCREEN_UNITS.1 / mode.size.1).ilog2();
        Self {
            mode,
            shifts: (across, up),
            paints: mode.default_colours().map(|colour| Paint {
                keep: 0,
                flip: colour,
            }),
            background: 0,
            window: Window::whole(mode),
            origin: (0, 0),
            point: (0, 0),
            cursor: (0, 0),
            previous: (0, 0),
        }
    }

    pub fn reset_colours(&mut self) {
        self.paints = Self::new(self.mode).paints;
        self.background = 0;
    }

    pub fn reset_window(&mut self) {
        self.window = Window::whole(self.mode);
        self.origin = (0, 0);
        self.place_cursor((0, 0));
    }

    pub fn set_colour(&mut self, action: u8, colour: u8) {
        let (logical, all) = (self.mode.logical(colour), self.mode.last_colour());
        let (keep, flip) = match action & 7 {
            action::SET => (0, logical),
            action::OR => (!logical, logical),
            action::AND => (logical, 0),
            action::EOR => (all, logical),
            action::INVERT => (all, all),
            _ => (all, 0),
        };
        self.paints[usize::from(colour >= codes::BACKGROUND)] = Paint { keep, flip };
        if colour >= codes::BACKGROUND {
            self.background = logical;
        }
    }

    pub fn set_window(&mut self, bottom_left: Units, top_right: Units) {
        let ((left, bottom), (right, top)) = (self.pixel(bottom_left), self.pixel(top_right));
        let screen = Window::whole(self.mode);
        let on_screen = screen.contains((left, bottom)) && screen.contains((right, top));
        if on_screen && left <= right && bottom <= top {
            self.window = Window {
                left,
                bottom,
                right,
                top,
            };
        }
    }

    pub fn set_origin(&mut self, origin: Units) {
        self.origin = origin;
        self.place_cursor(self.cursor);
    }

    pub fn clear(&self, screen: &mut ScreenMemory) {
        let window = self.window;
        for y in window.bottom..=window.top {
            self.span(screen, y, window.left, window.right, self.paints[1]);
        }
    }

    pub fn plot(&mut self, screen: &mut ScreenMemory, kind: u8, (x, y): Units) {
        screen.spend(timing::PLOT);
        let base = if kind & plot::ABSOLUTE == 0 {
            self.point
        } else {
            (0, 0)
        };
        self.point = (base.0.wrapping_add(x), base.1.wrapping_add(y));
        let corners = [self.previous, self.cursor, self.pixel(self.point)];
        [_, self.previous, self.cursor] = corners;
        let all = self.mode.last_colour();
        let paint = match kind & plot::INK_BITS {
            plot::MOVE => return,
            plot::FOREGROUND => self.paints[0],
            plot::INVERSE => Paint {
                keep: all,
                flip: all,
            },
            _ => self.paints[1],
        };
        match kind & plot::SHAPE_BITS {
            plot::LINE..plot::POINT => self.line(screen, kind, paint),
            plot::POINT => self.dot(screen, self.cursor, paint),
            plot::TRIANGLE => self.polygon(screen, &corners, paint),
            plot::PARALLELOGRAM => {
                let [a, b, c] = corners;
                let fourth = (a.0 - b.0 + c.0, a.1 - b.1 + c.1);
                self.polygon(screen, &[a, b, c, fourth], paint);
            }
            plot::RECTANGLE => self.rectangle(screen, paint),
            plot::ROW_OF_BACKGROUND => self.fill_row(screen, true, paint),
            plot::ROW_TO_BACKGROUND => self.fill_row(screen, false, paint),
            plot::FLOOD => self.flood(screen, paint),
            shape @ (plot::CIRCLE | plot::DISC) => self.circle(screen, shape == plot::DISC, paint),
            _ => {}
        }
    }

    /// The logical colour at a position, if it is in the window.
    pub fn colour_at(&self, screen: &ScreenMemory, position: Units) -> Option<u8> {
        self.colour_of(screen, self.pixel(position))
    }

    fn colour_of(&self, screen: &ScreenMemory, (x, y): Point) -> Option<u8> {
        self.window
            .contains((x, y))
            .then(|| screen.pixel(x as usize, self.mode.size.1 - 1 - y as usize))
    }

    /// The ends of the run of background (or of non-background) pixels along the row through a pixel.
    fn run_through(
        &self,
        screen: &ScreenMemory,
        (x, y): Point,
        of_background: bool,
    ) -> Option<(i32, i32)> {
        let belongs = |&x: &i32| {
            self.colour_of(screen, (x, y))
                .is_some_and(|colour| (colour == self.background) == of_background)
        };
        let left = (0..=x).rev().take_while(belongs).last()?;
        let right = (x..).take_while(belongs).last()?;
        Some((left, right))
    }

    fn fill_row(&mut self, screen: &mut ScreenMemory, of_background: bool, paint: Paint) {
        let (x, y) = self.cursor;
        if let Some((left, right)) = self.run_through(screen, (x, y), of_background) {
            let left = if of_background { left } else { x };
            self.span(screen, y, left, right, paint);
            self.previous = (left, y);
            self.place_cursor((right, y));
        }
    }

    fn flood(&self, screen: &mut ScreenMemory, paint: Paint) {
        if (self.background & paint.keep) ^ paint.flip == self.background {
            return;
        }
        let mut seeds = vec![self.cursor];
        while let Some((x, y)) = seeds.pop() {
            if let Some((left, right)) = self.run_through(screen, (x, y), true) {
                self.span(screen, y, left, right, paint);
                screen.spend(timing::PIXEL / 4 * (right - left) as u32);
                seeds.extend((left..=right).flat_map(|x| [(x, y - 1), (x, y + 1)]));
            }
        }
    }

    fn pixel(&self, (x, y): Units) -> Point {
        let (x, y) = (x.wrapping_add(self.origin.0), y.wrapping_add(self.origin.1));
        (i32::from(x >> self.shifts.0), i32::from(y >> self.shifts.1))
    }

    pub fn place_cursor(&mut self, (x, y): Point) {
        let (x, y) = ((x << self.shifts.0) as i16, (y << self.shifts.1) as i16);
        self.point = (x.wrapping_sub(self.origin.0), y.wrapping_sub(self.origin.1));
        self.cursor = self.pixel(self.point);
    }

    fn span(&self, screen: &mut ScreenMemory, y: i32, left: i32, right: i32, paint: Paint) {
        let (left, right) = (left.max(self.window.left), right.min(self.window.right));
        if left <= right && self.window.contains((left, y)) {
            let from_top = self.mode.size.1 - 1 - y as usize;
            screen.paint(from_top, left as usize..right as usize + 1, paint);
        }
    }

    pub fn dot(&self, screen: &mut ScreenMemory, (x, y): Point, paint: Paint) {
        self.span(screen, y, x, x, paint);
    }

    fn line(&self, screen: &mut ScreenMemory, kind: u8, paint: Paint) {
        let (from, to) = (self.previous, self.cursor);
        let line = Segment::new(from, to);
        let limit = self.mode.size.0.max(self.mode.size.1) as i32;
        let distance = |pixel: Point| steps_between(from, pixel);
        let visible = || {
            line.pixels(limit)
                .filter(|&pixel| self.window.contains(pixel))
        };
        // The dots start where the line comes into the window.
        let first_dot = (kind & plot::DOTTED != 0)
            .then(|| visible().map(distance).min())
            .flatten();
        let (micros, mut count) = (screen.micros, 0);
        for pixel in visible() {
            let is_omitted_end = kind & plot::WITHOUT_END != 0 && pixel == to
                || kind & plot::WITHOUT_START != 0 && pixel == from;
            count += 1;
            let is_between_dots = first_dot.is_some_and(|first| (distance(pixel) - first) % 2 == 1);
            if !is_omitted_end && !is_between_dots {
                self.dot(screen, pixel, paint);
            }
        }
        // The real machine fills a horizontal line as a span, so it is timed as one.
        let is_level = from.1 == to.1 && first_dot.is_none();
        screen.micros = micros
            + if is_level {
                timing::SPAN + count * timing::SPAN_BYTE / 2
            } else {
                count * timing::PIXEL
            };
    }

    fn polygon(&self, screen: &mut ScreenMemory, corners: &[Point], paint: Paint) {
        let ends = corners.iter().zip(corners.iter().cycle().skip(1));
        let edges = Vec::from_iter(ends.map(|(&from, &to)| Segment::new(from, to)));
        let (bottom, top) = corners
            .iter()
            .fold((i32::MAX, i32::MIN), |(bottom, top), &(_, y)| {
                (bottom.min(y), top.max(y))
            });
        for y in bottom.max(self.window.bottom)..=top.min(self.window.top) {
            screen.spend(timing::TRIANGLE_ROW);
            let spans = edges
                .iter()
                .filter_map(|edge| edge.span(y))
                .map(|span| span.into_inner());
            if let Some((left, right)) = spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) {
                self.span(screen, y, left, right, paint);
            }
        }
    }

    fn rectangle(&self, screen: &mut ScreenMemory, paint: Paint) {
        let (a, b) = (self.previous, self.cursor);
        for y in a.1.min(b.1).max(self.window.bottom)..=a.1.max(b.1).min(self.window.top) {
            self.span(screen, y, a.0.min(b.0), a.0.max(b.0), paint);
        }
    }

    /// Draws a circle or a disc. No pixel is painted twice, since a second exclusive-or would undo the first.
    fn circle(&self, screen: &mut ScreenMemory, is_filled: bool, paint: Paint) {
        let ((x, centre_y), (across, up)) = (self.previous, self.shifts);
        let pixel_width = 1 << across.saturating_sub(up);
        let pixel_height = 1 << up.saturating_sub(across);
        let edge = (self.cursor.0 - x, self.cursor.1 - centre_y);
        let circle = Circle::new(edge, (pixel_width, pixel_height));
        for y in self.window.bottom..=self.window.top {
            let Some(outer) = circle.half_width(y - centre_y) else {
                continue;
            };
            screen.spend(timing::CIRCLE_ROW);
            match circle.inner_edge(y - centre_y, outer) {
                inner if inner > 0 && !is_filled => {
                    self.span(screen, y, x - outer, x - inner, paint);
                    self.span(screen, y, x + inner, x + outer, paint);
                }
                _ => self.span(screen, y, x - outer, x + outer, paint),
            }
        }
    }
}
