//! Supplies what the window library, minifb, leaves out or gets wrong. There is a file for each system.
//!
//! Each has a `Native` that attaches to the window, gives it an icon, reports its keys and pointer, and takes
//! it into and out of full screen. Each also has `prepare`, to call before a window opens. That is given
//! what must be done if the system is about to end the process from under us. `screen_size` is in the
//! units in which a window is asked for.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
mod windows_console;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11_keys;

#[cfg(target_os = "macos")]
pub use macos::{Native, prepare, screen_size};
#[cfg(windows)]
pub use windows::{Native, prepare, screen_size};
#[cfg(windows)]
pub use windows_console::tell;
#[cfg(all(unix, not(target_os = "macos")))]
pub use x11::{Native, prepare, screen_size};

/// Tells the user where their work has gone, once the window has closed.
#[cfg(not(windows))]
pub fn tell(notes: &[String]) {
    notes.iter().for_each(super::warning::warn);
}
