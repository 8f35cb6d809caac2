//! A place on a board.

use std::fmt;
use std::str::FromStr;

/// A column and a row from the top left. They count from 0 here, but from 1 wherever a person sees them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Default)]
pub struct Square {
    pub x: i32,
    pub y: i32,
}

impl Square {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Converts coordinates that count from 1. A huge one is capped at a value that is still off every board.
    pub fn numbered(x: u64, y: u64) -> Self {
        let inner = |number: u64| number.min(1_000_000_000) as i32 - 1;
        Self::new(inner(x), inner(y))
    }

    pub fn plus(self, (dx, dy): (i32, i32)) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub fn minus(self, other: Self) -> (i32, i32) {
        (self.x - other.x, self.y - other.y)
    }

    pub fn is_within(self, (width, height): (i32, i32)) -> bool {
        (0..width).contains(&self.x) && (0..height).contains(&self.y)
    }

    /// Whether it has the colour of the top left corner.
    pub fn is_light(self) -> bool {
        (self.x + self.y) % 2 == 0
    }

    pub fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }

    /// Every square of a board, in reading order.
    pub fn all((width, height): (i32, i32)) -> impl Iterator<Item = Self> {
        (0..height).flat_map(move |y| (0..width).map(move |x| Self::new(x, y)))
    }

    /// Its image under one of a board's 8 symmetries: bit 0 mirrors x, bit 1 mirrors y, bit 2 transposes.
    pub fn image(self, symmetry: usize, (width, height): (i32, i32)) -> Self {
        let Self { x, y } = self;
        let x = if symmetry & 1 == 0 { x } else { width - 1 - x };
        let y = if symmetry & 2 == 0 { y } else { height - 1 - y };
        if symmetry & 4 == 0 {
            Self::new(x, y)
        } else {
            Self::new(y, x)
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.x + 1, self.y + 1)
    }
}

impl FromStr for Square {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok();
        let square = text
            .split_once(',')
            .and_then(|(x, y)| Some(Self::numbered(number(x)?, number(y)?)));
        square.ok_or("a square is X,Y, counted from 1,1 at the top left")
    }
}
