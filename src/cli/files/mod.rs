//! Files that are named where a puzzle or a program could be.

pub mod listing;
pub mod opened;
