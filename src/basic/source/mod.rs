//! A program as text and as tokens, and the conversions between them.

pub mod keywords;
pub mod listing;
pub mod program;
pub mod tokeniser;
