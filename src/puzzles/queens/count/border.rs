//! Uses all eight symmetries, by placing the queens on the board's edges first.
//!
//! A *border* is a placement of those queens, and its *family* is the set of its rotations and reflections. A
//! symmetry takes the solutions with one border to those with its image. So only the least border of each
//! family is searched, and its count is multiplied by the size of the family.

use super::lanes::{Interior, Row};
use crate::puzzles::model::Square;

pub struct Border {
    size: i32,
    /// The queens on the edges, sorted. There may be fewer than four, since one in a corner serves two edges.
    queens: Vec<Square>,
    /// The symmetries that leave it as it is.
    symmetries: Vec<usize>,
}

fn attacks(a: Square, b: Square) -> bool {
    let (dx, dy) = a.minus(b);
    dx == 0 || dy == 0 || dx.abs() == dy.abs()
}

fn is_attacked(square: Square, queens: &[Square]) -> bool {
    queens.iter().any(|&queen| attacks(queen, square))
}

fn is_non_attacking(queens: &[Square]) -> bool {
    (0..queens.len()).all(|index| !is_attacked(queens[index], &queens[..index]))
}

fn sorted(queens: impl IntoIterator<Item = Square>) -> Vec<Square> {
    let mut queens = Vec::from_iter(queens);
    queens.sort_unstable();
    queens.dedup();
    queens
}

/// The least border of each family.
pub fn all(size: i32) -> Vec<Border> {
    let (board, last) = ((size, size), size - 1);
    let mut borders = Vec::new();
    let pairs = || Square::all(board).map(|square| (square.x, square.y));
    for (top, bottom) in pairs() {
        for (left, right) in pairs() {
            let queens = sorted([
                Square::new(top, 0),
                Square::new(bottom, last),
                Square::new(0, left),
                Square::new(last, right),
            ]);
            let image = |symmetry| sorted(queens.iter().map(|queen| queen.image(symmetry, board)));
            let is_least_of_its_family = || (1..8).all(|symmetry| queens <= image(symmetry));
            if is_non_attacking(&queens) && is_least_of_its_family() {
                let symmetries = (0..8)
                    .filter(|&symmetry| image(symmetry) == queens)
                    .collect();
                borders.push(Border {
                    size,
                    queens,
                    symmetries,
                });
            }
        }
    }
    borders
}

impl Border {
    /// How many borders its family has.
    pub fn images(&self) -> u128 {
        8 / self.symmetries.len() as u128
    }

    pub fn interior(&self) -> Interior {
        let mut rows = Vec::new();
        let mut previous = None;
        for y in (0..self.size).filter(|&y| self.queens.iter().all(|queen| queen.y != y)) {
            let is_open = |&x: &i32| !is_attacked(Square::new(x, y), &self.queens);
            let open = (0..self.size).filter(is_open).map(|x| 1 << x).sum();
            let gap = (y - previous.unwrap_or(y)) as u32;
            rows.push(Row { open, gap });
            previous = Some(y);
        }
        Interior(rows)
    }

    /// How many of the border's completions differ up to symmetry. By Burnside's lemma, that is the mean,
    /// over its symmetries, of the number of completions that each leaves unchanged.
    pub fn distinct(&self, completions: u64) -> u64 {
        let unchanged =
            |&symmetry: &usize| self.symmetric_completions(&mut self.queens.clone(), symmetry);
        (completions + self.symmetries[1..].iter().map(unchanged).sum::<u64>())
            / self.symmetries.len() as u64
    }

    /// Counts the completions that a symmetry leaves unchanged, by placing each queen together with all its
    /// images. That at least halves the depth of the search, so it is cheap.
    fn symmetric_completions(&self, queens: &mut Vec<Square>, symmetry: usize) -> u64 {
        let Some(y) = (0..self.size).find(|&y| queens.iter().all(|queen| queen.y != y)) else {
            return 1;
        };
        let (placed, mut count) = (queens.len(), 0);
        for first in (0..self.size).map(|x| Square::new(x, y)) {
            let mut next = first;
            while !is_attacked(next, queens) {
                queens.push(next);
                next = next.image(symmetry, (self.size, self.size));
                if next == first {
                    count += self.symmetric_completions(queens, symmetry);
                }
            }
            queens.truncate(placed);
        }
        count
    }
}
