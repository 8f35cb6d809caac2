//! What a program implements so that the player can run it, and the values that it hands over.

pub mod backtracking;
pub mod board;
pub mod narrated;
pub mod prediction;
pub mod pseudo_code;
pub mod question;
pub mod record;
pub mod run;
pub mod spec;
