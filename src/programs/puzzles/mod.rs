//! Each puzzle's program: its questions, its picture and its narration. The rules are in `crate::puzzles`.

pub mod hanoi;
#[cfg(test)]
pub mod hint_tests;
pub mod knight;
pub mod numbers;
pub mod queens;
pub mod registry;
pub mod screen;
pub mod solitaire;
