//! Numbers the ways to pair off loose ends, and tabulates what a new link does to each.
//!
//! A link's effect depends only on how many ends there are and on which it touches, not on where
//! they stand. So a few tables serve every pattern, and tallies need no keys.

use std::sync::OnceLock;

const MAX_ENDS: usize = 18;
/// In a table: the link would close a loop too early.
const LOOP: u32 = u32::MAX;

/// Ends are numbered in slot order: an old one as it was before the link, a new one as it is after.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// A loose end that the link uses up.
    Old(usize),
    /// A square that the link reaches for the first time.
    New(usize),
}

pub type Join = [End; 2];

/// Each end's partner.
type Mates = [usize; MAX_ENDS + 2];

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

/// Takes the lowest end that is left, again and again: its partner's place among the rest is a digit.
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

/// Visits the pairings of a set of ends, in the order of their ranks.
fn for_each_pairing(left: u32, mates: &mut Mates, visit: &mut impl FnMut(&Mates)) {
    if left == 0 {
        return visit(mates);
    }
    let (first, others) = (left.trailing_zeros() as usize, left & (left - 1));
    let mut untried = others;
    while untried != 0 {
        let mate = untried.trailing_zeros() as usize;
        untried &= untried - 1;
        (mates[first], mates[mate]) = (mate, first);
        for_each_pairing(others ^ 1 << mate, mates, visit);
    }
}

fn tabulate(ends: usize, join: Join) -> Vec<u32> {
    let ends_after = ends + 2 * join.iter().filter(|end| matches!(end, End::New(_))).count() - 2;
    // Where each old end stands afterwards. Those that are used up go to a spare place.
    let mut places = (0..ends_after).filter(|&place| !join.contains(&End::New(place)));
    let moved: Mates =
        std::array::from_fn(|end| if join.contains(&End::Old(end)) { None } else { places.next() }.unwrap_or(MAX_ENDS));
    let mut table = Vec::with_capacity(count(ends));
    for_each_pairing((1 << ends) - 1, &mut Mates::default(), &mut |mates| {
        if let [End::Old(a), End::Old(b)] = join
            && mates[a] == b
        {
            return table.push(if ends == 2 { 0 } else { LOOP });
        }
        let mut after = Mates::default();
        (0..ends).for_each(|end| after[moved[end]] = moved[mates[end]]);
        let [a, b] = join.map(|end| match end {
            End::Old(end) => moved[mates[end]],
            End::New(place) => place,
        });
        (after[a], after[b]) = (b, a);
        table.push(rank(&after, ends_after));
    });
    table
}

/// Each table is made when it is first wanted.
pub struct Tables(Vec<OnceLock<Vec<u32>>>);

impl Tables {
    const END_CODES: usize = 2 * MAX_ENDS;

    pub fn new() -> Self {
        Self(vec![OnceLock::new(); (MAX_ENDS / 2 + 1) * Self::END_CODES * Self::END_CODES])
    }

    /// For each pairing before the link, the pairing after it. A number out of range means none.
    pub fn get(&self, ends: usize, join: Join) -> &[u32] {
        let [a, b] = join.map(|end| match end {
            End::Old(end) => end,
            End::New(place) => MAX_ENDS + place,
        });
        self.0[(ends / 2 * Self::END_CODES + a) * Self::END_CODES + b].get_or_init(|| tabulate(ends, join))
    }
}
