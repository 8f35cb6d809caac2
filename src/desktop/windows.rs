//! What Windows needs beyond the `ctrlc` library.
#![allow(unsafe_code)]

use std::sync::OnceLock;
use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

static ON_CLOSE: OnceLock<fn()> = OnceLock::new();

/// When the console is closed, Windows ends the process as soon as a handler returns, and `ctrlc`'s returns at
/// once. So this adds one that is called before it, and that lasts as long as `on_close` does.
pub fn when_the_console_closes(on_close: fn()) {
    extern "system" fn handle(event: u32) -> BOOL {
        if let Some(on_close) = ON_CLOSE.get().filter(|_| event == CTRL_CLOSE_EVENT) {
            on_close();
        }
        0
    }
    ON_CLOSE.get_or_init(|| on_close);
    // SAFETY: the handler has the type that Windows expects, and lives for ever.
    unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
}
