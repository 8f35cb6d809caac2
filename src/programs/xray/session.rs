//! One visit to the X-ray: its copies of the program, the work that is under way, and what is shown.
//!
//! What has happened stays as it happened, so leaving goes on from the furthest step that has been reached.

use super::choices::Choices;
use super::inspection::Inspection;
use super::moves::Journey;
use super::outlook::Outlook;
use super::views::page::Targets;
use crate::beeb::Vdu;
use crate::debug::{Debuggee, History, Recording, Rerun};
use crate::engine::{Status, Stepper};
use crate::ui::moment::Details;
use crate::ui::player::Watching;
use crate::ui::time::{FRAMES_AT_ONCE, Navigable, Speed, Transport};
use anyhow::Result;

const PACE: Speed = Speed::StepsASecond(4);

/// Work that takes more than one frame.
#[derive(Clone, Copy)]
pub(super) enum Task {
    /// Running the recording again to index it, as far as `reach`, before going to `step`. Both are where the
    /// live machine is, unless a moment is being restored.
    Opening {
        step: u64,
        reach: u64,
    },
    Moving(Journey),
}

pub struct XRay<D> {
    pub(super) watching: Watching<Inspection<D>>,
    /// The furthest that the viewer has been. What happened on the way there has really happened.
    pub(super) furthest: Rerun<D>,
    /// How many statements came before the first that can still be seen.
    pub(super) forgotten: u64,
    pub(super) task: Option<Task>,
    pub(super) choices: Choices,
    /// The lines and the cells, as they were last drawn.
    pub(super) targets: Targets,
}

impl<D: Debuggee> XRay<D> {
    /// It has yet to do any of the work of opening.
    pub(super) fn unopened(recording: &Recording<D>) -> Self {
        let run = Inspection::new(Rerun::new(recording));
        run.outlook.replace(Outlook::new(&run));
        let steps = recording.end.instant.steps;
        let step = run.step_of(steps);
        run.start_a_frame();
        let title = format!("A {} program", run.inspector().language());
        Self {
            furthest: Rerun::clone(&run),
            watching: Watching::new(run.into(), Transport::new(PACE, 0), title),
            forgotten: steps - step - recording.steps_before,
            task: Some(Task::Opening { step, reach: step }),
            choices: Choices::default(),
            targets: Targets::default(),
        }
    }

    /// Writes all but the step into a moment, and returns that.
    pub fn note(&self, details: &mut Details) -> u64 {
        let seek = self.watching.note(details);
        let (step, reach) = match self.task {
            Some(Task::Opening { step, reach }) => (step, reach),
            _ => (seek.target(), self.furthest.step_number()),
        };
        if reach > step {
            details.set("reach", self.forgotten + reach);
        }
        self.choices
            .note(&self.watching.navigator.run.outlook.borrow(), details);
        self.watching.navigator.note_pace(PACE, details);
        self.forgotten + step
    }

    /// Brings an X-ray that is at the start of a run to a moment.
    pub fn restore(&mut self, step: u64, details: &mut Details) -> Result<()> {
        let reach = details.take("reach")?.unwrap_or(0).max(step);
        self.task = Some(Task::Opening { step, reach });
        self.choices = Choices::restored(
            &mut self.watching.navigator.run.outlook.borrow_mut(),
            details,
        )?;
        self.watching.navigator.restore_pace(details)?;
        self.watching.restore(details)
    }

    /// The copy of the machine that is being shown, unless the X-ray is still opening.
    pub fn present(&self) -> Option<&D> {
        (!self.is_opening()).then(|| self.watching.navigator.run.debuggee())
    }

    /// The copy of the machine that has gone furthest.
    pub fn furthest(&self) -> &D {
        self.furthest.debuggee()
    }

    /// If the X-ray has gone beyond the live machine, the machine carries on from there.
    pub fn close(self, history: &mut History<D>) {
        self.furthest.hand_back(history);
    }

    /// The program's own screen at the present step, if the viewer has asked for it.
    pub fn output(&self) -> Option<&Vdu> {
        let is_shown =
            self.choices.shows_output && !self.is_opening() && self.watching.question().is_none();
        is_shown.then(|| &self.watching.navigator.run.debuggee().os().vdu)
    }

    /// Whether a frame's work ran out before the step was finished, or before the timeline had reached it.
    pub(super) fn is_behind(&self) -> bool {
        let navigator = &self.watching.navigator;
        navigator.run.is_out_of_time() || navigator.index.horizon() < navigator.run.step_number()
    }

    /// Does a frame's part of opening. Returns whether it is over.
    pub(super) fn open_towards(&mut self, step: u64, reach: u64) -> bool {
        let navigator = &mut self.watching.navigator;
        let goal = reach.min(navigator.index.horizon() + FRAMES_AT_ONCE * navigator.run.flat_out());
        navigator.index.cover(goal);
        let frontier = navigator.index.frontier();
        let is_over = frontier.step_number() >= reach || frontier.status() != Status::Running;
        if is_over {
            navigator.go_to(step);
        }
        is_over
    }

    /// Keeps any copy that has gone further than all before it, and learns from that.
    pub(super) fn note_furthest(&mut self) {
        let navigator = &self.watching.navigator;
        for run in [&*navigator.run, navigator.index.frontier()] {
            if run.is_further_than(&self.furthest) {
                self.furthest = Rerun::clone(run);
                run.outlook.borrow_mut().learn(run);
            }
        }
    }

    pub(super) fn is_opening(&self) -> bool {
        matches!(self.task, Some(Task::Opening { .. }))
    }
}
