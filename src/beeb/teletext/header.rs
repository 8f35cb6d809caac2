//! Fills in a page's top row, as a teletext server does: `XXXXXXXXMYFAX mpp DAY dd MTH hh:nn.ss`.

use super::page::Row;
use jiff::civil::DateTime;

/// This many cells at the left of the row are never broadcast. A television puts the page's number there.
const PAGE_NUMBER_CELLS: usize = 8;

/// Each placeholder of a template, with its `strftime` format. An empty format means the page's number.
const FIELDS: [(&str, &str); 21] = [
    ("mpp", ""),
    ("MPP", ""),
    ("DAY", "%a"),
    ("dd", "%d"),
    ("DD", "%d"),
    ("MTH", "%b"),
    ("uu", "%m"),
    ("yy", "%y"),
    ("hh", "%H"),
    ("nn", "%M"),
    ("ss", "%S"),
    ("%%#", ""),
    ("%%a", "%a"),
    ("%%b", "%b"),
    ("%d", "%d"),
    ("%e", "%e"),
    ("%m", "%m"),
    ("%y", "%y"),
    ("%H", "%H"),
    ("%M", "%M"),
    ("%S", "%S"),
];

/// Replaces the placeholders in a header row. A row that does not look like a template is left as it is.
pub fn fill(row: &mut Row, page: u16, now: DateTime) {
    let template = *row;
    let is_letter = |at: Option<usize>| {
        at.and_then(|at| template.get(at))
            .is_some_and(u8::is_ascii_alphabetic)
    };
    let mut found = Vec::new();
    for at in 0..template.len() {
        for (field, pattern) in FIELDS
            .into_iter()
            .filter(|(field, _)| template[at..].starts_with(field.as_bytes()))
        {
            // Letters inside a word are not a placeholder: the end of "Chess" is not the seconds.
            let is_in_a_word = is_letter(at.checked_sub(1)) && at != PAGE_NUMBER_CELLS
                || is_letter(Some(at + field.len()));
            if field.starts_with('%') || !is_in_a_word {
                let text = match pattern {
                    "" => format!("{page:03X}"),
                    _ => now.strftime(pattern).to_string(),
                };
                found.push((at, text));
            }
        }
    }
    if found.len() < 2 && !template.starts_with(&[b'X'; PAGE_NUMBER_CELLS]) {
        return;
    }
    if found.first().is_none_or(|&(at, _)| at >= PAGE_NUMBER_CELLS) {
        found.push((0, format!("  P{page:03X}  ")));
    }
    for (at, text) in found {
        for (cell, byte) in row[at..].iter_mut().zip(text.bytes()) {
            *cell = byte;
        }
    }
}
