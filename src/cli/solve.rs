//! `beebtrack solve`.

use super::puzzle_options::{PuzzleOptions, puzzle_parser};
use super::{Status, print, progress};
use crate::puzzles::Kind;
use crate::puzzles::answer::Verdict;
use crate::puzzles::options::Options;
use crate::puzzles::work::Work;
use anyhow::{Result, ensure};

const EXAMPLES: &str = "\
Examples:
  beebtrack solve knight --board 1000x1000 --closed
  beebtrack solve solitaire --method 1988
  beebtrack solve hanoi --discs 64 --move 1000000
  beebtrack solve fibonacci -n 1000 --format json";

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[arg(value_name = "PUZZLE", value_parser = puzzle_parser(&Kind::ALL), ignore_case = true)]
    kind: Kind,
    /// Text is what F saves and check reads
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    /// Give up after this many steps, with status 3
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    /// Hanoi: give only move K, and the position after it
    #[arg(long = "move", value_name = "K")]
    single_move: Option<u64>,
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        ensure!(self.single_move.is_none() || self.kind == Kind::Hanoi, "--move is an option of hanoi");
        let options = Options { single_move: self.single_move, ..self.puzzle.resolve(self.kind)? };
        let (setup, methods) = (self.kind.setup(&options)?, self.kind.methods());
        let method = options.method.unwrap_or(methods[methods.len() - 1]);
        let answer = progress::showing(|progress| setup.solve(method, &Work { max_steps: self.max_steps, progress }))?;
        let status = match answer.verdict {
            Verdict::Solved(_) => Status::Done,
            Verdict::Impossible(_) => Status::No,
            Verdict::Undecided(_) => Status::Undecided,
        };
        print(|out| match self.format {
            Format::Text => answer.write_text(&*setup, out),
            Format::Json => answer.write_json(out),
        })?;
        Ok(status)
    }
}
