//! The desktop host: the real computer's window, loudspeaker, files and clock.

pub mod files;

#[cfg(all(feature = "sound", target_os = "linux"))]
mod alsa;
#[cfg_attr(not(feature = "sound"), path = "no_audio.rs")]
mod audio;

pub mod capture;
mod clipboard;
pub mod console;

mod gif;
pub mod interrupt;
mod keyboard;

pub mod memory;
mod platform;
#[cfg(unix)]
mod unix;
pub mod warning;
pub mod window;
#[cfg(windows)]
mod windows;
