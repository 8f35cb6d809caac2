//! Reads a tour: as a list of squares, or as a grid with each square's place in the order.

use super::problem::{BOARD, CLOSED, DEFAULT_SIDE, Problem, START};
use crate::puzzles::model::reading::{Entry, NumberedLine, Reading, WrittenMove};
use crate::puzzles::model::{Options, Square, Turn};
use crate::puzzles::solution::{
    SquareList, bare_numbers, extent, mostly_holds, read_before_grid, split_number, squares_named,
    tokens_of,
};
use crate::text::plural;
use anyhow::{Result, bail, ensure};

pub fn read(lines: &[NumberedLine], options: &mut Options) -> Result<Reading> {
    let reading = match grid_rows(lines) {
        Some(rows) => read_grid(lines, &rows, options)?,
        None => read_list(lines, options)?,
    };
    let size = Problem::new(options)?.size;
    if let Some(first) = reading.entries.first().map(|entry| entry.value.turn.to)
        && first.is_within(size)
        && !options.has(&START)
    {
        options.set(&START, first);
    }
    Ok(reading)
}

fn read_list(lines: &[NumberedLine], options: &mut Options) -> Result<Reading> {
    let (list, note) = read_before_grid(lines)?;
    let mut squares = list.coordinates();
    let returns_home = squares.len() > 2 && squares.first() == squares.last();
    if returns_home {
        squares.pop();
    }
    if !options.has(&BOARD)
        && let Some((width, height)) = infer_board(&squares)
    {
        options.set(&BOARD, format!("{width}x{height}"));
    }
    let problem = Problem::new(options)?;
    if returns_home && squares.len() == problem.area() {
        options.set(&CLOSED, "");
    }
    let mut reading = list.on_a_board(problem.size.1);
    reading.notes.extend(note);
    Ok(reading)
}

/// Infers the board's size from the squares. Gives `None` for a partial tour that fits the default board.
fn infer_board(squares: &[(u64, u64)]) -> Option<(u64, u64)> {
    let count = squares.len() as u64;
    let (width, height) = extent(squares);
    if count < SMALLEST_TOUR {
        return (width.max(height) > DEFAULT_SIDE).then_some((width, height));
    }
    // A square that is off the board must not enlarge it.
    let mut boards = (3..=count / 3)
        .filter(|&width| count.is_multiple_of(width))
        .map(|width| (width, count / width));
    let whole = boards.find(|&board| mostly_holds(board, squares));
    let is_most_of_it = count * 3 > width.saturating_mul(height).saturating_mul(2);
    whole.or((is_most_of_it || width.max(height) > DEFAULT_SIDE).then_some((width, height)))
}

/// The area of the smallest board that has a tour, 4x3, leaving aside the board of one square.
const SMALLEST_TOUR: u64 = 12;

struct Row {
    line: u64,
    numbers: Vec<u64>,
}

/// The rows of a grid, if the file has only rows of numbers and prose.
fn grid_rows(lines: &[NumberedLine]) -> Option<Vec<Row>> {
    let mut rows = Vec::new();
    for &(line, ref text) in lines {
        let tokens = tokens_of(text);
        if split_number(&tokens).0.is_some() && squares_named(&tokens) > 0 {
            return None;
        }
        if let Some(numbers) = bare_numbers(&tokens) {
            rows.push(Row { line, numbers });
        }
    }
    let is_one_square = matches!(&rows[..], [only] if matches!(only.numbers[..], [0 | 1]));
    let is_a_grid = rows.len() > 1 && rows.iter().any(|row| row.numbers.len() > 2);
    (is_one_square || is_a_grid).then_some(rows)
}

fn read_grid(lines: &[NumberedLine], rows: &[Row], options: &mut Options) -> Result<Reading> {
    let is_row = |line: u64| rows.binary_search_by_key(&line, |row| row.line).is_ok();
    let others = Vec::from_iter(lines.iter().filter(|(line, _)| !is_row(*line)).cloned());
    ensure!(
        SquareList::read(&others)?.is_empty(),
        "it has both a list of squares and, at line {}, a grid",
        rows[0].line
    );
    let (width, height) = (rows[0].numbers.len(), rows.len());
    if let Some(uneven) = rows.iter().find(|row| row.numbers.len() != width) {
        bail!(
            "line {} has {}, but line {} has {width}",
            uneven.line,
            plural(uneven.numbers.len() as u64, "number"),
            rows[0].line
        );
    }
    if !options.has(&BOARD) {
        options.set(&BOARD, format!("{width}x{height}"));
    }
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(rows) {
        for (x, &number) in (0..).zip(&row.numbers) {
            cells.push((number, Square::new(x, y), row.line));
        }
    }
    cells.sort_unstable();
    let first = cells[0].0.min(1);
    for (expected, &(number, _, line)) in (first..).zip(&cells) {
        ensure!(
            number >= expected,
            "line {line} has {number}, which the grid has twice"
        );
        ensure!(
            number == expected,
            "the grid has no {expected}, though line {line} has {number}"
        );
    }
    let entry = |(number, square, line)| {
        let written = Some(format!("the grid's {number}"));
        Entry::new(line, None, WrittenMove::new(Turn::place(square), written))
    };
    Ok(Reading {
        entries: cells.into_iter().map(entry).collect(),
        notes: Vec::new(),
    })
}
