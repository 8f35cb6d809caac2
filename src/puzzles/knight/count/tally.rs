//! Adds up the ways to reach each pairing of each pattern, a level at a time.
//! Most pairings of a pattern never arise, so only those that do are kept.

use super::frontier::Level;
use super::pairing::{self, LOOP, Tables};
use super::pattern::loose_ends;
use crate::puzzles::model::Progress;
use dashu_int::UBig;
use rayon::prelude::*;

/// How many patterns a thread takes at a time.
const PATTERNS_PER_TASK: usize = 512;

/// A type to count in. Its default is zero.
pub trait Tally: Clone + Default + PartialEq + From<u8> + Send + Sync {
    /// Adds a multiple of another. Returns whether it overflowed.
    fn add_multiple(&mut self, other: &Self, times: u8) -> bool;
}

impl Tally for u64 {
    fn add_multiple(&mut self, other: &Self, times: u8) -> bool {
        let sum = u128::from(*self) + u128::from(*other) * u128::from(times);
        *self = sum as u64;
        sum >> 64 != 0
    }
}

impl Tally for UBig {
    fn add_multiple(&mut self, other: &Self, times: u8) -> bool {
        *self += other * times;
        false
    }
}

/// The counts for a run of patterns. Pattern `i` owns `starts[i]..starts[i + 1]` of `pairings` and `ways`.
struct Tallies<T> {
    starts: Vec<usize>,
    pairings: Vec<u32>,
    ways: Vec<T>,
}

impl<T> Tallies<T> {
    /// One pattern's pairings, and the ways to each.
    fn of(&self, index: usize) -> (&[u32], &[T]) {
        let span = self.starts[index]..self.starts[index + 1];
        (&self.pairings[span.clone()], &self.ways[span])
    }
}

/// Counts the cycles through all the levels. Gives `None` if the count overflows `T`.
pub fn count<T: Tally>(levels: &[Level], tables: &Tables, progress: &Progress) -> Option<T> {
    progress.expect(levels.iter().map(|level| level.patterns.len() as u64).sum());
    let mut tallies = vec![Tallies {
        starts: vec![0, 1],
        pairings: vec![0],
        ways: vec![T::from(1)],
    }];
    for pair in levels.windows(2) {
        let tasks = pair[1].patterns.par_chunks(PATTERNS_PER_TASK);
        let task = |sums: &mut Vec<T>, targets: &[u64]| {
            progress.advance(targets.len() as u64);
            gather(&pair[0], &tallies, targets, tables, sums)
        };
        tallies = tasks.map_init(Vec::new, task).collect::<Option<_>>()?;
    }
    let total = tallies.first().and_then(|last| last.ways.first());
    Some(total.cloned().unwrap_or_default())
}

/// Adds up the ways into some patterns from the level before. `sums` is working space, kept at zero.
fn gather<T: Tally>(
    level: &Level,
    before: &[Tallies<T>],
    targets: &[u64],
    tables: &Tables,
    sums: &mut Vec<T>,
) -> Option<Tallies<T>> {
    let mut sources = Vec::new();
    for choice in &level.choices {
        level.for_each_source(choice, targets, |source, target| {
            sources.push((target, source, choice))
        });
    }
    sources.sort_by_key(|&(target, ..)| target);
    let mut after = Tallies {
        starts: vec![0],
        pairings: Vec::new(),
        ways: Vec::new(),
    };
    let (zero, mut overflowed) = (T::default(), false);
    // Every pattern has a source, so there is one group for each.
    for (group, &to) in sources.chunk_by(|a, b| a.0 == b.0).zip(targets) {
        sums.resize(sums.len().max(pairing::count(loose_ends(to))), T::default());
        for &(_, source, choice) in group {
            let from = level.patterns[source];
            let (pairings, ways) =
                before[source / PATTERNS_PER_TASK].of(source % PATTERNS_PER_TASK);
            let mut add = |index: usize, pairing: u32| {
                if pairing != LOOP {
                    let sum = &mut sums[pairing as usize];
                    if *sum == zero {
                        after.pairings.push(pairing);
                    }
                    overflowed |= sum.add_multiple(&ways[index], choice.weight);
                }
            };
            match choice.join(from, to) {
                Some(join) => tables.apply(loose_ends(from), join, pairings, add),
                None => {
                    for (index, &pairing) in pairings.iter().enumerate() {
                        add(index, pairing);
                    }
                }
            }
        }
        // Move this pattern's sums out, which leaves the working space at zero.
        let reached = &after.pairings[after.ways.len()..];
        let take = |&pairing: &u32| std::mem::take(&mut sums[pairing as usize]);
        after.ways.extend(reached.iter().map(take));
        after.starts.push(after.ways.len());
    }
    after.pairings.shrink_to_fit();
    after.ways.shrink_to_fit();
    (!overflowed).then_some(after)
}
