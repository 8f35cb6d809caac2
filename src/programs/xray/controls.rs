//! What the X-ray's keys and clicks do.

use super::moves::{self, Journey, Progress};
use super::session::{Task, XRay};
use crate::beeb::Writer;
use crate::debug::{Cell, Debuggee, Goal};
use crate::engine::{Status, StepSize, Stepper};
use crate::ui::draw::{Point, Rect};
use crate::ui::keys::Action;
use crate::ui::tunes::Tune;

impl<D: Debuggee> XRay<D> {
    pub(super) fn act(&mut self, action: Action, out: &mut Writer) {
        let (navigator, choices) = (&mut self.watching.navigator, &mut self.choices);
        let (run, horizon) = (&navigator.run, navigator.index.horizon());
        let line = choices
            .line
            .or(run.inspector().line_number().map(|line| line as u16))
            .map(Goal::Line);
        let change = run.outlook.borrow().shown_array().map(Goal::Change);
        match action {
            Action::NextPanel => choices.shows_output ^= true,
            Action::Tree => {
                choices.shows_tree =
                    std::mem::take(&mut choices.shows_output) || !choices.shows_tree
            }
            Action::Zoom => {
                choices.is_zoomed = std::mem::take(&mut choices.shows_output) || !choices.is_zoomed;
                choices.runs_by_changes = choices.is_zoomed;
            }
            Action::ByChanges => {
                choices.runs_by_changes ^= true;
                let unit = if choices.runs_by_changes {
                    "change"
                } else {
                    "statement"
                };
                navigator.aside = Some(format!("C runs one {unit} at a time."));
            }
            Action::NextArray => run.outlook.borrow_mut().choose_next_array(),
            Action::Helpers => {
                let outlook = &mut run.outlook.borrow_mut();
                outlook.detail = outlook.next_detail().unwrap_or_default();
            }
            Action::StepOut => {
                let journey = Journey::out_of_call(run);
                self.set_out(journey, out)
            }
            Action::NextCall => self.go_on(Some(Goal::CallOrReturn), out),
            Action::LastCall => self.go_back(Some(Goal::CallOrReturn), out),
            Action::NextChange => self.go_on(change, out),
            Action::LastChange => self.go_back(change, out),
            Action::NextVisit => self.go_on(line, out),
            Action::LastVisit => self.go_back(line, out),
            Action::LastWrite => {
                let focus = run.with_board(|board| board.map(|board| Goal::Write(board.focus())));
                self.go_back(focus, out)
            }
            Action::ToSolution if run.step_number() < horizon => navigator.go_to(horizon),
            action => self.watching.act(action, StepSize::Moves, out),
        }
    }

    /// A click on a line goes on to it, or back if the run is over. One on a cell goes back to its last write.
    pub(super) fn click(&mut self, at: Point, out: &mut Writer) {
        fn clicked<T: Copy>(targets: &[(Rect, T)], at: Point) -> Option<T> {
            targets
                .iter()
                .find(|(place, _)| place.contains(at))
                .map(|&(_, target)| target)
        }
        if let Some(line) = clicked(&self.targets.lines, at) {
            self.choices.line = Some(line);
            match self.watching.navigator.run.status() {
                Status::Running => self.go_on(Some(Goal::Line(line)), out),
                _ => self.go_back(Some(Goal::Line(line)), out),
            }
        } else if let Some(cell) = clicked::<Cell>(&self.targets.cells, at) {
            self.go_back(Some(Goal::Write(cell)), out);
        }
    }

    fn go_on(&mut self, goal: Option<Goal>, out: &mut Writer) {
        self.set_out(
            goal.map(|goal| Journey::to(goal, &self.watching.navigator.run)),
            out,
        );
    }

    fn set_out(&mut self, journey: Option<Journey>, out: &mut Writer) {
        self.watching.navigator.transport.halt();
        self.task = journey.map(Task::Moving);
        if journey.is_none() {
            out.bell();
        }
    }

    fn go_back(&mut self, goal: Option<Goal>, out: &mut Writer) {
        if goal.is_some_and(|goal| moves::go_back(&mut self.watching.navigator, goal)) {
            return Tune::Rewind.play(out);
        }
        out.bell();
        self.watching.navigator.aside = goal.map(|goal| match goal {
            Goal::CallOrReturn => "There is no earlier call.".into(),
            Goal::Change(_) => "There is no earlier change.".into(),
            Goal::Write(_) => "That has no earlier write.".into(),
            Goal::Line(line) => format!("Line {line} has not been run before."),
        });
    }

    /// Does a frame's part of a journey. Returns whether it is over.
    pub(super) fn travel(&mut self, journey: Journey, out: &mut Writer) -> bool {
        let navigator = &mut self.watching.navigator;
        match (journey.advance(&mut navigator.run), journey) {
            (Progress::OnTheWay, _) => return false,
            // The viewer should not be left at the end, far from the line that they were looking at.
            (
                Progress::Missed,
                Journey::To {
                    goal: Goal::Line(line),
                    from,
                },
            ) if navigator.run.status() == Status::Solved => {
                self.note_furthest();
                self.watching.navigator.go_to(from);
                self.watching.navigator.aside = Some(format!(
                    "It ran on to its end, and never came to line {line}. K looks back."
                ));
                out.bell();
            }
            _ => navigator.play_tune(out),
        }
        true
    }
}
