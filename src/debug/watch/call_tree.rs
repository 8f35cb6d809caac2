//! Records the calls that a program makes. Once there are many, each call keeps only its last few children, and
//! only one of those keeps any of its own. So the record's size depends on the depth, and not on the run's length.

use super::routines::{Routines, Signs};
use crate::debug::value::InspectedValue;
use std::rc::Rc;

/// Until this many calls have been made, every one is kept.
const WHOLE_CALLS: u64 = 2000;
/// This many are kept for each routine, so that a helper's calls do not push out the recursion's.
const KEPT_CHILDREN: usize = 8;
/// A finished branch is kept to no more than this many levels, since it is walked by recursion.
const TALLEST: u16 = 200;

#[derive(Clone, Default)]
pub struct CallRecord {
    pub routine: u32,
    pub arguments: Box<[InspectedValue]>,
    pub result: Option<InspectedValue>,
    /// Whether an earlier call had the same arguments, and looked at the same values.
    pub is_repeat: bool,
    /// The debuggee's count of steps when the call was made.
    pub step: u64,
    /// How many calls were made before this one.
    pub number: u64,
    /// How many calls of each routine have finished inside it, at any depth.
    inner_calls: Vec<(u32, u64)>,
    children: Vec<Rc<CallRecord>>,
    height: u16,
    /// The depth of the call of the same routine that it is inside.
    previous: Option<usize>,
    /// The least `previous` of it and all beneath it. If that is above its caller, it is part of the caller's recursion.
    reach: usize,
    has_recursed: bool,
    /// The signs of it and its helpers, and those of the recursion beneath it.
    own_signs: Signs,
    deeper_signs: Signs,
    /// Of the children of a call, the one that ranks highest keeps its own children.
    rank: (bool, bool, u64),
}

impl CallRecord {
    /// The finished calls that this one made, as far as they are kept.
    pub fn finished(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().map(|child| &**child)
    }

    /// How many calls of some routines have finished inside it, whether they are kept or not.
    pub fn inner_calls(&self, is_counted: impl Fn(u32) -> bool) -> u64 {
        let counted = self
            .inner_calls
            .iter()
            .filter(|&&(routine, _)| is_counted(routine));
        counted.map(|&(_, count)| count).sum()
    }

    /// Whether it led to success, by what is known of the routines. A later step may know more than this one.
    pub fn has_succeeded(&self, routines: &Routines) -> bool {
        routines.is_success(
            self.routine,
            self.own_signs | self.deeper_signs,
            self.result.as_ref(),
        )
    }

    fn footprint(&self) -> usize {
        let values = self
            .arguments
            .iter()
            .chain(&self.result)
            .map(InspectedValue::footprint);
        let inner = self
            .children
            .iter()
            .map(|child| child.footprint() / Rc::strong_count(child));
        size_of::<Self>() + values.chain(inner).sum::<usize>()
    }

    fn count(&mut self, routine: u32, calls: u64) {
        match self.inner_calls.iter_mut().find(|entry| entry.0 == routine) {
            Some(entry) => entry.1 += calls,
            None => self.inner_calls.push((routine, calls)),
        }
    }

    fn drop_children(&mut self) {
        (self.children, self.height) = (Vec::new(), 0);
    }

