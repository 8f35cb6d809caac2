//! The panel beside the board, which shows the moves, the call stack or the listing.

use crate::engine::{Status, StepSize};
use crate::ui::draw::{Scene, Style, StyledLine};
use crate::ui::traits::{ProgramSpec, Run};
use crate::ui::widgets::chrome::{self, WIDE_COLUMNS};

/// The panels, in the order in which Tab goes through them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Moves,
    Stack,
    Listing,
}

impl Panel {
    pub fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Stack => "stack",
            Self::Listing => "listing",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::Moves, Self::Stack, Self::Listing];
        all.into_iter().find(|panel| panel.name() == name)
    }

    pub fn next(self) -> Self {
        match self {
            Self::Moves => Self::Stack,
            Self::Stack => Self::Listing,
            Self::Listing => Self::Moves,
        }
    }

    pub fn step_size(self) -> StepSize {
        match self {
            Self::Listing => StepSize::Lines,
            _ => StepSize::Moves,
        }
    }

    pub fn columns(self, spec: &ProgramSpec) -> usize {
        match self {
            Self::Moves => spec.move_list_columns,
            _ => WIDE_COLUMNS,
        }
    }

    /// `room` is how many lines there may be.
    pub fn draw(self, scene: &mut Scene, columns: usize, room: usize, run: &dyn Run) {
        let is_solved = run.status() == Status::Solved;
        let (heading, lines) = match self {
            Self::Moves if is_solved && let Some(record) = run.record() => {
                ("SOLUTION", record.lines(room))
            }
            Self::Moves => ("MOVES", run.moves(room)),
            Self::Stack => ("CALL STACK", stack_lines(run, room)),
            Self::Listing => ("LISTING", listing_lines(run)),
        };
        chrome::panel(scene, columns, heading, lines);
    }
}

/// A heading, and as many of the deepest calls as fit. The deepest is marked.
fn stack_lines(run: &dyn Run, room: usize) -> Vec<StyledLine> {
    let (heading, mut calls) = run.stack();
    let deepest = calls.pop().map(|call| (call, Style::Marked));
    let shown = calls.split_off(calls.len().saturating_sub(room - 2));
    let mut lines = vec![(heading.into(), Style::Accent)];
    lines.extend(shown.into_iter().map(|call| (call, Style::Plain)));
    lines.extend(deepest);
    lines
}

fn listing_lines(run: &dyn Run) -> Vec<StyledLine> {
    let mut lines = Vec::from_iter(run.listing().0.iter().map(|line| match line.marked {
        Some(_) => (format!(">{}", line.text), Style::Marked),
        None => (format!(" {}", line.text), Style::Plain),
    }));
    lines.push((String::new(), Style::Plain));
    lines.push((format!(" Depth {}", run.depth() - 1), Style::Accent));
    lines
}
