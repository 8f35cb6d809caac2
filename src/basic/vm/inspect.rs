//! Copies values out of the virtual machine for the X-ray, and tells its watch what the program does.

use super::memory::{Memory, StorageType};
use super::op::Span;
use super::operand::{Operand, Stored};
use super::state::State;
use crate::basic::values::Value;
use crate::debug::{Element, InspectedValue, Location, Place, Test, fingerprint_of_text};

const STORAGE_TYPES: [StorageType; 6] = {
    use StorageType::*;
    [Int, Real, Text, Byte, Word, Line]
};

/// A location is an address, with the way in which the value is held there above it.
pub fn location(kind: StorageType, address: u16) -> Location {
    (kind as u32) << 16 | u32::from(address)
}

pub fn parts_of(location: Location) -> (StorageType, u16) {
    (STORAGE_TYPES[location as usize >> 16], location as u16)
}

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
    #[inline]
    pub fn inspect(&self, kind: StorageType, address: u16) -> InspectedValue {
        match kind {
            StorageType::Int | StorageType::Word => InspectedValue::Int(self.int(address)),
            StorageType::Byte => InspectedValue::Int(self.int(address) & 0xFF),
            StorageType::Real => InspectedValue::Real(self.real(address)),
            StorageType::Text => InspectedValue::Text(self.text(address).into()),
            StorageType::Line => InspectedValue::Text(self.rest_of_line(address).into()),
        }
    }

    #[inline]
    fn fingerprint(&self, kind: StorageType, address: u16) -> u64 {
        match kind {
            StorageType::Text => fingerprint_of_text(self.text(address)),
            _ => self.inspect(kind, address).fingerprint(),
        }
    }

    /// An array is known by the address of its first element.
    #[inline]
    pub fn place(&self, kind: StorageType, address: u16) -> Place {
        let before = self
            .regions
            .partition_point(|region| region.first <= address);
        let region = self.regions[..before]
            .last()
            .filter(|region| region.kind == kind);
        let element = region.and_then(|region| {
            let index = (address - region.first) / kind.size();
            (index < region.count).then_some(Element {
                array: region.first.into(),
                index: index.into(),
            })
        });
        Place {
            location: location(kind, address),
            element,
        }
    }
}

/// Only the loop that runs a watched program calls these.
impl State {
    #[inline]
    pub fn note_operand(&mut self, operand: &Operand) {
        match *operand {
            Operand::Stored(Stored::Int(address)) => self.note_read(StorageType::Int, address),
            Operand::Stored(Stored::Real(address)) => self.note_read(StorageType::Real, address),
            Operand::Stored(Stored::Sum(sum)) => {
                for (address, _) in sum.terms() {
                    self.note_read(StorageType::Int, address);
                }
            }
            Operand::Computed { .. } | Operand::Constant(_) => {}
        }
    }

    pub fn note_read(&mut self, kind: StorageType, address: u16) {
        if let Some(watch) = &mut self.watch {
            watch.read(self.memory.place(kind, address), || {
                self.memory.fingerprint(kind, address)
            });
        }
    }

    pub fn note_write(&mut self, kind: StorageType, address: u16, old: &InspectedValue) {
        if let Some(watch) = &mut self.watch {
            watch.write(
                self.memory.place(kind, address),
                old,
                &self.memory.inspect(kind, address),
            );
        }
    }

    /// NEXT has stepped a variable, whose old value has decided whether the loop goes on.
    pub fn note_next(
        &mut self,
        kind: StorageType,
        address: u16,
        old: &InspectedValue,
        goes_on: bool,
    ) {
        if let Some(watch) = &mut self.watch {
            watch.read(self.memory.place(kind, address), || old.fingerprint());
            watch.step.finished_loop = (!goes_on).then_some(location(kind, address));
        }
        self.note_write(kind, address, old);
    }

    pub fn note_test(&mut self, text: Span, holds: bool) {
        if let Some(watch) = &mut self.watch {
            watch.step.test = Some(Test {
                text: text.start.into()..text.end.into(),
                holds,
            });
        }
    }

    pub fn note_local(&mut self, kind: StorageType, address: u16) {
        if let Some(watch) = &mut self.watch {
            watch.declare_local(location(kind, address));
        }
    }

    pub fn note_call(&mut self) {
        if let Some(watch) = &mut self.watch
            && let Some((call, parameters)) = self.calls.frames().next_back()
        {
            let memory = &self.memory;
            let arguments = parameters
                .iter()
                .rev()
                .map(|saved| memory.inspect(saved.kind, saved.address));
            let peek = |location| {
                let (kind, address) = parts_of(location);
                memory.fingerprint(kind, address)
            };
            watch.enter(call.definition.into(), arguments.collect(), peek);
            for saved in parameters {
                watch.declare_owned(location(saved.kind, saved.address));
            }
        }
    }

    pub fn note_return(&mut self, result: Option<Value>) {
        if let Some(watch) = &mut self.watch {
            watch.leave(result.map(|value| value.inspected(&self.stack.characters)));
        }
    }

    /// MID$ is about to take some letters from a variable.
    pub fn note_letters_at(&mut self, address: u16, skipped: usize, count: usize) {
        if let Some(watch) = &mut self.watch {
            let text = self.memory.text(address);
            watch.read_letters(fingerprint_of_text(text), skipped..skipped + count);
        }
    }

    /// MID$ is about to take some letters from the string on top of the stack.
    #[cold]
    pub fn note_letters(&mut self, text: Value, skipped: usize, count: usize) {
        if let Some(watch) = &mut self.watch {
            let characters = &self.stack.characters;
            let text = &characters[characters.len() - text.characters()..];
            watch.read_letters(fingerprint_of_text(text), skipped..skipped + count);
        }
    }
}
