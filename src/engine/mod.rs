//! Recursion, one step at a time, forwards or backwards. No stepper keeps a history.

pub mod backtrack;
pub mod calls;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Status {
    Running,
    Solved,
    /// There is no solution ahead, and nothing more to do.
    Failed,
}

/// How much one step covers.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Grain {
    /// Up to the next thing that changes the puzzle.
    Moves,
    /// The same, but it also stops where the listing does something unseen.
    Lines,
}

pub trait Stepper {
    /// Returns false, changing nothing, at the end.
    fn forward(&mut self, grain: Grain) -> bool;

    /// Undoes `forward`. Returns false at the start.
    fn back(&mut self, grain: Grain) -> bool;

    fn status(&self) -> Status;

    /// Takes up to `limit` steps, stopping early at a solution or the end. Returns how many.
    fn run(&mut self, limit: u64) -> u64 {
        let mut steps = 0;
        while steps < limit && self.forward(Grain::Moves) {
            steps += 1;
            if self.status() != Status::Running {
                break;
            }
        }
        steps
    }
}

/// Describes the last `count` steps, oldest first, by rewinding a copy.
pub fn recent<S: Stepper + Clone, T>(stepper: &S, count: usize, describe: impl Fn(&S) -> Option<T>) -> Vec<T> {
    let mut past = stepper.clone();
    let mut steps = Vec::from_iter(describe(&past));
    while steps.len() < count && past.back(Grain::Moves) {
        steps.extend(describe(&past));
    }
    steps.reverse();
    steps
}
