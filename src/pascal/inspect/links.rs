//! Follows a program's pointers, to find its lists and trees.

use super::values::written;
use super::variables::View;
use crate::debug::LinkedVariable;
use crate::pascal::model::{Role, TypeId};
use crate::pascal::vm::Heap;

const MOST_VARIABLES: usize = 300;
/// No more of one variable's pointers than this are followed.
const MOST_POINTERS: usize = 12;
const MOST_VALUES_IN_A_LABEL: usize = 12;

impl View<'_> {
    /// The address of each pointer in a variable, and of what it points to unless that is nothing.
    fn pointers_in(&self, address: i32, type_id: TypeId) -> Vec<(i32, Option<i32>)> {
        let (memory, mut pointers) = (&self.state.memory, Vec::new());
        self.code
            .model
            .types
            .visit_pointers(type_id, 0, &mut |offset, _| {
                let (address, cell) =
                    (address + offset as i32, memory.get(address + offset as i32));
                pointers.push((address, memory.is_good(cell).then_some(cell as i32)));
                pointers.len() < MOST_POINTERS
            });
        pointers
    }

    /// What a variable holds besides its pointers.
    fn label(&self, address: i32, type_id: TypeId) -> String {
        let mut values = Vec::new();
        self.visit_parts(address, type_id, &mut |address, part| {
            values.extend(
                (!self.code.model.types[part].has_a_pointer).then(|| self.value(address, part)),
            );
            values.len() < MOST_VALUES_IN_A_LABEL
        });
        values.extend((!self.has_parts(type_id)).then(|| self.value(address, type_id)));
        Vec::from_iter(
            values
                .iter()
                .map(|value| written(value).trim_matches('\'').trim_end().to_string()),
        )
        .join(",")
    }

    /// The names of the pointers in the main program and the innermost call, and the variables that those and
    /// the other calls point to.
    fn roots(&self) -> Vec<(Option<String>, i32)> {
        let (model, mut roots) = (&self.code.model, Vec::new());
        for frame in Vec::from_iter(self.frames()).into_iter().rev() {
            let is_named = frame.address == 0 || frame.address == self.state.frame;
            for &id in &model.routines[frame.routine].variables {
                let (variable, start) = (&model.variables[id], self.address_of(id, frame));
                for (address, target) in self.pointers_in(start, variable.type_id) {
                    let name = || match model.types.is_simple(variable.type_id) {
                        true => variable.name.clone(),
                        false => self.name_of(address, None).0,
                    };
                    roots.extend(target.map(|target| {
                        (
                            (is_named && variable.role != Role::Hidden).then(name),
                            target,
                        )
                    }));
                }
            }
        }
        roots
    }

    pub fn linked_variables(&self) -> Vec<LinkedVariable> {
        let (roots, mut addresses, mut found) = (self.roots(), Vec::new(), Vec::new());
        let number_of = |address| {
            self.state
                .heap
                .place_around(address)
                .map_or(0, |(number, _)| number)
        };
        let mut waiting = std::collections::VecDeque::from_iter(roots.iter().map(|root| root.1));
        while let Some(address) = waiting.pop_front().filter(|_| found.len() < MOST_VARIABLES) {
            if addresses.contains(&address) {
                continue;
            }
            addresses.push(address);
            let type_id = Heap::type_at(&self.state.memory, address);
            let (places, targets): (Vec<_>, Vec<_>) =
                self.pointers_in(address, type_id).into_iter().unzip();
            let is_dangling = |&link: &usize| {
                targets[link].is_none() && self.state.memory.integer(places[link]) != 0
            };
            waiting.extend(targets.iter().flatten());
            found.push(LinkedVariable {
                index: number_of(address),
                label: self.label(address, type_id),
                dangling: (0..targets.len()).filter(is_dangling).collect(),
                links: targets
                    .into_iter()
                    .map(|target| target.map(number_of))
                    .collect(),
                pointers: roots
                    .iter()
                    .filter(|root| root.1 == address)
                    .filter_map(|root| root.0.clone())
                    .collect(),
            });
        }
        found
    }
}