    /// Drops what it must, to make room for a child that has just finished.
    fn make_room_for(&mut self, new: &mut Self) {
        for old in self
            .children
            .iter_mut()
            .filter(|old| !old.children.is_empty())
        {
            // The first success is kept, and not the largest.
            if old.rank.0 || old.rank > new.rank {
                new.drop_children();
            } else {
                Rc::make_mut(old).drop_children();
            }
        }
        let is_spare = |old: &Rc<Self>| old.routine == new.routine && old.children.is_empty();
        let mut excess = self
            .children
            .iter()
            .filter(|old| is_spare(old))
            .count()
            .saturating_sub(KEPT_CHILDREN - 1);
        if excess > 0 {
            self.children.retain(|old| {
                let goes = excess > 0 && is_spare(old);
                excess -= usize::from(goes);
                !goes
            });
        }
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
    pub routines: Routines,
    /// The step of the first call that went on to recurse.
    pub recursion_start: Option<u64>,
    /// The calls that returned in one step, each with its depth, and that step.
    returns: Vec<(Rc<CallRecord>, usize)>,
    returns_step: u64,
    depths: (usize, usize),
    /// How many of the open calls have recursed.
    branches: usize,
}

impl CallTree {
    pub(super) fn footprint(&self) -> usize {
        self.open
            .iter()
            .chain([&self.main])
            .map(CallRecord::footprint)
            .sum()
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

    pub(super) fn is_in_recursion(&self) -> bool {
        self.branches > 0
    }

    /// The call that is doing the work, and whether it is the innermost. Calls inside it are its helpers.
    pub(super) fn worker(&self) -> Option<(&CallRecord, bool)> {
        let is_recursive = |call: &&CallRecord| call.has_recursed || call.previous.is_some();
        let innermost = self.open.last()?;
        let worker = self.open.iter().rfind(is_recursive).unwrap_or(innermost);
        Some((worker, is_recursive(&innermost)))
    }

    pub(super) fn note_sign(&mut self, sign: Signs) {
        if let Some(call) = self.open.last_mut() {
            call.own_signs |= sign;
        }
    }

    /// Returns whether the routine was open already.
    pub(super) fn enter(
        &mut self,
        routine: u32,
        arguments: Box<[InspectedValue]>,
        is_repeat: bool,
        step: u64,
    ) -> bool {
        let (caller, depth) = (self.open.last().map(|call| call.routine), self.open.len());
        let known = self.routines.note_call(caller, routine, &arguments);
        let previous = known.innermost.replace(depth);
        known.open += 1;
        known.deepest = known.deepest.max(known.open);
        if let Some(outer) = previous.map(|depth| &mut self.open[depth]) {
            known.note_branch(outer.own_signs);
            self.branches += usize::from(!std::mem::replace(&mut outer.has_recursed, true));
            self.recursion_start.get_or_insert(outer.step);
        }
        self.open.push(CallRecord {
            routine,
            arguments,
            is_repeat,
            step,
            number: self.calls,
            previous,
            reach: previous.unwrap_or(usize::MAX),
            ..CallRecord::default()
        });
        self.calls += 1;
        self.repeats += u64::from(is_repeat);
        self.depths.1 = self.depths.1.max(self.open.len());
        previous.is_some()
    }

    /// Returns whether the routine is still open, further out.
    pub(super) fn leave(&mut self, result: Option<InspectedValue>, step: u64) -> bool {
        let Some(mut call) = self.open.pop() else {
            return false;
        };
        call.result = result;
        self.branches -= usize::from(call.has_recursed);
        let known = self.routines.get(call.routine);
        (known.innermost, known.open) = (call.previous, known.open - 1);
        known.note_return(call.has_recursed, call.own_signs, call.result.as_ref());
        let is_still_open = call.previous.is_some();
        let call = self.file_under_caller(call);
        if std::mem::replace(&mut self.returns_step, step) != step {
            self.returns.clear();
        }
        self.returns.push((call, self.open.len() + 1));
        self.depths.0 = self.depths.0.min(self.open.len());
        is_still_open
    }

    fn file_under_caller(&mut self, mut call: CallRecord) -> Rc<CallRecord> {
        let is_recursion = call.reach < self.open.len();
        let is_success = is_recursion && call.has_succeeded(&self.routines);
        call.rank = (
            is_success,
            is_recursion || call.has_recursed,
            self.calls - call.number,
        );
        let caller = self.open.last_mut().unwrap_or(&mut self.main);
        caller.reach = caller.reach.min(call.reach);
        // Routines that call each other are one recursion, so what is usual in one is no sign of success in another.
        if is_recursion && caller.routine != call.routine {
            self.branches += usize::from(!std::mem::replace(&mut caller.has_recursed, true));
            self.routines
                .share_branch_signs(call.routine, caller.routine);
        }
        let signs = if is_recursion {
            &mut caller.deeper_signs
        } else {
            &mut caller.own_signs
        };
        *signs |= call.own_signs | call.deeper_signs;
        caller.count(call.routine, 1);
        for &(routine, calls) in &call.inner_calls {
            caller.count(routine, calls);
        }
        if call.height >= TALLEST {
            call.drop_children();
        }
        if self.calls > WHOLE_CALLS {
            caller.make_room_for(&mut call);
        }
        caller.height = caller.height.max(call.height + 1);
        let call = Rc::new(call);
        caller.children.push(Rc::clone(&call));
        call
    }
}
