//! Reading a written solution, and checking it against a puzzle's rules.

mod check;
mod placements;
mod square_lists;
mod syntax;
mod tokens;

pub use check::{Checked, Judgement, MAX_SAVED_MOVES, SavedGame, check, next_part};
pub use placements::{Placements, diagram};
pub use square_lists::{SquareList, bare_numbers, extent, mostly_holds, read_before_grid};
pub use syntax::{Syntax, Tokens, column, split_number, squares_named, tokens_of};
pub use tokens::{Token, is_dash};
