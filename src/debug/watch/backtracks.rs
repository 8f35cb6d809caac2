//! Decides whether a write to an array is a backtrack.
//!
//! It is one if it undoes what the same level of the recursion did. So a sort, which may put a value back where
//! it once was, is not said to backtrack, and a search that does its marking through a helper is.

use super::step::Change;
use crate::debug::array::Element;
use crate::debug::value::InspectedValue;
use rustc_hash::FxHashMap;

/// What an element held before a change.
#[derive(Clone, Copy)]
struct Former {
    fingerprint: u64,
    /// How many times the program had recursed by then.
    descents: u64,
}

/// For each element that a level has changed, what it held before the first change and before the last.
type Changes = FxHashMap<Element, [Former; 2]>;

#[derive(Clone, Default)]
struct Level {
    own: Changes,
    /// What the last deeper level left standing, which some programs leave to the caller to rub out.
    left_by_callee: Changes,
}

#[derive(Clone, Default)]
pub struct Backtracks {
    present: Level,
    outer: Vec<Level>,
    descents: u64,
}

impl Backtracks {
    pub fn footprint(&self) -> usize {
        let size = |level: &Level| {
            size_of::<Level>() + 40 * (level.own.capacity() + level.left_by_callee.capacity())
        };
        self.outer.iter().chain([&self.present]).map(size).sum()
    }

    /// Is told of a call to a routine that is already open.
    pub fn descend(&mut self) {
        self.outer.push(std::mem::take(&mut self.present));
        self.descents += 1;
    }

    pub fn ascend(&mut self) {
        let inner = std::mem::replace(&mut self.present, self.outer.pop().unwrap_or_default());
        self.present.left_by_callee = inner.own;
    }

    /// `is_a_mark` says that one letter of a string has changed, as on a map.
    pub fn judge(
        &mut self,
        element: Element,
        old: &InspectedValue,
        new: &InspectedValue,
        is_a_mark: bool,
    ) -> Change {
        if old == new {
            return Change::None;
        }
        let (descents, fingerprint) = (self.descents, new.fingerprint());
        let is_rubbing_out = is_a_mark || new.is_blank();
        // With no deeper call between, a value that comes back is more likely a shuffle than a move taken back.
        let is_restored = |former: &Former| {
            former.fingerprint == fingerprint && (is_rubbing_out || former.descents < descents)
        };
        let undoes = |changes: &Changes| {
            changes
                .get(&element)
                .is_some_and(|formers| formers.iter().any(is_restored))
        };
        let Level {
            own,
            left_by_callee,
        } = &mut self.present;
        if undoes(own) || is_rubbing_out && undoes(left_by_callee) {
            own.remove(&element);
            left_by_callee.remove(&element);
            return Change::PutBack;
        }
        let former = Former {
            fingerprint: old.fingerprint(),
            descents,
        };
        own.entry(element).or_insert([former; 2])[1] = former;
        Change::New
    }
}
