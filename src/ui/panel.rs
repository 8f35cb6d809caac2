//! The right-hand panel: the moves, the call stack or the listing.

use super::chrome;
use super::scene::{COLUMNS, Scene, Style};
use super::spec::{Line, Run, Spec};
use crate::engine::Grain;

const HEADING_ROW: usize = 2;
pub const LINES: usize = 18;
const FOOT_ROW: usize = HEADING_ROW + LINES + 3;
const WIDE_COLUMNS: usize = 19;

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

    pub fn grain(self) -> Grain {
        if self == Self::Listing { Grain::Lines } else { Grain::Moves }
    }

    pub fn columns(self, spec: &Spec) -> usize {
        if self == Self::Moves { spec.move_list_columns } else { WIDE_COLUMNS }
    }

    pub fn draw(self, scene: &mut Scene, columns: usize, run: &dyn Run) {
        let (heading, lines) = match self {
            Self::Moves => ("MOVES", run.moves(LINES)),
            Self::Stack => ("CALL STACK", stack_lines(run, LINES)),
            Self::Listing => ("LISTING", listing_lines(run)),
        };
        draw_lines(scene, columns, heading, lines);
        scene.text(COLUMNS - 3, HEADING_ROW, "Tab", Style::Heading);
        chrome::button(scene, COLUMNS - 3, HEADING_ROW, "Tab");
    }
}

/// The deepest calls that fit.
fn stack_lines(run: &dyn Run, room: usize) -> Vec<Line> {
    let (heading, calls) = run.stack();
    let shown = calls.len().min(room - 1);
    let style = |index: usize| if index + 1 == calls.len() { Style::Marked } else { Style::Plain };
    let lines = (calls.len() - shown..calls.len()).map(|index| (calls[index].clone(), style(index)));
    std::iter::once((heading.into(), Style::Accent)).chain(lines).collect()
}

fn listing_lines(run: &dyn Run) -> Vec<Line> {
    let listing = run.listing();
    let mut lines: Vec<Line> = listing.lines.iter().map(|line| (format!(" {line}"), Style::Plain)).collect();
    lines[listing.current] = (format!(">{}", listing.lines[listing.current]), Style::Marked);
    lines.push((String::new(), Style::Plain));
    let calls = stack_lines(run, LINES - lines.len()).into_iter();
    lines.extend(calls.map(|(line, style)| (line, if style == Style::Marked { Style::Plain } else { style })));
    lines
}

pub fn draw_lines(scene: &mut Scene, columns: usize, heading: &str, lines: Vec<Line>) {
    let left = COLUMNS - columns;
    scene.text_to_edge(left, HEADING_ROW, &format!(" {heading}"), Style::Heading);
    (HEADING_ROW + 2..).zip(lines).for_each(|(row, (text, style))| scene.text_to_edge(left, row, &text, style));
}

/// Three lines under the panel. Their first words are buttons if they name keys.
pub fn draw_foot(scene: &mut Scene, columns: usize, lines: [&str; 3]) {
    let left = COLUMNS - columns;
    for (row, line) in (FOOT_ROW..).zip(lines) {
        scene.text_to_edge(left, row, line, Style::Bar);
        if line.starts_with("+-") {
            chrome::button(scene, left, row, "+");
            chrome::button(scene, left + 1, row, "-");
        } else if chrome::key_of(line).is_some() {
            chrome::button(scene, left, row, line);
        }
    }
}
