//! Tests of the `beebtrack` command, as a user would run it.

mod basic;
mod basic_files;
mod basic_noise;
mod boards;
mod checking;
#[cfg(target_os = "linux")]
mod desktop;
mod disc;
mod display;
mod docs;
mod layout;
mod lessons;
mod moments;
mod notations;
mod playing;
mod recording;
mod sandbox;
mod saving;
mod screenshots;
mod searching;
mod solving;
mod tracing;
#[cfg(target_os = "linux")]
mod window;
mod xray;
