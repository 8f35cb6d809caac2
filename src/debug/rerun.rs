//! Runs a recording again on a copy of the machine, a statement at a step, with its calls watched.

use super::call_tree::{CallRecord, CallTree};
use super::debuggee::{Debuggee, Halt, ProgramError};
use super::history::{FLAT_OUT_EFFORT, Recording, Snapshot};
use crate::engine::{Outline, Status, StepSize, Stepper};

/// A step is given up after this many ticks, since a note that never ends can hold a program up for ever.
/// It is more than the longest INKEY.
const MOST_TICKS_A_STEP: u32 = 40_000;
const MOST_STEPS_A_FRAME: u64 = 50_000;

#[derive(Clone)]
pub struct Rerun<D> {
    pub snapshot: Snapshot<D>,
    /// This stays `Halt::Limit` for as long as the run can go further.
    pub halt: Halt,
    /// How many steps a frame has time for, judging by how many it took when the recording was made.
    pub steps_a_frame: u64,
    /// The debuggee's count of steps at this run's step 0.
    first_step: u64,
}

impl<D: Debuggee> Rerun<D> {
    pub fn new(recording: &Recording<D>) -> Self {
        let mut snapshot = recording.first.clone();
        let first_step = snapshot.debuggee.steps();
        let mut tree = CallTree::default();
        for call in snapshot.debuggee.open_calls() {
            let arguments = call.parameters.into_iter().map(|variable| variable.value);
            tree.enter(call.routine, arguments.collect(), first_step);
        }
        *snapshot.debuggee.call_tree_mut() = Some(tree.into());
        let ticks = (recording.effort - snapshot.effort) / FLAT_OUT_EFFORT;
        let steps_a_frame = match (recording.steps - first_step).checked_div(2 * ticks) {
            Some(steps) => steps.clamp(1, MOST_STEPS_A_FRAME),
            None => MOST_STEPS_A_FRAME / 10,
        };
        let mut rerun = Self {
            snapshot,
            halt: Halt::Limit,
            steps_a_frame,
            first_step,
        };
        // A run of no steps brings the copy up to its first statement.
        rerun.run(0);
        rerun
    }

    pub fn debuggee(&self) -> &D {
        &self.snapshot.debuggee
    }

    pub fn tree(&self) -> &CallTree {
        let tree = self.debuggee().call_tree();
        tree.expect("a rerun is watched from its start")
    }

    /// Converts the debuggee's own count of steps to this run's step number.
    pub fn step_of(&self, steps: u64) -> u64 {
        steps.saturating_sub(self.first_step)
    }

    /// The call that the last step made, if it made one. Any returns in that step came before it.
    pub fn call_just_made(&self) -> Option<&CallRecord> {
        let is_new = |call: &&CallRecord| call.step == self.debuggee().steps();
        let innermost = self.tree().open.last();
        innermost.filter(|call| is_new(call) && self.step_number() > 0)
    }
}

impl<D: Debuggee> Stepper for Rerun<D> {
    fn forward(&mut self, _: StepSize) -> bool {
        self.run(1) == 1
    }

    /// No statement can be undone, so the navigator runs an earlier copy forwards instead.
    fn back(&mut self, _: StepSize) -> bool {
        false
    }

    fn status(&self) -> Status {
        match self.halt {
            Halt::Limit => Status::Running,
            _ if matches!(self.debuggee().error(), Some(ProgramError::Fatal(_))) => Status::Failed,
            _ => Status::Solved,
        }
    }

    fn step_number(&self) -> u64 {
        self.step_of(self.debuggee().steps())
    }

    fn run(&mut self, limit: u64) -> u64 {
        let (from, mut ticks_in_step) = (self.debuggee().steps(), 0);
        while self.halt == Halt::Limit {
            let debuggee = &mut self.snapshot.debuggee;
            let before = debuggee.steps();
            let halt = debuggee.run(from.saturating_add(limit));
            debuggee.os_mut().sent.clear();
            let has_stepped = debuggee.steps() != before;
            ticks_in_step = if has_stepped { 0 } else { ticks_in_step + 1 };
            let os = self.debuggee().os();
            let needs_a_key = os.is_idle() || ticks_in_step > MOST_TICKS_A_STEP;
            let is_stuck = os.wants_magazine || needs_a_key && self.snapshot.is_up_to_date();
            match halt {
                Halt::Limit => break,
                Halt::Waiting if !is_stuck => _ = self.snapshot.tick(),
                _ => self.halt = halt,
            }
        }
        self.debuggee().steps() - from
    }

    fn run_outlined(&mut self, limit: u64, outline: &mut Outline) -> u64 {
        let steps = self.run(limit);
        if let Some(tree) = self.snapshot.debuggee.call_tree_mut() {
            outline.set_depths(tree.take_depths());
        }
        steps
    }
}
