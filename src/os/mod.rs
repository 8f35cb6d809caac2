//! The operating system under BASIC: its screen, keyboard, sound, clock, files and `*` commands.
//!
//! All of it can be cloned, and it moves on by hundredths of a second, so a copy that is given the
//! same keys at the same ticks does the same things.

mod arguments;
mod catalogue;
mod channels;
pub mod commands;
pub mod drive;
pub mod error;
mod file_commands;
mod file_views;
pub mod folder;
mod fx;
mod held_keys;
pub mod job;
pub mod keyboard;
mod line;
pub mod log;
pub mod meter;
pub mod name;
pub mod system;
