//! Reads the queens: as a list of squares, as each row's column in turn, or as a picture of the board.

use super::problem::{Problem, SIZE};
use crate::puzzles::model::reading::{Entry, NumberedLine, Reading};
use crate::puzzles::model::{Options, Square, Turn};
use crate::puzzles::solution::{
    SquareList, bare_numbers, extent, mostly_holds, read_before_grid, split_number, tokens_of,
};
use anyhow::{Result, ensure};

/// A queen's square, counted from 1, with its line.
type Placed = Entry<(u64, u64)>;

pub fn read(lines: &[NumberedLine], options: &mut Options) -> Result<Reading> {
    let has_numbered_moves = lines
        .iter()
        .any(|(_, text)| split_number(&tokens_of(text)).0.is_some() && text.contains(','));
    if !has_numbered_moves {
        if let Some((side, queens)) = picture(lines)? {
            return to_reading(lines, queens, side, options);
        }
        if let Some(queens) = columns(lines)? {
            let side = infer_side(&Vec::from_iter(queens.iter().map(|queen| queen.value)));
            return to_reading(lines, queens, side, options);
        }
    }
    let (list, note) = read_before_grid(lines)?;
    if !options.has(&SIZE) && list.coordinates().len() > 1 {
        options.set(&SIZE, infer_side(&list.coordinates()));
    }
    let mut reading = list.on_a_board(Problem::new(options)?.size);
    reading.notes.extend(note);
    Ok(reading)
}

fn infer_side(queens: &[(u64, u64)]) -> u64 {
    let (count, (width, height)) = (queens.len() as u64, extent(queens));
    if mostly_holds((count, count), queens) {
        count
    } else {
        width.max(height).max(count)
    }
}

/// Turns queens into moves, after checking that the other lines are prose or empty rows of a picture.
fn to_reading(
    lines: &[NumberedLine],
    queens: Vec<Placed>,
    side: u64,
    options: &mut Options,
) -> Result<Reading> {
    let has_a_queen = |line: u64| {
        queens
            .binary_search_by_key(&line, |queen| queen.line)
            .is_ok()
    };
    let is_other =
        |(line, text): &&NumberedLine| !has_a_queen(*line) && picture_row(text).is_none();
    let others: Vec<NumberedLine> = lines.iter().filter(is_other).cloned().collect();
    ensure!(
        SquareList::read(&others)?.is_empty(),
        "it lists squares, and also has queens in another form"
    );
    if !options.has(&SIZE) {
        options.set(&SIZE, side);
    }
    let entry = |queen: &Placed| {
        queen.with(Turn::place(Square::numbered(queen.value.0, queen.value.1)).into())
    };
    Ok(Reading {
        entries: queens.iter().map(entry).collect(),
        notes: Vec::new(),
    })
}

/// Reads each row's column in turn: `1 5 8 6 3 7 2 4`, or `15863724`, or the same counted from 0.
fn columns(lines: &[NumberedLine]) -> Result<Option<Vec<Placed>>> {
    let mut numbers: Vec<(u64, u64)> = Vec::new();
    for (line, text) in lines {
        let unlabelled = text
            .split_once([':', '='])
            .map_or(text.as_str(), |(_, rest)| rest);
        let Some(row) = bare_numbers(&tokens_of(unlabelled)) else {
            continue;
        };
        if unlabelled.len() < text.len() && row.len() < 4 {
            continue;
        }
        let count = numbers.len() as u64;
        let is_whole = count > 3 && numbers.iter().all(|&(_, column)| column <= count);
        ensure!(
            !is_whole || row.len() < numbers.len(),
            "line {line} seems to start a second solution; check reads one"
        );
        numbers.extend(row.into_iter().map(|column| (*line, column)));
    }
    if let [(line, _)] = numbers[..]
        && let Some((_, text)) = lines.iter().find(|(number, _)| *number == line)
    {
        let digits = text.chars().filter_map(|digit| digit.to_digit(10));
        numbers = digits.map(|column| (line, column.into())).collect();
    }
    let columns = || numbers.iter().map(|&(_, column)| column);
    let from_zero = columns().min() == Some(0) && columns().all(|x| x < numbers.len() as u64);
    let queen = |(row, (line, x))| Entry::new(line, None, (x + u64::from(from_zero), row));
    Ok((!numbers.is_empty()).then(|| (1..).zip(numbers).map(queen).collect()))
}

/// Reads a line as a row of a picture, giving whether each cell has a queen. At least half must be empty.
fn picture_row(text: &str) -> Option<Vec<bool>> {
    let mut cells: Vec<&str> = text
        .split([' ', '\t', ',', ';', '|', '[', ']'])
        .filter(|cell| !cell.is_empty())
        .collect();
    if let [word] = cells[..] {
        cells = word.matches(|_| true).collect();
    }
    let has_queen = |cell: &str| match cell {
        "-" | "." | "_" | "0" | "·" => Some(false),
        "Q" | "q" | "X" | "x" | "*" | "♛" | "♕" => Some(true),
        _ => cell.parse::<u32>().is_ok().then_some(true),
    };
    let row: Vec<bool> = cells.into_iter().map(has_queen).collect::<Option<_>>()?;
    let queens = row.iter().filter(|&&queen| queen).count();
    (row.len() > 1 && 2 * queens <= row.len()).then_some(row)
}

/// Reads a picture of the board, giving its side and its queens. `None` means that there is no picture.
fn picture(lines: &[NumberedLine]) -> Result<Option<(u64, Vec<Placed>)>> {
    let rows: Vec<(u64, Vec<bool>)> = lines
        .iter()
        .filter_map(|(line, text)| Some((*line, picture_row(text)?)))
        .collect();
    if rows.len() < 3 || rows.iter().all(|(_, row)| !row.contains(&true)) {
        return Ok(None);
    }
    let mut queens = Vec::new();
    for (y, (line, row)) in (1..).zip(&rows) {
        ensure!(
            row.len() == rows.len(),
            "line {line} has {} squares, but the board has {} rows",
            row.len(),
            rows.len()
        );
        let columns = (1..).zip(row).filter(|&(_, &queen)| queen);
        queens.extend(columns.map(|(x, _)| Entry::new(*line, None, (x, y))));
    }
    Ok(Some((rows.len() as u64, queens)))
}
