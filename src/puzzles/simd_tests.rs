//! What the tests of the vector code share.

use std::io::Write;

/// Reports that a test was skipped. It writes straight to stderr, since the harness hides captured output.
pub fn report_skip(instructions: &str) {
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    _ = writeln!(
        std::io::stderr(),
        "\nSKIPPED {test}: this processor lacks {instructions}"
    );
}
