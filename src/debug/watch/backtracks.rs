//! Decides whether a write to an array is a backtrack.
//!
//! It is one if it undoes what the same level of the recursion did. So a sort, which may put a value back where
//! it once was, is not said to backtrack, and a search that does its marking through a helper is.

use super::step::Change;
use crate::debug::array::Element;
use crate::debug::value::InspectedValue;
use rustc_hash::{FxHashMap, FxHashSet};

/// What an element held before a change.
#[derive(Clone, Copy)]
struct Former {
    fingerprint: u64,
    /// How many times the program had recursed by then.
    descents: u64,
    step: u64,
}

/// What else is known of a write.
pub struct Circumstances {
    pub step: u64,
    /// The step at which the call that is doing the work began. It cannot undo what was done before that.
    pub since: u64,
    /// The position of the statement, unless it is in a helper, which may both make moves and undo them.
    pub statement: Option<u32>,
    /// Whether it empties the element, or changes one letter as on a map, and is not a copy of another element.
    pub is_rubbing_out: bool,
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
    /// The statements that have been seen to make a move. If one of those restores a value, it is by chance.
    movers: FxHashSet<u32>,
}

impl Backtracks {
    pub fn footprint(&self) -> usize {
        let size = |level: &Level| {
            size_of::<Level>() + 56 * (level.own.capacity() + level.left_by_callee.capacity())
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

    pub fn judge(
        &mut self,
        element: Element,
        old: &InspectedValue,
        new: &InspectedValue,
        write: Circumstances,
    ) -> Change {
        if old == new {
            return Change::None;
        }
        let (descents, fingerprint) = (self.descents, new.fingerprint());
        let is_rubbing_out = write.is_rubbing_out;
        let is_a_mover = write
            .statement
            .is_some_and(|statement| self.movers.contains(&statement));
        // With no deeper call between, a value that comes back is more likely a shuffle than a move taken back.
        let is_restored = |former: &Former| {
            former.fingerprint == fingerprint
                && former.step > write.since
                && (is_rubbing_out || former.descents < descents && !is_a_mover)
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
            step: write.step,
        };
        self.movers.extend(write.statement);
        let formers = own.entry(element).or_insert([former; 2]);
        *formers = [
            if formers[0].step > write.since {
                formers[0]
            } else {
                former
            },
            former,
        ];
        Change::New
    }
}
