//! What a `Navigator` needs of the thing that it moves through.

use crate::engine::{Status, Stepper};
use crate::ui::tunes::Tune;
use dyn_clone::DynClone;

/// A stepper that can be copied, and that has a sound for each step.
pub trait Navigable: Stepper + DynClone {
    /// How many steps to take in a frame when running flat out. They must leave most of the frame to spare.
    fn flat_out(&self) -> u64;

    /// The sound of the last step.
    fn tune(&self) -> Tune;

    /// The sound that replaces the last step's, if that step finished something.
    fn closing_tune(&self) -> Option<Tune> {
        match self.status() {
            Status::Running => None,
            Status::Solved => Some(Tune::Fanfare),
            Status::Failed => Some(Tune::Failure),
        }
    }

    /// Whether a copy may run beyond the steps that the viewer has seen, to fill in the timeline.
    fn may_look_ahead(&self) -> bool {
        true
    }
}
