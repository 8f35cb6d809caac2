//! Unix signals and resource limits, which the standard library does not offer.
#![allow(unsafe_code)]

use std::ffi::c_int;

/// Sets signal handlers, but leaves a hang-up ignored if it was, as under `nohup`.
pub fn keeping_hangup_ignored(set_handlers: impl FnOnce()) {
    // SAFETY: a `sigaction` is plain data, and a null new action only reads the present one.
    let before = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action
    };
    set_handlers();
    if before.sa_sigaction == libc::SIG_IGN {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
}

/// What `ulimit` allows this process, in bytes.
pub fn memory_limit() -> u64 {
    let limits = [libc::RLIMIT_AS, libc::RLIMIT_DATA].map(|resource| {
        let mut limit = libc::rlimit {
            rlim_cur: libc::RLIM_INFINITY,
            rlim_max: libc::RLIM_INFINITY,
        };
        // SAFETY: it writes only to `limit`.
        unsafe { libc::getrlimit(resource, &mut limit) };
        limit.rlim_cur
    });
    // The type is narrower on 32-bit systems.
    #[allow(clippy::useless_conversion)]
    limits[0].min(limits[1]).into()
}

/// Makes an abort report a lack of memory. In a count, only a failed allocation makes Rust abort.
pub fn explain_failed_allocation() {
    extern "C" fn explain(_: c_int) {
        const MESSAGE: &str = "beebtrack: there is not enough memory to finish\n";
        // SAFETY: both calls are allowed in a signal handler, and the message lives for ever.
        unsafe {
            libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
            libc::_exit(2);
        }
    }
    // SAFETY: the handler has the type that `signal` expects, and touches no state.
    unsafe {
        libc::signal(
            libc::SIGABRT,
            explain as extern "C" fn(c_int) as libc::sighandler_t,
        )
    };
}
