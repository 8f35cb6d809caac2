//! Counts tours by frontier dynamic programming.
//!
//! The squares are taken in reading order, and each chooses its leaps to later squares. The past
//! then matters only through the *frontier*, the next two rows: how many leaps each of its squares
//! has (the *pattern*), and which loose ends are joined to which (the *pairing*).

mod frontier;
mod pairing;

use super::{Problem, existence};
use crate::puzzles::work::Progress;
use anyhow::{Result, ensure};
use dashu_int::UBig;
use frontier::{Level, Sweep};
use pairing::Tables;
use rayon::prelude::*;

/// The longest board that can be counted, for widths of 3 to 8: open tours, then closed.
const LONGEST: [[i32; 6]; 2] = [[1000, 1000, 100, 12, 7, 0], [1000, 1000, 100, 30, 10, 8]];
/// How many patterns a thread takes at a time.
const PATTERNS_A_TASK: usize = 2048;

pub fn tours(problem: Problem, progress: &Progress) -> Result<UBig> {
    let problem = if problem.size.0 > problem.size.1 { problem.transposed() } else { problem };
    let (width, length) = problem.size;
    // A corner is as good a start as any.
    let start = if problem.start_chosen { problem.start } else { Default::default() };
    if existence::obstacle(Problem { start, ..problem }).is_some() {
        return Ok(UBig::ZERO);
    } else if width == 1 {
        return Ok(UBig::ONE);
    }
    let limits = LONGEST[usize::from(problem.closed)];
    let boards =
        (3..).zip(limits).filter(|&(_, longest)| longest > 0).map(|(width, longest)| format!("{width}x{longest}"));
    ensure!(
        limits.get(width as usize - 3).is_some_and(|&longest| length <= longest),
        "that board is past the limit: {} tours are counted on boards up to {}",
        if problem.closed { "closed" } else { "open" },
        boards.collect::<Vec<_>>().join(", ")
    );
    let sweep = Sweep::new(problem);
    let levels = sweep.levels(progress);
    let tables = Tables::new();
    let cycles = match count::<u64>(&levels, &tables, progress) {
        Some(cycles) => UBig::from(cycles),
        None => count::<UBig>(&levels, &tables, progress).unwrap_or_default(),
    };
    Ok(if problem.closed || problem.start_chosen { cycles } else { cycles * 2u8 })
}

trait Tally: Clone + Default + Send + Sync {
    fn one() -> Self;

    /// Returns whether it overflowed.
    fn gain(&mut self, other: &Self) -> bool;
}

impl Tally for u64 {
    fn one() -> Self {
        1
    }

    fn gain(&mut self, other: &Self) -> bool {
        let overflowed;
        (*self, overflowed) = self.overflowing_add(*other);
        overflowed
    }
}

impl Tally for UBig {
    fn one() -> Self {
        Self::ONE
    }

    fn gain(&mut self, other: &Self) -> bool {
        *self += other;
        false
    }
}

/// The ways to reach each pairing of each of a run of patterns.
struct Tallies<T> {
    starts: Vec<u32>,
    ways: Vec<T>,
}

/// `None` if the type is too small.
fn count<T: Tally>(levels: &[Level], tables: &Tables, progress: &Progress) -> Option<T> {
    progress.expect(levels.iter().map(|level| level.patterns.len() as u64).sum());
    let mut tallies = vec![Tallies { starts: vec![0], ways: vec![T::one()] }];
    for pair in levels.windows(2) {
        let tasks = pair[1].patterns.par_chunks(PATTERNS_A_TASK).with_max_len(1);
        tallies = tasks.map(|targets| gather(&pair[0], &tallies, targets, tables)).collect::<Option<_>>()?;
        progress.advance(pair[1].patterns.len() as u64);
    }
    Some(tallies.first().map(|last| last.ways[0].clone()).unwrap_or_default())
}

/// Adds up the ways into some patterns from the level before.
fn gather<T: Tally>(level: &Level, tallies: &[Tallies<T>], targets: &[u64], tables: &Tables) -> Option<Tallies<T>> {
    let mut starts = Vec::with_capacity(targets.len());
    let mut total = 0;
    for &target in targets {
        starts.push(total as u32);
        total += pairing::count(frontier::loose_ends(target));
    }
    let mut ways = vec![T::default(); total];
    let mut overflowed = false;
    for choice in &level.choices {
        level.for_each_source(choice, targets, |source, target| {
            let (from, to) = (level.patterns[source], targets[target]);
            let run = &tallies[source / PATTERNS_A_TASK];
            let ends = frontier::loose_ends(from);
            let sources = &run.ways[run.starts[source % PATTERNS_A_TASK] as usize..][..pairing::count(ends)];
            let sums = &mut ways[starts[target] as usize..];
            match choice.join(from, to) {
                None => sums.iter_mut().zip(sources).for_each(|(sum, source)| overflowed |= sum.gain(source)),
                Some(join) => {
                    for (source, &pairing) in sources.iter().zip(tables.get(ends, join)) {
                        if let Some(sum) = sums.get_mut(pairing as usize) {
                            overflowed |= sum.gain(source);
                        }
                    }
                }
            }
        });
    }
    (!overflowed).then_some(Tallies { starts, ways })
}
