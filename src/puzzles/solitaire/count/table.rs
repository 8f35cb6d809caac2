//! A hash table from families to counts. Finding a key and adding one take the same path, which avoids the
//! mispredicted branches that are most of a general table's cost here.

use super::lanes::Family;

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(Rust, packed(4))]
pub struct Entry {
    pub family: Family,
    /// The number of ways to reach the family. Zero marks a free slot.
    pub ways: u64,
}

const BATCH: usize = 256;

/// The table uses linear probing: a family is in its home slot, or in the first free slot after it.
pub struct Table {
    slots: Vec<Entry>,
    used: usize,
}

impl Table {
    /// A table is kept less than half full.
    pub fn with_room_for(entries: usize) -> Self {
        Self {
            slots: vec![Entry::default(); 3 * entries + 1],
            used: 0,
        }
    }

    /// Builds a table from some entries. Like `dot` and `add`, it gives `None` on overflow.
    pub fn of(entries: &[Entry]) -> Option<Self> {
        let mut table = Self::with_room_for(entries.len());
        for batch in entries.chunks(BATCH) {
            table.add(batch)?;
        }
        Some(table)
    }

    #[inline]
    fn home(&self, family: Family) -> usize {
        let hash = u64::from(family).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        ((hash * self.slots.len() as u64) >> 32) as usize
    }

    /// Reads the slots that a batch will need, so that their cache misses overlap.
    fn prefetch(&self, batch: &[Entry]) {
        std::hint::black_box(batch.iter().fold(0, |any, entry| {
            any | self.slots[self.home(entry.family)].ways
        }));
    }

    #[inline]
    fn slot_of(&self, family: Family) -> usize {
        let mut slot = self.home(family);
        // The product is zero if the slot is free or is this family's.
        while u128::from(self.slots[slot].family ^ family) * u128::from(self.slots[slot].ways) != 0
        {
            slot = if slot + 1 == self.slots.len() {
                0
            } else {
                slot + 1
            };
        }
        slot
    }

    /// The sum of each entry's ways times the table's for that family.
    pub fn dot(&self, batch: &[Entry]) -> Option<u128> {
        self.prefetch(batch);
        let product = |entry: &Entry| {
            u128::from(entry.ways) * u128::from(self.slots[self.slot_of(entry.family)].ways)
        };
        batch.iter().map(product).try_fold(0, u128::checked_add)
    }

    pub fn add(&mut self, batch: &[Entry]) -> Option<()> {
        if 2 * (self.used + batch.len()) >= self.slots.len() {
            let larger = Self::with_room_for(2 * self.used + batch.len());
            let old = std::mem::replace(self, larger).into_entries();
            for old_batch in old.chunks(BATCH) {
                self.add(old_batch)?;
            }
        }
        self.prefetch(batch);
        for &Entry { family, ways } in batch {
            let slot = self.slot_of(family);
            let before = self.slots[slot].ways;
            self.used += usize::from(before == 0);
            let ways = before.checked_add(ways)?;
            self.slots[slot] = Entry { family, ways };
        }
        Some(())
    }

    pub fn into_entries(mut self) -> Vec<Entry> {
        // Every entry is copied down, and only the used ones are kept, which saves a branch.
        let mut kept = 0;
        for slot in 0..self.slots.len() {
            let entry = self.slots[slot];
            self.slots[kept] = entry;
            kept += usize::from(entry.ways != 0);
        }
        self.slots[..kept].to_vec()
    }
}
