//! Picks the listing out of a record of the screen, such as `*SPOOL` makes, which has prompts and output too.

use super::keywords::FIRST_STATEMENT;
use super::remark::Remark;
use super::tokeniser::{Piece, pieces, tokenise_line};

/// Removes the commands from some rows, each of which has its place in the text. It also removes what comes
/// between a RUN and the next prompt, and returns a warning if there was any of that.
pub fn reduce_to_listing(rows: &mut Vec<(usize, &str)>) -> Option<Remark> {
    let mut output = Vec::new();
    // Each section ends with a prompt, or else with the text.
    let sections = Vec::from_iter(rows.split_inclusive(|(_, row)| row.starts_with('>')));
    for pair in sections.windows(2) {
        if let [[.., (_, command)], [printed @ .., (_, next)]] = pair
            && starts_a_run(command.trim_start_matches('>'))
            && next.starts_with('>')
        {
            output.extend(printed.iter().map(|&(place, _)| place));
        }
    }
    rows.retain(|(place, row)| !is_a_command(row) && output.binary_search(place).is_err());
    let first = output.first()?;
    Some(Remark::new(
        *first,
        "follows a RUN, so all from there to the next prompt was taken for output and left out",
    ))
}

pub fn starts_a_run(typed: &str) -> bool {
    let tokens = tokenise_line(typed.trim().to_ascii_uppercase().as_bytes());
    matches!(
        pieces(&tokens).next(),
        Some((_, Piece::Keyword("RUN" | "CHAIN")))
    )
}

/// Whether a row is the prompt and a command. A row such as `>=5` is not.
fn is_a_command(row: &str) -> bool {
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
