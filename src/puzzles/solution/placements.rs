//! The notation of the puzzles in which a move is one square: `3. 6,5`.

use crate::puzzles::model::{Notation, Square, Turn};
use std::fmt;
use std::io::{self, Write};

/// The most squares along a side for which a list ends with a numbered grid.
const GRID_SIDE_LIMIT: i32 = 20;

pub struct Placements;

impl Notation for Placements {
    fn write_name(&self, turn: Turn, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", turn.to)
    }

    fn write_json(&self, turn: Turn, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "[{}]", turn.to)
    }

    fn write_list(
        &self,
        turns: &mut dyn Iterator<Item = Turn>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (mut squares, mut fits_a_grid) = (Vec::new(), true);
        for (number, turn) in (1..).zip(turns) {
            writeln!(out, "{number}. {}", turn.to)?;
            fits_a_grid &= turn.to.is_within((GRID_SIDE_LIMIT, GRID_SIDE_LIMIT));
            if fits_a_grid {
                squares.push(turn.to);
            }
        }
        if fits_a_grid {
            let extent = |axis: fn(&Square) -> i32| squares.iter().map(axis).max().unwrap_or(0) + 1;
            let size = (extent(|square| square.x), extent(|square| square.y));
            writeln!(out, "\n{}", numbered_grid(size, &squares))?;
        }
        Ok(())
    }
}

/// A `numbered_grid` with its columns and rows labelled, for a person to work from.
pub fn diagram(size: (i32, i32), squares: &[Square]) -> String {
    const PITCH: usize = 4;
    let columns: String = (1..=size.0).map(|x| format!("{x:>PITCH$}")).collect();
    let mut text = format!("   x{columns}\n y +{}\n", "-".repeat(columns.len()));
    for (y, row) in (1..).zip(numbered_grid(size, squares).lines()) {
        let cells: String = row
            .split_whitespace()
            .map(|cell| format!("{cell:>PITCH$}"))
            .collect();
        text += &format!("{y:>2} |{cells}\n");
    }
    text + "\nA square is x,y. The numbers on the board are in order."
}

/// Draws a board on which each square shows its place in `squares`, or a dash if it is not there.
fn numbered_grid((width, height): (i32, i32), squares: &[Square]) -> String {
    let pitch = squares.len().to_string().len() + 1;
    let cell = |square| match squares.iter().position(|&listed| listed == square) {
        Some(index) => format!("{:>pitch$}", index + 1),
        None => format!("{:>pitch$}", '-'),
    };
    let row = |y| String::from_iter((0..width).map(|x| cell(Square::new(x, y))));
    (0..height).map(row).collect::<Vec<_>>().join("\n")
}
