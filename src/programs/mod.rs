//! What is on the screen: each puzzle's program, the magazine and the demo.

mod banner;
pub mod basic;
pub mod clock;
mod demo;
pub mod growth;
pub mod magazine;
pub mod registry;
pub mod shell;
pub mod viewer;

mod hanoi;
mod knight;
mod numbers;
mod queens;
mod solitaire;
mod xray;

#[cfg(test)]
mod hint_tests;
#[cfg(test)]
mod tests;
