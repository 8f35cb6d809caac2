//! Messages for the user that are not part of a command's output.

use std::io::Write;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that has been closed.
pub fn warn(message: impl std::fmt::Display) {
    _ = writeln!(std::io::stderr(), "beebtrack: {message}");
}
