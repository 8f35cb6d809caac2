//! Reads solitaire's jumps: `Jump 2,4 over 3,4.`, `d2-d4`, and chains such as `d2-d4-f4`.
//!
//! Letters are columns from the left, and numbers are rows from the top, as solitaire's books have them.

use super::layout::Layout;
use super::problem::{BOARD, FINISH, VACANCY};
use super::standard::STANDARD;
use crate::puzzles::model::reading::{Entry, NumberedLine, Reading, WrittenMove};
use crate::puzzles::model::{Options, Square, Turn};
use crate::puzzles::solution::Token::{Cell, Comma, Dash, Number};
use crate::puzzles::solution::{Syntax, Token, Tokens, column, squares_named};
use anyhow::Result;

const SYNTAX: Syntax<Vec<WrittenMove>> = Syntax {
    forms: "`Jump 2,4 over 3,4.`, `b4-d4` or `d2-d4-f4`",
    read_move: |tokens| worded_jump(tokens).or_else(|| chain(tokens)),
    resembles_a_move,
};

fn worded_jump(tokens: Tokens) -> Option<(Vec<WrittenMove>, Tokens)> {
    let [jump, Number(x), Comma, Number(y), rest @ ..] = tokens else {
        return None;
    };
    let [word, Number(u), Comma, Number(v), rest @ ..] = rest else {
        return None;
    };
    let (from, over) = (Square::numbered(*x, *y), Square::numbered(*u, *v));
    let to = over.plus(over.minus(from));
    let turn = Turn { from, to };
    (jump.is_any(&["jump"]) && word.is_any(&["over"])).then(|| (vec![turn.into()], rest))
}

/// Reads a hole, giving its square, its name for messages and the remaining tokens.
fn hole(tokens: Tokens) -> Option<(Square, String, Tokens)> {
    match tokens {
        [Cell(letter, y), rest @ ..] => {
            let square = Square::numbered(column(*letter), *y);
            Some((square, format!("{letter}{y}"), rest))
        }
        [Number(x), Comma, Number(y), rest @ ..] => {
            Some((Square::numbered(*x, *y), format!("{x},{y}"), rest))
        }
        _ => None,
    }
}

fn chain(tokens: Tokens) -> Option<(Vec<WrittenMove>, Tokens)> {
    let (mut from, mut name, mut rest) = hole(tokens)?;
    let mut jumps = Vec::new();
    while let [Dash, after @ ..] = rest {
        let (to, next, after) = hole(after)?;
        let written = Some(format!("{name}-{next}"));
        jumps.push(WrittenMove::new(Turn { from, to }, written));
        (from, name, rest) = (to, next, after);
    }
    (!jumps.is_empty()).then_some((jumps, rest))
}

fn resembles_a_move(tokens: Tokens) -> bool {
    let is_worded =
        |pair: &[Token]| pair[0].is_any(&["jump", "over"]) && matches!(pair[1], Number(_));
    tokens.windows(2).any(is_worded) || squares_named(tokens) > 2
}

pub fn read(lines: &[NumberedLine], options: &mut Options) -> Result<Reading> {
    let chains = SYNTAX.read(lines)?;
    // A file numbers its chains, not its jumps, so the numbers are ignored if any chain has several jumps.
    let has_chains = chains.iter().any(|chain| chain.value.len() > 1);
    let mut reading = Reading::default();
    for chain in chains {
        let (line, number) = (chain.line, chain.number.filter(|_| !has_chains));
        for jump in chain.value {
            reading.entries.push(Entry::new(line, number, jump));
        }
    }
    if !options.has(&BOARD) {
        let turns = Vec::from_iter(reading.entries.iter().map(|entry| entry.value.turn));
        infer_board(&turns, options);
    }
    Ok(reading)
}

/// If the moves are a whole game on a larger standard board, sets that board, and its vacancy and finish.
fn infer_board(turns: &[Turn], options: &mut Options) {
    let is_played_on = |layout: Layout| {
        let is_on_it =
            |turn: &Turn| layout.bit(turn.from).is_some() && layout.bit(turn.to).is_some();
        turns.len() + 2 == layout.holes.len() && turns.iter().all(is_on_it)
    };
    let mut larger = STANDARD[1..].iter();
    let Some(board) = larger.find(|board| is_played_on(board.layout())) else {
        return;
    };
    options.set(&BOARD, board.name);
    for (flag, turn) in [(&VACANCY, turns[0]), (&FINISH, turns[turns.len() - 1])] {
        if !options.has(flag) {
            options.set(flag, turn.to);
        }
    }
}
