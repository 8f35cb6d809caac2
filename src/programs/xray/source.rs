//! The listing around the present statement, and under it the stack of calls with their variables.

use super::replay::Replay;
use super::words::{name, within};
use crate::basic::source::program::ProgramLine;
use crate::basic::vm::inspect::{InspectedValue, Variable, readable};
use crate::text::{thousands, wrap};
use crate::ui::draw::{COLUMNS, Scene, Style, StyledLine};
use crate::ui::widgets::chrome::{FIRST_LINE_ROW, FOOT_ROW, HEADING_ROW};
use std::ops::Range;

const LISTING_ROWS: usize = 10;
/// For a mark and a line's number.
const MARGIN: usize = 6;

struct Row {
    margin: String,
    text: String,
    marked: Range<usize>,
}

fn rows_of(line: &ProgramLine, statement: usize) -> Vec<Row> {
    const WIDTH: usize = COLUMNS - MARGIN;
    let (text, marked) = (line.text(), line.columns_of(statement));
    let blanks = usize::from(text.starts_with(b" "));
    let row = |(index, codes): (usize, &[u8])| {
        let within_row = |column: usize| {
            column
                .saturating_sub(blanks + index * WIDTH)
                .min(codes.len())
        };
        let number = if line.number == 0 {
            String::new()
        } else {
            line.number.to_string()
        };
        let mark = if marked.is_some() && number.len() < 5 {
            ">"
        } else {
            ""
        };
        Row {
            margin: if index == 0 {
                format!("{mark}{number}")
            } else {
                String::new()
            },
            text: readable(codes),
            marked: marked.as_ref().map_or(0..0, |marked| {
                within_row(marked.start)..within_row(marked.end)
            }),
        }
    };
    let chunks = text[blanks..]
        .chunks(WIDTH)
        .chain((text.len() == blanks).then_some(&[][..]));
    chunks.enumerate().map(row).collect()
}

/// Returns the row after it.
fn draw_listing(scene: &mut Scene, replay: &Replay) -> usize {
    let (lines, statement) = (
        replay.interpreter().visible_lines(),
        usize::from(replay.interpreter().statement()),
    );
    let present = lines
        .iter()
        .position(|line| statement <= line.end())
        .unwrap_or(lines.len().saturating_sub(1));
    let nearby =
        &lines[present.saturating_sub(LISTING_ROWS)..lines.len().min(present + LISTING_ROWS)];
    let rows = Vec::from_iter(nearby.iter().flat_map(|line| rows_of(line, statement)));
    let focus = rows
        .iter()
        .position(|row| !row.marked.is_empty())
        .unwrap_or(rows.len());
    let first = focus
        .saturating_sub(LISTING_ROWS / 2)
        .min(rows.len().saturating_sub(LISTING_ROWS));
    let top = if rows.len() < LISTING_ROWS {
        FIRST_LINE_ROW
    } else {
        HEADING_ROW + 1
    };
    for (at, row) in (top..).zip(rows.iter().skip(first).take(LISTING_ROWS)) {
        scene.text(0, at, &format!("{:>5}", row.margin), Style::Accent);
        scene.text(MARGIN, at, &row.text, Style::Plain);
        let marked: String = row
            .text
            .chars()
            .take(row.marked.end)
            .skip(row.marked.start)
            .collect();
        scene.text(MARGIN + row.marked.start, at, &marked, Style::Marked);
    }
    top + rows.len().clamp(LISTING_ROWS / 2, LISTING_ROWS)
}

/// Innermost first. When they do not all fit, the last line counts the rest.
fn stack_lines(replay: &Replay, room: usize) -> Vec<StyledLine> {
    let (variables, open) = (
        replay.interpreter().variables(),
        replay.interpreter().open_calls(),
    );
    let setting = |variable: &Variable| {
        let named = variables
            .iter()
            .find(|(_, named)| named.address == variable.address);
        let name = named.map_or(format!("&{:X}", variable.address), |(name, _)| name.clone());
        within(&format!("{name}={}", variable.value), COLUMNS - 4)
    };
    let mut lines = Vec::new();
    for (outside, (call, made)) in open.iter().zip(&replay.tree().open[1..]).enumerate().rev() {
        let (title, settings) = (
            within(&name(replay, made), COLUMNS - 2),
            Vec::from_iter(call.parameters.iter().chain(&call.locals).map(setting)),
        );
        let style = if lines.is_empty() {
            Style::Accent
        } else {
            Style::Plain
        };
        let whole = format!(" {title:14} {}", settings.join(" "));
        let mut own = vec![(whole.trim_end().to_string(), style)];
        if whole.trim_end().chars().count() > COLUMNS {
            own = vec![(format!(" {title}"), style)];
            own.extend(
                wrap(&settings.join(" "), COLUMNS - 4)
                    .into_iter()
                    .take(3)
                    .map(|line| (format!("    {line}"), style)),
            );
        }
        if lines.len() + own.len() + usize::from(outside > 0) > room {
            let first = name(replay, &replay.tree().open[1]);
            lines.push((
                within(
                    &format!(" and {} more, from {first}", thousands(outside + 1)),
                    COLUMNS,
                ),
                Style::Accent,
            ));
            return lines;
        }
        lines.extend(own);
    }
    let is_local = |variable: &Variable| {
        open.iter()
            .flat_map(|call| call.parameters.iter().chain(&call.locals))
            .any(|local| local.address == variable.address)
    };
    let is_unused = |name: &str, variable: &Variable| {
        matches!(name.as_bytes(), [b'A'..=b'Z', b'%']) && variable.value == InspectedValue::Int(0)
    };
    let globals = variables
        .iter()
        .filter(|(name, variable)| !is_local(variable) && !is_unused(name, variable));
    let settings =
        Vec::from_iter(globals.take(100).map(|(_, variable)| setting(variable))).join(" ");
    lines.extend(
        wrap(&format!("(main) {settings}"), COLUMNS - 2)
            .into_iter()
            .map(|line| (format!(" {line}"), Style::Plain)),
    );
    lines
}

pub fn draw(scene: &mut Scene, replay: &Replay) {
    scene.text_to_edge(0, HEADING_ROW, " LISTING", Style::Heading);
    let heading_row = draw_listing(scene, replay) + 1;
    scene.text_to_edge(0, heading_row, " CALL STACK", Style::Heading);
    for (row, (text, style)) in
        (heading_row + 1..=FOOT_ROW).zip(stack_lines(replay, FOOT_ROW - heading_row))
    {
        scene.text(0, row, &text, style);
    }
}
