//! A program being run again, as the player sees it: its narration, its quiz and its rows in a trace.

use super::names::{call_and_result, call_name};
use super::source;
use crate::debug::{CallRecord, Debuggee, Listing, ProgramError, Rerun, Standstill};
use crate::engine::{Status, StepSize, Stepper};
use crate::puzzles::model::Event;
use crate::text::{shortened, thousands};
use crate::ui::draw::{COLUMNS, Flight, Rect, Scene};
use crate::ui::traits::{Counters, Prediction, Run, TraceRow};

/// Costly steps are also limited by the work that the rerun is allowed.
const MOST_STEPS_A_FRAME: u64 = 50_000;
/// A worksheet has this many lines of the listing on each side of the present one.
const LISTING_RADIUS: usize = 30;
/// Anything longer might not fit in the two rows of narration, once it is wrapped.
const LONGEST_REMARK: usize = 2 * COLUMNS - 10;

impl<D: Debuggee> Rerun<D> {
    fn returns(&self) -> impl DoubleEndedIterator<Item = (&CallRecord, usize)> {
        let returns = self.tree().returned_in(self.debuggee().steps());
        returns.iter().map(|(call, depth)| (&**call, *depth))
    }

    fn place(&self) -> String {
        match self.debuggee().line_number() {
            Some(number) => format!("line {number}"),
            None => "the typed line".into(),
        }
    }

    fn return_clause(&self, call: &CallRecord) -> String {
        let name = call_name(self.debuggee(), call);
        match &call.result {
            Some(result) => format!("{name} returns {}", D::show(result)),
            None => format!("{name} has finished"),
        }
    }

    fn full_remark(&self) -> String {
        let depth = self.tree().open.len();
        match (self.debuggee().error(), self.standstill) {
            (Some(ProgramError::Fatal(error)), _) if depth > 1 => {
                format!("{error}, {} calls deep.", thousands(depth))
            }
            (Some(ProgramError::Fatal(error)), _) => format!("{error}."),
            (_, Standstill::Ended) => "It has ended. Home goes to the start.".into(),
            (_, Standstill::NewRun) => "It starts a new run. F8 follows it.".into(),
            (_, Standstill::Waiting) => "It is waiting. F8 goes back to it.".into(),
            (_, Standstill::CutOff) => "It was stopped here, from outside.".into(),
            (_, Standstill::LogIsFull) => {
                "The X-ray stops after 10 MB of files have been read. F8 carries on.".into()
            }
            (_, Standstill::OutOfTime) => format!("Busy at {}.", self.place()),
            (_, Standstill::AtThePresent) if self.debuggee().os().may_time_out() => {
                "It is waiting for a key. F8 goes back to it; S lets the time run out.".into()
            }
            (Some(ProgramError::Trapped(error)), _) => format!("{error}."),
            _ if let Some(call) = self.call_just_made() => {
                let again = if call.is_repeat { " again" } else { "" };
                format!("{} is called{again}.", call_name(self.debuggee(), call))
            }
            _ if let Some((call, _)) = self.returns().next_back() => self.return_clause(call) + ".",
            _ if self.debuggee().line_number().is_none() => "The typed line is next.".into(),
            _ => format!("Next: {}.", self.place()),
        }
    }
}

impl<D: Debuggee> Run for Rerun<D> {
    fn depth(&self) -> usize {
        self.tree().open.len() + 1
    }

    fn last_event(&self) -> Event {
        match self.call_just_made() {
            _ if self.step_number() == 0 => Event::Start,
            Some(_) => Event::Called,
            None if self.returns().next().is_some() => Event::Returned,
            None => Event::Advanced,
        }
    }

    fn draw(&self, scene: &mut Scene, area: Rect, _: Option<Flight>) {
        source::draw(scene, self, area.cells().0.end);
    }

    fn stack(&self) -> (&'static str, Vec<String>) {
        let frames = source::frames(self).map(|(call, variables)| format!("{call:14} {variables}"));
        ("Call           Variables", frames.collect())
    }

    fn listing(&self) -> Listing {
        self.debuggee().listing(LISTING_RADIUS)
    }

    fn remark(&self) -> String {
        shortened(&self.full_remark(), LONGEST_REMARK)
    }

    fn counters(&self) -> Counters {
        let (calls, repeats) = (thousands(self.tree().calls), thousands(self.tree().repeats));
        Counters::new(format!("Calls {calls}  Repeats {repeats}"), String::new())
    }

    fn subject(&self) -> String {
        match (self.call_just_made(), self.returns().next_back()) {
            (Some(call), _) => call_name(self.debuggee(), call),
            (_, Some((call, _))) => call_and_result(self.debuggee(), call),
            _ if self.status() == Status::Running => format!("to {}", self.place()),
            _ => "to a stop".into(),
        }
    }

    /// One statement can end several calls, and then make another.
    fn trace_rows(&self) -> Vec<TraceRow> {
        let mut rows = Vec::from_iter(self.returns().map(|(call, depth)| TraceRow {
            depth,
            event: Event::Returned,
            subject: call_and_result(self.debuggee(), call),
        }));
        rows.extend((self.last_event() != Event::Returned).then(|| TraceRow::of(self)));
        rows
    }

    /// The question is what the marked statement does first. The right answer is found by running a copy.
    fn predictions(&self) -> Vec<Prediction> {
        const CALL: usize = 0;
        const SAME_LINE: usize = 1;
        const OTHER_LINE: usize = 2;
        const LEAVE: usize = 3;
        let mut after = self.clone();
        after.isolate();
        after.forward(StepSize::Moves);
        let (right, why) = match (after.debuggee().error(), after.standstill) {
            (Some(ProgramError::Fatal(error) | ProgramError::Trapped(error)), _) => (LEAVE, error),
            _ if let Some((call, _)) = after.returns().next() => (LEAVE, after.return_clause(call)),
            _ if after.call_just_made().is_some() => {
                (CALL, format!("it calls {}", after.subject()))
            }
            (_, Standstill::Waiting) => (LEAVE, "it stops, to wait".into()),
            (_, Standstill::OutOfTime) => (SAME_LINE, "it is busy there for a long time".into()),
            _ if after.status() != Status::Running => (LEAVE, "the run ends".into()),
            _ if after.place() == self.place() => {
                (SAME_LINE, format!("it stays on {}", self.place()))
            }
            _ => (OTHER_LINE, format!("it goes on to {}", after.place())),
        };
        let (why, stay) = (
            shortened(&why, LONGEST_REMARK - 5),
            format!("More of {}", self.place()),
        );
        let texts = ["A call", &stay, "Another line", "A return or a stop"];
        let guess = |(index, text)| Prediction {
            is_right: index == right,
            ..Prediction::wrong(text, &why)
        };
        texts.into_iter().enumerate().map(guess).collect()
    }

    fn rule(&self) -> String {
        "A step runs the marked statement, up to any call that it makes. An IF's test is a step of its own.".into()
    }

    fn pitch(&self) -> Option<u8> {
        let is_heard = matches!(self.last_event(), Event::Called | Event::Returned);
        is_heard.then(|| (4 * self.tree().open.len()).min(120) as u8)
    }

    fn steps_a_frame_flat_out(&self) -> u64 {
        MOST_STEPS_A_FRAME
    }

    fn has_side_effects(&self) -> bool {
        true
    }

    fn isolate(&mut self) {
        self.run_apart();
    }
}
