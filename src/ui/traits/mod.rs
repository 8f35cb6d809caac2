//! What a program implements so that the player can run it, and the values that it hands over.

mod backtracking;
mod board;
mod narrated;
mod prediction;
mod pseudo_code;
mod question;
mod record;
mod run;
mod spec;

pub use backtracking::Backtracking;
pub use board::{BoardView, Pose, move_line};
pub use narrated::Narrated;
pub use prediction::Prediction;
pub use pseudo_code::PseudoCode;
pub use question::{Pick, Question, abbreviates, ask_number, number};
pub use record::GameRecord;
pub use run::{Counters, FLAT_OUT, Fork, READY, Run};
pub use spec::{Growth, Order, ProgramSpec};
