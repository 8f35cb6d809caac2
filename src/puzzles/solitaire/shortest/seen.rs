//! The positions that a sweep has met. An ordinary set spends half its time waiting for memory, so this one can
//! prefetch a position's slot.

use prefetch_index::prefetch_index;

/// The set is split, because one large table would pause for a long time when it grew.
const SHARDS: usize = 64;

/// A position is in its home slot, or in the first free slot after it. Zero marks a free slot.
#[derive(Clone)]
struct Shard {
    slots: Vec<u64>,
    used: usize,
}

pub struct Seen(Vec<Shard>);

/// A number that depends on all of a position, in no pattern.
pub fn scrambled(position: u64) -> u32 {
    ((position ^ position >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32
}

impl Shard {
    fn new(slots: usize) -> Self {
        Self {
            slots: vec![0; slots],
            used: 0,
        }
    }

    fn home(&self, position: u64) -> usize {
        ((u64::from(scrambled(position)) * self.slots.len() as u64) >> 32) as usize
    }

    #[inline]
    fn insert(&mut self, position: u64) -> bool {
        let mut slot = self.home(position);
        while self.slots[slot] != position {
            if self.slots[slot] == 0 {
                self.slots[slot] = position;
                self.used += 1;
                return true;
            }
            slot = if slot + 1 == self.slots.len() {
                0
            } else {
                slot + 1
            };
        }
        false
    }

    #[cold]
    fn grow(&mut self) {
        let old = std::mem::replace(self, Self::new(2 * self.slots.len()));
        for position in old.slots.into_iter().filter(|&slot| slot != 0) {
            self.insert(position);
        }
    }
}

impl Seen {
    pub fn new() -> Self {
        Self(vec![Shard::new(16); SHARDS])
    }

    #[inline]
    pub fn prefetch(&self, position: u64) {
        let shard = &self.0[scrambled(position) as usize % SHARDS];
        prefetch_index(&shard.slots, shard.home(position));
    }

    /// Returns whether the position is new. It must have a peg.
    #[inline]
    pub fn insert(&mut self, position: u64) -> bool {
        let shard = &mut self.0[scrambled(position) as usize % SHARDS];
        if 5 * shard.used > 3 * shard.slots.len() {
            shard.grow();
        }
        shard.insert(position)
    }
}
