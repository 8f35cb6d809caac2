//! The boards that have names, each with its usual game.

use super::layout::Layout;
use crate::puzzles::model::Square;

pub struct Standard {
    pub name: &'static str,
    side: i32,
    /// Where the arms cross.
    centre: Square,
    /// Whether there is a hole at these distances across and down from the centre.
    is_hole: fn(i32, i32) -> bool,
    pub vacancy: Square,
    pub finish: Square,
}

const fn central_game(
    name: &'static str,
    side: i32,
    centre: Square,
    is_hole: fn(i32, i32) -> bool,
) -> Standard {
    Standard {
        name,
        side,
        centre,
        is_hole,
        vacancy: centre,
        finish: centre,
    }
}

fn is_on_cross(dx: i32, dy: i32) -> bool {
    dx <= 1 || dy <= 1
}

fn is_on_diamond(dx: i32, dy: i32) -> bool {
    dx + dy <= 4
}

/// The French board's central game has no solution, but is its default on the command line.
pub const STANDARD: [Standard; 5] = [
    central_game("English", 7, Square::new(3, 3), is_on_cross),
    central_game("French", 7, Square::new(3, 3), is_on_diamond),
    central_game("Wiegleb", 9, Square::new(4, 4), is_on_cross),
    Standard {
        vacancy: Square::new(3, 1),
        finish: Square::new(5, 1),
        ..central_game("Diamond", 9, Square::new(4, 4), is_on_diamond)
    },
    // Its arms are three long at the top and the right, and two long at the bottom and the left.
    central_game("3-3-2-2", 8, Square::new(3, 4), is_on_cross),
];

pub const ENGLISH: &Standard = &STANDARD[0];
pub const FRENCH: &Standard = &STANDARD[1];

/// Finds a board by its name, ignoring case and dashes.
pub fn named(name: &str) -> Option<&'static Standard> {
    let plain = |name: &str| name.replace('-', "").to_lowercase();
    STANDARD
        .iter()
        .find(|board| plain(board.name) == plain(name))
}

impl Standard {
    pub fn layout(&self) -> Layout {
        let size = (self.side, self.side);
        let is_hole = |square: &Square| {
            let (dx, dy) = square.minus(self.centre);
            (self.is_hole)(dx.abs(), dy.abs())
        };
        let by_column = Square::all(size).map(Square::transposed);
        Layout {
            name: Some(self.name),
            size,
            holes: by_column.filter(is_hole).collect(),
            drawn_pegs: None,
        }
    }
}
