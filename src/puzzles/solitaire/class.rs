//! Position classes: an invariant that rules out most finishes with no search.
//!
//! Colour the diagonals with three colours in turn. A jump changes one hole of each colour, so
//! whether two colours together have an odd number of pegs never changes.

use super::bits::bits;
use super::layout::Layout;

/// Those of `finishes` in which a last peg would be of the same class as the position.
pub fn possible_finishes(layout: &Layout, position: u64, finishes: u64) -> u64 {
    let invariants = [(1, 0), (1, 1), (-1, 0), (-1, 1)]
        // Two of the three colours, on each slope of diagonal: the third follows from them.
        .map(|(slope, colour)| {
            layout.mask(|hole| (hole.x + slope * hole.y).rem_euclid(3) != colour)
        });
    let class = |position: u64| invariants.map(|mask| (position & mask).count_ones() % 2);
    bits(finishes)
        .map(|hole| 1 << hole)
        .filter(|&finish| class(finish) == class(position))
        .sum()
}
