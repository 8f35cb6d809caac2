//! The whole machine, a frame at a time, and all that its hosts share.
//!
//! The machine has no clock, thread or file, so the same inputs always give the same pictures and
//! sound. A host sends it inputs, calls `frame` fifty times a second, and answers its requests.

pub mod frame;
mod gallery;
pub mod launch;
pub mod render;
