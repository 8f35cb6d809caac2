//! `beebtrack count`.

use super::puzzle_options::{PuzzleOptions, puzzle_parser};
use super::{Status, print, progress};
use crate::puzzles::Kind;
use crate::puzzles::options::Options;
use anyhow::{Context, Result, ensure};
use std::io::Write;

const EXAMPLES: &str = "\
The knight's count is of directed tours; with --closed, of undirected cycles.

Examples:
  beebtrack count knight --board 6x6
  beebtrack count solitaire
  beebtrack count queens --size 18 --part 3/100";

const MAX_PARTS: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[arg(value_name = "PUZZLE", value_parser = puzzle_parser(&[Kind::Knight, Kind::Solitaire, Kind::Queens]), ignore_case = true)]
    kind: Kind,
    /// How many threads, up to 1,024 [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Queens: do share I of N, counted from 1. The shares add up to the total
    #[arg(long, value_name = "I/N", value_parser = part)]
    part: Option<(u64, u64)>,
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

fn part(text: &str) -> Result<(u64, u64)> {
    let part = text.split_once('/').and_then(|(index, parts)| Some((index.parse().ok()?, parts.parse().ok()?)));
    let part = part.filter(|&(index, parts)| (1..=parts).contains(&index) && parts <= MAX_PARTS);
    part.context("a part is I/N, with I from 1 to N, and N up to 1,000,000")
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        ensure!(self.part.is_none() || self.kind == Kind::Queens, "--part is an option of queens");
        let setup = self.kind.setup(&Options { part: self.part, ..self.puzzle.resolve(self.kind)? })?;
        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        threads.build_global().context("cannot start the threads")?;
        let count = progress::showing(|progress| setup.count(progress))?;
        print(|out| writeln!(out, "{count}")).map(|()| Status::Done)
    }
}
