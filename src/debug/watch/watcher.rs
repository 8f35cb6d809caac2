//! Takes a language's reports, and passes each to the records that need it.

use super::array_record::ArrayRecord;
use super::backtracks::{Backtracks, Circumstances};
use super::call_tree::CallTree;
use super::latest::Latest;
use super::repeats::Repeats;
use super::routines::Signs;
use super::step::{Change, Location, Place, Read, Statement, Step, Write};
use crate::debug::array::{Array, Cell};
use crate::debug::value::InspectedValue;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// A sort of step that can be gone to, forwards or backwards.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    CallOrReturn,
    /// A change to the array that has this number.
    Change(u32),
    Write(Cell),
    /// The run coming to the line, so that it is next.
    Line(u16),
}

#[derive(Clone, Default)]
pub struct Watch {
    pub tree: CallTree,
    pub step: Step,
    pub has_printed: bool,
    /// Whether the run was under way before it was watched.
    pub has_missed_the_start: bool,
    /// While this is set, the run stops at the first such step after the given one.
    pub stop: Option<(Goal, u64)>,
    /// The debuggee's count of steps.
    steps: u64,
    arrays: FxHashMap<u32, ArrayRecord>,
    lines: FxHashMap<u16, Latest>,
    calls: Latest,
    repeats: Repeats,
    backtracks: Backtracks,
    /// The variables that have been written from outside any call that owns them, each with its sign.
    assigned: FxHashMap<Location, Signs>,
    /// The sign of each statement that has printed inside a call, by its position.
    printing: FxHashMap<u32, Signs>,
    /// The parameters and locals of the open calls, and where each call's start.
    owned: Vec<Location>,
    first_owned: Vec<usize>,
}

impl Watch {
    /// `steps` is the debuggee's count so far.
    pub fn new(steps: u64) -> Self {
        Self {
            steps,
            ..Self::default()
        }
    }

    /// Roughly how many bytes it takes.
    pub fn footprint(&self) -> usize {
        let arrays: usize = self.arrays.values().map(ArrayRecord::footprint).sum();
        arrays + self.tree.footprint() + self.repeats.footprint() + self.backtracks.footprint()
    }

    /// It is `None` for an array that has been neither read nor written.
    pub fn array(&self, id: u32) -> Option<&ArrayRecord> {
        self.arrays.get(&id)
    }

    /// Whether the program may have given a variable a value of its own, and not only lent it to a call.
    pub fn is_assigned(&self, location: Location) -> bool {
        self.has_missed_the_start || self.assigned.contains_key(&location)
    }

    pub fn latest(&self, goal: Goal) -> Latest {
        let latest = match goal {
            Goal::CallOrReturn => Some(self.calls),
            Goal::Change(id) => self.array(id).map(|array| array.changed),
            Goal::Write(cell) => self
                .array(cell.element.array)
                .map(|array| array.cell(cell).written),
            Goal::Line(line) => self.lines.get(&line).copied(),
        };
        latest.unwrap_or_default()
    }

    /// Is told that a statement is next, perhaps more than once. Returns whether the run must stop before it.
    #[inline]
    pub fn reach(&mut self, next: Statement) -> bool {
        let last = self.step.statement;
        if next.line != last.line || next.position <= last.position {
            self.lines.entry(next.line).or_default().note(self.steps);
        }
        self.stop
            .is_some_and(|(goal, after)| self.latest(goal).last() > Some(after))
    }

    /// Is told that a statement has been begun, and counted.
    #[inline]
    pub fn begin(&mut self, statement: Statement) {
        self.steps += 1;
        self.repeats.settle();
        self.step.start(statement);
        if statement.looks_outside {
            self.repeats.give_up();
        }
        if statement.prints {
            self.has_printed = true;
            if !self.tree.open.is_empty() {
                let new_sign = || self.tree.routines.new_sign(true);
                let sign = *self
                    .printing
                    .entry(statement.position)
                    .or_insert_with(new_sign);
                self.tree.note_sign(sign);
            }
        }
    }

    /// `fingerprint` gives that of the value. It is called only if it is needed.
    #[inline]
    pub fn read(&mut self, place: Place, fingerprint: impl Fn() -> u64) {
        if self.repeats.is_following() {
            self.repeats.read(place.location, fingerprint());
        }
        if let Some(element) = place.element {
            let array = self.arrays.entry(element.array).or_default();
            array.touch(element.index);
            array.counts(self.tree.is_in_recursion()).reads += 1;
            self.step.reads.push(Read {
                element,
                letters: None,
                fingerprint: fingerprint(),
            });
        }
    }

