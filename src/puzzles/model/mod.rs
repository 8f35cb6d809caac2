//! The types and traits that all puzzles share. Nothing here knows of any one puzzle.

pub mod answer;
pub mod event;
pub mod kind;
pub mod method;
pub mod notation;
pub mod options;
pub mod reading;
pub mod rules;
pub mod setup;
pub mod square;
pub mod turn;
pub mod verdict;
pub mod work;
