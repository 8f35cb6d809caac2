//! Recognises programs that are written for a later BBC BASIC, which this one would run wrongly.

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

/// A later BASIC's word for the end of a block, if a statement of this line is one.
pub fn later_keyword(tokens: &[u8]) -> Option<&'static str> {
    let is_code = |&(_, piece): &(usize, Piece)| !matches!(piece, Piece::Keyword("REM" | "DATA"));
    let length = pieces(tokens).take_while(is_code).last()?.0 + 1;
    let outside_strings = tokens[..length].split(|&byte| byte == b'"').step_by(2);
    let mut statements = outside_strings.flat_map(|part| part.split(|&byte| byte == b':'));
    statements.find_map(|statement| {
        let words = ["ENDIF", "ENDWHILE", "ENDCASE"];
        words
            .into_iter()
            .find(|word| statement.trim_ascii() == word.as_bytes())
    })
}
