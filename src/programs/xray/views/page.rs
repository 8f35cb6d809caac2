//! Shares the X-ray's main view between the listing, the array, the stack and the latest output.

use super::listing::{self, LineTargets};
use super::stack;
use crate::debug::{Debuggee, Inspector, ProgramError};
use crate::programs::xray::board::{self, Area, Board, CellTargets, Form};
use crate::programs::xray::inspection::Inspection;
use crate::text::{shortened, wrap};
use crate::ui::draw::{COLUMNS, Scene, Style};
use crate::ui::keys::{Keymap, Place};
use crate::ui::widgets::chrome::{FOOTER_ROW, HEADING_ROW};
use crate::ui::widgets::legend;
use std::ops::Range;

const LEAST_LISTING_ROWS: usize = 5;
const LEAST_STACK_ROWS: usize = 3;
/// The columns that a board takes, when it has the stack beside it.
const BOARD_COLUMNS: Range<usize> = 22..26;

/// What can be clicked on.
#[derive(Default)]
pub struct Targets {
    pub lines: LineTargets,
    pub cells: CellTargets,
}

/// Draws a heading on the first row of some cells, and returns the rest.
fn panel(scene: &mut Scene, heading: &str, columns: Range<usize>, rows: Range<usize>) -> Area {
    let text = format!(
        " {:width$}",
        shortened(heading, columns.len() - 1),
        width = columns.len() - 1
    );
    scene.text(columns.start, rows.start, &text, Style::Heading);
    Area {
        columns,
        rows: rows.start + 1..rows.end,
    }
}

/// Draws the listing in as many rows as it is offered, or fewer. Returns the row for the next heading.
fn draw_listing(
    scene: &mut Scene,
    inspector: &dyn Inspector,
    columns: usize,
    offered: usize,
) -> (usize, LineTargets) {
    let rows = offered
        .min(listing::wanted_rows(inspector, columns))
        .max(LEAST_LISTING_ROWS);
    let area = panel(
        scene,
        "LISTING",
        0..columns,
        HEADING_ROW..HEADING_ROW + 1 + rows,
    );
    (area.rows.end + 1, listing::draw(scene, inspector, &area))
}

/// Draws the last line that the program has printed, and returns the first row that is not free above it.
fn draw_output(scene: &mut Scene, run: &Inspection<impl Debuggee>) -> usize {
    const LABEL: &str = " OUTPUT ";
    if !run.outlook.borrow().has_printed {
        return FOOTER_ROW + 1;
    }
    let line = Vec::from_iter(run.latest_output().chars());
    let end = &line[line.len().saturating_sub(COLUMNS - LABEL.len() - 1)..];
    if !line.is_empty() {
        scene.text(0, FOOTER_ROW, LABEL, Style::Heading);
    }
    scene.text(
        LABEL.len() + 1,
        FOOTER_ROW,
        &String::from_iter(end),
        Style::Plain,
    );
    FOOTER_ROW
}

fn draw_board(
    scene: &mut Scene,
    board: &Board,
    keymap: &Keymap,
    columns: Range<usize>,
    rows: Range<usize>,
) -> CellTargets {
    let area = panel(scene, "", columns.clone(), rows.clone());
    let keys_start = legend::heading(
        scene,
        keymap,
        Place::PictureHeading,
        (columns.end, rows.start),
    );
    scene.text(
        1,
        rows.start,
        &shortened(&board.title(), keys_start - 2),
        Style::Heading,
    );
    board::draw(scene, board, &area)
}

pub fn draw<D: Debuggee>(scene: &mut Scene, run: &Inspection<D>, keymap: &Keymap) -> Targets {
    let (end, inspector) = (draw_output(scene, run), run.inspector());
    // What is left once the listing has its heading, and the next panel has its own and a gap above that.
    let room = end - HEADING_ROW - 3;
    let mut cells = CellTargets::new();
    let (lines, stack_columns, stack_row) =
        run.with_board(|board| match (inspector.error(), board) {
            (
                Some(ProgramError::Fatal {
                    explanation: Some(explanation),
                    ..
                }),
                _,
            ) => {
                let (row, lines) = draw_listing(scene, inspector, COLUMNS, LEAST_LISTING_ROWS);
                let text = wrap(&explanation, COLUMNS - 2);
                let area = panel(
                    scene,
                    "WHAT WENT WRONG",
                    0..COLUMNS,
                    row..row + 1 + text.len(),
                );
                for (row, line) in area.rows.clone().zip(text) {
                    scene.text(1, row, &line, Style::Accent);
                }
                (lines, 0..COLUMNS, area.rows.end + 1)
            }
            (_, Some(board))
                if matches!(board.shape.form, Form::Row | Form::Bars | Form::Links) =>
            {
                let height = board::wanted_size(board).1;
                let (row, lines) = draw_listing(
                    scene,
                    inspector,
                    COLUMNS,
                    room - height - 2 - LEAST_STACK_ROWS,
                );
                cells = draw_board(scene, board, keymap, 0..COLUMNS, row..row + 1 + height);
                (lines, 0..COLUMNS, row + 1 + height)
            }
            (_, Some(board)) => {
                let (width, height) = board::wanted_size(board);
                // A small board is given two rows a square.
                let height = Some(2 * height - 1)
                    .filter(|&roomy| roomy + LEAST_LISTING_ROWS <= room)
                    .unwrap_or(height);
                let (row, lines) = draw_listing(
                    scene,
                    inspector,
                    COLUMNS,
                    room.saturating_sub(height.max(8)),
                );
                let width = width.clamp(BOARD_COLUMNS.start, BOARD_COLUMNS.end - 1);
                cells = draw_board(scene, board, keymap, 0..width, row..end);
                (lines, width + 1..COLUMNS, row)
            }
            (_, None) => {
                let (row, lines) = draw_listing(scene, inspector, COLUMNS, 10);
                (lines, 0..COLUMNS, row)
            }
        });
    let area = panel(scene, "CALL STACK", stack_columns, stack_row..end);
    stack::draw(scene, run, &area);
    legend::panel_heading(scene, keymap);
    Targets { lines, cells }
}

/// Gives the array the whole screen. The latest output takes the place of the key to its marks.
pub fn draw_zoomed<D: Debuggee>(scene: &mut Scene, run: &Inspection<D>) -> Targets {
    draw_output(scene, run);
    if run.latest_output().is_empty() {
        board::draw_key(scene, FOOTER_ROW);
    }
    let area = Area {
        columns: 0..COLUMNS,
        rows: HEADING_ROW..FOOTER_ROW,
    };
    let cells = run.with_board(|board| board.map(|board| board::draw(scene, board, &area)));
    Targets {
        cells: cells.unwrap_or_default(),
        ..Targets::default()
    }
}

/// Draws what a question is about, in the columns that the quiz leaves on the left.
pub fn draw_beside_quiz<D: Debuggee>(scene: &mut Scene, run: &Inspection<D>, columns: usize) {
    const END: usize = FOOTER_ROW + 3;
    run.with_board(|board| {
        let board = board.filter(|board| board.exists);
        let (row, _) = draw_listing(
            scene,
            run.inspector(),
            columns,
            if board.is_some() { 5 } else { 10 },
        );
        let height = board.map_or(0, |board| 1 + board::wanted_size(board).1.min(10));
        if let Some(board) = board {
            let area = panel(scene, &board.title(), 0..columns, row..row + height);
            board::draw(scene, board, &area);
        }
        let stack_row = row + height + usize::from(board.is_some());
        let area = panel(scene, "CALL STACK", 0..columns, stack_row..END);
        stack::draw(scene, run, &area);
    });
}
