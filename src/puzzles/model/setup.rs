//! One puzzle with its options settled: what `solve`, `check` and the title bar work from.

use super::answer::Answer;
use super::method::Method;
use super::options::Job;
use super::rules::Rules;
use super::solve_context::SolveContext;
use anyhow::Result;
use std::ops::RangeInclusive;

/// One puzzle, with its size and start chosen.
pub trait Setup {
    fn name(&self) -> &'static str;

    /// A short description of the options, such as `8x8 from 8,1`.
    fn summary(&self) -> String;

    fn title(&self) -> String {
        format!("{}, {}", self.name(), self.summary())
    }

    /// The puzzle's name and the command-line options that choose this setup.
    fn command(&self) -> String;

    /// If an option was read from a file, the text of an equivalent file, for a saved game to embed.
    fn embedded_file(&self) -> Option<String> {
        None
    }

    /// What a person should know before trusting a result. `job` is `None` for any use that is not a `Job`.
    fn notes(&self, _job: Option<Job>) -> Vec<String> {
        Vec::new()
    }

    /// The method that `solve` should default to, if the puzzle's usual one would fail on this setup.
    fn safer_method(&self) -> Option<Method> {
        None
    }

    /// Whether `--max-steps` has any effect on this method.
    fn uses_step_limit(&self, method: Method) -> bool {
        method.is_stepwise
    }

    /// The least and the most megabytes that counting may take, where they are enough to matter.
    fn megabytes_to_count(&self) -> Option<RangeInclusive<u64>> {
        None
    }

    fn solve(&self, method: Method, context: &SolveContext) -> Result<Answer>;

    /// The position before any move, for the puzzles that have moves.
    fn rules(&self) -> Option<Box<dyn Rules>> {
        None
    }
}
