//! Tells a call that repeats an earlier one's work from one that only has the same arguments.
//!
//! While a call is open, the variables that it looks at are listed, with the values that they had when it began.
//! Those are all that can steer it. So a later call repeats it if the arguments and all those values are the same.
//! A variable that is only added to, as a counter is, steers nothing and is not listed.

use super::step::Location;
use crate::debug::value::InspectedValue;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

/// A call that uses more variables and elements than this is never taken for a repeat.
const MOST_USES: usize = 100;
/// Once this many calls and values have been learnt, no more are.
const MOST_LEARNT: usize = 57_000;

#[derive(Clone, Copy, PartialEq)]
enum Use {
    /// It is a parameter or a local.
    Own,
    /// It was given a new value before the old one was looked at.
    Overwritten,
    Updated,
    LookedAt,
}

#[derive(Clone, Copy)]
struct Usage {
    location: Location,
    /// The fingerprint of its value when the call began.
    value: u64,
    sort: Use,
}

#[derive(Clone, Copy)]
struct Frame {
    /// A hash of the routine and its arguments.
    key: u64,
    has_arguments: bool,
    first_use: usize,
}

#[derive(Clone, Default)]
pub struct Repeats {
    frames: Vec<Frame>,
    /// How many of the outermost frames are no longer followed, since they cannot be repeated.
    given_up: usize,
    uses: Vec<Usage>,
    /// What the present statement has read. Whether that was only for an update is not known until it writes.
    pending: Vec<(Location, u64)>,
    /// For a hash of a call and the values that it has seen so far: what it looks at next, or `None` if it returns.
    learnt: Rc<FxHashMap<u64, Option<Location>>>,
}

fn hash(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}

impl Repeats {
    /// Roughly how many bytes it takes, with what copies share divided between them.
    pub fn footprint(&self) -> usize {
        size_of_val(&self.uses[..]) + 20 * self.learnt.capacity() / Rc::strong_count(&self.learnt)
    }

    pub fn is_following(&self) -> bool {
        self.frames.len() > self.given_up
    }

    /// Gives up on every open call, since what an inner one does is part of what the outer ones do.
    pub fn give_up(&mut self) {
        self.given_up = self.frames.len();
        self.uses.clear();
        self.pending.clear();
    }

    pub fn read(&mut self, location: Location, fingerprint: u64) {
        self.pending.push((location, fingerprint));
    }

    pub fn write(&mut self, location: Location, is_a_count: bool) {
        let own_read = self
            .pending
            .iter()
            .position(|read| is_a_count && read.0 == location);
        let (value, sort) = own_read.map_or((0, Use::Overwritten), |index| {
            (self.pending.remove(index).1, Use::Updated)
        });
        self.settle();
        self.add(Usage {
            location,
            value,
            sort,
        });
    }

    pub fn declare(&mut self, location: Location) {
        self.add(Usage {
            location,
            value: 0,
            sort: Use::Own,
        });
    }

    /// Takes whatever has been read, and not written back, as having been looked at.
    #[inline]
    pub fn settle(&mut self) {
        let mut next = 0;
        while let Some(&(location, value)) = self.pending.get(next) {
            self.add(Usage {
                location,
                value,
                sort: Use::LookedAt,
            });
            next += 1;
        }
        self.pending.clear();
    }

    fn add(&mut self, new: Usage) {
        if !self.is_following() {
            return;
        }
        let first = self.frames[self.frames.len() - 1].first_use;
        let found = self.uses[first..]
            .iter()
            .rposition(|old| old.location == new.location);
        match found
            .map(|index| first + index)
            .filter(|_| new.sort != Use::Own)
        {
            None if self.uses.len() - first == MOST_USES => self.give_up(),
            None => self.uses.push(new),
            // It moves to the end, since the list must be in the order of looking.
            Some(index) if self.uses[index].sort == Use::Updated && new.sort != Use::Updated => {
                let value = self.uses.remove(index).value;
                self.uses.push(Usage { value, ..new });
            }
            Some(_) => {}
        }
    }

    /// Opens a call, and returns whether it is a repeat. `peek` gives the fingerprint of what a location holds now.
    pub fn enter(
        &mut self,
        routine: u32,
        arguments: &[InspectedValue],
        peek: impl Fn(Location) -> u64,
    ) -> bool {
        self.settle();
        let mut key = hash((routine, arguments));
        self.frames.push(Frame {
            key,
            has_arguments: !arguments.is_empty(),
            first_use: self.uses.len(),
        });
        if self.learnt.len() >= MOST_LEARNT {
            self.give_up();
        }
        while let Some(&next) = self.learnt.get(&key) {
            let Some(location) = next else { return true };
            key = hash((key, peek(location)));
        }
        false
    }

    pub fn leave(&mut self, was_a_repeat: bool) {
        self.settle();
        let was_following = self.is_following();
        let Some(frame) = self.frames.pop() else {
            return;
        };
        self.given_up = self.given_up.min(self.frames.len());
        if !was_following {
            return;
        }
        if !was_a_repeat {
            self.learn(frame);
        }
        let outer = Vec::from_iter(
            self.uses
                .drain(frame.first_use..)
                .filter(|usage| usage.sort != Use::Own),
        );
        outer.into_iter().for_each(|usage| self.add(usage));
    }

    fn learn(&mut self, frame: Frame) {
        let mut looks = self.uses[frame.first_use..]
            .iter()
            .filter(|usage| usage.sort == Use::LookedAt)
            .peekable();
        // With no arguments and nothing looked at, every call would be a repeat, which is not worth saying.
        if !frame.has_arguments && looks.peek().is_none() || self.learnt.len() >= MOST_LEARNT {
            return;
        }
        let (learnt, mut key) = (Rc::make_mut(&mut self.learnt), frame.key);
        for usage in looks {
            match learnt.entry(key) {
                // An earlier call saw the same values and then looked elsewhere, as it can if the program changes itself.
                Entry::Occupied(known) if *known.get() != Some(usage.location) => return,
                entry => _ = entry.or_insert(Some(usage.location)),
            }
            key = hash((key, usage.value));
        }
        learnt.entry(key).or_insert(None);
    }
}
