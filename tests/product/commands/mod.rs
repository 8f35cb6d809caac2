//! The commands that open no window, and the files that they read and write.

mod boards;
mod checking;
mod display;
mod notations;
mod process;
mod recording;
mod solving;
mod tracing;
mod usage;
