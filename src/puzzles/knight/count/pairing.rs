//! Numbers the ways to pair off loose ends, and tabulates what a new link does to each.
//!
//! A link's effect depends only on how many ends there are and on which it touches, not on where
//! they stand. So a few tables serve every pattern.

use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

const MAX_ENDS: usize = 18;
/// Returned in place of a pairing when the link would close a loop too early.
pub const LOOP: u32 = u32::MAX;

/// Ends are numbered in slot order: an old one as it was before the link, a new one as it is after.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// A loose end that the link uses up.
    Old(usize),
    /// A square that the link reaches for the first time.
    New(usize),
}

/// The two ends that a new link connects.
pub type Join = [End; 2];

/// Each end's partner.
type Mates = [u8; 32];

/// The number of pairings: 1 x 3 x 5 x ... x (ends - 1).
pub fn count(ends: usize) -> usize {
    const COUNTS: [usize; MAX_ENDS / 2 + 1] = {
        let mut counts = [1; MAX_ENDS / 2 + 1];
        let mut pairs = 1;
        while pairs < counts.len() {
            counts[pairs] = counts[pairs - 1] * (2 * pairs - 1);
            pairs += 1;
        }
        counts
    };
    COUNTS[ends / 2]
}

/// Numbers a pairing in mixed radix. Each digit is the place of the lowest free end's partner among the rest.
fn rank(mates: &Mates, ends: usize) -> u32 {
    let (mut left, mut rank) = ((1u32 << ends) - 1, 0);
    for choices in (3..ends as u32).rev().step_by(2) {
        let mate = mates[left.trailing_zeros() as usize];
        left &= left - 1;
        rank = rank * choices + (left & ((1 << mate) - 1)).count_ones();
        left ^= 1 << mate;
    }
    rank
}

/// The inverse of `rank`. In both, `left` has a bit for each end that is not yet paired.
fn unrank(mut rank: u32, ends: usize) -> Mates {
    let (mut left, mut mates) = ((1u32 << ends) - 1, Mates::default());
    for rest in (0..ends).step_by(2).rev() {
        let first = left.trailing_zeros() as u8;
        left &= left - 1;
        let weight = count(rest) as u32;
        let mut others = left;
        for _ in 0..rank / weight {
            others &= others - 1;
        }
        let mate = others.trailing_zeros() as u8;
        left ^= 1 << mate;
        rank %= weight;
        mates[usize::from(first)] = mate;
        mates[usize::from(mate)] = first;
    }
    mates
}

/// A join, ready to be applied to the pairings of some number of ends.
struct Link {
    join: Join,
    ends: usize,
    ends_after: usize,
    /// Where each old end stands afterwards. Those that are used up go to a spare place.
    moved: Mates,
}

impl Link {
    fn new(ends: usize, join: Join) -> Self {
        let new_ends = join.iter().filter(|end| matches!(end, End::New(_))).count();
        let ends_after = ends + new_ends - (2 - new_ends);
        let mut places = (0..ends_after).filter(|&place| !join.contains(&End::New(place)));
        let mut moved = [MAX_ENDS as u8; _];
        for end in (0..ends).filter(|&end| !join.contains(&End::Old(end))) {
            moved[end] = places.next().unwrap_or(MAX_ENDS) as u8;
        }
        Self {
            join,
            ends,
            ends_after,
            moved,
        }
    }

    fn apply(&self, pairing: u32) -> u32 {
        let mates = unrank(pairing, self.ends);
        if let [End::Old(a), End::Old(b)] = self.join
            && usize::from(mates[a]) == b
        {
            // Joining a path's own two ends is right only if it is the last path.
            return if self.ends == 2 { 0 } else { LOOP };
        }
        let moved_mate = |end: usize| self.moved[usize::from(mates[end])];
        let mut after = Mates::default();
        for end in 0..self.ends {
            after[usize::from(self.moved[end])] = moved_mate(end);
        }
        let [a, b] = self.join.map(|end| match end {
            End::Old(end) => moved_mate(end),
            End::New(place) => place as u8,
        });
        (after[usize::from(a)], after[usize::from(b)]) = (b, a);
        rank(&after, self.ends_after)
    }
}

/// A cache of one link's results. It is filled only once as many have been asked for as it would hold.
#[derive(Default)]
struct Table {
    wanted: AtomicUsize,
    answers: OnceLock<Vec<u32>>,
}

pub struct Tables(Vec<Table>);

impl Tables {
    const END_CODES: usize = 2 * MAX_ENDS;

    pub fn new() -> Self {
        let tables = (MAX_ENDS / 2 + 1) * Self::END_CODES * Self::END_CODES;
        Self((0..tables).map(|_| Table::default()).collect())
    }

    /// Calls `visit(index, new pairing)` with the result of the join on each of `pairings`.
    #[inline]
    pub fn apply(
        &self,
        ends: usize,
        join: Join,
        pairings: &[u32],
        mut visit: impl FnMut(usize, u32),
    ) {
        let [a, b] = join.map(|end| match end {
            End::Old(end) => end,
            End::New(place) => MAX_ENDS + place,
        });
        let table = &self.0[(ends / 2 * Self::END_CODES + a) * Self::END_CODES + b];
        if let Some(answers) = table.answers.get() {
            for (index, &pairing) in pairings.iter().enumerate() {
                visit(index, answers[pairing as usize]);
            }
            return;
        }
        let link = Link::new(ends, join);
        for (index, &pairing) in pairings.iter().enumerate() {
            visit(index, link.apply(pairing));
        }
        if table.wanted.fetch_add(pairings.len(), Relaxed) >= count(ends) {
            let answers = (0..count(ends) as u32).map(|pairing| link.apply(pairing));
            table.answers.get_or_init(|| answers.collect());
        }
    }
}
