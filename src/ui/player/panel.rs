//! The right-hand panel: the moves, the call stack or the listing.

use crate::engine::{Status, StepSize};
use crate::ui::draw::{Scene, Style, StyledLine};
use crate::ui::traits::{ProgramSpec, Run};
use crate::ui::widgets::chrome;

pub const WIDE_COLUMNS: usize = 19;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Moves,
    Stack,
    Listing,
}

impl Panel {
    pub fn next(self) -> Self {
        match self {
            Self::Moves => Self::Stack,
            Self::Stack => Self::Listing,
            Self::Listing => Self::Moves,
        }
    }

    pub fn step_size(self) -> StepSize {
        if self == Self::Listing {
            StepSize::Lines
        } else {
            StepSize::Moves
        }
    }

    pub fn columns(self, spec: &ProgramSpec) -> usize {
        if self == Self::Moves {
            spec.move_list_columns
        } else {
            WIDE_COLUMNS
        }
    }

    /// `room` is how many lines there may be.
    pub fn draw(self, scene: &mut Scene, columns: usize, room: usize, run: &(dyn Run + 'static)) {
        let solution = if run.status() == Status::Solved {
            run.record()
        } else {
            None
        };
        let (heading, lines) = match (self, solution) {
            (Self::Moves, Some(record)) => ("SOLUTION", record.lines(room)),
            (Self::Moves, None) => ("MOVES", run.moves(room)),
            (Self::Stack, _) => ("CALL STACK", stack_lines(run, room)),
            (Self::Listing, _) => ("LISTING", listing_lines(run)),
        };
        chrome::panel(scene, columns, heading, lines);
    }
}

/// The deepest calls that fit.
fn stack_lines(run: &dyn Run, room: usize) -> Vec<StyledLine> {
    let (heading, calls) = run.stack();
    let mut lines = vec![(heading.into(), Style::Accent)];
    let (hidden, last) = (calls.len().saturating_sub(room - 1), calls.len() - 1);
    for (index, call) in calls.into_iter().enumerate().skip(hidden) {
        lines.push((
            call,
            if index == last {
                Style::Marked
            } else {
                Style::Plain
            },
        ));
    }
    lines
}

fn listing_lines(run: &dyn Run) -> Vec<StyledLine> {
    let listing = run.listing();
    let line = |(index, text)| {
        if listing.lit.contains(&index) {
            (format!(">{text}"), Style::Marked)
        } else {
            (format!(" {text}"), Style::Plain)
        }
    };
    let mut lines: Vec<StyledLine> = listing.lines.iter().enumerate().map(line).collect();
    lines.push((String::new(), Style::Plain));
    lines.push((format!(" Depth {}", run.depth() - 1), Style::Accent));
    lines
}
