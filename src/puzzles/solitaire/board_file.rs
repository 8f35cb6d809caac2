//! Reads a drawn board: in the article's `1` and `0`, in two other symbols, or as CSV.
//!
//! Coordinates count from the leftmost and the topmost hole, so a margin changes nothing.

use super::layout::Layout;
use super::symbols::{Alphabet, Meaning, is_symbol};
use crate::puzzles::model::Square;
use crate::puzzles::model::reading::NumberedLine;
use anyhow::{Context, Result, bail, ensure};

const MAX_SIDE: usize = 9;
const MAX_HOLES: usize = 64;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

struct Row {
    line: u64,
    /// Each symbol's column in the text, or its cell's number in a spreadsheet.
    symbols: Vec<(usize, char)>,
    is_csv: bool,
}

pub fn read_layout(lines: impl Iterator<Item = Result<NumberedLine>>) -> Result<Layout> {
    let mut lines: Vec<NumberedLine> = lines.collect::<Result<_>>()?;
    lines.retain(|(_, text)| !text.trim().is_empty());
    let drawn = lines.iter().filter(|(_, text)| marks(text).all(is_symbol));
    let alphabet = Alphabet::of(&drawn.flat_map(|(_, text)| marks(text)).collect::<String>());
    let is_a_title = |(_, text): &&NumberedLine| is_title(text, &alphabet);
    let body = &lines[lines.iter().take_while(is_a_title).count()..];
    refuse_a_numbered_title(body)?;
    let rows = body
        .iter()
        .map(|(line, text)| read_row(*line, text.trim_end()))
        .collect::<Result<Vec<_>>>()?;
    lay_out(holes(&rows, &alphabet)?)
}

/// The characters of a line, without spaces, separators, quotation marks or emoji variation selectors.
fn marks(text: &str) -> impl Iterator<Item = char> {
    let is_spacing = |mark: &char| {
        mark.is_whitespace()
            || SEPARATORS.contains(mark)
            || matches!(mark, '"' | '\u{FE0E}' | '\u{FE0F}')
    };
    text.chars().filter(move |mark| !is_spacing(mark))
}

/// Whether a line is a title. The test is strict, so that a row with a typing mistake does not pass for one.
fn is_title(text: &str, alphabet: &Alphabet) -> bool {
    let letters = || marks(text).filter(|&mark| mark != '.');
    let is_known = |mark: char| alphabet.meaning(mark).is_some();
    let known = letters().filter(|&mark| is_known(mark)).count();
    let is_all_lookalikes = letters().all(|mark| is_symbol(mark) || matches!(mark, 'l' | 'I'));
    let is_a_hole = |cell: &str| cell.trim().parse().is_ok_and(is_known);
    let has_a_cell = text.contains(SEPARATORS) && text.split(SEPARATORS).any(is_a_hole);
    2 * known < letters().count() && !is_all_lookalikes && !has_a_cell
}

/// Refuses a first line such as `1.`, which could be a title, unless every row is padded to the same width.
fn refuse_a_numbered_title(lines: &[NumberedLine]) -> Result<()> {
    if let [(line, first), rest @ ..] = lines
        && let Some(number) = first.trim_end().strip_suffix('.')
        && number.parse::<u8>().is_ok()
    {
        let is_padded = rest
            .iter()
            .all(|(_, text)| text.trim_end().len() == first.trim_end().len());
        ensure!(
            is_padded,
            "line {line} could be a title or a row; take out the line, or its full stop"
        );
    }
    Ok(())
}

fn read_row(line: u64, text: &str) -> Result<Row> {
    if !text.contains(SEPARATORS) {
        let columns = text
            .chars()
            .filter(|mark| !matches!(mark, '\u{FE0E}' | '\u{FE0F}'))
            .enumerate();
        return Ok(Row {
            line,
            symbols: columns.filter(|(_, mark)| !mark.is_whitespace()).collect(),
            is_csv: false,
        });
    }
    let mut symbols = Vec::new();
    for (column, cell) in text.split(SEPARATORS).enumerate() {
        match marks(cell).collect::<Vec<_>>()[..] {
            [] => {}
            [symbol] => symbols.push((column, symbol)),
            _ => bail!(
                "line {line} has {:?} in one cell. If it is indented with a tab, whose width is unknown, use spaces",
                cell.trim()
            ),
        }
    }
    Ok(Row {
        line,
        symbols,
        is_csv: true,
    })
}

struct Hole {
    line: u64,
    x: usize,
    y: usize,
    has_peg: bool,
}

fn holes(rows: &[Row], alphabet: &Alphabet) -> Result<Vec<Hole>> {
    // If no two symbols touch, the rows are written with spaces between them.
    let steps = rows.iter().flat_map(|row| {
        row.symbols
            .windows(2)
            .map(|pair| if row.is_csv { 1 } else { pair[1].0 - pair[0].0 })
    });
    let pitch = steps.min().unwrap_or(1);
    let firsts = rows.iter().filter_map(|row| Some(row.symbols.first()?.0));
    let margin = firsts.min().unwrap_or(0);
    let mut holes = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let line = row.line;
        for &(column, symbol) in &row.symbols {
            let meaning = alphabet.meaning(symbol).with_context(|| {
                format!("line {line} has {symbol:?} where a row should have only {alphabet}")
            })?;
            ensure!(
                (column - margin).is_multiple_of(pitch),
                "the holes on line {line} do not line up with those on the other rows"
            );
            if meaning != Meaning::Gap {
                holes.push(Hole {
                    line,
                    x: (column - margin) / pitch,
                    y,
                    has_peg: meaning == Meaning::Peg,
                });
            }
        }
    }
    Ok(holes)
}

fn lay_out(mut holes: Vec<Hole>) -> Result<Layout> {
    let left = holes.iter().map(|hole| hole.x).min();
    let left = left.context("it has no rows of pegs and holes, such as 1 and 0")?;
    let top = holes[0].y;
    for Hole { line, x, y, .. } in &mut holes {
        *x -= left;
        *y -= top;
        ensure!(
            *x < MAX_SIDE,
            "line {line} is past the limit of {MAX_SIDE} columns"
        );
        ensure!(
            *y < MAX_SIDE,
            "line {line} is past the limit of {MAX_SIDE} rows"
        );
    }
    ensure!(
        holes.len() <= MAX_HOLES,
        "it has {} holes, and the limit is {MAX_HOLES}",
        holes.len()
    );
    let height = holes[holes.len() - 1].y + 1;
    holes.sort_by_key(|hole| (hole.x, hole.y));
    let pegs: u64 = (0..holes.len())
        .filter(|&hole| holes[hole].has_peg)
        .map(|hole| 1 << hole)
        .sum();
    ensure!(pegs != 0, "it has no pegs");
    let square = |hole: &Hole| Square::new(hole.x as i32, hole.y as i32);
    Ok(Layout {
        name: None,
        size: (holes[holes.len() - 1].x as i32 + 1, height as i32),
        holes: holes.iter().map(square).collect(),
        drawn_pegs: Some(pegs),
    })
}
