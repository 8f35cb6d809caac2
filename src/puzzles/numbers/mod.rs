//! The factorial and the Fibonacci numbers.

mod fast;
pub mod function;
pub mod looping;
pub mod recursive;

use super::model::{Answer, Flag, Method, PuzzleKind, Setup, SolveContext, Verdict};
use crate::engine::{CallStepper, Status};
use crate::text::thousands;
use anyhow::{Result, ensure};
use function::{Function, N, Problem, answer};
use looping::Loop;
use recursive::{Factorial, Fibonacci};

pub static FACTORIAL: PuzzleKind = PuzzleKind {
    name: "factorial",
    flags: &[Flag {
        help: "the argument [default: 5]",
        ..N
    }],
    methods: &[Method::RECURSIVE, Method::ITERATIVE, Method::FAST],
    examples: &[],
    setup: |options| Ok(Box::new(Problem::new(Function::Factorial, options)?)),
    count: None,
    read: None,
};

pub static FIBONACCI: PuzzleKind = PuzzleKind {
    name: "fibonacci",
    flags: &[Flag {
        help: "the argument [default: 10]",
        ..N
    }],
    examples: &["solve fibonacci -n 1000 --format json"],
    setup: |options| Ok(Box::new(Problem::new(Function::Fibonacci, options)?)),
    ..FACTORIAL
};

impl Setup for Problem {
    fn name(&self) -> &'static str {
        match self.function {
            Function::Factorial => "Factorial",
            Function::Fibonacci => "Fibonacci number",
        }
    }

    fn summary(&self) -> String {
        self.function.call(self.n)
    }

    fn command(&self) -> String {
        match self.function {
            Function::Factorial => format!("factorial -n {}", self.n),
            Function::Fibonacci => format!("fibonacci -n {}", self.n),
        }
    }

    fn solve(&self, method: Method, context: &SolveContext) -> Result<Answer> {
        let Self { function, n } = *self;
        let most = function.limit(Method::FAST);
        ensure!(
            n <= most,
            "the limit is n = {}, with --method fast",
            thousands(most)
        );
        context.require(n, function.limit(method), "for n", "--method fast")?;
        let (status, value, calls) = match (function, method) {
            (_, Method::FAST) => (Status::Solved, function.value(n), None),
            (Function::Factorial, Method::RECURSIVE) => {
                let mut stepper = CallStepper::new(Factorial::default(), n);
                let status = context.drive(&mut stepper);
                (status, stepper.procedure.product, Some(stepper.calls))
            }
            (Function::Fibonacci, Method::RECURSIVE) => {
                let mut stepper = CallStepper::new(Fibonacci::default(), n);
                let status = context.drive(&mut stepper);
                let value = stepper.procedure.returned().into();
                (status, value, Some(stepper.calls))
            }
            _ => {
                let mut looping = Loop::new(*self);
                (context.drive(&mut looping), looping.value, None)
            }
        };
        let verdict = if status == Status::Solved {
            Verdict::Solved(value)
        } else {
            context.stopped()
        };
        Ok(answer(verdict, calls))
    }
}

#[cfg(test)]
mod tests;
