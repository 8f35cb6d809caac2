//! Recursion, one step at a time, forwards or backwards. No stepper keeps a history.

mod backtrack;
mod calls;
mod outline;
mod stepper;

pub use backtrack::{Puzzle, Search, SearchEvent};
pub use calls::{CallFrame, CallStepper, Procedure, Statement};
pub use outline::{Branch, Outline, WHOLE_STEPS};
pub use stepper::{Status, StepSize, Stepper};
