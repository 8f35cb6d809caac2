//! Builds a tour of any rectangle in linear time: solve a small *root* block round the start, then grow it.
//!
//! A tour that passes through a corner of its block must use both of that corner's leaps. So the
//! next block can always be joined there: drop one of those leaps, go out from one end of it,
//! cover the new block, and come back to the other end. That detour, an *ear*, passes through the
//! new block's far corners, so the same can be done again. Each shape of ear is solved once.

use super::existence;
use super::problem::{LEAPS, Problem, is_leap};
use super::route::Route;
use crate::puzzles::model::{Square, Verdict};

/// The start is kept this far from any side that grows, so that its own leaps are never dropped.
const MARGIN: i32 = 2;

/// Ears are described as if they grew rightwards, from a block that ends at x = -1.
const DROPPED_LEAP: [Square; 2] = [Square::new(-1, 0), Square::new(-2, 2)];

/// How a board is cut, which depends on its shorter side.
struct Plan {
    ear_length: i32,
    min_root_length: i32,
    ear_ends: [Square; 2],
    /// On a board four high, an ear covers only half of its block, and its mirror image the rest.
    halves: bool,
}

impl Plan {
    fn for_height(height: i32) -> Self {
        let (ear_length, min_root_length, ear_ends) = match height {
            3 => (4, 9, [Square::new(0, 2), Square::new(0, 1)]),
            4 => (3, 5, [Square::new(1, 1), Square::new(0, 3)]),
            _ => (6, 5, [Square::new(0, 2), Square::new(0, 1)]),
        };
        Self {
            ear_length,
            min_root_length,
            ear_ends,
            halves: height == 4,
        }
    }

    /// Where the root block begins and ends along one axis. Ears fill the rest exactly.
    fn root_span(&self, side: i32, start: i32) -> (i32, i32) {
        let whole_ears = |room: i32| (room - MARGIN).max(0) / self.ear_length * self.ear_length;
        let (mut first, mut end) = (whole_ears(start), side - whole_ears(side - 1 - start));
        while end - first < self.min_root_length.min(side) {
            if first > 0 {
                first -= self.ear_length
            } else {
                end += self.ear_length
            }
        }
        (first, end)
    }

    /// Finds an ear: the path that replaces the dropped leap, including that leap's two squares.
    fn ear(&self, breadth: i32) -> Option<Vec<Square>> {
        let [first, last] = self.ear_ends;
        let half = |square: Square| square.is_light() == matches!(square.y, 1 | 2);
        let squares = Square::all((self.ear_length, breadth))
            .filter(|&square| !self.halves || half(square) == half(first));
        let path = Route::new(first, squares, |end| end == last, &[]).finish()?;
        Some([&DROPPED_LEAP[..1], &path, &DROPPED_LEAP[1..]].concat())
    }
}

/// One side of a block, from which ears grow outwards.
#[derive(Clone, Copy)]
struct Side {
    /// The first square outside the block, next to the corner that is used.
    origin: Square,
    outwards: (i32, i32),
    along: (i32, i32),
    breadth: i32,
    /// How far it is to the edge of the board.
    room: i32,
}

impl Side {
    fn place(&self, square: Square) -> Square {
        let dx = self.outwards.0 * square.x + self.along.0 * square.y;
        let dy = self.outwards.1 * square.x + self.along.1 * square.y;
        self.origin.plus((dx, dy))
    }

    fn mirrored(self) -> Self {
        Self {
            origin: self.place(Square::new(0, self.breadth - 1)),
            along: (-self.along.0, -self.along.1),
            ..self
        }
    }
}

/// A finished tour, which iterates over its squares. Each square stores the numbers of its two leaps XORed
/// together, so the way in gives the way out.
pub struct Links {
    size: (i32, i32),
    leaps: Vec<u8>,
    here: Square,
    way_in: u8,
    left: usize,
    transposed: bool,
}

