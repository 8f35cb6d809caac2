//! Every jump that a board has, and which are legal in a position.
//!
//! A jump's number is four times its peg's hole, plus its direction. Each byte of a position rules
//! some jumps out, so the legal ones are the AND of a table entry for each byte.

use super::bits::bits;
use super::layout::Layout;
use crate::puzzles::model::Turn;

pub const ORDER_1988: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
pub const VERTICAL_FIRST: [(i32, i32); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// A set of jumps, with a bit for each jump's number.
#[derive(Clone, Copy)]
pub struct JumpSet([u64; 4]);

impl JumpSet {
    pub fn of(test: impl Fn(u8) -> bool) -> Self {
        let mut words = [0; 4];
        for jump in (0..=u8::MAX).filter(|&jump| test(jump)) {
            words[usize::from(jump / 64)] |= 1 << (jump % 64);
        }
        Self(words)
    }

    #[inline]
    pub fn and(self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    pub fn first_from(&self, from: usize) -> Option<u8> {
        let mut unwanted = from % 64;
        for word in from / 64..4 {
            let wanted = self.0[word] >> unwanted << unwanted;
            if wanted != 0 {
                return Some((word * 64) as u8 + wanted.trailing_zeros() as u8);
            }
            unwanted = 0;
        }
        None
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(u8)) {
        for (word, jumps) in self.0.into_iter().enumerate() {
            for bit in bits(jumps) {
                visit((word * 64 + bit) as u8);
            }
        }
    }
}

pub struct Jumps {
    pub order: [(i32, i32); 4],
    /// The holes that each jump is from, over and to, if the board has them.
    pub holes: [Option<[usize; 3]>; 256],
    /// The bits that each jump changes.
    changes: [u64; 256],
    by_byte: Vec<[JumpSet; 256]>,
}

impl Jumps {
    pub fn new(layout: &Layout, order: [(i32, i32); 4]) -> Self {
        let holes: [_; 256] = std::array::from_fn(|jump| {
            let (from, direction) = (jump / 4, order[jump % 4]);
            let over = layout.holes.get(from)?.plus(direction);
            let find = |square| layout.holes.binary_search(&square).ok();
            Some([from, find(over)?, find(over.plus(direction))?])
        });
        let by_byte = (0..layout.holes.len().div_ceil(8)).map(|byte| {
            // Start from all the jumps, and take in one hole of the byte at a time.
            let mut table = [JumpSet::of(|jump| holes[usize::from(jump)].is_some()); 256];
            for bit in 0..8 {
                let hole = byte * 8 + bit;
                let if_empty = JumpSet::of(|jump| {
                    holes[usize::from(jump)]
                        .is_some_and(|[from, over, _]| from != hole && over != hole)
                });
                let if_full =
                    JumpSet::of(|jump| holes[usize::from(jump)].is_some_and(|[.., to]| to != hole));
                for (pegs, entry) in table.iter_mut().enumerate() {
                    let has_peg = (pegs >> bit) & 1 == 1;
                    *entry = entry.and(if has_peg { &if_full } else { &if_empty });
                }
            }
            table
        });
        let changes = holes.map(|holes| holes.into_iter().flatten().map(|hole| 1 << hole).sum());
        Self {
            order,
            changes,
            by_byte: by_byte.collect(),
            holes,
        }
    }

    pub fn turn(&self, layout: &Layout, jump: u8) -> Turn {
        let from = layout.holes[usize::from(jump / 4)];
        let direction = self.order[usize::from(jump % 4)];
        let to = from.plus(direction).plus(direction);
        Turn { from, to }
    }

    #[inline]
    pub fn change(&self, jump: u8) -> u64 {
        self.changes[usize::from(jump)]
    }

    #[inline]
    pub fn legal(&self, position: u64) -> JumpSet {
        let bytes = self.by_byte.iter().zip(position.to_le_bytes());
        // A loop is slower in a release build, and a `map` before the fold is not inlined in a test build.
        bytes.fold(JumpSet([u64::MAX; 4]), |legal, (table, byte)| {
            legal.and(&table[usize::from(byte)])
        })
    }

    /// How much each jump lowers a sum of weights over the pegs.
    pub fn costs(&self, weights: &[i32]) -> [i32; 256] {
        let cost = |[from, over, to]: [usize; 3]| weights[from] + weights[over] - weights[to];
        self.holes.map(|holes| holes.map_or(0, cost))
    }
}

pub fn total_weight(weights: &[i32], position: u64) -> i32 {
    bits(position).map(|hole| weights[hole]).sum()
}
