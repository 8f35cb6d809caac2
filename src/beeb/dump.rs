//! Reads a dump of MODE 7 memory, with or without a line end after each row.

use super::teletext::page::{BLANK_PAGE, COLUMNS, Page, ROWS};
use crate::text::plural;
use anyhow::{Context, Result};

/// A dump may take in the 24 bytes of MODE 7 memory that are not on the screen.
const PADDED: usize = 1024;

pub fn parse(file: &[u8]) -> Result<Page> {
    let rows = match [&b"\r\n"[..], b"\n", b"\r"]
        .into_iter()
        .find_map(|end| whole_lines(file, end))
    {
        Some(lines) => lines,
        None if [COLUMNS * ROWS, PADDED].contains(&file.len()) => file.chunks(COLUMNS).collect(),
        None => trimmed_lines(file).with_context(|| {
            format!(
                "it has {}, and a MODE 7 dump has 1,000 or 1,024, or 25 lines of 40",
                plural(file.len() as u64, "byte")
            )
        })?,
    };
    let mut page = BLANK_PAGE;
    for (row, bytes) in page.iter_mut().zip(rows) {
        row[..bytes.len()].copy_from_slice(bytes);
    }
    Ok(page)
}

/// Teletext itself has one row fewer than MODE 7.
fn is_a_page(rows: &[&[u8]]) -> bool {
    (ROWS - 1..=ROWS).contains(&rows.len())
}

/// The bytes of a line end are also control codes, so only their places tell them apart.
fn whole_lines<'a>(file: &'a [u8], end: &[u8]) -> Option<Vec<&'a [u8]>> {
    let row = |line: &'a [u8]| {
        line.split_at_checked(COLUMNS)
            .filter(|(_, rest)| rest.is_empty() || *rest == end)
            .map(|(row, _)| row)
    };
    let rows: Vec<_> = file
        .chunks(COLUMNS + end.len())
        .map(row)
        .collect::<Option<_>>()?;
    is_a_page(&rows).then_some(rows)
}

/// A text editor may have taken the spaces off the ends of the rows.
fn trimmed_lines(file: &[u8]) -> Option<Vec<&[u8]>> {
    let lines = file
        .strip_suffix(b"\n")
        .unwrap_or(file)
        .split(|&byte| byte == b'\n');
    let rows: Vec<&[u8]> = lines
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
        .collect();
    (is_a_page(&rows) && rows.iter().all(|row| row.len() <= COLUMNS)).then_some(rows)
}
