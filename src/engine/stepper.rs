//! What every method of solving has in common: it can be taken a step at a time.

use super::outline::Outline;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Status {
    Running,
    Solved,
    /// There is no solution ahead, and nothing more to do.
    Failed,
}

/// How much one step covers.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum StepSize {
    /// A step goes as far as the next change to the puzzle.
    Moves,
    /// A step also stops at each line of the listing that changes nothing, such as a refusal.
    Lines,
}

/// A computation that can go forwards and backwards. Its state after a given number of steps is the
/// same however it came there.
pub trait Stepper {
    /// Takes a step. At the end it changes nothing, and returns false.
    fn forward(&mut self, step_size: StepSize) -> bool;

    /// Undoes `forward`. Returns false at the start.
    fn back(&mut self, step_size: StepSize) -> bool;

    fn status(&self) -> Status;

    /// How many steps of `StepSize::Moves` lie between the start and here.
    fn step_number(&self) -> u64;

    /// Whether it stopped short only because this frame has no more time for it. Only a stepper whose steps
    /// can cost anything at all, as a person's own program's can, ever does.
    fn is_out_of_time(&self) -> bool {
        false
    }

    /// Roughly how many bytes a copy takes, if that can be enough to matter.
    fn footprint(&self) -> usize {
        0
    }

    /// Goes to just after a step, through any solutions on the way, or to the end if that is sooner.
    fn seek(&mut self, step: u64) {
        // Arriving from an earlier step also undoes any `StepSize::Lines` steps beyond this one.
        while self.step_number() >= step && self.back(StepSize::Moves) {}
        while self.step_number() < step && self.run(step - self.step_number()) > 0 {}
    }

    /// Does what `run` does, and keeps an outline up to date. A stepper that makes no calls has nothing to
    /// add.
    fn run_outlined(&mut self, limit: u64, _outline: &mut Outline) -> u64 {
        self.run(limit)
    }

    /// The candidate or statement by which each open call was reached, outermost first.
    fn path(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Takes up to `limit` steps, stopping early at a solution or the end. Returns how many.
    fn run(&mut self, limit: u64) -> u64 {
        let mut steps = 0;
        while steps < limit && self.forward(StepSize::Moves) {
            steps += 1;
            if self.status() != Status::Running {
                break;
            }
        }
        steps
    }
}
