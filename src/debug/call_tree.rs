//! Records the calls that a program makes. Once there are many, only the last few finished calls under each
//! open one are kept, so the record's size depends on the depth and not on the length of the run.

use super::value::InspectedValue;
use rustc_hash::FxHashSet;
use std::hash::BuildHasher;
use std::rc::Rc;

/// Until this many calls have been made, every one is kept.
const WHOLE_CALLS: u64 = 200;
const KEPT_CHILDREN: usize = 8;
/// A repeat is recognised only if it is the same as one of the first so many different calls.
const MOST_REMEMBERED: usize = 14_000;

#[derive(Clone, Default)]
pub struct CallRecord {
    pub routine: u32,
    pub arguments: Box<[InspectedValue]>,
    pub result: Option<InspectedValue>,
    /// Whether the routine has been called with the same arguments before.
    pub is_repeat: bool,
    /// The debuggee's count of steps when the call was made.
    pub step: u64,
    /// How many calls were made before this one.
    pub number: u64,
    /// How many calls were made inside this one. It is set when the call returns.
    pub inner_calls: u64,
    children: Vec<Rc<CallRecord>>,
    /// How many of the calls that this one made are no longer kept.
    pub dropped_children: u64,
}

impl CallRecord {
    /// The finished calls that this one made, as far as they are kept.
    pub fn finished(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().map(|child| &**child)
    }

    fn footprint(&self) -> usize {
        let values = self.arguments.iter().chain(&self.result);
        let inner = self.finished().map(Self::footprint);
        size_of::<Self>()
            + values
                .map(InspectedValue::footprint)
                .chain(inner)
                .sum::<usize>()
    }
}

#[derive(Clone, Default)]
pub struct CallTree {
    /// The main program, which is the root of the tree.
    pub main: CallRecord,
    /// The calls that have not returned, outermost first.
    pub open: Vec<CallRecord>,
    pub calls: u64,
    pub repeats: u64,
    /// The calls that returned in one step, each with its depth, and that step.
    returns: Vec<(Rc<CallRecord>, usize)>,
    returns_step: u64,
    depths: (usize, usize),
    /// A hash of the routine and the arguments of each different call.
    seen: FxHashSet<u64>,
}

impl CallTree {
    pub fn is_whole(&self) -> bool {
        self.calls <= WHOLE_CALLS
    }

    /// Roughly how many bytes it takes.
    pub fn footprint(&self) -> usize {
        let calls = self.open.iter().chain([&self.main]);
        calls.map(CallRecord::footprint).sum::<usize>() + size_of::<u64>() * self.seen.capacity()
    }

    /// The least and the greatest depth since this was last called.
    pub fn take_depths(&mut self) -> (usize, usize) {
        std::mem::replace(&mut self.depths, (self.open.len(), self.open.len()))
    }

    /// The calls that returned in a step, in order and with their depths, if none has returned since.
    pub fn returned_in(&self, step: u64) -> &[(Rc<CallRecord>, usize)] {
        if step == self.returns_step {
            &self.returns
        } else {
            &[]
        }
    }

    pub fn enter(&mut self, routine: u32, arguments: Box<[InspectedValue]>, step: u64) {
        let hash = foldhash::quality::FixedState::default().hash_one((routine, &arguments));
        let is_repeat = !arguments.is_empty() && self.seen.contains(&hash);
        if !is_repeat && self.seen.len() < MOST_REMEMBERED {
            self.seen.insert(hash);
        }
        self.open.push(CallRecord {
            routine,
            arguments,
            is_repeat,
            step,
            number: self.calls,
            ..CallRecord::default()
        });
        self.calls += 1;
        self.repeats += u64::from(is_repeat);
        self.depths.1 = self.depths.1.max(self.open.len());
    }

    pub fn leave(&mut self, result: Option<InspectedValue>, step: u64) {
        let (is_whole, Some(mut call)) = (self.is_whole(), self.open.pop()) else {
            return;
        };
        call.result = result;
        call.inner_calls = self.calls - call.number - 1;
        let caller = self.open.last_mut().unwrap_or(&mut self.main);
        if !is_whole {
            call.children = Vec::new();
            if caller.children.len() >= KEPT_CHILDREN {
                caller.children.remove(0);
                caller.dropped_children += 1;
            }
        }
        let call = Rc::new(call);
        caller.children.push(Rc::clone(&call));
        if std::mem::replace(&mut self.returns_step, step) != step {
            self.returns.clear();
        }
        self.returns.push((call, self.open.len() + 1));
        self.depths.0 = self.depths.0.min(self.open.len());
    }
}
