//! What is known of a run as a whole: how long it is, how deep it goes when, and some moments of it
//! to start again from. Its size is fixed, since the spacing doubles whenever it fills.

use crate::engine::{Outline, Status};
use crate::ui::traits::{Navigable, Run};
use std::ops::RangeInclusive;

/// At first it looks as far ahead as this many frames flat out, for the first solution.
const FIRST_LOOK: u64 = 80;
const MOST_STRETCHES: usize = 640;
const STRETCHES_A_CHECKPOINT: u64 = 16;

struct Checkpoint<R: ?Sized> {
    run: Box<R>,
    outline: Outline,
}

impl<R: Navigable + ?Sized> Checkpoint<R> {
    fn cloned(&self) -> Self {
        Self {
            run: self.run.copy(),
            outline: self.outline.clone(),
        }
    }

    fn step(&self) -> u64 {
        self.run.step_number()
    }
}

pub struct RunIndex<R: ?Sized = dyn Run> {
    frontier: Checkpoint<R>,
    /// The first is the start.
    checkpoints: Vec<Checkpoint<R>>,
    /// The last whose outline was wanted, since the next is usually just after it.
    latest: Checkpoint<R>,
    /// The least and the greatest depth in each stretch of steps.
    depths: Vec<(usize, usize)>,
    steps_a_stretch: u64,
}

impl<R: Navigable + ?Sized> RunIndex<R> {
    /// The run must be at its start.
    pub fn new(run: &R) -> Self {
        let start = Checkpoint {
            run: run.copy(),
            outline: Outline::default(),
        };
        Self {
            frontier: start.cloned(),
            latest: start.cloned(),
            checkpoints: vec![start],
            depths: Vec::new(),
            steps_a_stretch: 1,
        }
    }

    /// The last step that is known.
    pub fn horizon(&self) -> u64 {
        self.frontier.step()
    }

    pub fn deepest(&self) -> usize {
        self.depths
            .iter()
            .map(|&(_, deepest)| deepest)
            .max()
            .unwrap_or(0)
    }

    /// The least and the greatest depth that some steps go through. The first step is 0 here.
    pub fn depths(&self, steps: RangeInclusive<u64>) -> Option<(usize, usize)> {
        let stretch = |step: &u64| (step / self.steps_a_stretch) as usize;
        self.depths
            .get(stretch(steps.start())..=stretch(steps.end()))?
            .iter()
            .copied()
            .reduce(spanning)
    }

    /// Reaches a step, and from there looks a little way on for a solution.
    pub fn cover(&mut self, step: u64) {
        let is_first_look = self.horizon() == 0;
        if step <= self.horizon() && !is_first_look {
            return;
        }
        while self.horizon() < step && self.advance(step) {}
        if !self.frontier.run.may_look_ahead() {
            return;
        }
        let look = self.frontier.run.flat_out() * if is_first_look { FIRST_LOOK } else { 1 };
        let limit = if is_first_look { look } else { step + look };
        while self.horizon() < limit
            && self.frontier.run.status() == Status::Running
            && self.advance(limit)
        {}
    }

    /// Goes on by no more than a stretch. Returns false at the end of the run.
    fn advance(&mut self, limit: u64) -> bool {
        if self.horizon() == self.steps_a_stretch * MOST_STRETCHES as u64 {
            self.steps_a_stretch *= 2;
            self.depths = self
                .depths
                .chunks(2)
                .map(|pair| spanning(pair[0], pair[1]))
                .collect();
            let spacing = self.steps_a_stretch * STRETCHES_A_CHECKPOINT;
            self.checkpoints
                .retain(|checkpoint| checkpoint.step().is_multiple_of(spacing));
        }
        let (from, stretch) = (self.horizon(), self.horizon() / self.steps_a_stretch);
        let end = limit.min((stretch + 1) * self.steps_a_stretch);
        if self
            .frontier
            .run
            .run_outlined(end - from, &mut self.frontier.outline)
            == 0
        {
            return false;
        }
        let depths = self.frontier.outline.take_depths();
        match self.depths.get_mut(stretch as usize) {
            Some(known) => *known = spanning(*known, depths),
            None => self.depths.push(depths),
        }
        if self
            .horizon()
            .is_multiple_of(self.steps_a_stretch * STRETCHES_A_CHECKPOINT)
        {
            self.checkpoints.push(self.frontier.cloned());
        }
        true
    }

    fn nearest(&self, step: u64) -> &Checkpoint<R> {
        let moments = self
            .checkpoints
            .iter()
            .chain([&self.latest, &self.frontier]);
        moments
            .filter(|moment| moment.step() <= step)
            .max_by_key(|moment| moment.step())
            .unwrap_or(&self.checkpoints[0])
    }

    /// The latest moment that is kept, at or before a step.
    pub fn run_before(&self, step: u64) -> Box<R> {
        self.nearest(step).run.copy()
    }

    /// The outline of a run that is a copy of the surveyed one.
    pub fn outline(&mut self, run: &R) -> Outline {
        let step = run.step_number();
        let mut moment = self.nearest(step).cloned();
        while moment.step() < step
            && moment
                .run
                .run_outlined(step - moment.step(), &mut moment.outline)
                > 0
        {}
        let mut outline = moment.outline.clone();
        self.latest = moment;
        outline.follow(&run.path(), step);
        outline
    }
}

fn spanning(a: (usize, usize), b: (usize, usize)) -> (usize, usize) {
    (a.0.min(b.0), a.1.max(b.1))
}