impl Links {
    /// What to XOR into which squares, to add the path's leaps or to take them away again.
    fn changes(&self, path: impl Iterator<Item = Square>) -> Vec<(i32, u8)> {
        let path: Vec<Square> = path.collect();
        let change = |from: Square, to: Square| {
            let leap = LEAPS.iter().position(|&leap| leap == to.minus(from));
            (from.y * self.size.0 + from.x, leap.unwrap_or(0) as u8)
        };
        path.windows(2)
            .flat_map(|pair| [change(pair[0], pair[1]), change(pair[1], pair[0])])
            .collect()
    }

    fn apply(&mut self, changes: &[(i32, u8)], offset: i32) {
        for &(cell, leap) in changes {
            self.leaps[(cell + offset) as usize] ^= leap;
        }
    }

    fn grow(&mut self, side: Side, ear: &[Square], ear_length: i32) {
        // Going round to the ear's first square again is what takes the dropped leap away.
        let cycle = ear.iter().chain(&ear[..1]);
        let changes = self.changes(cycle.map(|&square| side.place(square)));
        let stride = side.outwards.1 * self.size.0 + side.outwards.0;
        for distance in (0..side.room).step_by(ear_length as usize) {
            self.apply(&changes, distance * stride);
        }
    }
}

impl Iterator for Links {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.left = self.left.checked_sub(1)?;
        let square = self.here;
        let way_out = (self.leaps[(square.y * self.size.0 + square.x) as usize] ^ self.way_in) & 7;
        self.here = square.plus(LEAPS[usize::from(way_out)]);
        self.way_in = way_out ^ 4;
        Some(if self.transposed {
            square.transposed()
        } else {
            square
        })
    }
}

pub fn tour(problem: Problem) -> Verdict<Links> {
    if let Some(obstacle) = existence::obstacle(problem) {
        return Verdict::Impossible(obstacle.into());
    }
    let transposed = problem.size.1 > problem.size.0;
    // Only a board that is one block can fail, and then the search of it was complete.
    let Some(mut links) = build(problem.transposed_if(transposed)) else {
        return Verdict::exhausted();
    };
    links.transposed = transposed;
    Verdict::Solved(links)
}

/// Builds the tour of a board that is no higher than it is wide.
fn build(problem: Problem) -> Option<Links> {
    let Problem { start, closed, .. } = problem;
    let (width, height) = problem.size;
    let plan = Plan::for_height(height);
    let (left, right) = plan.root_span(width, start.x);
    let (top, bottom) = plan.root_span(height, start.y);
    let across = |x, dx, room| Side {
        origin: Square::new(x, top),
        outwards: (dx, 0),
        along: (0, 1),
        breadth: bottom - top,
        room,
    };
    let upright = |x, breadth| {
        [(top - 1, -1, top), (bottom, 1, height - bottom)].map(|(y, dy, room)| Side {
            origin: Square::new(x, y),
            outwards: (0, dy),
            along: (1, 0),
            breadth,
            room,
        })
    };
    let mut sides = vec![across(left - 1, -1, left), across(right, 1, width - right)];
    if plan.halves {
        sides.extend([sides[0].mirrored(), sides[1].mirrored()]);
    }
    sides.extend(upright(left, right - left));
    sides.retain(|side| side.room > 0);

    let required: Vec<_> = sides
        .iter()
        .map(|side| DROPPED_LEAP.map(|square| side.place(square)))
        .collect();
    let root = Square::all((right - left, bottom - top)).map(|square| square.plus((left, top)));
    let path = Route::new(start, root, |end| !closed || is_leap(end, start), &required).finish()?;
    let area = problem.area();
    let mut links = Links {
        size: problem.size,
        leaps: vec![0; area],
        here: start,
        way_in: 0,
        left: area,
        transposed: false,
    };
    links.apply(&links.changes(path.into_iter()), 0);

    if bottom - top < height {
        let ears_beside_root = (0..left)
            .step_by(plan.ear_length as usize)
            .chain((right..width).step_by(plan.ear_length as usize));
        sides.extend(ears_beside_root.flat_map(|x| upright(x, plan.ear_length)));
    }
    sides.sort_by_key(|side| side.breadth);
    for alike in sides.chunk_by(|a, b| a.breadth == b.breadth) {
        let ear = plan.ear(alike[0].breadth)?;
        for &side in alike {
            links.grow(side, &ear, plan.ear_length);
        }
    }
    Some(links)
}
