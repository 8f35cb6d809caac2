//! The operating system under BASIC: its screen, keyboard, sound, clock, files and `*` commands.
//!
//! All of it can be cloned, and it moves on by hundredths of a second, so a copy that is given the
//! same keys at the same ticks does the same things.

pub mod commands;
mod error;
pub mod files;
mod job;
pub mod keyboard;
mod meter;
mod system;

pub use error::{Error, Fault, NO_MACHINE_CODE, Result, require};
pub use job::NativeProgram;
pub use meter::{Cost, Meter, Pace};
pub use system::{Access, Departure, NEW_LINE, Os};
