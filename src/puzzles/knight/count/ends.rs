//! Where a tour may end. The frontier is smaller until an end is chosen, so ends are put off.
//!
//! On an even area, a tour has one light end and one dark. A symmetry that keeps the colours takes
//! the tours that end on one light square to those that end on its image. So only the last square of
//! each family is tried, and its tours are counted once for each member.

use crate::puzzles::knight::Problem;
use crate::puzzles::square::Square;
use std::collections::BTreeSet;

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
    squares.max_by_key(|square| square.transposed()).unwrap_or_default()
}

impl Role {
    pub fn of(square: Square, problem: Problem) -> Self {
        let odd = problem.area() % 2 == 1;
        let start = last_in_reading_order(images(problem.start, problem.size));
        let ends = if problem.closed || odd && !square.is_light() {
            0
        } else if problem.start_chosen {
            u8::from(odd || square == start || square.is_light() != start.is_light())
        } else if odd || !square.is_light() {
            1
        } else {
            let family: BTreeSet<_> = images(square, problem.size).filter(|image| image.is_light()).collect();
            u8::from(square == last_in_reading_order(family.iter().copied())) * family.len() as u8
        };
        Self { may_pass: problem.closed || !problem.start_chosen || square != start, ends }
    }
}
