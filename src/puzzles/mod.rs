//! The puzzles: their rules, solvers, counters and solution text. Nothing here draws.

pub mod answer;
pub mod check;
pub mod hanoi;
pub mod knight;
pub mod notation;
pub mod numbers;
pub mod options;
pub mod queens;
pub mod rules;
pub mod solitaire;
pub mod square;
pub mod work;

#[cfg(test)]
pub mod tests;

use answer::Answer;
use anyhow::{Result, bail};
use dashu_int::UBig;
use options::{Method, Options};
use rules::Rules;
use work::{Progress, Work};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    Knight,
    Solitaire,
    Hanoi,
    Queens,
    Factorial,
    Fibonacci,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Knight, Self::Solitaire, Self::Hanoi, Self::Queens, Self::Factorial, Self::Fibonacci];

    pub fn name(self) -> &'static str {
        match self {
            Self::Knight => "knight",
            Self::Solitaire => "solitaire",
            Self::Hanoi => "hanoi",
            Self::Queens => "queens",
            Self::Factorial => "factorial",
            Self::Fibonacci => "fibonacci",
        }
    }

    /// The screen starts with the first, and `solve` uses the last.
    pub fn methods(self) -> &'static [Method] {
        use Method::*;
        match self {
            Self::Knight => &[Original, Warnsdorff, Fast],
            Self::Solitaire => &[Original, Reordered, Fast],
            Self::Hanoi => &[Recursive, Iterative],
            Self::Queens => &[Original, Fast],
            Self::Factorial | Self::Fibonacci => &[Recursive, Iterative, Fast],
        }
    }

    pub fn setup(self, options: &Options) -> Result<Box<dyn Setup>> {
        Ok(match self {
            Self::Knight => Box::new(knight::Problem::new(options)?),
            Self::Solitaire => Box::new(solitaire::Problem::new(options)?),
            Self::Hanoi => Box::new(hanoi::Problem::new(options)?),
            Self::Queens => Box::new(queens::Problem::new(options)?),
            Self::Factorial => Box::new(numbers::Problem::new(numbers::Function::Factorial, options)),
            Self::Fibonacci => Box::new(numbers::Problem::new(numbers::Function::Fibonacci, options)),
        })
    }
}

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

    fn solve(&self, method: Method, work: &Work) -> Result<Answer>;

    fn count(&self, _progress: &Progress) -> Result<UBig> {
        bail!("only knight, solitaire and queens have solutions to count")
    }

    /// The position before any move, for the puzzles that have moves.
    fn rules(&self) -> Option<Box<dyn Rules>> {
        None
    }
}
