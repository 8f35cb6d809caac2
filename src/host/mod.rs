//! The real computer: its window, loudspeaker, files and clock.

#[cfg(all(feature = "sound", target_os = "linux"))]
mod alsa;
#[cfg_attr(not(feature = "sound"), path = "no_audio.rs")]
mod audio;
pub mod bitmap;
pub mod capture;
pub mod console;
mod crt;
pub mod folder;
mod gif;
pub mod input_file;
pub mod interrupt;
mod keyboard;
pub mod output;
mod paper;
pub mod printer;
pub mod window;

use std::io::Write;

/// A line on standard error. Unlike `eprintln!`, it does not panic if that has been closed.
pub fn warn(message: impl std::fmt::Display) {
    _ = writeln!(std::io::stderr(), "beebtrack: {message}");
}
