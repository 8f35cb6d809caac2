//! The two functions as the article defines them. A call's work is to return its value.

use crate::engine::{Procedure, Statement};
use dashu_int::UBig;

#[derive(Clone)]
pub struct Factorial {
    /// What the last call to finish returned.
    pub product: UBig,
}

impl Default for Factorial {
    fn default() -> Self {
        Self { product: UBig::ONE }
    }
}

impl Procedure for Factorial {
    type Arguments = u64;

    const CALLS_ARE_STEPS: bool = true;

    fn statement(n: u64, index: usize) -> Option<Statement<u64>> {
        match (n, index) {
            (2.., 0) => Some(Statement::Call(n - 1)),
            (..2, 0) | (2.., 1) => Some(Statement::Work),
            _ => None,
        }
    }

    fn work(&mut self, n: u64) {
        self.product *= n.max(1);
    }

    fn undo(&mut self, n: u64) {
        self.product /= n.max(1);
    }
}

#[derive(Clone, Default)]
pub struct Fibonacci {
    /// Values that have been returned and not yet added.
    waiting: Vec<u64>,
}

impl Fibonacci {
    pub fn returned(&self) -> u64 {
        self.waiting.last().copied().unwrap_or_default()
    }

    /// Computes fib(n) directly, for stepping back into a call and for labelling calls that have finished.
    pub fn of(n: u64) -> u64 {
        (0..n).fold((0, 1), |(this, next), _| (next, this + next)).0
    }
}

impl Procedure for Fibonacci {
    type Arguments = u64;

    const CALLS_ARE_STEPS: bool = true;

    fn statement(n: u64, index: usize) -> Option<Statement<u64>> {
        match (n, index) {
            (3.., 0 | 1) => Some(Statement::Call(n - 1 - index as u64)),
            (..3, 0) | (3.., 2) => Some(Statement::Work),
            _ => None,
        }
    }

    fn work(&mut self, n: u64) {
        let mut take = || self.waiting.pop().unwrap_or_default();
        let value = if n < 3 { n.min(1) } else { take() + take() };
        self.waiting.push(value);
    }

    fn undo(&mut self, n: u64) {
        self.waiting.pop();
        if n >= 3 {
            self.waiting.extend([Self::of(n - 1), Self::of(n - 2)]);
        }
    }
}
