//! What Hanoi's two players have in common.

use super::towers::Towers;
use crate::engine::{StepSize, Stepper};
use crate::puzzles::model::Turn;

/// Either of the computer's two ways to move the pile.
pub trait Mover: Stepper + Clone {
    fn towers(&self) -> &Towers;

    /// The move that the last step made, if it made one.
    fn last_turn(&self) -> Option<Turn>;

    fn into_turns(mut self) -> impl Iterator<Item = Turn> {
        std::iter::from_fn(move || self.forward(StepSize::Moves).then(|| self.last_turn())?)
    }
}
