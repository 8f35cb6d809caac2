//! What surrounds the picture: the title bar, the panel, and a line each of narration, counters and keys.

use crate::text::wrap;
use crate::ui::draw::{COLUMNS, Ink, ROWS, Rect, Scene, Style, StyledLine};

pub const MESSAGE_ROW: usize = 27;
const COUNTERS_ROW: usize = MESSAGE_ROW + 2;
pub const KEYS_ROW: usize = ROWS - 1;
pub const HEADING_ROW: usize = 2;
pub const FIRST_LINE_ROW: usize = HEADING_ROW + 2;
/// The last row of a panel's footer, which holds its facts and commands.
pub const FOOTER_ROW: usize = 23;
/// The width of a panel that has sentences or a listing in it.
pub const WIDE_COLUMNS: usize = 19;
pub const TIMELINE: Rect = Rect::new(2, 199, 316, 13);

/// The area that is left for the picture beside a panel of this width.
pub fn body(panel_columns: usize) -> Rect {
    Rect::new(0, 11, 8 * (COLUMNS - panel_columns) as i32 - 2, 198)
}

/// The same, when there is a timeline under it. It has less air, since small squares would lose their numbers.
pub fn upper_body(panel_columns: usize) -> Rect {
    Rect::new(0, 9, body(panel_columns).width, TIMELINE.y - 10)
}

pub fn title(scene: &mut Scene, name: &str, detail: &str) {
    if scene.has_colour() {
        scene.text_to_edge(0, 0, "", Style::Bar);
    } else {
        for y in [1, 3, 5] {
            scene.fill(Rect::new(0, y, 8 * COLUMNS as i32, 1), Ink::White);
        }
    }
    scene.text(0, 0, &format!(" {name} "), Style::Bar);
    if !detail.is_empty() {
        let column = COLUMNS - 2 - detail.len();
        scene.text_to_edge(column, 0, &format!(" {detail}"), Style::Key);
    }
}

pub fn counters(scene: &mut Scene, line: &str) {
    let line = if line.len() > COLUMNS {
        line.replace(',', "")
    } else {
        line.into()
    };
    scene.text(0, COUNTERS_ROW, &line, Style::Plain);
}

/// Draws the narration. A long message covers the counters first, and then the bottom of the board.
pub fn message(scene: &mut Scene, text: &str, style: Style) {
    scene.narration = text.into();
    let lines = wrap(text, COLUMNS);
    let lines = &lines[lines.len().saturating_sub(MESSAGE_ROW)..];
    let first = MESSAGE_ROW.min(KEYS_ROW - 1 - lines.len());
    if lines.len() > 1 {
        for row in first..=COUNTERS_ROW {
            scene.text_to_edge(0, row, "", Style::Plain);
        }
    }
    // It may be taking the place of a message of two lines.
    scene.cells[(MESSAGE_ROW + 1) * COLUMNS..][..COLUMNS].fill(None);
    for (row, line) in (first..).zip(lines) {
        scene.text_to_edge(0, row, line, style);
    }
}

/// Draws the demo's two-line caption. Of all that was under the picture, only the narration stays.
pub fn caption(scene: &mut Scene, text: &str) {
    let lines = wrap(text, COLUMNS - 2);
    debug_assert!(lines.len() <= 2, "{text:?} is too long for a caption");
    scene.cells[COUNTERS_ROW * COLUMNS..].fill(None);
    let foot = TIMELINE.bottom() + 1;
    scene.fill(
        Rect::new(0, foot, 8 * COLUMNS as i32, 8 * ROWS as i32 - foot),
        Ink::Black,
    );
    for (index, row) in (KEYS_ROW - 1..ROWS).enumerate() {
        let line = lines.get(index).map_or("", String::as_str);
        scene.text_to_edge(0, row, &format!(" {line}"), Style::Inverse);
    }
    scene.raise_backgrounds();
}

pub fn panel(scene: &mut Scene, columns: usize, heading: &str, lines: Vec<StyledLine>) {
    let left = COLUMNS - columns;
    scene.text_to_edge(left, HEADING_ROW, &format!(" {heading}"), Style::Heading);
    for (row, (text, style)) in (FIRST_LINE_ROW..).zip(lines) {
        scene.text_to_edge(left, row, &text, style);
    }
}
