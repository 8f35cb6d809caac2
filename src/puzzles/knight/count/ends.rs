//! Where an open tour may end. The frontier has fewer patterns until an end is chosen, so ends are put as
//! late in reading order as symmetry allows.
//!
//! On an even area, a tour has one light end and one dark. A symmetry that keeps the colours takes the tours
//! that end on one light square to those that end on its image. So only the last square of each family of
//! images is tried, and its tours are counted once for each member.

use crate::puzzles::knight::problem::Problem;
use crate::puzzles::model::Square;
use std::collections::BTreeSet;

/// What one square may be in the tours that are counted.
pub struct Role {
    /// Whether a tour may go through the square.
    pub may_pass: bool,
    /// How many times a tour that ends here is counted.
    pub ends: u8,
}

/// A square's images under the board's symmetries.
fn images(square: Square, size: (i32, i32)) -> impl Iterator<Item = Square> {
    (0..if size.0 == size.1 { 8 } else { 4 }).map(move |symmetry| square.image(symmetry, size))
}

fn last_in_reading_order(squares: impl Iterator<Item = Square>) -> Square {
    squares
        .max_by_key(|square| square.transposed())
        .unwrap_or_default()
}

impl Role {
    pub fn of(square: Square, problem: Problem) -> Self {
        let start = last_in_reading_order(images(problem.start, problem.size));
        let must_end_here = !problem.closed && problem.start_chosen && square == start;
        Self {
            may_pass: !must_end_here,
            ends: times_counted(square, start, problem),
        }
    }
}

/// `start` is the last of the start's images, which has as many tours as the start itself.
fn times_counted(square: Square, start: Square, problem: Problem) -> u8 {
    if problem.closed {
        return 0;
    }
    if problem.area() % 2 == 1 {
        // Both ends have the colour of the corners.
        return u8::from(square.is_light());
    }
    if problem.start_chosen {
        return u8::from(square == start || square.is_light() != start.is_light());
    }
    if !square.is_light() {
        return 1;
    }
    let family: BTreeSet<_> = images(square, problem.size)
        .filter(|image| image.is_light())
        .collect();
    if square == last_in_reading_order(family.iter().copied()) {
        family.len() as u8
    } else {
        0
    }
}
