//! Supplies what the window library, minifb, leaves out or gets wrong. There is a file for each system.
//!
//! Each has `prepare`, to call before a window opens, and a `Native` that attaches to the window,
//! gives it an icon, reports its keys and pointer, and takes it into and out of full screen.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11_keys;

#[cfg(target_os = "macos")]
pub use macos::{Native, prepare};
#[cfg(windows)]
pub use windows::{Native, prepare};
#[cfg(all(unix, not(target_os = "macos")))]
pub use x11::{Native, prepare};
