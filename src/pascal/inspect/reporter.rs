//! Tells the watch what each note means. A record or an array is reported as each of its smallest parts.

use super::variables::View;
use crate::debug::{Array, Element, InspectedValue, Location, Place, Test, Watch};
use crate::pascal::model::{Home, MAIN, TypeId};
use crate::pascal::vm::{Access, Note};
use rustc_hash::FxHashMap;

/// No more parts of one variable than this are reported.
const MOST_PARTS: usize = 200;

pub struct Reporter<'a> {
    pub view: View<'a>,
    pub watch: &'a mut Watch,
    pub old_values: &'a mut FxHashMap<i32, Vec<InspectedValue>>,
}

/// A part of a variable: where the watch is told that it is, and its type.
type Leaf = (Place, TypeId);

impl View<'_> {
    /// A letter of a string that is an element is reported as the whole string.
    fn leaf(&self, address: i32, type_id: TypeId, is_plain: bool) -> Leaf {
        let (element, address, type_id) = match self.state.heap.place_around(address) {
            _ if is_plain => (None, address, type_id),
            Some((index, _)) => (
                Some(Element {
                    array: Array::LINKED,
                    index,
                }),
                address,
                type_id,
            ),
            None => self
                .element_around(address)
                .map_or((None, address, type_id), |(element, address, type_id)| {
                    (Some(element), address, type_id)
                }),
        };
        (
            Place {
                location: address as Location,
                element,
            },
            type_id,
        )
    }

    /// Returns whether it has come to them all.
    fn visit_leaves(
        &self,
        address: i32,
        type_id: TypeId,
        budget: &mut usize,
        visit: &mut dyn FnMut(i32, TypeId),
    ) -> bool {
        if *budget == 0 {
            return false;
        }
        *budget -= 1;
        if !self.has_parts(type_id) {
            visit(address, type_id);
        }
        self.visit_parts(address, type_id, &mut |address, part| {
            self.visit_leaves(address, part, budget, visit)
        })
    }

    fn value_of(&self, (place, type_id): Leaf) -> InspectedValue {
        self.value(place.location as i32, type_id)
    }
}

impl Reporter<'_> {
    pub fn report(&mut self, note: &Note) {
        let view = self.view;
        match *note {
            Note::Step(statement, _) => self.watch.begin(statement),
            Note::Read(access) => self.each_leaf(access, |watch, leaf| {
                let value = view.value_of(leaf);
                if matches!(value, InspectedValue::Unset) && !view.has_parts(access.type_id) {
                    watch.step.unset.get_or_insert(leaf.0.location);
                }
                watch.read(leaf.0, || value.fingerprint());
            }),
            Note::Writing(access) => {
                let mut values = Vec::new();
                self.each_leaf(access, |_, leaf| values.push(view.value_of(leaf)));
                self.old_values.extend(
                    view.state
                        .resolve(access.address)
                        .map(|address| (address, values)),
                );
            }
            Note::Written(access) => {
                let mut old = self.take_old_values(access).into_iter();
                self.each_leaf(access, |watch, leaf| {
                    watch.write(
                        leaf.0,
                        &old.next().unwrap_or(InspectedValue::Unset),
                        &view.value_of(leaf),
                    )
                });
            }
            Note::LoopEnded(access) => {
                self.take_old_values(access);
                self.watch.step.finished_loop = view
                    .state
                    .resolve(access.address)
                    .map(|address| address as Location);
            }
            Note::Test { text, holds } => {
                self.watch.step.test = Some(Test {
                    text: text.start..text.end,
                    holds,
                })
            }
            Note::Entered => self.enter(),
            Note::Left(result) => {
                let value = result.map(|(register, type_id)| {
                    match view.code.model.types.is_simple(type_id) {
                        true => view.value(view.state.frame + i32::from(register), type_id),
                        false => view.value(view.state.register(register) as i32, type_id),
                    }
                });
                self.watch.leave(value);
            }
            Note::Skip => {}
        }
    }

    fn take_old_values(&mut self, access: Access) -> Vec<InspectedValue> {
        let address = self.view.state.resolve(access.address);
        address
            .and_then(|address| self.old_values.remove(&address))
            .unwrap_or_default()
    }

    fn each_leaf(&mut self, access: Access, mut report: impl FnMut(&mut Watch, Leaf)) {
        // With a bad subscript or pointer there is nothing to report, and the next op will fail.
        let Some(address) = self.view.state.resolve(access.address) else {
            return;
        };
        let mut visit = |address, type_id| {
            report(
                self.watch,
                self.view.leaf(address, type_id, access.is_plain),
            )
        };
        if !self
            .view
            .visit_leaves(address, access.type_id, &mut { MOST_PARTS }, &mut visit)
        {
            self.watch.distrust_open_calls();
        }
    }

    fn enter(&mut self) {
        let (view, model) = (self.view, &self.view.code.model);
        let frame = view.frames().next().expect("a call is open");
        let routine = &model.routines[frame.routine];
        let parameters = &routine.variables[..routine.signature.parameters.len()];
        // An inner routine of a recursion looks at other variables each time, though they have the same names.
        let has_moved =
            routine.parent != MAIN && self.watch.tree.routines.deepest(routine.parent as u32) > 1;
        let peek = |location: Location| match has_moved {
            true => u64::MAX,
            false => view
                .value(location as i32, view.type_at(location as i32))
                .fingerprint(),
        };
        self.watch.enter(
            frame.routine as u32,
            parameters
                .iter()
                .map(|&id| view.argument(id, frame))
                .collect(),
            peek,
        );
        for &id in routine
            .variables
            .iter()
            .filter(|&&id| !matches!(model.variables[id].home, Home::Reference(_)))
        {
            let mut declare = |address, _| self.watch.declare_owned(address as Location);
            view.visit_leaves(
                view.address_of(id, frame),
                model.variables[id].type_id,
                &mut { MOST_PARTS },
                &mut declare,
            );
        }
    }
}
