//! The real computer: its window, loudspeaker, files and clock.

#[cfg(all(feature = "sound", target_os = "linux"))]
mod alsa;
#[cfg_attr(not(feature = "sound"), path = "no_audio.rs")]
mod audio;

pub mod capture;
pub mod console;

pub mod disc_folder;
pub mod folder;
mod gif;
pub mod input_file;
pub mod interrupt;
mod keyboard;
pub mod output;

pub mod memory;
mod platform;
pub mod printer;
#[cfg(unix)]
mod unix;
pub mod warning;
pub mod window;
