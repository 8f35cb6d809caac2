//! How a command ends: what it prints, and its exit status.

use crate::desktop::files::output::ignore_broken_pipe;
use crate::desktop::warning::warn;
use crate::text::plural;
use anyhow::{Context, Result};
use std::io::{self, BufWriter, Write};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum ExitStatus {
    Done = 0,
    /// There is no solution, or the one that was checked is wrong.
    No = 1,
    Failed = 2,
    /// The command stopped at a limit without an answer.
    Undecided = 3,
}

/// Writes through a buffer to `out`, which is standard output. A closed pipe is not an error.
pub fn print(
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let written = write(&mut out).and_then(|()| out.flush());
    ignore_broken_pipe(written).context("cannot write to standard output")
}

/// Says that a run has come to `--max-steps`.
pub fn stopped_at(limit: u64) -> ExitStatus {
    warn(format!("stopped at the limit of {}", plural(limit, "step")));
    ExitStatus::Undecided
}
