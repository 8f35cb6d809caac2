//! Reads the solutions that are lists of squares: `6,5`, `(6,5)` or `f4`, and grids of numbers.

use super::syntax::{Syntax, Tokens, column, squares_named, tokens_of};
use super::tokens::Token;
use super::tokens::Token::{Cell, Comma, Number};
use crate::puzzles::model::reading::{Entry, NumberedLine, Reading, WrittenMove};
use crate::puzzles::model::{Square, Turn};
use anyhow::{Result, bail};

/// A square as it is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    /// A column and a row, counted from the top left.
    Pair(u64, u64),
    /// A file and a rank: as in chess, `a1` is at the bottom left.
    Chess(char, u64),
}

const SYNTAX: Syntax<Spot> = Syntax {
    forms: "`3. 6,5`, `6,5`, `(6,5)` or `f4`",
    read_move: |tokens| match tokens {
        [
            Number(_),
            Comma,
            Number(_),
            Comma,
            Number(_),
            Comma | Token::Mark(';'),
            ..,
        ]
        | [Number(_), Comma, Number(_), Comma, Number(_)] => None,
        [Number(x), Comma, Number(y), rest @ ..] => Some((Spot::Pair(*x, *y), rest)),
        [Cell(file, rank), rest @ ..] => Some((Spot::Chess(*file, *rank), rest)),
        _ => None,
    },
    resembles_a_move: |tokens| squares_named(tokens) > 2,
};

/// A list of squares, all written in one way.
pub struct SquareList {
    entries: Vec<Entry<Spot>>,
    /// What to add to make its numbers count from 1.
    offset: u64,
}

impl SquareList {
    pub fn read(lines: &[NumberedLine]) -> Result<Self> {
        let entries = SYNTAX.read(lines)?;
        let is_chess = |entry: &Entry<Spot>| matches!(entry.value, Spot::Chess(..));
        let mostly_chess =
            2 * entries.iter().filter(|entry| is_chess(entry)).count() > entries.len();
        if let Some(mixed) = entries.iter().find(|entry| is_chess(entry) != mostly_chess) {
            bail!(
                "line {} mixes squares such as f4 with squares such as 6,5",
                mixed.line
            );
        }
        // One 0 may be a mistake. Several, with one on each axis, mean that the list counts from 0.
        let spots = || entries.iter().map(|entry| entry.value);
        let zeros = spots().filter(|spot| matches!(spot, Spot::Pair(0, _) | Spot::Pair(_, 0)));
        let from_zero = zeros.count() > 1
            && spots().any(|spot| matches!(spot, Spot::Pair(0, _)))
            && spots().any(|spot| matches!(spot, Spot::Pair(_, 0)));
        let offset = from_zero.into();
        Ok(Self { entries, offset })
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Each square's coordinates, counted from 1,1 at whichever corner the list counts from.
    pub fn coordinates(&self) -> Vec<(u64, u64)> {
        Vec::from_iter(
            self.entries
                .iter()
                .map(|entry| self.coordinates_of(entry.value)),
        )
    }

    fn coordinates_of(&self, spot: Spot) -> (u64, u64) {
        match spot {
            Spot::Pair(x, y) => (x.saturating_add(self.offset), y.saturating_add(self.offset)),
            Spot::Chess(file, rank) => (column(file), rank),
        }
    }

    /// Converts the list to moves. Chess ranks count from the bottom, so they need the board's height.
    pub fn on_a_board(self, height: i32) -> Reading {
        let place = |entry: &Entry<Spot>| {
            let spot = entry.value;
            let (x, y) = self.coordinates_of(spot);
            let square = Square::numbered(x, y);
            let (square, written) = match spot {
                Spot::Pair(x, y) => (square, (self.offset > 0).then(|| format!("{x},{y}"))),
                Spot::Chess(file, rank) => (
                    Square::new(square.x, height - 1 - square.y),
                    Some(format!("{file}{rank}")),
                ),
            };
            entry.with(WrittenMove::new(Turn::place(square), written))
        };
        let note = match self.entries.first().map(|entry| entry.value) {
            Some(Spot::Chess(..)) => Some(format!(
                "a1 is read as the bottom left, which is 1,{height}"
            )),
            _ if self.offset > 0 => Some("the squares count from 0, so 0,0 is read as 1,1".into()),
            _ => None,
        };
        Reading {
            entries: self.entries.iter().map(place).collect(),
            notes: Vec::from_iter(note),
        }
    }
}

/// A line's numbers, if it has nothing else but separators, and is neither numbered nor a list of pairs.
pub fn bare_numbers(tokens: Tokens) -> Option<Vec<u64>> {
    let mut numbers = Vec::new();
    for token in tokens {
        match token {
            Number(number) => numbers.push(*number),
            _ if token.is_separator() => {}
            _ => return None,
        }
    }
    let is_pairs = squares_named(tokens) * 2 == numbers.len();
    let is_numbered = matches!(tokens, [Number(_), Token::Mark('.' | ')' | ':'), ..]);
    (!is_pairs && !is_numbered).then_some(numbers)
}

/// Reads a list without the grid that our own lists end with. It adds a note if the two disagree.
pub fn read_before_grid(lines: &[NumberedLine]) -> Result<(SquareList, Option<String>)> {
    let is_row = |text: &str| {
        text.split_whitespace()
            .all(|cell| cell == "-" || cell.parse::<u32>().is_ok())
    };
    let cells = |text: &str| text.split_whitespace().count();
    let is_move =
        |(_, text): &NumberedLine| matches!(tokens_of(text)[..], [Number(_), Token::Mark('.'), ..]);
    let last_move = lines.iter().rposition(is_move);
    let (list, tail) = lines.split_at(last_move.map_or(lines.len(), |last| last + 1));
    let (rows, others): (Vec<NumberedLine>, Vec<NumberedLine>) = tail
        .iter()
        .cloned()
        .partition(|(_, text)| cells(text) > 0 && is_row(text));
    let is_a_grid = match &rows[..] {
        [] => false,
        [(_, only)] => only.trim() == "1",
        [(_, first), ..] => rows.iter().all(|(_, text)| cells(text) == cells(first)),
    };
    if !is_a_grid {
        return Ok((SquareList::read(lines)?, None));
    }
    let squares = SquareList::read(&[list, &others].concat())?;
    let shown_at = |(x, y): (u64, u64)| {
        let index = |number: u64| usize::try_from(number).ok()?.checked_sub(1);
        let (_, row) = rows.get(index(y)?)?;
        row.split_whitespace().nth(index(x)?)?.parse::<usize>().ok()
    };
    let agrees = (1..)
        .zip(squares.coordinates())
        .all(|(number, square)| shown_at(square) == Some(number));
    let note = format!(
        "the grid at line {} differs from the list, and only the list is checked",
        rows[0].0
    );
    Ok((squares, (!agrees).then_some(note)))
}

/// The smallest board that holds some squares.
pub fn extent(squares: &[(u64, u64)]) -> (u64, u64) {
    squares.iter().fold((1, 1), |(width, height), &(x, y)| {
        (width.max(x), height.max(y))
    })
}

/// Whether a board holds the squares, allowing for mistakes in one in eight of them and at most two.
pub fn mostly_holds((width, height): (u64, u64), squares: &[(u64, u64)]) -> bool {
    let outside = squares.iter().filter(|&&(x, y)| x > width || y > height);
    outside.count() <= (squares.len() / 8).min(2)
}
