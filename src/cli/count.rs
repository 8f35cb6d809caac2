//! `beebtrack count`.

use super::outcome::{ExitStatus, print};
use super::{help, progress};
use crate::desktop::files::input_file;
use crate::desktop::memory;
use crate::desktop::warning::warn;
use crate::machine::launch::{PuzzleArguments, only_for};
use crate::puzzles::model::{Job, PuzzleKind, no_effect};
use anyhow::{Context, Result};
use std::io::Write;

#[derive(clap::Args)]
#[command(args = only_for(Job::Count), after_help = help::examples("count", &[]))]
pub struct Arguments {
    #[arg(value_name = "PUZZLE", value_parser = help::puzzle_parser(|kind| kind.count.is_some()), ignore_case = true)]
    kind: &'static PuzzleKind,
    /// How many threads, up to 1,024 [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    puzzle: PuzzleArguments,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<ExitStatus> {
        let options = self.puzzle.resolve(self.kind, input_file::read)?;
        let count = self.kind.count;
        let count = count.context("this puzzle has no solutions to count")?;
        let setup = (self.kind.setup)(&options)?;
        for note in self.kind.notes(&options, &*setup, Some(Job::Count)) {
            warn(note);
        }
        if self.puzzle.has_method() {
            warn(no_effect("--method", "on a count"));
        }
        memory::require(setup.megabytes_to_count())?;
        let threads =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        let threads = threads.build().context("cannot start the threads")?;
        let solutions =
            progress::with_bar(|progress| threads.install(|| count(&options, progress)))?;
        print(out, |out| writeln!(out, "{solutions}"))?;
        Ok(ExitStatus::Done)
    }
}
