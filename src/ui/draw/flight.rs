//! The animation of a piece that moves through the air from one square to another.

use super::geometry::Point;

/// How far a moving piece has come.
#[derive(Clone, Copy)]
pub struct Flight {
    pub frame: u32,
    pub frames: u32,
}

impl Flight {
    pub fn next(self) -> Option<Self> {
        (self.frame + 1 < self.frames).then_some(Self {
            frame: self.frame + 1,
            ..self
        })
    }

    /// Where the piece is now, on a parabola that rises `height` above the straight line.
    pub fn along(self, from: Point, to: Point, height: i32) -> Point {
        let (gone, all) = (self.frame as i32, self.frames as i32);
        let between = |from: i32, to: i32| from + (to - from) * gone / all;
        let rise = 4 * height * gone * (all - gone) / (all * all);
        (between(from.0, to.0), between(from.1, to.1) - rise)
    }
}
