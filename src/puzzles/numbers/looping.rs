//! The iterative method for both functions. A step is one pass of the loop.

use super::function::{Function, Problem};
use crate::engine::{Status, StepSize, Stepper};
use dashu_int::UBig;

#[derive(Clone)]
pub struct Loop {
    pub problem: Problem,
    /// The argument whose value is known so far.
    pub reached: u64,
    pub value: UBig,
    /// The Fibonacci number before `value`.
    pub previous: UBig,
}

impl Loop {
    pub fn new(problem: Problem) -> Self {
        let reached = problem.n.min(1);
        let value = match problem.function {
            Function::Factorial => 1,
            Function::Fibonacci => reached,
        };
        Self {
            problem,
            reached,
            value: value.into(),
            previous: UBig::ZERO,
        }
    }

    pub fn passes(&self) -> u64 {
        self.reached.saturating_sub(1)
    }
}

impl Stepper for Loop {
    fn forward(&mut self, _: StepSize) -> bool {
        if self.reached == self.problem.n {
            return false;
        }
        self.reached += 1;
        match self.problem.function {
            Function::Factorial => self.value *= self.reached,
            Function::Fibonacci => {
                self.previous += &self.value;
                std::mem::swap(&mut self.previous, &mut self.value);
            }
        }
        true
    }

    fn back(&mut self, _: StepSize) -> bool {
        if self.passes() == 0 {
            return false;
        }
        match self.problem.function {
            Function::Factorial => self.value /= self.reached,
            Function::Fibonacci => {
                std::mem::swap(&mut self.previous, &mut self.value);
                self.previous -= &self.value;
            }
        }
        self.reached -= 1;
        true
    }

    fn step_number(&self) -> u64 {
        self.passes()
    }

    fn status(&self) -> Status {
        if self.reached == self.problem.n {
            Status::Solved
        } else {
            Status::Running
        }
    }
}
