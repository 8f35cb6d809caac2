//! A copy of BASIC that lives through a recording again, a statement at a step, with its calls watched.

use crate::basic::history::{FLAT_OUT_EFFORT, Recording, Snapshot};
use crate::basic::interpreter::{Halt, Interpreter};
use crate::basic::vm::CallTree;
use crate::engine::{Outline, Status, StepSize, Stepper};
use crate::ui::time::Navigable;
use crate::ui::tunes::Tune;

/// Longer than the longest INKEY. A note that never ends can hold a program up for ever.
const MOST_TICKS_A_STEP: u32 = 40_000;
const MOST_STEPS_A_FRAME: u64 = 50_000;

#[derive(Clone)]
pub struct Replay {
    pub moment: Snapshot,
    /// `Limit`, unless it can go no further.
    pub halt: Halt,
    first_step: u64,
    steps_a_frame: u64,
}

impl Replay {
    pub fn new(recording: &Recording) -> Self {
        let mut moment = recording.first.clone();
        moment.interpreter.watch_calls();
        let first_step = moment.interpreter.steps();
        let ticks = (recording.effort - moment.effort) / FLAT_OUT_EFFORT;
        let steps_a_frame = (recording.steps - first_step)
            .checked_div(2 * ticks)
            .map_or(MOST_STEPS_A_FRAME / 10, |steps| {
                steps.clamp(1, MOST_STEPS_A_FRAME)
            });
        let mut replay = Self {
            moment,
            halt: Halt::Limit,
            first_step,
            steps_a_frame,
        };
        replay.run(0);
        replay
    }

    pub fn interpreter(&self) -> &Interpreter {
        &self.moment.interpreter
    }

    pub fn tree(&self) -> &CallTree {
        self.interpreter()
            .tree()
            .expect("it is watched from the start")
    }

    /// The step number that goes with BASIC's own count.
    pub fn step_of(&self, steps: u64) -> u64 {
        steps - self.first_step
    }
}

impl Stepper for Replay {
    fn forward(&mut self, _: StepSize) -> bool {
        self.run(1) == 1
    }

    /// No statement can be undone.
    fn back(&mut self, _: StepSize) -> bool {
        false
    }

    fn status(&self) -> Status {
        match self.halt {
            Halt::Limit => Status::Running,
            _ if self.interpreter().failure().is_some() => Status::Failed,
            _ => Status::Solved,
        }
    }

    fn step_number(&self) -> u64 {
        self.step_of(self.interpreter().steps())
    }

    fn run(&mut self, limit: u64) -> u64 {
        let (from, mut ticks_in_step) = (self.interpreter().steps(), 0);
        while self.halt == Halt::Limit {
            let before = self.interpreter().steps();
            let halt = self.moment.interpreter.run(from.saturating_add(limit));
            self.moment.interpreter.os.sent.clear();
            ticks_in_step = if self.interpreter().steps() == before {
                ticks_in_step + 1
            } else {
                0
            };
            let os = &self.interpreter().os;
            let is_stuck = os.departure.is_some()
                || (os.is_idle() || ticks_in_step > MOST_TICKS_A_STEP)
                    && self.moment.is_up_to_date();
            match halt {
                Halt::Limit => break,
                Halt::Waiting if !is_stuck => _ = self.moment.tick(),
                _ => self.halt = halt,
            }
        }
        self.interpreter().steps() - from
    }

    fn run_outlined(&mut self, limit: u64, outline: &mut Outline) -> u64 {
        let steps = self.run(limit);
        outline.set_depths(self.moment.interpreter.take_depths());
        steps
    }
}

impl Navigable for Replay {
    fn flat_out(&self) -> u64 {
        self.steps_a_frame
    }

    /// It might write a file.
    fn may_look_ahead(&self) -> bool {
        false
    }

    fn tune(&self) -> Tune {
        let (tree, steps) = (self.tree(), self.interpreter().steps());
        let pitch = (4 * tree.depth()).min(120) as u8;
        match (&tree.last_return, tree.open.last()) {
            (_, Some(call)) if tree.depth() > 0 && call.step == steps => Tune::Move(pitch),
            (Some((_, step)), _) if *step == steps => Tune::Backtrack(pitch),
            _ => Tune::Tick,
        }
    }
}
