//! Counts the solutions by meeting in the middle.
//!
//! Undoing a jump is the same as making it with pegs and empty holes exchanged. So the ways from a
//! position to the finish are the ways from the finish's opposite to that position's opposite, and
//! one kind of search serves both halves. In the central game the two halves are the same search.
//!
//! A peg only ever moves two holes, so it stays on one *lattice*: both coordinates even, both odd,
//! or one of each. The positions with given numbers of pegs on the lattices make a block that can
//! be worked out on its own: in a small table, and on any thread.

use super::class::possible_finishes;
use super::jumps::{JumpSet, Jumps, ORDER_1988};
use super::symmetry::{Symmetries, least};
use super::{Problem, bits};
use crate::puzzles::work::Progress;
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

const MAX_HOLES: usize = 33;

/// How many pegs are on each lattice.
type Signature = [u32; 3];
/// Each family of mirror images once, with the ways to reach any of them.
type Level = BTreeMap<Signature, Vec<(u64, u64)>>;

struct Counter {
    jumps: Jumps,
    symmetries: Symmetries,
    lattices: [u64; 3],
    /// The jumps that take a peg from each lattice.
    captures: [JumpSet; 3],
}

pub fn solutions(problem: &Problem, progress: &Progress) -> Result<u128> {
    let Problem { layout, start, .. } = problem;
    let finishes = possible_finishes(layout, *start, problem.finishes);
    if finishes == 0 || start.is_power_of_two() {
        return Ok(u128::from(start & finishes != 0));
    }
    ensure!(layout.holes.len() <= MAX_HOLES, "the limit for counting is a board of {MAX_HOLES} holes");
    let jumps = Jumps::new(layout, ORDER_1988);
    let lattices = [0, 1, 2].map(|odd| layout.mask(|hole| hole.x % 2 + hole.y % 2 == odd));
    let counter = Counter {
        symmetries: Symmetries::keeping(layout, &jumps, &[*start, finishes, lattices[0], lattices[1]]),
        captures: lattices.map(|lattice| {
            JumpSet::of(|jump| jumps.holes[usize::from(jump)].is_some_and(|[_, over, _]| lattice >> over & 1 == 1))
        }),
        lattices,
        jumps,
    };
    let opposites: Vec<u64> = bits(finishes).map(|hole| layout.full() ^ 1 << hole).collect();
    counter.meet(*start, &opposites, progress).context("the count is too large to hold")
}

impl Counter {
    /// `None` on overflow.
    fn meet(&self, start: u64, opposites: &[u64], progress: &Progress) -> Option<u128> {
        let mut between = start.count_ones() - 2;
        progress.expect(between.into());
        let mut halves = vec![self.first_level(&[start])];
        if opposites != [start] || between % 2 == 1 {
            halves.push(self.first_level(opposites));
        }
        let stride = 3 - halves.len() as u32;
        while between > 0 {
            let smaller = halves.iter_mut().min_by_key(|level| level.values().map(Vec::len).sum::<usize>())?;
            *smaller = self.next_level(smaller)?;
            between -= stride;
            progress.advance(stride.into());
        }
        self.join(&halves[0], &halves[halves.len() - 1])
    }

    fn first_level(&self, positions: &[u64]) -> Level {
        let mut level = Level::new();
        let families: Vec<u64> = positions.iter().map(|&position| least(self.symmetries.images(position))).collect();
        for &family in BTreeSet::from_iter(&families) {
            let ways = families.iter().filter(|&&other| other == family).count() as u64;
            level.entry(self.lattices.map(|lattice| (family & lattice).count_ones())).or_default().push((family, ways));
        }
        level
    }

    /// Visits each jump from a level into one block of the next, with the ways to its start.
    #[inline]
    fn for_each_jump(&self, level: &Level, block: Signature, mut visit: impl FnMut(&[(u64, u64)])) {
        // Making many before using any lets the table's cache misses overlap.
        let mut batch = Vec::new();
        for (lattice, captures) in self.captures.iter().enumerate() {
            let mut parents = block;
            parents[lattice] += 1;
            for positions in level.get(&parents).into_iter().flat_map(|positions| positions.chunks(128)) {
                for &(position, ways) in positions {
                    let images = self.symmetries.images(position);
                    let legal = self.jumps.legal(position).and(captures);
                    legal.for_each(|jump| batch.push((least(self.symmetries.after(images, jump)), ways)));
                }
                visit(&batch);
                batch.clear();
            }
        }
    }

    fn next_level(&self, level: &Level) -> Option<Level> {
        let fewer = |signature: &Signature, lattice: usize| {
            let mut child = *signature;
            child[lattice] = child[lattice].checked_sub(1)?;
            Some(child)
        };
        let blocks: BTreeSet<Signature> =
            level.keys().flat_map(|signature| (0..3).filter_map(|lattice| fewer(signature, lattice))).collect();
        let fill = |block: Signature| {
            let mut table = FxHashMap::<u64, u64>::default();
            let mut overflowed = false;
            self.for_each_jump(level, block, |batch| {
                for &(position, ways) in batch {
                    let sum = table.entry(position).or_default();
                    *sum = sum.wrapping_add(ways);
                    overflowed |= *sum < ways;
                }
            });
            (!overflowed).then(|| (block, Vec::from_iter(table)))
        };
        let mut next: Level =
            Vec::from_iter(blocks).into_par_iter().with_max_len(1).map(fill).collect::<Option<_>>()?;
        next.retain(|_, positions| !positions.is_empty());
        Some(next)
    }

    /// Adds up the games through each jump from the forward half to the backward half.
    fn join(&self, forward: &Level, backward: &Level) -> Option<u128> {
        let full: u64 = self.lattices.iter().sum();
        let through = |(signature, positions): (&Signature, &Vec<(u64, u64)>)| {
            let ways_on = |&(opposite, ways): &(u64, u64)| {
                // The ways were summed over a family, and one member is wanted.
                let images = self.symmetries.images(full ^ opposite);
                let members = 8 / images.iter().filter(|&&image| image == images[0]).count() as u64;
                (least(images), ways / members)
            };
            let table: FxHashMap<u64, u64> = positions.iter().map(ways_on).collect();
            let block = std::array::from_fn(|lattice| self.lattices[lattice].count_ones() - signature[lattice]);
            let mut sum = Some(0u128);
            self.for_each_jump(forward, block, |batch| {
                let games = batch
                    .iter()
                    .filter_map(|(position, ways)| Some(u128::from(*ways) * u128::from(*table.get(position)?)));
                sum = games.fold(sum, |sum, games| sum?.checked_add(games));
            });
            sum
        };
        Vec::from_iter(backward).into_par_iter().with_max_len(1).map(through).try_reduce(|| 0, u128::checked_add)
    }
}
