//! The console that Windows gives the process.
//!
//! Safety: each call is to Win32, with a buffer and its own length, or with text that ends in a zero.
#![allow(unsafe_code)]

use crate::desktop::warning::{printable, warn};
use std::ptr::null_mut;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList, GetConsoleWindow};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    IsWindowVisible, MB_ICONINFORMATION, MessageBoxW,
};

static HAS_LEFT: AtomicBool = AtomicBool::new(false);

/// Closes a console that was opened only for us, as it is after a double-click. A terminal's has a shell in it.
pub fn leave_if_alone() {
    let mut processes = [0; 2];
    // SAFETY: see the top of the file, here and below.
    unsafe {
        let is_alone = GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1;
        if is_alone && IsWindowVisible(GetConsoleWindow()) != 0 {
            HAS_LEFT.store(FreeConsole() != 0, Relaxed);
        }
    }
}

/// Tells the user where their work has gone, once the window has closed. With no console, that takes a box.
pub fn tell(notes: &[String]) {
    notes.iter().for_each(warn);
    if HAS_LEFT.load(Relaxed) && !notes.is_empty() {
        let wide = |text: &str| Vec::from_iter(text.encode_utf16().chain([0]));
        let (text, title) = (wide(&printable(&notes.join("\n"))), wide("Beebtrack"));
        unsafe {
            MessageBoxW(
                null_mut(),
                text.as_ptr(),
                title.as_ptr(),
                MB_ICONINFORMATION,
            )
        };
    }
}
