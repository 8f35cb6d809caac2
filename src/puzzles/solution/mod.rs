//! Reading a written solution, and checking it against a puzzle's rules.

pub mod check;
pub mod placements;
pub mod square_lists;
pub mod syntax;
pub mod tokens;
