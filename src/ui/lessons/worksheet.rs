//! What `P` prints in the middle of a run: the position and an empty trace table, then the answers.

use super::trace::{self, TABLE_HEADING, table_row};
use crate::beeb::NEW_PAGE;
use crate::engine::{Status, StepSize};
use crate::puzzles::model::Event;
use crate::text::{thousands, wrap};
use crate::ui::traits::Run;

const STEPS: u64 = 10;
const COLUMNS: usize = 56;

pub fn worksheet(run: &dyn Run, title: &str) -> String {
    let mut run = dyn_clone::clone_box(run);
    let start = run.step_number();
    run.seek(start);
    let paragraph = |text: &str| wrap(text, COLUMNS).join("\n");
    let before = format!("After step {}:\n\n{}", thousands(start), position(&*run));
    let worked = if start > 0 {
        table_row(&*run) + "\n"
    } else {
        String::new()
    };
    let (mut blanks, mut answers) = (String::new(), String::new());
    while trace::advance(&mut *run, StepSize::Moves, start + STEPS) {
        blanks += &format!("\n{:>8} _____  _______ ______________\n", run.step_number());
        answers += &(table_row(&*run) + "\n");
    }
    if run.status() == Status::Failed {
        answers += &format!("\n{}\n", paragraph(&run.remark()));
    }
    let task = "Fill in the next steps. The depth is how many calls are waiting.";
    format!(
        "WORKSHEET: what happens next?\n{title}\n\nName: ______________________________\n\n{}\n\n{before}\n\n{}\n\n{TABLE_HEADING}\n{worked}{blanks}\
         {NEW_PAGE}ANSWERS\n{title}\n\n{TABLE_HEADING}\n{answers}\nAfter step {}:\n\n{}\n",
        paragraph(&run.rule()),
        paragraph(task),
        thousands(run.step_number()),
        position(&*run),
    )
}

/// The board, or where there is none the calls that are waiting.
fn position(run: &dyn Run) -> String {
    match run.record() {
        Some(record) => record.board().diagram(),
        None => {
            let (heading, calls) = run.stack();
            let waiting = calls[calls.len().saturating_sub(12)..].join("\n");
            let known = if run.last_event() == Event::Looped {
                run.subject()
            } else {
                String::new()
            };
            format!("{heading}\n{waiting}\n{known}").trim_end().into()
        }
    }
}
