//! Recognises files that are not this BASIC's: programs for a later one, which it would run wrongly, and documents.

use super::keywords::END_OF_LINE;
use super::program::{self, ProgramLine};
use super::tokeniser::{Piece, pieces};

/// Whether a file is tokenised as Richard Russell's BASICs have it. Each line is its length, its number, its
/// tokens and a return, and a length of 0 ends them.
pub fn is_for_windows(file: &[u8]) -> bool {
    let mut rest = file;
    while let [length @ 4..=255, ..] = rest
        && let Some(([.., END_OF_LINE], after)) = rest.split_at_checked(usize::from(*length))
    {
        rest = after;
    }
    rest.len() < file.len() && rest.starts_with(&[0, 0xFF, 0xFF])
}

/// The number of a line whose tokens make sense only as BASIC V's. That BASIC gave the tokens of commands
/// such as LOAD and SAVE to its new statements.
pub fn line_in_basic_five(program: &[u8]) -> Option<u16> {
    let ends_with_then =
        |line: ProgramLine| words_of(&line).last() == Some(&Piece::Keyword("THEN"));
    let has_a_block = program::lines(program, 0).any(ends_with_then);
    let is_five = |line: &ProgramLine| {
        let has_long_token = pieces(line.tokens).any(|(at, piece)| {
            let second = line.tokens.get(at + 1);
            piece == Piece::Keyword("LOAD") && matches!(second, Some(0x8E..=0xA3))
                || piece == Piece::Keyword("AUTO") && matches!(second, Some(0x8E | 0x8F))
        });
        // A SAVE with no name is ENDIF.
        let has_endif = matches!(
            words_of(line)[..],
            [Piece::Keyword("SAVE")] | [Piece::Keyword("SAVE"), Piece::Plain(b':'), ..]
        );
        has_long_token || has_a_block && has_endif
    };
    Some(program::lines(program, 0).find(is_five)?.number)
}

/// The pieces of a line, without its spaces.
fn words_of(line: &ProgramLine) -> Vec<Piece> {
    let all = pieces(line.tokens).map(|(_, piece)| piece);
    all.filter(|&piece| piece != Piece::Plain(b' ')).collect()
}

/// Words that start statements in the later BASICs, and that this one takes for the names of variables.
const LATER_STATEMENTS: [&str; 15] = [
    "CASE",
    "CIRCLE",
    "ELLIPSE",
    "ENDCASE",
    "ENDIF",
    "ENDWHILE",
    "FILL",
    "MOUSE",
    "OTHERWISE",
    "QUIT",
    "RECTANGLE",
    "SWAP",
    "SYS",
    "WHEN",
    "WHILE",
];

/// A word or an operator that only a later BASIC has, if a statement of this line uses one.
pub fn later_keyword(tokens: &[u8]) -> Option<&'static str> {
    let is_code = |&(_, piece): &(usize, Piece)| !matches!(piece, Piece::Keyword("REM" | "DATA"));
    let length = pieces(tokens).take_while(is_code).last()?.0 + 1;
    let outside_strings = Vec::from_iter(tokens[..length].split(|&byte| byte == b'"').step_by(2));
    outside_strings
        .join(&b'"')
        .split(|&byte| byte == b':')
        .map(<[u8]>::trim_ascii)
        .take_while(|statement| !statement.starts_with(b"*"))
        .find_map(|statement| later_word(statement).or_else(|| later_operator(statement)))
}

fn later_word(statement: &[u8]) -> Option<&'static str> {
    LATER_STATEMENTS
        .into_iter()
        .find(|word| match statement.strip_prefix(word.as_bytes()) {
            Some([]) => true,
            // With one of these next, the word is a variable that is being assigned to.
            Some([b' ', rest @ ..]) => !matches!(rest.trim_ascii_start(), [b'=' | b'?' | b'!', ..]),
            _ => false,
        })
}

fn later_operator(statement: &[u8]) -> Option<&'static str> {
    let is_used = |operator: &&str| statement.windows(2).any(|pair| pair == operator.as_bytes());
    ["+=", "-="].into_iter().find(is_used)
}

/// The name of a kind of document that a listing may have been saved in, if the file starts as one.
pub fn document_format(file: &[u8]) -> Option<&'static str> {
    let start = file.trim_ascii_start();
    let starts_with = |mark: &[u8]| {
        start
            .get(..mark.len())
            .is_some_and(|found| found.eq_ignore_ascii_case(mark))
    };
    let formats: [(&[u8], _); _] = [
        (b"%PDF-", "a PDF"),
        (b"{\\rtf", "in Rich Text Format"),
        (b"PK\x03\x04", "a zip file or a word processor's document"),
        (b"<!DOCTYPE", "a web page"),
        (b"<html", "a web page"),
    ];
    Some(formats.into_iter().find(|(mark, _)| starts_with(mark))?.1)
}
