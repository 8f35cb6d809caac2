//! The ops that have been compiled so far, and how they join up.

use super::op::Op;
use super::position::CodePosition;
use crate::basic::faults::NO_ROOM;
use crate::os::{Result, require};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// This is far more than the longest program needs, unless it keeps changing itself.
const MOST_OPS: usize = 1 << 17;

#[derive(Clone, Default)]
pub struct Code {
    ops: Vec<Op>,
    /// For each op, the address of its statement.
    origins: Vec<u16>,
    /// For each address that leads to a compiled statement: its first op, and the address after its text.
    entries: FxHashMap<u16, (CodePosition, u16)>,
    /// The indices of the ops that jump to text which has not been compiled.
    unlinked: Vec<usize>,
}

impl Code {
    pub fn ops(&self) -> &[Op] {
        &self.ops
    }

    /// The address of the statement that owns the op at a position, or the op before it if `has_begun`.
    pub fn origin(&self, position: CodePosition, has_begun: bool) -> u16 {
        let index = (position.0 as usize).wrapping_sub(has_begun.into());
        let origin = self.origins.get(index).copied();
        position.address().or(origin).unwrap_or_default()
    }

    /// If the op before a position was passing arguments, this is the definition that was being called.
    pub fn callee(&self, position: CodePosition) -> Option<u16> {
        let rest = self.ops.get(position.0 as usize..)?.iter();
        let later = rest.take_while(|op| !matches!(op, Op::Statement(..)));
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

    /// Adds a statement and returns its start. `text` runs from the address that leads to it to its end.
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

    /// Adds ops, and links every jump whose target has now been compiled.
    pub fn add(&mut self, ops: Vec<Op>, origin: u16) -> Result<()> {
        require(self.ops.len() + ops.len() <= MOST_OPS, NO_ROOM)?;
        let start = self.ops.len();
        self.ops.extend(ops);
        self.unlinked.extend(start..self.ops.len());
        self.origins.resize(self.ops.len(), origin);
        self.unlinked.retain(|&index| {
            let Some(target) = self.ops[index].target_mut() else {
                return false;
            };
            if let Some(address) = target.address()
                && let Some(&(start, _)) = self.entries.get(&address)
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
        self.unlinked.retain(|&index| index < length);
    }

    /// Has the statements in some text compiled afresh. Each one's first op becomes a jump to its text, so
    /// the positions that open calls and loops hold stay valid.
    pub fn invalidate(&mut self, text: Range<usize>) {
        self.entries.retain(|&entry, &mut (start, end)| {
            let is_touched = usize::from(entry) < text.end && text.start <= usize::from(end);
            if is_touched {
                self.ops[start.0 as usize] = Op::Jump(CodePosition::of_text(entry));
                self.unlinked.push(start.0 as usize);
            }
            !is_touched
        });
    }

    /// How many entries `add` or `invalidate` may have to look at, which sets what they are charged.
    pub fn size(&self) -> usize {
        self.entries.len() + self.unlinked.len()
    }
}
