//! Moves through a program by meaning: to a call, a change, a line or a write, and out of a call.

use super::inspection::Inspection;
use crate::debug::{Debuggee, Goal, Rerun};
use crate::engine::{Status, StepSize, Stepper};
use crate::ui::time::{FRAMES_AT_ONCE, Navigable, Navigator};

/// A move forwards, which may take many frames.
#[derive(Clone, Copy)]
pub enum Journey {
    /// To the first such step after the one that it started from.
    To { goal: Goal, from: u64 },
    /// Until the open call at this index, which has this number, has returned.
    Out { index: usize, number: u64 },
}

pub enum Progress {
    OnTheWay,
    Arrived,
    /// The run has stopped first.
    Missed,
}

impl Journey {
    pub fn to(goal: Goal, run: &Rerun<impl Debuggee>) -> Self {
        Self::To {
            goal,
            from: run.step_number(),
        }
    }

    pub fn out_of_call(run: &Rerun<impl Debuggee>) -> Option<Self> {
        let open = &run.tree().open;
        Some(Self::Out {
            number: open.last()?.number,
            index: open.len() - 1,
        })
    }

    /// Does a frame's part of the move.
    pub fn advance<D: Debuggee>(self, run: &mut Inspection<D>) -> Progress {
        let last_step = run.step_number() + FRAMES_AT_ONCE / 2 * run.flat_out();
        let has_arrived = |run: &Rerun<D>| match self {
            Self::To { goal, from } => run.has_passed(goal, from),
            Self::Out { index, number } => run
                .tree()
                .open
                .get(index)
                .is_none_or(|call| call.number != number),
        };
        while !has_arrived(run)
            && run.status() == Status::Running
            && !run.is_out_of_time()
            && run.step_number() < last_step
        {
            let goal = if let Self::To { goal, .. } = self {
                goal
            } else {
                Goal::CallOrReturn
            };
            run.run_towards(goal, last_step);
        }
        match run.status() {
            _ if has_arrived(run) => Progress::Arrived,
            Status::Running => Progress::OnTheWay,
            _ => Progress::Missed,
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::To { .. } => "Looking for it. Any key stops.",
            Self::Out { .. } => "Running to its return. Any key stops.",
        }
    }
}

/// Goes back to the last such step, and returns whether there was one.
pub fn go_back<D: Debuggee>(navigator: &mut Navigator<Inspection<D>>, goal: Goal) -> bool {
    let step = navigator.run.last_before_now(goal);
    step.map(|step| navigator.go_to(step)).is_some()
}

/// A run whose steps are the changes to an array, so that a transport can pace those.
pub struct ByChanges<'a, D> {
    run: &'a mut Inspection<D>,
    array: u32,
    /// The statement beyond which this frame must not go.
    last_step: u64,
}

impl<'a, D: Debuggee> ByChanges<'a, D> {
    pub fn new(run: &'a mut Inspection<D>, array: u32) -> Self {
        Self {
            last_step: run.step_number() + run.flat_out(),
            run,
            array,
        }
    }
}

impl<D: Debuggee> Stepper for ByChanges<'_, D> {
    /// It may stop short of a change that is far away. The next frame's step goes on from there.
    fn forward(&mut self, _: StepSize) -> bool {
        let from = self.run.step_number();
        self.run
            .run_towards(Goal::Change(self.array), self.last_step);
        self.run.step_number() > from
    }

    fn back(&mut self, _: StepSize) -> bool {
        false
    }

    fn status(&self) -> Status {
        self.run.status()
    }

    fn step_number(&self) -> u64 {
        self.run.step_number()
    }
}
