//! What a class can do with a run: a quiz, a worksheet, a trace, a race and an order of its own.

mod order_editor;
mod quiz;
mod race;
pub mod trace;
mod worksheet;

pub use order_editor::{BestOrder, OrderEditor};
pub use quiz::{Quiz, Score};
pub use race::Race;
pub use worksheet::worksheet;
