//! Handles Ctrl-C, and the other signals that ask a process to end.

use super::warning::warn;
use std::fmt;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// What a shell reports for a process that Ctrl-C has ended.
pub const STATUS: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// Makes a signal cause `check` to fail, so that the work can stop and tidy its files. If the work is stuck,
/// the process exits anyway three seconds later.
pub fn defer() {
    fn stop_and_wait() {
        INTERRUPTED.store(true, Relaxed);
        std::thread::sleep(std::time::Duration::from_secs(3));
        exit();
    }
    on_signal(stop_and_wait);
    #[cfg(windows)]
    super::windows::when_the_console_closes(stop_and_wait);
}

/// Makes a signal call `tidy` and then exit, for work that leaves nothing else behind.
pub fn exit_at_once(tidy: impl Fn() + Send + 'static) {
    on_signal(move || {
        tidy();
        exit();
    });
}

fn on_signal(handler: impl FnMut() + Send + 'static) {
    let set = || _ = ctrlc::set_handler(handler);
    #[cfg(unix)]
    super::unix::keeping_hangup_ignored(set);
    #[cfg(not(unix))]
    set();
}

pub fn check() -> Result<(), Interrupted> {
    if INTERRUPTED.load(Relaxed) {
        Err(Interrupted)
    } else {
        Ok(())
    }
}

fn exit() -> ! {
    warn(Interrupted);
    std::process::exit(STATUS.into())
}
