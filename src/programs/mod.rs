//! What is on the screen: each puzzle's program, the magazine and the demo.

mod banner;
pub mod clock;
mod demo;
pub mod growth;
pub mod magazine;
pub mod prompt;
pub mod puzzles;
pub mod shell;
pub mod viewer;

mod xray;

#[cfg(test)]
mod tests;
