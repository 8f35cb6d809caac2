//! The frontier's pattern, and how one square's choice of leaps changes it.
//!
//! A *slot* is one square of the frontier. A pattern has two bits for each, holding how many leaps that
//! square has so far: 0, 1 or 2. Slot 0 is the square about to choose, and the slots slide along by one after
//! it has. An open tour is counted as a cycle through one more square, the *outside*, whose slot is at the
//! top and does not slide.
//!
//! A set of slots is written as a pattern with a 1 in each.

use super::pairing::{End, Join};

pub const OUTSIDE: u32 = 20;
/// The bits of the slots that slide.
const WINDOW: u64 = (1 << (2 * OUTSIDE)) - 1;
const EVERY_SLOT: u64 = 0x5555_5555_5555_5555;
const FIRST_SLOT_BITS: u64 = 0b11;

pub fn slot(number: u32) -> u64 {
    1 << (2 * number)
}

/// The pattern in which each of the first `slots` slots has both its leaps.
pub fn filled(slots: u32) -> u64 {
    2 * (EVERY_SLOT & (slot(slots) - 1))
}

/// The slots that have exactly one leap.
pub fn with_one(pattern: u64) -> u64 {
    pattern & EVERY_SLOT
}

pub fn with_two(pattern: u64) -> u64 {
    (pattern >> 1) & EVERY_SLOT
}

pub fn with_any(pattern: u64) -> u64 {
    with_one(pattern) | with_two(pattern)
}

/// How many squares have exactly one leap.
pub fn loose_ends(pattern: u64) -> usize {
    with_one(pattern).count_ones() as usize
}

fn slide(pattern: u64) -> u64 {
    (pattern & !WINDOW) | ((pattern & WINDOW) >> 2)
}

fn slide_back(pattern: u64) -> u64 {
    (pattern & !WINDOW) | ((pattern & WINDOW) << 2)
}

/// The leaps that the square in slot 0 adds, to bring its own number up to two.
/// Both `apply` and `undo` keep patterns in their order.
pub struct Choice {
    /// The slots that gain a leap, as they are after sliding.
    gains: u64,
    /// How many leaps the square must have had already.
    had: u64,
    /// How many tours each way through this choice stands for.
    pub weight: u8,
}

impl Choice {
    pub fn new(gains: u64, weight: u8) -> Self {
        Self {
            gains,
            had: 2 - u64::from(gains.count_ones()),
            weight,
        }
    }

    /// The next pattern, or `None` if the square would not end with two leaps, or another would get three.
    pub fn apply(&self, pattern: u64) -> Option<u64> {
        let slid = slide(pattern);
        let fits = pattern & FIRST_SLOT_BITS == self.had && with_two(slid) & self.gains == 0;
        fits.then_some(slid + self.gains)
    }

    /// The pattern from which this choice would lead to another.
    pub fn undo(&self, pattern: u64) -> Option<u64> {
        let has_the_gains = with_any(pattern) & self.gains == self.gains;
        has_the_gains.then_some(slide_back(pattern.wrapping_sub(self.gains)) | self.had)
    }

    /// What the choice does to the loose ends, if anything.
    pub fn join(&self, from: u64, to: u64) -> Option<Join> {
        let end = |gain: u64| {
            let slots_below = gain - 1;
            if to & gain == 0 {
                // That square now has two leaps, so it was a loose end. Slot 0 was counted then too.
                End::Old(loose_ends(slide(from) & slots_below) + loose_ends(from & FIRST_SLOT_BITS))
            } else {
                End::New(loose_ends(to & slots_below))
            }
        };
        let lowest = self.gains & self.gains.wrapping_neg();
        match self.had {
            0 => Some([end(lowest), end(self.gains ^ lowest)]),
            1 => Some([End::Old(0), end(lowest)]),
            _ => None,
        }
    }
}
