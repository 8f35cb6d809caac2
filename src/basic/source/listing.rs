//! Reads and writes program files, which may be tokenised or plain text.

use super::program::{self, ENDING, FIRST_PAGE, stored_line};
use super::tokeniser::{GREATEST_LINE, Piece, pieces, split_number, tokenise_line};
use crate::beeb::font::code_of;
use crate::text::{decode, thousands};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::BTreeMap;

pub const LONGEST_FILE: u64 = 1 << 18;
const LONGEST_PROGRAM: usize = 0x7C00 - FIRST_PAGE as usize;
/// Stands for a character that the machine lacks, until we know whether it matters.
const UNKNOWN: u8 = 0;

/// Reads a file of either sort, and returns the program as it is stored in memory.
pub fn read(file: &[u8]) -> Result<Vec<u8>> {
    let program = if program::end(file, 0).is_some() {
        file.into()
    } else {
        read_text(&source_text(file)?)?
    };
    ensure!(
        program.len() <= LONGEST_PROGRAM,
        "it needs {} bytes, and the machine has {}",
        thousands(program.len()),
        thousands(LONGEST_PROGRAM)
    );
    Ok(program)
}

/// Writes a stored program as text, from which `read` makes the same program.
pub fn write(program: &[u8]) -> String {
    let character = |code: u8| match code {
        b'`' => '£',
        b' '..=b'~' => char::from(code),
        _ => char::from_u32(0x100 + u32::from(code)).unwrap_or('?'),
    };
    let line = |line: program::ProgramLine| {
        let text = String::from_iter(line.text().into_iter().map(character));
        format!("{}{text}\n", line.number)
    };
    program::lines(program, 0).map(line).collect()
}

/// The key codes that would type some text. It fails on any control code but a line ending.
pub fn as_typed(text: &str) -> Result<Vec<u8>> {
    let code = |character: char| match (character, code_in_listing(character)) {
        ('\r' | '\n', _) => Ok(character as u8),
        (_, ..b' ' | 0x7F) => Err(anyhow!("the keyboard has no {character:?}")),
        (_, code) => Ok(code),
    };
    text.chars().map(code).collect()
}

/// The text of a listing that is not tokenised.
fn source_text(file: &[u8]) -> Result<String> {
    const DAMAGED: &str = "it starts as a tokenised program, but is cut short or damaged";
    // The start of a tokenised line could pass for UTF-16, were it not for its length in the fourth byte.
    ensure!(!matches!(file, [b'\r', 0, _, 1..=255, ..]), DAMAGED);
    // The machine's own codes, such as teletext's colours, come inside straight quotes. In a file that has
    // none of those, the same bytes are a word processor's curly quotes.
    let text = if decode::is_single_byte(file) && file.contains(&b'"') {
        file.iter().copied().map(char::from).collect()
    } else {
        decode::text(file)?
    };
    if text.contains('\0') {
        ensure!(!file.starts_with(b"\r"), DAMAGED);
        bail!("it is neither text nor a BBC Micro's tokenised program");
    }
    Ok(text)
}

/// The machine's code for a character. Editors write the machine's own codes as U+0080 to U+01FF.
fn code_in_listing(character: char) -> u8 {
    match character {
        '£' => code_of(character),
        '\t' | '\u{A0}' => b' ',
        '“' | '”' => b'"',
        '‘' | '’' => b'\'',
        '–' | '—' | '−' => b'-',
        '\r' | '\u{10D}' => UNKNOWN,
        ..='\u{1FF}' => character as u8,
        _ => UNKNOWN,
    }
}

/// Whether a line is blank, or is a command at the prompt that `*SPOOL` caught along with the listing.
fn is_outside_program(line: &str) -> bool {
    line.trim().is_empty() || line.starts_with('>') && !is_numbered(line)
}

fn is_numbered(line: &str) -> bool {
    let text = line.trim_start_matches('>').trim_start();
    text.starts_with(|character: char| character.is_ascii_digit())
}

fn read_text(text: &str) -> Result<Vec<u8>> {
    let text = text.trim_end_matches('\u{1A}');
    let text = text.replace("\r\n", "\n").replace("\n\r", "\n");
    let mut rows = Vec::from_iter((1..).zip(text.split(['\r', '\n'])));
    rows.retain(|(_, row)| !is_outside_program(row));
    let has_numbers = rows.iter().any(|(_, row)| is_numbered(row));
    rows.retain(|(_, row)| !(has_numbers && ["NEW", "RUN", "LIST"].contains(&row.trim())));
    ensure!(
        rows.len() <= GREATEST_LINE.into(),
        "it has more than {} lines",
        thousands(GREATEST_LINE)
    );
    ensure!(!rows.is_empty(), "it has no lines");
    let fits_in_tens = rows.len() * 10 <= GREATEST_LINE.into();
    let step = if fits_in_tens { 10 } else { 1 };
    let mut lines = BTreeMap::new();
    for (index, &(row_number, row)) in rows.iter().enumerate() {
        let given = (!has_numbers).then_some((index as u16 + 1) * step);
        let (number, line) = read_line(row.trim_start_matches('>'), given)
            .with_context(|| format!("line {row_number} of the text"))?;
        ensure!(
            lines.insert(number, line).is_none(),
            "line {row_number} of the text is a second line {number}"
        );
    }
    Ok(lines.into_values().flatten().chain(ENDING).collect())
}

fn read_line(row: &str, given_number: Option<u16>) -> Result<(u16, Vec<u8>)> {
    ensure!(
        given_number.is_some() || is_numbered(row),
        "it has no number, though others have"
    );
    let codes = Vec::from_iter(row.chars().map(code_in_listing));
    // Unprintable codes are blanked so that none is taken for a token. Strings, DATA and REM get them back.
    let is_odd = |code: u8| !(b' '..=b'~').contains(&code);
    let blank = |&code: &u8| if is_odd(code) { 1 } else { code };
    let blanked = tokenise_line(&Vec::from_iter(codes.iter().map(blank)));
    let mut odd = row.chars().zip(codes).filter(|&(_, code)| is_odd(code));
    let mut tokens = blanked.clone();
    let (mut is_quoted, mut is_data, mut is_remark) = (false, false, false);
    for (offset, piece) in pieces(&blanked) {
        is_quoted ^= piece == Piece::Plain(b'"');
        is_remark |= piece == Piece::Keyword("REM");
        is_data |= piece == Piece::Keyword("DATA");
        if piece == Piece::Plain(1)
            && let Some((character, code)) = odd.next()
        {
            ensure!(
                is_remark || code != UNKNOWN && (is_quoted || is_data),
                "it has {character:?}, which BASIC cannot use there"
            );
            tokens[offset] = if code == UNKNOWN { b'?' } else { code };
        }
    }
    let (number, tokens) = match given_number {
        Some(number) => (number, &tokens[..]),
        None => {
            split_number(&tokens).with_context(|| format!("its number is above {GREATEST_LINE}"))?
        }
    };
    let line = stored_line(number, tokens).map_err(|_| {
        anyhow!("it is longer than a line can be: 251 bytes, with a keyword as one")
    })?;
    Ok((number, line))
}
