//! Finds the variable that is at an address, and lists those of each frame.

use super::atlas::Atlas;
use crate::debug::{InspectedValue, OpenCall, Variable};
use crate::pascal::model::{CHAR, Home, INTEGER, Kind, MAIN, Role, RoutineId, TypeId, VariableId};
use crate::pascal::vm::{Code, Frame, Heap, State};

const LONGEST_ARGUMENT: usize = 20;

/// A recursion may be 100,000 calls deep, so only this many of the innermost are looked into.
const FRAMES_IN_VIEW: usize = 500;
const MAIN_FRAME: Frame = Frame {
    address: 0,
    routine: MAIN,
};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub code: &'a Code,
    pub atlas: &'a Atlas,
    pub state: &'a State,
}

impl View<'_> {
    /// The innermost frames, and last the main program's.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        let calls = self
            .state
            .frames(self.code)
            .take(FRAMES_IN_VIEW.min(self.state.depth() as usize));
        calls.chain([MAIN_FRAME])
    }

    pub fn innermost_frame_of(&self, routine: RoutineId) -> Option<Frame> {
        match routine {
            MAIN => Some(MAIN_FRAME),
            _ => self.frames().find(|frame| frame.routine == routine),
        }
    }

    /// A VAR parameter's address is that of the variable that it stands for.
    pub fn address_of(&self, id: VariableId, frame: Frame) -> i32 {
        match self.code.model.variables[id].home {
            Home::Register(register) => frame.address + i32::from(register),
            Home::Data(offset) => frame.address + offset,
            Home::Reference(register) => self
                .state
                .memory
                .integer(frame.address + i32::from(register)),
        }
    }

    /// The declared variable that an address is in, and where that starts.
    pub fn variable_around(&self, address: i32) -> Option<(VariableId, i32)> {
        let (model, entries) = (&self.code.model, &self.code.entries);
        let frame = match address < self.code.static_cells as i32 {
            true => MAIN_FRAME,
            false => self.frames().find(|frame| {
                frame.address - entries[frame.routine].data_cells as i32 <= address
            })?,
        };
        let variables = &self.atlas.frames[frame.routine];
        let &(offset, id) = variables
            [..variables.partition_point(|variable| frame.address + variable.0 <= address)]
            .last()?;
        let start = frame.address + offset;
        (address.abs_diff(start) < model.types[model.variables[id].type_id].cells)
            .then_some((id, start))
    }

    /// The name and the type of what is at an address: the part that has a given type, or else the smallest.
    /// The variables that `new` has made are numbered, as in `#3.next`.
    pub fn name_of(&self, address: i32, wanted: Option<TypeId>) -> (String, TypeId) {
        let (model, types) = (&self.code.model, &self.code.model.types);
        let (mut name, mut start, mut type_id) = match self.state.heap.place_around(address) {
            Some((number, start)) => (
                format!("#{}", number + 1),
                start,
                Heap::type_at(&self.state.memory, start),
            ),
            None if let Some((id, start)) = self.variable_around(address) => (
                model.variables[id].name.clone(),
                start,
                model.variables[id].type_id,
            ),
            None => return ("a variable".into(), wanted.unwrap_or(INTEGER)),
        };
        while (start, Some(type_id)) != (address, wanted) {
            let distance = address.abs_diff(start);
            let (offset, part) = match &types[type_id].kind {
                &Kind::Array { index, element } => {
                    let (place, stride) = (distance / types[element].cells, types[element].cells);
                    let subscript =
                        types.written(index, types.values(index).low.wrapping_add_unsigned(place));
                    name = name
                        .strip_suffix(']')
                        .map_or(format!("{name}["), |open| format!("{open},"))
                        + &subscript
                        + "]";
                    (place * stride, element)
                }
                Kind::Record(record) => {
                    let fields = record.fields.iter().filter(|field| {
                        (field.offset..field.offset + types[field.type_id].cells)
                            .contains(&distance)
                    });
                    let Some(field) = fields.min_by_key(|field| !self.is_active(start, field))
                    else {
                        break;
                    };
                    name += &format!(".{}", field.name);
                    (field.offset, field.type_id)
                }
                Kind::String { .. } if distance > 0 => {
                    name += &format!("[{distance}]");
                    (distance, CHAR)
                }
                &Kind::File(component) if distance > 0 => {
                    name.push('^');
                    (1, component)
                }
                _ => break,
            };
            (start, type_id) = (start + offset as i32, part);
        }
        (name, type_id)
    }

    /// The type of the smallest thing that is at an address.
    pub fn type_at(&self, address: i32) -> TypeId {
        let simple = self
            .variable_around(address)
            .map(|(id, _)| self.code.model.variables[id].type_id)
            .filter(|&whole| self.code.model.types.is_simple(whole));
        simple
            .or_else(|| Some(self.element_around(address)?.2))
            .unwrap_or_else(|| self.name_of(address, None).1)
    }

    pub fn variable_at(&self, address: i32) -> Variable {
        let (name, type_id) = self.name_of(address, None);
        Variable {
            name,
            value: self.value(address, type_id),
        }
    }

    /// An argument as a call is written with it. One for a VAR parameter is the name of its variable.
    pub fn argument(&self, id: VariableId, frame: Frame) -> InspectedValue {
        let (parameter, address) = (&self.code.model.variables[id], self.address_of(id, frame));
        match (parameter.home, parameter.role) {
            (Home::Reference(_), Role::Parameter) => InspectedValue::described(
                self.name_of(address, Some(parameter.type_id)).0,
                false,
                [address],
            ),
            _ => match self.value(address, parameter.type_id) {
                // A whole board would hide the other arguments.
                InspectedValue::Described(value)
                    if self.has_parts(parameter.type_id) && value.text.len() > LONGEST_ARGUMENT =>
                {
                    let cells = self
                        .state
                        .memory
                        .cells(address, self.code.model.types[parameter.type_id].cells);
                    InspectedValue::described("(..)".into(), false, cells)
                }
                value => value,
            },
        }
    }

    /// The variables of a frame that are worth listing. Arrays have pictures, and files have nothing to show.
    fn listed(&self, ids: &[VariableId], frame: Frame) -> Vec<Variable> {
        let (model, types) = (&self.code.model, &self.code.model.types);
        let listed = |&id: &VariableId| {
            let (variable, address) = (&model.variables[id], self.address_of(id, frame));
            let is_an_array = matches!(types[variable.type_id].kind, Kind::Array { .. })
                && types.fixed_length(variable.type_id).is_none();
            if variable.role == Role::Hidden || is_an_array || types[variable.type_id].has_a_file {
                return None;
            }
            let (name, value) = (&variable.name, self.value(address, variable.type_id));
            let name = match (variable.home, variable.role) {
                (_, Role::Result) if matches!(value, InspectedValue::Unset) => return None,
                (Home::Reference(_), Role::Parameter) => format!(
                    "{name}->{}",
                    self.name_of(address, Some(variable.type_id)).0
                ),
                _ => name.clone(),
            };
            Some(Variable { name, value })
        };
        ids.iter().filter_map(listed).collect()
    }

    pub fn globals(&self) -> Vec<Variable> {
        self.listed(&self.code.model.routines[MAIN].variables, MAIN_FRAME)
    }

    pub fn open_calls(&self) -> Vec<OpenCall> {
        let call = |(depth, frame): (usize, Frame)| {
            let routine = &self.code.model.routines[frame.routine];
            let (parameters, locals) = match depth < FRAMES_IN_VIEW {
                true => routine
                    .variables
                    .split_at(routine.signature.parameters.len()),
                false => Default::default(),
            };
            OpenCall {
                routine: frame.routine as u32,
                arguments: parameters
                    .iter()
                    .map(|&id| self.argument(id, frame))
                    .collect(),
                parameters: self.listed(parameters, frame),
                locals: self.listed(locals, frame),
            }
        };
        let mut calls = Vec::from_iter(
            self.state
                .frames(self.code)
                .take(self.state.depth() as usize)
                .enumerate()
                .map(call),
        );
        calls.reverse();
        calls
    }
}
