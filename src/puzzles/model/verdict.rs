//! The ways in which a search can end.

use crate::text::plural;

/// A solution, or the reason that there is none to give.
pub enum Verdict<T> {
    Solved(T),
    Impossible(String),
    Undecided(String),
    /// The method goes wrong, though the puzzle has a solution.
    MethodFails(String),
}

impl<T> Verdict<T> {
    pub fn exhausted() -> Self {
        Self::Impossible("a complete search finds none".into())
    }

    pub fn stopped_at(steps: u64) -> Self {
        Self::Undecided(format!("stopped at the limit of {}", plural(steps, "step")))
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Verdict<U> {
        match self {
            Self::Solved(solution) => Verdict::Solved(convert(solution)),
            Self::Impossible(reason) => Verdict::Impossible(reason),
            Self::MethodFails(reason) => Verdict::MethodFails(reason),
            Self::Undecided(reason) => Verdict::Undecided(reason),
        }
    }
}
