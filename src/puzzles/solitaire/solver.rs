//! The fast method, and hints. Ever wider beams look for a solution while a complete search looks
//! for a proof that there is none; they take turns, so neither can hold up the other for long.

use super::beam::Beam;
use super::class::possible_finishes;
use super::pagoda::Pool;
use super::proof::{Lost, Proof};
use super::symmetry::Symmetries;
use super::{Board, Layout};
use crate::puzzles::answer::Verdict;
use crate::puzzles::rules::{Adviser, Turn, after};
use crate::puzzles::work::Progress;
use crate::words::plural;

/// A step is one position examined.
const STEPS_A_SLICE: u64 = 25_000;
/// The beams have these first steps to themselves, since they usually need no more.
const HEAD_START: u64 = 20_000;
const STEPS_A_TURN: u64 = 1024;
/// For boards with more holes than the English one, which is always searched to the end.
const DEFAULT_STEP_LIMIT: u64 = 50_000_000;
const FIRST_WIDTH: usize = 32;
const WIDEST: usize = 1 << 17;

pub struct Solver {
    start: Board,
    finishes: u64,
    symmetries: Symmetries,
    limit: u64,
    /// The beams have one turn in this many. They matter less where the proof is sure to finish.
    turns_a_round: u64,
    lost: Lost,
    pool: Option<Pool>,
    attempt: Attempt,
}

/// The work on one position.
#[derive(Default)]
struct Attempt {
    position: u64,
    steps: u64,
    beams_tried: usize,
    beam: Option<Beam>,
    proof: Option<Proof>,
}

impl Solver {
    pub fn new(start: Board, max_steps: Option<u64>) -> Self {
        let layout = &start.problem.layout;
        let finishes = possible_finishes(layout, start.pegs, start.problem.finishes);
        let bounded = layout.holes.len() > Layout::english().holes.len();
        Self {
            finishes,
            symmetries: Symmetries::keeping(layout, &start.jumps, &[finishes]),
            limit: max_steps.unwrap_or(if bounded { DEFAULT_STEP_LIMIT } else { u64::MAX }),
            turns_a_round: if bounded { 2 } else { 8 },
            lost: Lost::new(),
            pool: None,
            attempt: Attempt { position: start.pegs, ..Attempt::default() },
            start,
        }
    }

    /// Does one slice of the work.
    pub fn work(&mut self, progress: &Progress) -> Option<Verdict<Vec<Turn>>> {
        if self.finishes == 0 {
            let reason = "the start and the finish are in different position classes, and no jump changes the class";
            return Some(Verdict::Impossible(reason.into()));
        }
        for _ in 0..STEPS_A_SLICE {
            if self.attempt.steps == self.limit {
                return Some(Verdict::Undecided(format!("stopped at the limit of {}", plural(self.limit, "step"))));
            }
            self.attempt.steps += 1;
            let Attempt { steps, beams_tried, .. } = self.attempt;
            let width = FIRST_WIDTH << (beams_tried / 2);
            let beams_turn = steps < HEAD_START || (steps / STEPS_A_TURN).is_multiple_of(self.turns_a_round);
            let outcome =
                if beams_turn && width <= WIDEST { self.step_beam(width).map(Some) } else { self.step_proof() };
            if let Some(jumps) = outcome {
                let turns =
                    |jumps: Vec<u8>| Verdict::Solved(jumps.into_iter().map(|jump| self.start.turn(jump)).collect());
                return Some(jumps.map_or_else(Verdict::exhausted, turns));
            }
        }
        progress.advance(STEPS_A_SLICE);
        None
    }

    fn step_beam(&mut self, width: usize) -> Option<Vec<u8>> {
        let (jumps, attempt) = (&self.start.jumps, &mut self.attempt);
        let pull = [1, 0, 2, 1, 3, 0][attempt.beams_tried % 6];
        let new = || Beam::new(&self.start.problem.layout, jumps, attempt.position, self.finishes, width, pull);
        let found = attempt.beam.get_or_insert_with(new).step(jumps, &self.symmetries, self.finishes)?;
        attempt.beam = None;
        attempt.beams_tried += 1;
        found
    }

    fn step_proof(&mut self) -> Option<Option<Vec<u8>>> {
        let (jumps, position) = (&self.start.jumps, self.attempt.position);
        let proof = self.attempt.proof.get_or_insert_with(|| {
            let pool =
                self.pool.get_or_insert_with(|| Pool::new(jumps, self.start.problem.layout.holes.len(), self.finishes));
            Proof::new(jumps, &self.symmetries, pool.choose(jumps, position, self.finishes), position)
        });
        proof.step(jumps, &self.symmetries, self.finishes, &mut self.lost)
    }
}

impl Adviser for Solver {
    fn consider(&mut self, turns: &[Turn]) {
        self.attempt = Attempt { position: after(&self.start, turns).pegs, ..Attempt::default() };
    }

    fn think(&mut self) -> Option<Verdict<Vec<Turn>>> {
        self.work(&Progress::default())
    }
}
