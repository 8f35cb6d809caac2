//! Lets the benchmarks run the machine, the solvers, the counters and the hints, with no process or printing.

use crate::input::Script;
use crate::machine::frame::Machine;
use crate::machine::launch::PuzzleArguments;
use crate::programs::puzzles::registry;
use crate::puzzles::model::{Options, Progress, PuzzleKind, Solution, SolveContext, Verdict};
use crate::web::address;
use fastrand::Rng;
use jiff::civil::DateTime;
use std::hint::black_box;

pub use crate::text::thousands;

/// A machine with no host, as `run` would start it.
pub struct HeadlessMachine(Machine);

impl HeadlessMachine {
    /// Takes the arguments of `run`, and draws the first frame.
    pub fn new(command: &str) -> Self {
        let services = address::services(DateTime::default());
        let (mut machine, _) = address::open(command, &services).unwrap();
        machine.frame();
        Self(machine)
    }

    /// Follows a key script. Returns how many frames it took, and the text on the screen.
    pub fn press(&mut self, script: &str) -> (u64, String) {
        let (mut script, mut frames): (Script, _) = (script.parse().unwrap(), 0);
        while self.0.follow(&mut script).is_some() {
            self.0.frame();
            frames += 1;
        }
        (frames, self.0.text())
    }
}

/// A puzzle and its options. Its methods panic on a mistake in them.
pub struct Case {
    kind: &'static PuzzleKind,
    options: Options,
}

impl Case {
    /// Takes words such as `queens --size 6`.
    pub fn new(command: &str) -> Self {
        let words: Vec<_> = command.split_whitespace().collect();
        let kind = registry::named(words[0]).unwrap().kind;
        let arguments = PuzzleArguments::parse(&words[1..]).unwrap();
        let options = arguments
            .resolve(kind, |path, _| Ok(std::fs::read(path)?))
            .unwrap();
        Self { kind, options }
    }

    pub fn is_valid(&self) -> bool {
        (self.kind.setup)(&self.options).is_ok()
    }

    /// Goes through every move of the solution, and returns how many moves the search made.
    pub fn solve(&self) -> u64 {
        let context = SolveContext {
            max_steps: None,
            progress: &Progress::default(),
        };
        let method = self.options.method.unwrap_or(self.kind.best_method());
        let setup = (self.kind.setup)(&self.options).unwrap();
        let answer = setup.solve(method, &context).unwrap();
        match answer.verdict {
            Verdict::Solved(Solution::Moves { turns, .. }) => {
                for turn in turns {
                    black_box(turn);
                }
            }
            Verdict::Undecided(why) => panic!("{why}"),
            _ => {}
        }
        answer.counts.first().map_or(0, |&(_, made)| made)
    }

    pub fn count(&self) -> u64 {
        let count = self.kind.count.unwrap()(&self.options, &Progress::default());
        count.unwrap().try_into().unwrap()
    }

    /// Plays a random game. At each position, `ask` is given a function that does one slice of the work for a
    /// hint, and should call it until it returns true.
    pub fn advise_a_random_game(
        &self,
        random: &mut Rng,
        mut ask: impl FnMut(&mut dyn FnMut() -> bool),
    ) {
        let setup = (self.kind.setup)(&self.options).unwrap();
        let (start, mut rules) = (setup.rules().unwrap(), setup.rules().unwrap());
        let mut turns = Vec::new();
        while let Some(turn) = random.choice(rules.legal_turns()) {
            rules.play(turn);
            turns.push(turn);
            let mut adviser = start.adviser();
            adviser.consider(&turns);
            ask(&mut || adviser.think().is_some());
        }
    }
}
