//! The calls that a program has made. A large tree keeps only the last few under each open call, so
//! its size depends on the depth and not on the length of the run.

use super::inspect::InspectedValue;
use rustc_hash::FxHashSet;
use std::hash::BuildHasher;
use std::rc::Rc;

/// Until so many calls, finished ones keep all that is in them.
const WHOLE_CALLS: u64 = 200;
const KEPT_CHILDREN: usize = 8;
/// A call is known to be a repeat if it is like one of so many different ones.
const MOST_REMEMBERED: usize = 14_000;

#[derive(Clone, Default)]
pub struct CallRecord {
    pub definition: u16,
    pub arguments: Box<[InspectedValue]>,
    pub result: Option<InspectedValue>,
    pub is_repeat: bool,
    /// The step that made it.
    pub step: u64,
    /// How many calls were made before it.
    pub number: u64,
    /// How many were made inside it, once it has finished.
    pub inner_calls: u64,
    /// Those that have finished and are kept.
    pub children: Vec<Rc<CallRecord>>,
    pub dropped_children: u64,
}

#[derive(Clone)]
pub struct CallTree {
    /// The first stands for the program itself.
    pub open: Vec<CallRecord>,
    pub calls: u64,
    pub repeats: u64,
    /// The call that returned last, and the step in which it did.
    pub last_return: Option<(Rc<CallRecord>, u64)>,
    /// The least and the greatest depth since this was last reset.
    pub depths: (usize, usize),
    seen: FxHashSet<u64>,
}

impl Default for CallTree {
    fn default() -> Self {
        Self {
            open: vec![CallRecord::default()],
            calls: 0,
            repeats: 0,
            last_return: None,
            depths: (0, 0),
            seen: FxHashSet::default(),
        }
    }
}

impl CallTree {
    pub fn depth(&self) -> usize {
        self.open.len() - 1
    }

    pub fn is_whole(&self) -> bool {
        self.calls <= WHOLE_CALLS
    }

    pub fn enter(&mut self, definition: u16, arguments: Box<[InspectedValue]>, step: u64) {
        let likeness = foldhash::quality::FixedState::default().hash_one((definition, &arguments));
        let is_repeat = !arguments.is_empty() && self.seen.contains(&likeness);
        if !is_repeat && self.seen.len() < MOST_REMEMBERED {
            self.seen.insert(likeness);
        }
        self.open.push(CallRecord {
            definition,
            arguments,
            is_repeat,
            step,
            number: self.calls,
            ..CallRecord::default()
        });
        self.calls += 1;
        self.repeats += u64::from(is_repeat);
        self.depths.1 = self.depths.1.max(self.depth());
    }

    pub fn leave(&mut self, result: Option<InspectedValue>, step: u64) {
        let (is_whole, Some(mut call)) = (self.is_whole(), self.open.pop()) else {
            return;
        };
        call.result = result;
        call.inner_calls = self.calls - call.number - 1;
        if !is_whole {
            call.children = Vec::new();
        }
        let (call, caller) = (
            Rc::new(call),
            self.open.last_mut().expect("the program itself stays open"),
        );
        if !is_whole && caller.children.len() >= KEPT_CHILDREN {
            caller.children.remove(0);
            caller.dropped_children += 1;
        }
        caller.children.push(Rc::clone(&call));
        self.last_return = Some((call, step));
        self.depths.0 = self.depths.0.min(self.depth());
    }
}
