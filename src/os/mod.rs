//! The operating system under BASIC: its screen, keyboard, sound, clock, files and `*` commands.
//!
//! All of it can be cloned, and it moves on by hundredths of a second, so a copy that is given the
//! same keys at the same ticks does the same things.

pub mod commands;
pub mod error;
pub mod files;
pub mod job;
pub mod keyboard;
pub mod meter;
pub mod system;
