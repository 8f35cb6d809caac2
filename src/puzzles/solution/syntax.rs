//! What every puzzle's reader shares: telling moves from prose, a line at a time.
//!
//! A line that might be a move is never skipped. Between the first move and the last, prose must have no
//! digits; before and after them, a title or a summary may have numbers too.

use super::tokens::Token::{Cell, Comma, Dash, Mark, Number, Word};
use super::tokens::{Token, tokens};
use crate::puzzles::model::reading::{Entry, NumberedLine};
use anyhow::{Result, bail};

pub type Tokens<'a> = &'a [Token<'a>];

/// How one puzzle's moves look in a list.
pub struct Syntax<T> {
    /// Examples for the error message, which complete "a move is written as".
    pub forms: &'static str,
    /// The move that some tokens start with, and the tokens after it.
    pub read_move: for<'a> fn(Tokens<'a>) -> Option<(T, Tokens<'a>)>,
    /// Whether some tokens are too much like a move to be prose.
    pub resembles_a_move: fn(Tokens) -> bool,
}

/// A line's tokens, without any comment.
pub fn tokens_of(text: &str) -> Vec<Token<'_>> {
    let text = text.split('#').next().unwrap_or(text);
    let is_comment = ["//", "; ", "% "]
        .iter()
        .any(|mark| text.trim_start().starts_with(mark));
    if is_comment { Vec::new() } else { tokens(text) }
}

fn skip_separators(tokens: Tokens) -> Tokens {
    let separators = tokens.iter().take_while(|token| token.is_separator());
    &tokens[separators.count()..]
}

/// Splits a leading move number, written `3.`, `3)`, `3:` or `Move 3:`, from the tokens after it.
pub fn split_number(tokens: Tokens) -> (Option<u64>, Tokens) {
    match tokens {
        [Number(number), Mark('.' | ')' | ':'), rest @ ..] => (Some(*number), rest),
        [word, Number(number), Mark('.' | ':'), rest @ ..] if word.is_any(&["move", "step"]) => {
            (Some(*number), rest)
        }
        _ => (None, tokens),
    }
}

impl<T> Syntax<T> {
    pub fn read(&self, lines: &[NumberedLine]) -> Result<Vec<Entry<T>>> {
        let mut entries = Vec::new();
        // The first line with digits since the last move. It is prose only if no move follows.
        let mut doubtful = None;
        for (line, text) in lines {
            let tokens = tokens_of(text);
            let (moves, rest) = self.moves(*line, &tokens);
            if moves.is_empty() {
                if !self.is_prose(&tokens) {
                    return self.refuse(*line);
                }
                if !entries.is_empty() && tokens.iter().any(Token::has_digits) {
                    doubtful.get_or_insert(*line);
                }
            } else if let Some(line) = doubtful {
                return self.refuse(line);
            } else if rest.iter().any(Token::has_digits) || (self.resembles_a_move)(rest) {
                return self.refuse(*line);
            }
            entries.extend(moves);
        }
        Ok(entries)
    }

    fn refuse(&self, line: u64) -> Result<Vec<Entry<T>>> {
        bail!(
            "line {line} looks like a move, but is not one. A move is written as {}; a comment starts with #",
            self.forms
        )
    }

    /// The moves that a line starts with, and what is left. Several may follow a label such as `Path:`.
    fn moves<'a>(&self, line: u64, tokens: Tokens<'a>) -> (Vec<Entry<T>>, Tokens<'a>) {
        let (mut moves, mut rest) = (Vec::new(), skip_separators(tokens));
        while let (number, after_number) = split_number(rest)
            && let Some((value, after)) = (self.read_move)(skip_separators(after_number))
        {
            moves.push(Entry::new(line, number, value));
            rest = skip_separators(after);
        }
        if moves.is_empty()
            && let [Word(_), Mark(':') | Dash, labelled @ ..] = rest
            && !matches!(
                labelled,
                [Word(_), Mark(':') | Dash, Word(_), Mark(':') | Dash, ..]
            )
        {
            let (moves, rest) = self.moves(line, labelled);
            if moves.len() > 2 {
                return (moves, rest);
            }
        }
        (moves, rest)
    }

    fn is_prose(&self, tokens: Tokens) -> bool {
        let is_long_word = |token: &Token| matches!(token, Word(word) if word.chars().count() > 2);
        let is_size = matches!(tokens, [Number(_), by, Number(_)] if by.is_any(&["x", "by"]));
        let is_all_figures =
            tokens.iter().any(Token::has_digits) && !tokens.iter().any(is_long_word);
        let has_a_numbered_move =
            (0..tokens.len()).any(|skipped| match split_number(&tokens[skipped..]) {
                (Some(_), rest) => (self.read_move)(skip_separators(rest)).is_some(),
                (None, _) => false,
            });
        is_size || !(is_all_figures || has_a_numbered_move || (self.resembles_a_move)(tokens))
    }
}

/// The column, from 1, that a letter names.
pub fn column(letter: char) -> u64 {
    u64::from(letter) - u64::from('a') + 1
}

/// How many squares a line names, as `d4` or as `4,4`. The counts that end our own files are not squares.
pub fn squares_named(tokens: Tokens) -> usize {
    if tokens.first().is_some_and(|word| word.is_any(&["made"])) {
        return 0;
    }
    let pairs = tokens
        .windows(3)
        .filter(|three| matches!(three, [Number(_), Comma, Number(_)]));
    let cells = tokens.iter().filter(|token| matches!(token, Cell(..)));
    pairs.count() + cells.count()
}
