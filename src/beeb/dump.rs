//! Reads a dump of MODE 7 memory, with or without a line end after each row.

use super::teletext::page::{BLANK_PAGE, COLUMNS, Page, ROWS};
use crate::text::plural;
use anyhow::{Context, Result};

/// A dump may include the 24 bytes at the end of MODE 7 memory that are not on the screen.
const PADDED: usize = 1024;

pub fn parse(file: &[u8]) -> Result<Page> {
    let line_ends = [&b"\r\n"[..], b"\n", b"\r"];
    let rows = match line_ends.iter().find_map(|end| whole_lines(file, end)) {
        Some(lines) => lines,
        None if [COLUMNS * ROWS, PADDED].contains(&file.len()) => file.chunks(COLUMNS).collect(),
        None => trimmed_lines(file).with_context(|| {
            let size = plural(file.len() as u64, "byte");
            format!("it has {size}, and a MODE 7 dump has 1,000 or 1,024, or 25 lines of 40")
        })?,
    };
    let mut page = BLANK_PAGE;
    for (row, bytes) in page.iter_mut().zip(rows) {
        row[..bytes.len()].copy_from_slice(bytes);
    }
    Ok(page)
}

/// Accepts 24 rows as well as 25, since broadcast teletext has one row fewer than MODE 7.
fn is_a_page(rows: &[&[u8]]) -> bool {
    (ROWS - 1..=ROWS).contains(&rows.len())
}

/// Splits a file into rows of exactly 40 bytes, each followed by `end`. CR and LF are also teletext control
/// codes, so only their position shows that they end a line.
fn whole_lines<'a>(file: &'a [u8], end: &[u8]) -> Option<Vec<&'a [u8]>> {
    let row = |line: &'a [u8]| {
        let (row, rest) = line.split_at_checked(COLUMNS)?;
        (rest.is_empty() || rest == end).then_some(row)
    };
    let lines = file.chunks(COLUMNS + end.len());
    let rows: Vec<_> = lines.map(row).collect::<Option<_>>()?;
    is_a_page(&rows).then_some(rows)
}

/// Splits a file into rows of up to 40 bytes, since a text editor may have trimmed their trailing spaces.
fn trimmed_lines(file: &[u8]) -> Option<Vec<&[u8]>> {
    let file = file.strip_suffix(b"\n").unwrap_or(file);
    let lines = file.split(|&byte| byte == b'\n');
    let rows: Vec<&[u8]> = lines
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
        .collect();
    (is_a_page(&rows) && rows.iter().all(|row| row.len() <= COLUMNS)).then_some(rows)
}
