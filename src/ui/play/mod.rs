//! Play by hand. A puzzle supplies its rules and its picture; the rest is the same for all.

mod controls;
pub mod credit;
pub mod game;
pub mod hint;
mod moment;
mod screen;