    /// Is told that some letters are being taken from a string, which may be an element that was just read.
    pub fn read_letters(&mut self, fingerprint: u64, letters: Range<usize>) {
        let is_the_string = |read: &&mut Read| read.fingerprint == fingerprint;
        if let Some(read) = self.step.reads.iter_mut().rfind(is_the_string) {
            self.arrays.entry(read.element.array).or_default().focus.1 = letters.start as u8;
            read.letters = Some(letters);
        }
    }

    pub fn write(&mut self, place: Place, old: &InspectedValue, new: &InspectedValue) {
        self.repeats
            .write(place.location, self.step.statement.is_a_count);
        let change = if old == new {
            Change::None
        } else {
            Change::New
        };
        let mut write = Write {
            place,
            change,
            letters: Vec::new(),
        };
        if let Some(element) = place.element {
            write.letters = new.letters_changed_from(old);
            let is_source =
                |read: &Read| read.element != element && read.fingerprint == new.fingerprint();
            let (is_a_copy, worker) = (self.step.reads.iter().any(is_source), self.tree.worker());
            let circumstances = Circumstances {
                step: self.steps,
                since: worker.map_or(0, |(call, _)| call.step),
                statement: worker
                    .filter(|&(_, is_innermost)| is_innermost)
                    .map(|_| self.step.statement.position),
                is_rubbing_out: !is_a_copy
                    && (new.is_blank() || write.letters.len() == 1 && new.size() > 1.0),
            };
            // The fields of a linked variable share one element, so there is no telling what has been put back.
            if element.array != Array::LINKED {
                write.change = self.backtracks.judge(element, old, new, circumstances);
            }
            let is_a_backtrack =
                write.change == Change::PutBack && self.tree.recursion_start.is_some();
            self.tree.routines.has_backtracked |= is_a_backtrack;
            let array = self.arrays.entry(element.array).or_default();
            array.counts(self.tree.is_in_recursion()).writes += 1;
            array.backtracks += u64::from(is_a_backtrack);
            array.note_write(element.index, &write, new, self.steps);
            if write.change == Change::New && !old.is_blank() {
                array.overwrites += 1;
                array.copies += u64::from(is_a_copy);
            }
        } else if !self.owned[self.first_owned.last().copied().unwrap_or(0)..]
            .contains(&place.location)
        {
            self.note_assignment(place.location, (change == Change::New).then_some(new));
        }
        self.step.writes.push(write);
    }

    fn note_assignment(&mut self, location: Location, changed_to: Option<&InspectedValue>) {
        let sign = self.assigned.entry(location).or_default();
        let Some(value) = changed_to.filter(|_| !self.tree.open.is_empty()) else {
            return;
        };
        // There are only 64 signs, so a variable is not given one until a call changes it.
        if *sign == 0 {
            *sign = self.tree.routines.new_sign(false);
        }
        self.tree.routines.note_change(*sign, value);
        self.tree.note_sign(*sign);
    }

    /// Records a variable that belongs to the innermost call. Unlike `declare_local`, it is not narrated.
    pub fn declare_owned(&mut self, location: Location) {
        self.owned.push(location);
        self.repeats.declare(location);
    }

    pub fn declare_local(&mut self, location: Location) {
        self.declare_owned(location);
        self.step.locals.push(location);
    }

    /// `peek` gives the fingerprint of the value that is at a location.
    pub fn enter(
        &mut self,
        routine: u32,
        arguments: Box<[InspectedValue]>,
        peek: impl Fn(Location) -> u64,
    ) {
        let is_repeat = self.repeats.enter(routine, &arguments, peek);
        if self.tree.enter(routine, arguments, is_repeat, self.steps) {
            self.backtracks.descend();
        }
        self.first_owned.push(self.owned.len());
        self.calls.note(self.steps);
    }

    /// Is told that the open calls have not been seen from start to finish, so that nothing is learnt from them.
    pub fn distrust_open_calls(&mut self) {
        self.repeats.give_up();
    }

    pub fn leave(&mut self, result: Option<InspectedValue>) {
        self.repeats
            .leave(self.tree.open.last().is_some_and(|call| call.is_repeat));
        if self.tree.leave(result, self.steps) {
            self.backtracks.ascend();
        }
        self.owned.truncate(self.first_owned.pop().unwrap_or(0));
        self.calls.note(self.steps);
    }
}
