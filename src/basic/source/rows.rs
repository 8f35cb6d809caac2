//! Judges the rows of a text listing. A web page or a PDF wraps long rows, and people add titles, so a row
//! that starts with a number is not always a line of the program.

use super::keywords::is_in_name;
use super::program::{HEADER, ProgramLine};
use super::tokeniser::{Piece, pieces, tokenise_line};
use crate::text::shortened;
use anyhow::{Result, bail};

/// The tokens from this one up are those that start statements and commands.
const FIRST_STATEMENT: u8 = 0xC6;
const LONGEST_QUOTATION: usize = 20;
const LIKELY_CAUSES: &str = "it may be a title, or the tail of a wrapped row";

/// A row of the text, and the line that has been made from it.
pub struct Row<'a> {
    /// Its place in the text, counted from 1.
    pub place: usize,
    pub text: &'a str,
    /// The line in its stored form.
    pub stored: Vec<u8>,
}

impl Row<'_> {
    pub fn number(&self) -> u16 {
        ProgramLine::at(&self.stored, 0).map_or(0, |line| line.number)
    }

    pub fn tokens(&self) -> &[u8] {
        self.stored[HEADER..].trim_ascii()
    }

    fn name(&self) -> String {
        let quotation = shortened(self.text.trim(), LONGEST_QUOTATION);
        format!("line {} of the text ({quotation})", self.place)
    }

    fn starts_a_statement(&self) -> bool {
        match self.tokens() {
            [] | [FIRST_STATEMENT..=0xFF, ..] => true,
            [
                b'*' | b':' | b'=' | b'?' | b'!' | b'$' | b'@' | b'[' | b']',
                ..,
            ] => true,
            [first, rest @ ..] if is_in_name(*first) => {
                !first.is_ascii_digit() && rest.contains(&b'=')
            }
            tokens => pieces(tokens).next() == Some((0, Piece::Keyword("ELSE"))),
        }
    }

    /// The row's pieces, unless it ends in a remark, data or a star command, where anything may stand.
    fn code(&self) -> Option<Vec<Piece>> {
        let all = Vec::from_iter(pieces(self.tokens()).map(|(_, piece)| piece));
        let is_free_text = |piece: &Piece| matches!(piece, Piece::Keyword("REM" | "DATA"));
        let has_a_command = self.tokens().starts_with(b"*") || self.text.contains(":*");
        (!has_a_command && !all.iter().any(is_free_text)).then_some(all)
    }

    /// Whether it ends in the middle of an expression or a string.
    fn looks_cut(&self) -> bool {
        self.code().is_some_and(|code| {
            let quotes = code.iter().filter(|&&piece| piece == Piece::Plain(b'"'));
            quotes.count() % 2 == 1
                || match code.last() {
                    Some(Piece::Plain(last)) => b"+-*/^=<>(".contains(last),
                    Some(Piece::Keyword(last)) => {
                        ["AND", "OR", "DIV", "MOD", "TO", "STEP", "GOTO", "GOSUB"].contains(last)
                    }
                    _ => false,
                }
        })
    }

    /// Whether a statement could be missing from its end, as after THEN.
    pub fn awaits_a_statement(&self) -> bool {
        let has_only_a_test = || {
            let statements = self.tokens().iter().rfind(|&&byte| byte >= FIRST_STATEMENT);
            statements == tokenise_line(b"IF").first()
        };
        match self.code().as_deref() {
            Some([.., Piece::Keyword("THEN" | "ELSE" | "ERROR")] | [_, .., Piece::Plain(b':')]) => {
                true
            }
            Some(code) => !code.contains(&Piece::Keyword("THEN")) && has_only_a_test(),
            None => false,
        }
    }
}

pub fn is_numbered(row: &str) -> bool {
    let text = row.trim_start_matches('>').trim_start();
    text.starts_with(|character: char| character.is_ascii_digit())
}

/// Whether a row is the prompt and a command, which `*SPOOL` catches along with a listing. A row such as
/// `>=5` is not.
pub fn is_a_command(row: &str) -> bool {
    let Some(typed) = row.strip_prefix('>') else {
        return false;
    };
    let typed = typed.trim_start_matches('>').trim();
    match tokenise_line(typed.as_bytes())[..] {
        [] | [b'*', ..] => true,
        // PAGE, TIME and the like are statements only when they are given a value.
        [0xCF..=0xD3, ..] => typed.contains('='),
        [first, ..] => {
            first >= FIRST_STATEMENT && typed.starts_with(|first: char| first.is_ascii_uppercase())
                || ["list", "run"].contains(&typed)
        }
    }
}

/// Fails on a row that is out of order and is unlike a line. Other rows that are out of order are sorted, as
/// typing them would do, with a warning.
pub fn check_order(rows: &[Row], warnings: &mut Vec<String>) -> Result<()> {
    let is_suspect = |&index: &usize| {
        !rows[index].starts_a_statement()
            || matches!(rows[index].tokens(), [] | [b':', ..])
            || index > 0 && rows[index - 1].looks_cut()
    };
    let is_a_descent = |&index: &usize| rows[index].number() < rows[index - 1].number();
    let descents = Vec::from_iter((1..rows.len()).filter(is_a_descent));
    let mut involved = descents.iter().flat_map(|&index| [index, index - 1]);
    if let Some(index) = involved.find(is_suspect) {
        bail!(
            "{} has its number out of order; {LIKELY_CAUSES}",
            rows[index].name()
        );
    }
    warnings.extend(descents.first().map(|&index| {
        let (row, before) = (rows[index].name(), rows[index - 1].number());
        format!("{row} is out of order, after line {before}, and has been put in its place")
    }));
    Ok(())
}

/// A warning about the first row that is in its place, but is unlike a whole line.
pub fn doubt(rows: &[Row]) -> Option<String> {
    // The assembler has a syntax of its own.
    let rows = rows
        .split(|row| row.tokens().starts_with(b"[") || row.text.contains(":["))
        .next()?;
    rows.iter().enumerate().find_map(|(index, row)| {
        let is_bare =
            row.tokens().is_empty() && row.text.ends_with(|last: char| last.is_ascii_digit());
        let is_a_stray_number = is_bare && (index + 1 == rows.len() || row.number() % 10 != 0);
        if !row.starts_a_statement() || is_a_stray_number {
            Some(format!("{} is no statement; {LIKELY_CAUSES}", row.name()))
        } else if row.looks_cut() && index + 1 < rows.len() {
            Some(format!(
                "{} stops short; its tail may have wrapped onto the next row",
                row.name()
            ))
        } else {
            None
        }
    })
}

/// In a listing with no numbers, blank rows are not numbered here, but are by other tools. This warns of a
/// jump that goes to a different row because of that.
pub fn doubt_after_a_blank(rows: &[Row]) -> Option<String> {
    let first_moved = (1..).zip(rows).find(|(count, row)| row.place != *count)?.1;
    rows.iter().find_map(|row| {
        let target = pieces(row.tokens()).find_map(|(_, piece)| match piece {
            Piece::LineNumber(target) if target >= first_moved.number() => Some(target),
            _ => None,
        })?;
        Some(format!(
            "{} uses line number {target}, which comes after a blank row. Blank rows are given no \
             number here, though other tools give them one",
            row.name()
        ))
    })
}
