//! Draws the listing round the present statement.

use crate::debug::{Inspector, ListingLine};
use crate::programs::xray::board::Area;
use crate::ui::draw::{Rect, Scene, Style};
use std::ops::Range;

/// Each place where a click goes to a line, with that line's number.
pub type LineTargets = Vec<(Rect, u16)>;

/// The columns on the left of the listing, for the `>` mark and a line's number.
const MARGIN: usize = 6;
pub const MOST_ROWS: usize = 12;

/// One row of the screen, which may be only part of a long line.
struct Row {
    line: Option<u32>,
    margin: String,
    text: Vec<char>,
    marked: Range<usize>,
}

fn rows_of(line: &ListingLine, width: usize) -> Vec<Row> {
    let mut margin = line
        .number
        .map_or(String::new(), |number| number.to_string());
    if line.marked.is_some() && margin.len() < MARGIN - 1 {
        margin.insert(0, '>');
    }
    let (characters, marked) = (
        Vec::from_iter(line.text.chars()),
        line.marked.clone().unwrap_or(0..0),
    );
    let row = |Range { start, end }| Row {
        line: line.number,
        margin: std::mem::take(&mut margin),
        text: characters[start..end].into(),
        marked: marked.start.clamp(start, end) - start..marked.end.clamp(start, end) - start,
    };
    pieces(&characters, width).into_iter().map(row).collect()
}

/// Breaks a line into rows after a space or a mark, unless that would leave a row less than half full.
fn pieces(line: &[char], width: usize) -> Vec<Range<usize>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    while line.len() - start > width {
        let is_a_break =
            |&end: &usize| " :,;+*".contains(line[end - 1]) && line[end - 1..=end] != [':', '='];
        let end = (start + width / 2 + 1..=start + width).rfind(is_a_break);
        pieces.push(start..end.unwrap_or(start + width));
        start = end.unwrap_or(start + width);
    }
    pieces.push(start..line.len());
    pieces
}

fn rows(inspector: &dyn Inspector, columns: usize) -> Vec<Row> {
    let lines = inspector.listing(MOST_ROWS + 1).0;
    lines
        .iter()
        .flat_map(|line| rows_of(line, columns - MARGIN))
        .collect()
}

/// How many rows it could fill, up to `MOST_ROWS`.
pub fn wanted_rows(inspector: &dyn Inspector, columns: usize) -> usize {
    rows(inspector, columns).len().min(MOST_ROWS)
}

/// The area must start at the left of the screen.
pub fn draw(scene: &mut Scene, inspector: &dyn Inspector, area: &Area) -> LineTargets {
    let (rows, room) = (rows(inspector, area.columns.end), area.rows.len());
    let focus = rows.iter().take_while(|row| row.marked.is_empty()).count();
    let first = focus
        .saturating_sub(room / 2)
        .min(rows.len().saturating_sub(room));
    let mut targets = LineTargets::new();
    for (y, row) in area.rows.clone().zip(&rows[first..]) {
        scene.text(0, y, &format!("{:>5}", row.margin), Style::Accent);
        scene.text(MARGIN, y, &String::from_iter(&row.text), Style::Plain);
        let marked = String::from_iter(&row.text[row.marked.clone()]);
        scene.text(MARGIN + row.marked.start, y, &marked, Style::Marked);
        targets.extend(
            row.line
                .map(|line| (Rect::of_cells(0, y, area.columns.end, 1), line as u16)),
        );
    }
    targets
}
