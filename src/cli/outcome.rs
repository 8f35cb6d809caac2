//! How a command ends: what it prints, and its exit status.

use crate::desktop::files::output::until_pipe_closes;
use anyhow::{Context, Result};
use std::io::{self, BufWriter, Write};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum ExitStatus {
    Done = 0,
    No = 1,
    Failed = 2,
    Undecided = 3,
}

/// `out` is standard output.
pub fn print(
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let written = write(&mut out).and_then(|()| out.flush());
    until_pipe_closes(written).context("cannot write to standard output")
}
