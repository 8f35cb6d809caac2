//! `beebtrack trace`.

use super::help;
use super::outcome::{ExitStatus, print};
use crate::desktop::files::input_file;
use crate::desktop::warning::warn;
use crate::engine::Status;
use crate::machine::launch::PuzzleArguments;
use crate::programs::puzzles::registry;
use crate::puzzles::model::PuzzleKind;
use crate::text::plural;
use crate::ui::lessons::trace::{self, Format};
use anyhow::{Context, Result};
use std::io::Write;

#[derive(clap::Args)]
#[command(after_help = help::examples("trace", &[]))]
pub struct Arguments {
    #[arg(value_name = "PUZZLE", value_parser = help::puzzle_parser(|_| true), ignore_case = true)]
    kind: &'static PuzzleKind,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    /// Stop after this many steps, with status 3
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    #[command(flatten)]
    puzzle: PuzzleArguments,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<ExitStatus> {
        let options = self.puzzle.resolve(self.kind, input_file::read)?;
        let spec = registry::named(self.kind.name).context("this puzzle has no program")?;
        spec.require_steps(&options)?;
        let setup = (self.kind.setup)(&options)?;
        for note in self.kind.notes(&options, &*setup, None) {
            warn(note);
        }
        let mut run = (spec.start)(&options, spec.method(&options))?;
        let limit = self.max_steps.unwrap_or(u64::MAX);
        print(out, |out| {
            trace::write(&mut *run, &setup.title(), self.format, limit, out)
        })?;
        Ok(match run.status() {
            Status::Failed => {
                warn(run.remark());
                ExitStatus::No
            }
            Status::Running if run.step_number() == limit => {
                warn(format!("stopped at the limit of {}", plural(limit, "step")));
                ExitStatus::Undecided
            }
            // If it is still running, the pipe was closed.
            _ => ExitStatus::Done,
        })
    }
}
