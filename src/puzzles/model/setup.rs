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

    /// Such as `8x8 from 8,1`.
    fn summary(&self) -> String;

    fn title(&self) -> String {
        format!("{}, {}", self.name(), self.summary())
    }

    /// The puzzle's name and the command-line options that choose this setup.
    fn command(&self) -> String;

    /// The text of a file that would give what an option's file gave.
    fn own_file(&self) -> Option<String> {
        None
    }

    /// What a person should know before trusting the result of a job, or of anything else.
    fn notes(&self, _job: Option<Job>) -> Vec<String> {
        Vec::new()
    }

    /// What `solve` should use, where the puzzle's usual method would not do.
    fn safer_method(&self) -> Option<Method> {
        None
    }

    fn heeds_a_step_limit(&self, method: Method) -> bool {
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
