//! Writes BASIC into a moment, and brings it to one.
//!
//! A moment holds the program, but not its variables or its screen. An X-ray is restored by running the program
//! again, with the same random numbers and the same answers to its questions.

use super::live::LiveBasic;
use crate::basic::interpreter::{Interpreter, Origin, Random};
use crate::basic::source::{ProgramText, listing};
use crate::debug::Debuggee;
use crate::os::Pace;
use crate::ui::moment::{Details, Moment, wrong};
use anyhow::{Result, ensure};

/// The detail which says that the listing is to be opened although it does not load.
const UNFINISHED: &str = "unfinished";

pub fn note_program(basic: &LiveBasic, moment: &mut Moment) {
    if basic.interpreter().os.meter.pace() == Pace::FlatOut {
        moment.option("--speed", "max");
    }
    let text = basic.own_program.text();
    if !text.text.trim().is_empty() {
        moment.option("--listing", &text.text);
        moment.details.set_list("numbers", text.own_numbers());
        let is_unfinished = listing::read(text.text.as_bytes()).is_err();
        moment.details.set_flag(UNFINISHED, is_unfinished);
    }
}

/// The listing in a file or a link, with what the details say of it.
pub fn restored_text(file: &[u8], details: &mut Details) -> Result<ProgramText> {
    let text = ProgramText::of_file(file)?.with_numbers(&details.take_list("numbers")?);
    match (details.take_flag(UNFINISHED)?, text.reading) {
        (false, Err(mistake)) => Err(mistake),
        (_, reading) => Ok(ProgramText { reading, ..text }),
    }
}

/// Writes what is needed to run a program again as far as this copy has gone.
pub fn note_run(run: &Interpreter, details: &mut Details) {
    let Origin { random, line } = run.origin();
    details.set("seed", random.0);
    if let Some(line) = line {
        details.set_bytes("line", line);
    }
    let answers = &run.os.answers;
    details.set_list("typed", answers.given.iter().chain(&answers.prepared));
}

/// Starts the run that `note_run` wrote of, or else does RUN. Returns whether it is a run that has been made before.
pub fn restart_run(interpreter: &mut Interpreter, details: &mut Details) -> Result<bool> {
    let (seed, line) = (details.take("seed")?, details.take_bytes("line")?);
    ensure!(
        line.as_ref().is_none_or(|line| line.len() < 256),
        wrong("line")
    );
    ensure!(
        line.is_some() || interpreter.program().is_some(),
        "the X-ray needs a listing that loads"
    );
    let random = seed.map(Random).unwrap_or_default();
    interpreter.start_from(Origin { random, line });
    interpreter.os.answers.prepared = details.take_list("typed")?.into();
    Ok(seed.is_some())
}
