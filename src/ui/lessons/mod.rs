//! What a class can do with a run: a quiz, a worksheet, a trace, a race and an order of its own.

pub mod order_editor;
pub mod quiz;
pub mod race;
pub mod trace;
pub mod worksheet;
