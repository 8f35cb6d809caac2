//! Copies values out of the virtual machine for the X-ray, and tells its tree of each call and return.

use super::memory::{Memory, StorageType};
use super::state::State;
use crate::basic::values::Value;
use crate::debug::InspectedValue;

impl Value {
    /// Copies a value for the X-ray. A string's characters must be the last in `characters`.
    pub fn inspected(self, characters: &[u8]) -> InspectedValue {
        match (self.as_int(), self.real()) {
            (Some(integer), _) => InspectedValue::Int(integer),
            (_, Ok(real)) => InspectedValue::Real(real),
            _ => InspectedValue::Text(characters[characters.len() - self.characters()..].into()),
        }
    }
}

impl Memory {
    pub fn inspect(&self, kind: StorageType, address: u16) -> InspectedValue {
        match kind {
            StorageType::Int | StorageType::Word => InspectedValue::Int(self.int(address)),
            StorageType::Byte => InspectedValue::Int(self.int(address) & 0xFF),
            StorageType::Real => InspectedValue::Real(self.real(address)),
            StorageType::Text => InspectedValue::Text(self.text(address).into()),
            StorageType::Line => InspectedValue::Text(self.rest_of_line(address).into()),
        }
    }
}

/// These are never inlined, so that they do not slow the loop that runs an unwatched program.
impl State {
    #[inline(never)]
    pub fn note_call(&mut self) {
        if let Some(tree) = &mut self.tree
            && let Some((call, parameters)) = self.calls.frames().next_back()
        {
            let parameters = parameters.iter().rev();
            let arguments = parameters.map(|saved| self.memory.inspect(saved.kind, saved.address));
            tree.enter(call.definition.into(), arguments.collect(), self.steps);
        }
    }

    #[inline(never)]
    pub fn note_return(&mut self, result: Option<Value>) {
        if let Some(tree) = &mut self.tree {
            let result = result.map(|value| value.inspected(&self.stack.characters));
            tree.leave(result, self.steps);
        }
    }
}
