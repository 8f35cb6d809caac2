//! A method at work on a puzzle, as the player sees it.

use super::prediction::Prediction;
use super::pseudo_code::PseudoCode;
use super::record::GameRecord;
use crate::engine::{StepSize, Stepper};
use crate::puzzles::model::{Answer, Event};
use crate::ui::draw::{Flight, Rect, Scene, StyledLine};
use crate::ui::tunes::Tune;

pub const READY: &str = "Ready: S makes one step, C keeps going.";
/// Steps a frame, for a search whose steps are as cheap as any.
pub const FLAT_OUT: u64 = 250_000;

/// One way on from a call: a candidate move, or a call that it makes.
pub struct Fork {
    pub candidate: usize,
    /// A few characters of the small font.
    pub label: String,
    pub is_refused: bool,
}

/// All that a run shows follows from its state, so rewinding and seeking need no care.
///
/// The player decides from the values: the step number, the depth and the last event. The strings
/// are only for people to read.
pub trait Run: Stepper {
    fn cloned(&self) -> Box<dyn Run>;

    /// How many calls are open, the first included.
    fn depth(&self) -> usize;

    fn last_event(&self) -> Event;

    fn draw(&self, scene: &mut Scene, area: Rect, flight: Option<Flight>);

    /// The last event, as the list of moves shows it.
    fn move_line(&self) -> Option<StyledLine>;

    /// What the columns are, and then a line a call, outermost first.
    fn stack(&self) -> (&'static str, Vec<String>);

    fn listing(&self) -> PseudoCode;

    /// What has just happened, in one line.
    fn remark(&self) -> String;

    /// The line of counters, and then a fact for the panel.
    fn counters(&self) -> [String; 2];

    /// The move or the call that the last event was about.
    fn subject(&self) -> String;

    /// The label of the tree's root.
    fn root(&self) -> String;

    /// The ways on from the call that a path leads to, in the order in which they are tried.
    fn forks(&self, _path: &[usize]) -> Vec<Fork> {
        Vec::new()
    }

    /// How many of the deepest call's candidates have been looked at.
    fn candidates_passed(&self) -> usize {
        0
    }

    /// Whether the last step came to a call that can go no deeper: it is stuck, or a base case.
    fn is_dead_end(&self) -> bool {
        false
    }

    /// Two to four guesses at the next step, of which one is right. Only asked for while it is running.
    fn predictions(&self) -> Vec<Prediction>;

    /// How it chooses its steps, in enough detail to follow it on paper.
    fn rule(&self) -> String;

    /// How far the last event's note is raised, if it has a note.
    fn pitch(&self) -> Option<u8>;

    /// As many steps as leave most of a frame to spare.
    fn steps_a_frame_flat_out(&self) -> u64 {
        FLAT_OUT
    }

    /// Whether a solution lies before the present step.
    fn has_passed_a_solution(&self) -> bool {
        false
    }

    /// Only asked for when it is solved.
    fn answer(&self) -> Answer;

    /// The moves that stand, for the puzzles that a person can play.
    fn record(&self) -> Option<GameRecord> {
        None
    }
}

/// What it takes to move about in something's time.
pub trait Navigable: Stepper {
    fn copy(&self) -> Box<Self>;

    /// As many steps as leave most of a frame to spare.
    fn flat_out(&self) -> u64;

    /// Whether running a copy beyond what has been shown does no harm.
    fn may_look_ahead(&self) -> bool;

    /// The sound of the last step.
    fn tune(&self) -> Tune;
}

impl Navigable for dyn Run {
    fn copy(&self) -> Box<Self> {
        self.cloned()
    }

    fn flat_out(&self) -> u64 {
        self.steps_a_frame_flat_out()
    }

    fn may_look_ahead(&self) -> bool {
        true
    }

    fn tune(&self) -> Tune {
        match (self.last_event(), self.pitch()) {
            (_, None) => Tune::Tick,
            (Event::Erased(_) | Event::Returned, Some(pitch)) => Tune::Backtrack(pitch),
            (_, Some(pitch)) => Tune::Move(pitch),
        }
    }
}

impl dyn Run {
    /// The last few steps, oldest first, found by rewinding a copy.
    pub fn moves(&self, count: usize) -> Vec<StyledLine> {
        let mut past = self.cloned();
        let mut lines = Vec::from_iter(past.move_line());
        while lines.len() < count && past.back(StepSize::Moves) {
            lines.extend(past.move_line());
        }
        lines.reverse();
        lines
    }
}
