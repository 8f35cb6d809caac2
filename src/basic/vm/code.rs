//! The ops that have been compiled so far, and how they join up.

use super::op::Op;
use super::position::CodePosition;
use crate::basic::faults::NO_ROOM;
use crate::os::{Result, require};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Far more than the longest program needs, unless it keeps changing itself.
const MOST_OPS: usize = 1 << 17;

#[derive(Clone, Default)]
pub struct Code {
    ops: Vec<Op>,
    /// For each op, the address of its statement.
    origins: Vec<u16>,
    /// By the address that leads to it: a statement's first op, and the address after its text.
    entries: FxHashMap<u16, (CodePosition, u16)>,
    /// The ops that go to text which has not been compiled.
    loose_ends: Vec<usize>,
}

impl Code {
    pub fn ops(&self) -> &[Op] {
        &self.ops
    }

    /// The address of the statement that has just got to a position, or else of the one that starts there.
    pub fn origin(&self, position: CodePosition, has_begun: bool) -> u16 {
        let index = (position.0 as usize).wrapping_sub(has_begun.into());
        position
            .address()
            .or(self.origins.get(index).copied())
            .unwrap_or_default()
    }

    /// The definition whose arguments were being passed, by the op before a position.
    pub fn callee(&self, position: CodePosition) -> Option<u16> {
        let later = self
            .ops
            .get(position.0 as usize..)?
            .iter()
            .take_while(|op| !matches!(op, Op::Statement(_)));
        (1..).zip(later).find_map(|(distance, op)| match op {
            Op::Call(call, _) if distance <= usize::from(call.passing_ops) => Some(call.definition),
            _ => None,
        })
    }

    pub fn entry(&self, address: u16) -> Option<CodePosition> {
        self.entries.get(&address).map(|&(position, _)| position)
    }

    pub fn end(&self) -> CodePosition {
        CodePosition(self.ops.len() as u32)
    }

    /// `text` runs from the address that leads to it to the address after it. Returns its start.
    pub fn add_statement(
        &mut self,
        ops: Vec<Op>,
        origin: u16,
        text: Range<u16>,
    ) -> Result<CodePosition> {
        if matches!(self.ops.last(), Some(Op::Jump(target)) if target.address() == Some(text.start))
        {
            self.truncate(self.ops.len() - 1);
        }
        let start = self.end();
        self.entries.insert(text.start, (start, text.end));
        self.add(ops, origin)?;
        Ok(start)
    }

    pub fn add(&mut self, ops: Vec<Op>, origin: u16) -> Result<()> {
        require(self.ops.len() + ops.len() <= MOST_OPS, NO_ROOM)?;
        self.loose_ends
            .extend(self.ops.len()..self.ops.len() + ops.len());
        self.ops.extend(ops);
        self.origins.resize(self.ops.len(), origin);
        self.loose_ends.retain(|&index| {
            let Some(target) = self.ops[index].target_mut() else {
                return false;
            };
            if let Some(&(start, _)) = target
                .address()
                .and_then(|address| self.entries.get(&address))
            {
                *target = start;
            }
            target.address().is_some()
        });
        Ok(())
    }

    pub fn truncate(&mut self, length: usize) {
        self.ops.truncate(length);
        self.origins.truncate(length);
        self.loose_ends.retain(|&index| index < length);
    }

    /// Has the statements in some text compiled afresh. Open calls and loops still find their way.
    pub fn retire(&mut self, text: Range<usize>) {
        self.entries.retain(|&entry, &mut (start, end)| {
            let is_touched = usize::from(entry) < text.end && text.start <= usize::from(end);
            if is_touched {
                self.ops[start.0 as usize] = Op::Jump(CodePosition::of_text(entry));
                self.loose_ends.push(start.0 as usize);
            }
            !is_touched
        });
    }

    /// How many things adding to it, or retiring from it, may have to look at.
    pub fn size(&self) -> usize {
        self.entries.len() + self.loose_ends.len()
    }
}
