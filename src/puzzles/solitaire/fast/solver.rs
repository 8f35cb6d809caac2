//! The fast method, and hints. Ever wider beams look for a solution while a complete search looks
//! for a proof that there is none; they take turns, so neither can hold up the other for long.

use super::beam::Beam;
use super::pagoda::Pool;
use super::proof::{LostPositions, Proof};
use super::search_state::SearchState;
use crate::puzzles::model::{Adviser, Progress, Turn, Verdict};
use crate::puzzles::solitaire::class::possible_finishes;
use crate::puzzles::solitaire::jumps::Jumps;
use crate::puzzles::solitaire::layout::Layout;
use crate::puzzles::solitaire::problem::Problem;
use crate::puzzles::solitaire::standard::ENGLISH;
use crate::puzzles::solitaire::symmetry::Symmetries;
use std::rc::Rc;

/// A slice is the work done in one call of `think`, and a step is one position examined.
const STEPS_PER_SLICE: u64 = 25_000;
/// The beams have these first steps to themselves, since they usually need no more.
const HEAD_START: u64 = 20_000;
const STEPS_PER_TURN: u64 = 1024;
/// The default limits apply to every board but the English one, which is always searched to the end.
const DEFAULT_STEP_LIMIT: u64 = 16_000_000;
const DEFAULT_LOOKUP_LIMIT: u64 = 50_000_000;
/// Each beam's `pull` in turn. Beams that gather the pegs in different places succeed on different games.
const PULLS: [i32; 6] = [1, 0, 2, 1, 3, 0];
const FIRST_WIDTH: usize = 32;
const MAX_WIDTH: usize = 1 << 17;

pub struct Solver {
    layout: Layout,
    jumps: Rc<Jumps>,
    start: u64,
    finishes: u64,
    symmetries: Symmetries,
    limit: u64,
    lookup_limit: u64,
    /// The beams have one turn in this many. They matter less where the proof is sure to finish.
    turns_per_round: u64,
    lost: LostPositions,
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
    pub fn new(problem: &Problem, jumps: Rc<Jumps>, start: u64, max_steps: Option<u64>) -> Self {
        let layout = &problem.layout;
        let finishes = possible_finishes(layout, start, problem.finishes);
        let bounded = layout.name != Some(ENGLISH.name) && max_steps.is_none();
        let is_large = layout.holes.len() > ENGLISH.layout().holes.len();
        let (shard_capacity, step_limit, lookup_limit) = if bounded {
            (
                LostPositions::SMALL,
                DEFAULT_STEP_LIMIT,
                DEFAULT_LOOKUP_LIMIT,
            )
        } else {
            (LostPositions::LARGE, u64::MAX, u64::MAX)
        };
        let mut lost = LostPositions::new(shard_capacity);
        lost.is_central_game = problem.is_english_central_game();
        Self {
            finishes,
            symmetries: Symmetries::keeping(layout, &jumps, &[finishes]),
            layout: layout.clone(),
            jumps,
            limit: max_steps.unwrap_or(step_limit),
            lookup_limit,
            turns_per_round: if is_large { 2 } else { 8 },
            lost,
            pool: None,
            attempt: Attempt {
                position: start,
                ..Attempt::default()
            },
            start,
        }
    }

    pub fn finish(mut self, progress: &Progress) -> Verdict<Vec<Turn>> {
        loop {
            if let Some(verdict) = self.work(progress) {
                return verdict;
            }
        }
    }

    /// Does one slice of the work.
    fn work(&mut self, progress: &Progress) -> Option<Verdict<Vec<Turn>>> {
        if self.finishes == 0 {
            let reason = "the start and the finish are in different position classes, and no jump changes the class";
            return Some(Verdict::Impossible(reason.into()));
        }
        for _ in 0..STEPS_PER_SLICE {
            if self.attempt.steps == self.limit || self.lost.lookups >= self.lookup_limit {
                return Some(Verdict::stopped_at(self.attempt.steps));
            }
            self.attempt.steps += 1;
            let steps = self.attempt.steps;
            let width = FIRST_WIDTH << (self.attempt.beams_tried / 2);
            let beams_turn =
                steps < HEAD_START || (steps / STEPS_PER_TURN).is_multiple_of(self.turns_per_round);
            let state = if beams_turn && width <= MAX_WIDTH {
                self.step_beam(width)
            } else {
                self.step_proof()
            };
            match state {
                SearchState::Running => {}
                SearchState::Exhausted => return Some(Verdict::exhausted()),
                SearchState::Won(jumps) => {
                    let turn = |jump| self.jumps.turn(&self.layout, jump);
                    return Some(Verdict::Solved(jumps.into_iter().map(turn).collect()));
                }
            }
        }
        progress.advance(STEPS_PER_SLICE);
        None
    }

    /// Steps the current beam. One that is exhausted proves nothing, so the search goes on with the next.
    fn step_beam(&mut self, width: usize) -> SearchState {
        let attempt = &mut self.attempt;
        let pull = PULLS[attempt.beams_tried % PULLS.len()];
        let (layout, jumps, finishes) = (&self.layout, &self.jumps, self.finishes);
        let new = || Beam::new(layout, jumps, attempt.position, finishes, width, pull);
        let beam = attempt.beam.get_or_insert_with(new);
        let state = beam.step(jumps, &self.symmetries, finishes);
        if matches!(state, SearchState::Exhausted) {
            attempt.beam = None;
            attempt.beams_tried += 1;
            return SearchState::Running;
        }
        state
    }

    fn step_proof(&mut self) -> SearchState {
        let (jumps, position) = (&self.jumps, self.attempt.position);
        let proof = self.attempt.proof.get_or_insert_with(|| {
            let new_pool = || Pool::new(jumps, self.layout.holes.len(), self.finishes);
            let pool = self.pool.get_or_insert_with(new_pool);
            let pagodas = pool.choose(jumps, position, self.finishes);
            Proof::new(jumps, &self.symmetries, pagodas, position)
        });
        proof.step(jumps, &self.symmetries, self.finishes, &mut self.lost)
    }
}

impl Adviser for Solver {
    fn consider(&mut self, turns: &[Turn]) {
        self.lost.lookups = 0;
        let position = turns.iter().fold(self.start, |pegs, &turn| {
            pegs ^ self.layout.changed_by(turn)
        });
        self.attempt = Attempt {
            position,
            ..Attempt::default()
        };
    }

    fn think(&mut self) -> Option<Verdict<Vec<Turn>>> {
        self.work(&Progress::default())
    }
}
