//! Reads Hanoi's moves: `X to Z`, `A->C`, `1 -> 3` or `Move disk 1 from A to C`.

use super::problem::{DISCS, MAX_DISCS};
use super::towers::turn;
use crate::puzzles::model::Options;
use crate::puzzles::model::reading::{Entry, NumberedLine, Reading, WrittenMove};
use crate::puzzles::solution::Token::{Comma, Dash, Number, Word};
use crate::puzzles::solution::{Syntax, Token, Tokens};
use crate::text::listed;
use anyhow::{Result, bail};

/// The ways in which a file may name the three towers. The first is the one that we write.
const NAMINGS: [[char; 3]; 3] = [['X', 'Y', 'Z'], ['A', 'B', 'C'], ['1', '2', '3']];

#[derive(Clone, Copy)]
struct Tower {
    naming: usize,
    index: usize,
}

struct WrittenTransfer {
    from: Tower,
    to: Tower,
    disc: Option<u64>,
}

const SYNTAX: Syntax<WrittenTransfer> = Syntax {
    forms: "`X to Z`, `A->C`, `1 -> 3` or `Move disk 1 from A to C`",
    read_move,
    resembles_a_move,
};

/// Skips any of `words`, and any colons and quotation marks, at the start of some tokens.
fn skip<'a>(tokens: Tokens<'a>, words: &[&str]) -> Tokens<'a> {
    let is_skipped =
        |token: &&Token| token.is_any(words) || matches!(token, Token::Mark(':' | '\'' | '"'));
    &tokens[tokens.iter().take_while(is_skipped).count()..]
}

fn tower(tokens: Tokens) -> Option<(Tower, Tokens)> {
    let nouns = [
        "peg",
        "rod",
        "tower",
        "pole",
        "post",
        "source",
        "destination",
    ];
    let (token, rest) = skip(tokens, &nouns).split_first()?;
    let name = match token {
        Word(word) => word.parse::<char>().ok()?.to_ascii_uppercase(),
        Number(number) => char::from_digit(u32::try_from(*number).ok()?, 10)?,
        _ => return None,
    };
    let names = NAMINGS.as_flattened();
    let place = names.iter().position(|&known| known == name)?;
    let (naming, index) = (place / 3, place % 3);
    Some((Tower { naming, index }, skip(rest, &[])))
}

fn read_move(tokens: Tokens) -> Option<(WrittenTransfer, Tokens)> {
    let (disc, tokens) = match skip(tokens, &["move", "moving", "the", "top"]) {
        [word, Number(disc), rest @ ..]
            if word.is_any(&["disk", "disc"]) && !matches!(rest, [Dash, ..]) =>
        {
            (Some(*disc), rest)
        }
        tokens => (None, tokens),
    };
    let (from, tokens) = tower(skip(tokens, &["disk", "disc", "moved", "from"]))?;
    let (link, tokens) = tokens.split_first()?;
    let (to, rest) = tower(tokens)?;
    (matches!(link, Dash | Comma) || link.is_any(&["to"]))
        .then_some((WrittenTransfer { from, to, disc }, rest))
}

/// Whether a line has two lone letters, a lone letter with an arrow or `to`, or a numbered disc.
fn resembles_a_move(tokens: Tokens) -> bool {
    let is_letter = |token: &Token| matches!(token, Word(word) if word.len() == 1);
    let is_link = |token: &Token| *token == Dash || token.is_any(&["to"]);
    let is_disc =
        |pair: &[Token]| pair[0].is_any(&["disk", "disc"]) && matches!(pair[1], Number(_));
    let words = tokens.iter().filter(|token| matches!(token, Word(_)));
    let letters = tokens.iter().filter(|token| is_letter(token)).count();
    let is_short =
        words.count() <= 3 && (letters > 1 || letters == 1 && tokens.iter().any(is_link));
    let is_run_together = matches!(tokens, [Word(word)] if word.len() <= 4
        && word.to_uppercase().matches(['X', 'Y', 'Z', 'A', 'B', 'C']).count() == 2
        && word.starts_with(char::is_uppercase)
        && word.ends_with(char::is_uppercase));
    is_short || is_run_together || tokens.windows(2).any(is_disc)
}

pub fn read(lines: &[NumberedLine], options: &mut Options) -> Result<Reading> {
    let entries = SYNTAX.read(lines)?;
    let namings = || entries.iter().map(|entry| entry.value.from.naming);
    let uses = |naming: &usize| namings().filter(|used| used == naming).count();
    let naming = (0..NAMINGS.len()).rev().max_by_key(uses).unwrap_or(0);
    let names = listed(NAMINGS[naming], "and");
    let is_mixed = |entry: &&Entry<WrittenTransfer>| {
        entry.value.from.naming != naming || entry.value.to.naming != naming
    };
    if let Some(mixed) = entries.iter().find(is_mixed) {
        bail!(
            "line {} names the towers in another way than the rest, which use {names}",
            mixed.line
        );
    }
    if !options.has(&DISCS) && !entries.is_empty() {
        options.set(&DISCS, infer_discs(&entries));
    }
    let convert = |entry: &Entry<WrittenTransfer>| {
        let WrittenTransfer { from, to, disc } = entry.value;
        let name = |tower: Tower| NAMINGS[naming][tower.index];
        let written = (naming != 0).then(|| format!("{} to {}", name(from), name(to)));
        entry.with(WrittenMove {
            turn: turn(from.index, to.index),
            written,
            piece: disc,
        })
    };
    let note = (naming != 0).then(|| format!("towers {names} are read as X, Y and Z"));
    Ok(Reading {
        entries: entries.iter().map(convert).collect(),
        notes: Vec::from_iter(note),
    })
}

/// Infers the number of discs from the most that are ever off the first tower at once.
fn infer_discs(entries: &[Entry<WrittenTransfer>]) -> u64 {
    let (mut away, mut most) = (0i64, 1);
    for WrittenTransfer { from, to, .. } in entries.iter().map(|entry| &entry.value) {
        away += i64::from(from.index == 0) - i64::from(to.index == 0);
        most = most.max(away);
    }
    (most as u64).min(MAX_DISCS)
}
