//! Counts tours by frontier dynamic programming.
//!
//! The squares are taken in reading order, and each chooses its leaps to later squares. The past
//! then matters only through the *frontier*, the next two rows: how many leaps each of its squares
//! has (the *pattern*), and which loose ends are joined to which (the *pairing*).
//!
//! `frontier` lists the patterns that each square can meet, and `tally` then adds up the ways to each
//! of their pairings. The board is turned so that its rows are short, which keeps the frontier small.

mod ends;
mod frontier;
mod pairing;
mod pattern;
mod tally;

use super::existence;
use super::problem::Problem;
use crate::puzzles::model::{Progress, Square};
use anyhow::{Result, ensure};
use dashu_int::UBig;
use frontier::Sweep;
use pairing::Tables;
use std::ops::RangeInclusive;
use tally::count;

/// The longest board that can be counted, for widths of 3 to 8: open tours, then closed.
const LONGEST: [[i32; 6]; 2] = [[1000, 1000, 100, 12, 7, 0], [1000, 1000, 100, 30, 10, 8]];

/// Whether a theorem rules out every tour that would be counted. A corner is as good a start as any.
fn has_no_tours(mut problem: Problem) -> bool {
    if !problem.start_chosen {
        problem.start = Square::default();
    }
    existence::obstacle(problem).is_some()
}

/// A count's peak memory, as measured on two threads. If a start is chosen, the figure depends on the square.
pub fn megabytes(problem: Problem) -> Option<RangeInclusive<u64>> {
    if has_no_tours(problem) {
        return None;
    }
    let (width, height) = problem.size;
    match (problem.closed, width.min(height), width.max(height)) {
        (false, 6, 10..=12) if !problem.start_chosen => Some(180..=260),
        (false, 7, 7) if problem.start_chosen => Some(300..=900),
        (false, 7, 7) => Some(950..=1000),
        (true, 7, 8) => Some(200..=240),
        (true, 7, 10) => Some(680..=730),
        (true, 8, 8) => Some(6000..=6300),
        _ => None,
    }
}

pub fn tours(problem: Problem, progress: &Progress) -> Result<UBig> {
    let problem = problem.transposed_if(problem.size.0 > problem.size.1);
    let (width, length) = problem.size;
    if has_no_tours(problem) {
        return Ok(UBig::ZERO);
    } else if width == 1 {
        return Ok(UBig::ONE);
    }
    let limits = LONGEST[usize::from(problem.closed)];
    let boards = (3..)
        .zip(limits)
        .filter(|&(_, longest)| longest > 0)
        .map(|(width, longest)| format!("{width}x{longest}"));
    let longest = limits.get(width as usize - 3);
    ensure!(
        longest.is_some_and(|&longest| length <= longest),
        "that board is past the limit: {} tours are counted on boards up to {}",
        if problem.closed { "closed" } else { "open" },
        boards.collect::<Vec<_>>().join(", ")
    );
    let sweep = Sweep::new(problem);
    let levels = sweep.levels(progress);
    let tables = Tables::new();
    // Most counts fit a machine word, which is much quicker.
    let cycles = match count::<u64>(&levels, &tables, progress) {
        Some(cycles) => UBig::from(cycles),
        None => count::<UBig>(&levels, &tables, progress).unwrap_or_default(),
    };
    // A cycle through the outside is a tour in each direction, unless its start is fixed.
    let counts_once = problem.closed || problem.start_chosen;
    Ok(if counts_once { cycles } else { cycles * 2u8 })
}
