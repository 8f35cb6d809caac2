//! The X-ray's main view: the listing round the present statement, and under it the stack of calls.

use super::names::call_name;
use crate::debug::{Debuggee, ListingLine, Rerun, Variable};
use crate::text::{shortened, thousands, wrap};
use crate::ui::draw::{Scene, Style, StyledLine};
use crate::ui::widgets::chrome::{FIRST_LINE_ROW, FOOTER_ROW, HEADING_ROW};
use std::ops::Range;

const LISTING_ROWS: usize = 10;
/// The columns on the left of the listing, for the `>` mark and a line's number.
const MARGIN: usize = 6;
const MOST_GLOBALS: usize = 100;
const LONGEST_VARIABLE: usize = 36;

/// One row of the screen, which may be only part of a long line.
struct Row {
    margin: String,
    text: Vec<char>,
    marked: Range<usize>,
}

/// Draws the view in the leftmost columns of the screen.
pub fn draw(scene: &mut Scene, run: &Rerun<impl Debuggee>, columns: usize) {
    let heading = |text| format!(" {text:width$}", width = columns - 1);
    scene.text(0, HEADING_ROW, &heading("LISTING"), Style::Heading);
    let heading_row = draw_listing(scene, run.debuggee(), columns) + 1;
    scene.text(0, heading_row, &heading("CALL STACK"), Style::Heading);
    let lines = stack_lines(run, columns, FOOTER_ROW - heading_row);
    for (row, (text, style)) in (heading_row + 1..=FOOTER_ROW).zip(lines) {
        scene.text(0, row, &text, style);
    }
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
    let row = |start: usize| {
        let end = characters.len().min(start + width);
        Row {
            margin: std::mem::take(&mut margin),
            text: characters[start..end].into(),
            marked: marked.start.clamp(start, end) - start..marked.end.clamp(start, end) - start,
        }
    };
    (0..characters.len().max(1))
        .step_by(width)
        .map(row)
        .collect()
}

/// Draws the listing, and returns the row after it.
fn draw_listing(scene: &mut Scene, debuggee: &impl Debuggee, columns: usize) -> usize {
    let lines = debuggee.listing(LISTING_ROWS).0;
    let rows = Vec::from_iter(
        lines
            .iter()
            .flat_map(|line| rows_of(line, columns - MARGIN)),
    );
    let focus = rows.iter().take_while(|row| row.marked.is_empty()).count();
    let latest_first = rows.len().saturating_sub(LISTING_ROWS);
    let first = focus.saturating_sub(LISTING_ROWS / 2).min(latest_first);
    let is_short = rows.len() < LISTING_ROWS;
    let top = if is_short {
        FIRST_LINE_ROW
    } else {
        HEADING_ROW + 1
    };
    for (y, row) in (top..).zip(rows.iter().skip(first).take(LISTING_ROWS)) {
        scene.text(0, y, &format!("{:>5}", row.margin), Style::Accent);
        scene.text(MARGIN, y, &String::from_iter(&row.text), Style::Plain);
        let marked = String::from_iter(&row.text[row.marked.clone()]);
        scene.text(MARGIN + row.marked.start, y, &marked, Style::Marked);
    }
    top + rows.len().clamp(LISTING_ROWS / 2, LISTING_ROWS)
}

/// The name and the variables of the main program, and then of each open call, outermost first.
pub fn frames<D: Debuggee>(run: &Rerun<D>) -> impl DoubleEndedIterator<Item = (String, String)> {
    fn listed<'a, D: Debuggee>(variables: impl Iterator<Item = &'a Variable>) -> String {
        let text = |variable: &Variable| format!("{}={}", variable.name, D::show(&variable.value));
        Vec::from_iter(variables.map(|variable| shortened(&text(variable), LONGEST_VARIABLE)))
            .join(" ")
    }
    let globals = listed::<D>(run.debuggee().globals().iter().take(MOST_GLOBALS));
    let calls = run
        .debuggee()
        .open_calls()
        .into_iter()
        .zip(&run.tree().open);
    let calls = calls.map(|(frame, call)| {
        let variables = listed::<D>(frame.parameters.iter().chain(&frame.locals));
        (call_name(run.debuggee(), call), variables)
    });
    std::iter::once(("(main)".into(), globals)).chain(calls)
}

/// The stack, innermost first. When the calls do not all fit, the last line counts the rest.
fn stack_lines(run: &Rerun<impl Debuggee>, columns: usize, room: usize) -> Vec<StyledLine> {
    let (open, mut lines) = (&run.tree().open, Vec::new());
    for ((name, variables), depth) in frames(run).rev().zip((0..=open.len()).rev()) {
        let name = shortened(&name, columns - 2);
        let one_line = format!(" {name:14} {variables}").trim_end().to_string();
        let indented = |text: &str, indent: usize, width| {
            let lines = wrap(text, width).into_iter();
            lines.map(move |line| " ".repeat(indent) + &line)
        };
        let own: Vec<String> = if depth == 0 {
            indented(&format!("{name} {variables}"), 1, columns - 2).collect()
        } else if one_line.chars().count() <= columns {
            vec![one_line]
        } else {
            let rest = indented(&variables, 4, columns - 4).take(3);
            std::iter::once(format!(" {name}")).chain(rest).collect()
        };
        if depth > 0 && lines.len() + own.len() + usize::from(depth > 1) > room {
            let outermost = call_name(run.debuggee(), &open[0]);
            let rest = format!(" and {} more, from {outermost}", thousands(depth));
            lines.push((shortened(&rest, columns), Style::Accent));
            break;
        }
        let is_innermost = lines.is_empty() && depth > 0;
        let style = if is_innermost {
            Style::Accent
        } else {
            Style::Plain
        };
        lines.extend(own.into_iter().map(|line| (line, style)));
    }
    lines
}
