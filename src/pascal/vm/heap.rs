//! The variables that `new` makes.
//!
//! Two cells come before each: its type, and a copy of the pointer to it. A pointer's top half
//! counts how often the place has been used, so one that was disposed of stays bad when the place is used again.

use super::memory::{Memory, UNSET};
use crate::pascal::model::TypeId;
use rustc_hash::FxHashMap;

pub const MOST_HEAP_CELLS: usize = 4_000_000;
const HEADER_CELLS: usize = 2;

#[derive(Clone, Default)]
pub struct Heap {
    /// The address of every place that has been made, in the order of their numbers. So they fall.
    places: Vec<i32>,
    /// The last pointer to each place that is free, by its type.
    free: FxHashMap<TypeId, Vec<i64>>,
}

impl Heap {
    pub fn footprint(&self) -> usize {
        12 * self.places.len()
    }

    /// Returns the pointer, or `None` if the heap is full. `stack_cells` is how far the stack reaches.
    pub fn allocate(
        &mut self,
        memory: &mut Memory,
        (type_id, cells): (TypeId, u32),
        stack_cells: usize,
    ) -> Option<i64> {
        let pointer = match self.free.get_mut(&type_id).and_then(Vec::pop) {
            Some(old) => old.wrapping_add(1 << 32),
            None => {
                let needed = cells as usize + HEADER_CELLS;
                if memory.heap_cells + needed > MOST_HEAP_CELLS {
                    return None;
                }
                memory.make_room(stack_cells, needed);
                memory.heap_cells += needed;
                let address = HEADER_CELLS as i32 - memory.heap_cells as i32;
                memory.set(address - 2, type_id.0.into());
                self.places.push(address);
                i64::from(address as u32)
            }
        };
        memory.set(pointer as i32 - 1, pointer);
        memory.set_cells(pointer as i32, (0..cells).map(|_| UNSET));
        Some(pointer)
    }

    pub fn release(&mut self, memory: &mut Memory, pointer: i64) {
        let type_id = Self::type_at(memory, pointer as i32);
        memory.set((pointer as i32).wrapping_sub(1), 0);
        self.free.entry(type_id).or_default().push(pointer);
    }

    pub fn type_at(memory: &Memory, address: i32) -> TypeId {
        TypeId(memory.get(address - 2) as u32)
    }

    /// The number and the address of the place that an address is in. Only the heap's addresses are negative.
    pub fn place_around(&self, address: i32) -> Option<(u32, i32)> {
        let number = self.places.partition_point(|&place| place > address);
        Some((
            number as u32,
            *self.places.get(number).filter(|_| address < 0)?,
        ))
    }
}
