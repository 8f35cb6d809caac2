//! The factorial and the Fibonacci numbers.

mod fast;
mod looping;
mod recursive;

pub use looping::Loop;
pub use recursive::{Factorial, Fibonacci};

use super::Setup;
use super::answer::{Answer, Solution, Verdict};
use super::options::{Method, Options};
use super::work::Work;
use crate::engine::Status;
use crate::engine::calls::Calls;
use crate::words::thousands;
use anyhow::{Result, ensure};
use dashu_int::UBig;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Function {
    Factorial,
    Fibonacci,
}

#[derive(Clone, Copy)]
pub struct Problem {
    pub function: Function,
    pub n: u64,
}

impl Function {
    pub fn default_n(self) -> u64 {
        if self == Self::Factorial { 5 } else { 10 }
    }

    fn limit(self, method: Method) -> u64 {
        match (self, method) {
            (Self::Factorial, Method::Fast) => 1_000_000,
            (Self::Factorial, _) => 100_000,
            (Self::Fibonacci, Method::Fast) => 10_000_000,
            (Self::Fibonacci, Method::Iterative) => 1_000_000,
            (Self::Fibonacci, _) => 50,
        }
    }

    pub fn value(self, n: u64) -> UBig {
        if self == Self::Factorial { fast::factorial(n) } else { fast::fibonacci(n) }
    }

    /// How many calls the recursive version makes.
    pub fn calls(self, n: u64) -> u64 {
        if self == Self::Factorial { n.max(1) } else { 2 * Fibonacci::of(n.max(1)) - 1 }
    }

    /// Such as `5!` or `fib(10)`.
    pub fn call(self, n: u64) -> String {
        if self == Self::Factorial { format!("{n}!") } else { format!("fib({n})") }
    }
}

impl Problem {
    pub fn new(function: Function, options: &Options) -> Self {
        Self { function, n: options.n.unwrap_or(function.default_n()) }
    }
}

/// Only the recursive methods have calls to report.
pub fn answer(value: Verdict<UBig>, calls: Option<u64>) -> Answer {
    Answer { verdict: value.map(Solution::Value), counts: Vec::from_iter(calls.map(|calls| ("calls", calls))) }
}

impl Setup for Problem {
    fn name(&self) -> &'static str {
        if self.function == Function::Factorial { "Factorial" } else { "Fibonacci number" }
    }

    fn summary(&self) -> String {
        self.function.call(self.n)
    }

    fn command(&self) -> String {
        format!("{} -n {}", if self.function == Function::Factorial { "factorial" } else { "fibonacci" }, self.n)
    }

    fn solve(&self, method: Method, work: &Work) -> Result<Answer> {
        let Self { function, n } = *self;
        let most = function.limit(Method::Fast);
        ensure!(n <= most, "the limit is n = {}, with --method fast", thousands(most));
        work.require(n, function.limit(method), "for n", "--method fast")?;
        let (status, value, calls) = match (function, method) {
            (_, Method::Fast) => (Status::Solved, function.value(n), None),
            (Function::Factorial, Method::Recursive) => {
                let mut calls = Calls::new(Factorial::default(), n);
                (work.drive(&mut calls), calls.procedure.product, Some(calls.calls))
            }
            (Function::Fibonacci, Method::Recursive) => {
                let mut calls = Calls::new(Fibonacci::default(), n);
                (work.drive(&mut calls), calls.procedure.returned().into(), Some(calls.calls))
            }
            _ => {
                let mut looping = Loop::new(*self);
                (work.drive(&mut looping), looping.value, None)
            }
        };
        let verdict = if status == Status::Solved { Verdict::Solved(value) } else { work.stopped() };
        Ok(answer(verdict, calls))
    }
}
