//! The whole machine, a frame at a time, and all that its hosts share.
//!
//! The machine has no clock, thread or file, so the same inputs always give the same pictures and
//! sound. A host sends it inputs, calls `frame` fifty times a second, and answers its requests.

pub mod arguments;
mod basic_arguments;
pub mod bitmap;
pub mod computer;
mod crt;
pub mod icon;
pub mod look;
pub mod paper;
pub mod puzzle_arguments;
pub mod solution_file;
pub mod viewport;
