//! Finds variables, and the strings, sets and other large values that are worked out in memory.

use super::assembler::Subject;
use super::frame::{Compiler, Place};
use crate::pascal::model::{
    Expression, FRAME, Guard, Home, Interval, MAIN, Node, Register, RoutineId, SET_CELLS, Service,
    VariableId, ZERO,
};
use crate::pascal::vm::{Access, Address, Note, Op, Wrapping, cells_of_constant};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Reading,
    /// A variant's field may be written before its tag is, as many programs do.
    Writing,
}

pub fn access(place: Place, variable: &Expression) -> Access {
    Access {
        address: place.address,
        type_id: variable.type_id,
        is_plain: matches!(place.address, Address::Register(_)),
    }
}

impl Compiler<'_> {
    /// The place of something whose value is about to be used.
    pub fn place_to_read(&mut self, expression: &Expression) -> Place {
        let place = self.place(expression, Purpose::Reading);
        if expression.is_variable() {
            self.out.note(Note::Read(access(place, expression)));
        }
        place
    }

    pub fn place(&mut self, expression: &Expression, purpose: Purpose) -> Place {
        let (operands, types) = (&expression.operands[..], &self.model.types);
        let in_memory = |base, offset| Address::Memory { base, offset };
        let address = match &expression.node {
            &Node::Variable(id) => self.variable_address(id),
            Node::Held { number, .. } => return self.held[number],
            Node::Retyped => return self.place_to_read(&operands[0]),
            Node::Element => return self.element(expression, purpose),
            Node::Part { offset, guards, .. } => {
                let record = self.place(&operands[0], purpose);
                let guards = if purpose == Purpose::Reading {
                    &guards[..]
                } else {
                    &[]
                };
                return self.part(
                    record,
                    *offset,
                    guards,
                    (expression.span, expression.type_id),
                );
            }
            Node::Target => Address::Field {
                pointer: self.value(&operands[0], None),
                offset: 0,
            },
            Node::Buffer => in_memory(self.service(Service::Buffer, expression, None), 0),
            Node::Text(text) => {
                let is_an_array = !types.is_string(expression.type_id);
                let cells = [text.len().min(255) as u8]
                    .iter()
                    .chain(&text[..])
                    .map(|&code| code.into())
                    .collect();
                in_memory(
                    ZERO,
                    self.address_of_constant(cells) + i32::from(is_an_array),
                )
            }
            Node::Set(_) => in_memory(
                ZERO,
                self.address_of_constant(cells_of_constant(expression, &types[expression.type_id])),
            ),
            Node::SetOf => in_memory(FRAME, self.set_of(operands)),
            _ => in_memory(self.value(expression, None), 0),
        };
        Place {
            address,
            subject: (expression.span, expression.type_id),
        }
    }

    /// The register that has the address of the frame of this routine, or of one that it is inside.
    pub fn frame_of(&mut self, owner: RoutineId) -> Register {
        let (mut routine, mut frame, first) = (self.out.routine, FRAME, self.free_register);
        while routine != owner {
            let Some(link) = self.model.routines[routine]
                .outer_frame()
                .filter(|_| owner != MAIN)
            else {
                return ZERO;
            };
            frame = self.register_in(frame, link, first);
            routine = self.model.routines[routine].parent;
        }
        frame
    }

    /// One of the present frame's registers, with what a register of some frame holds.
    fn register_in(
        &mut self,
        frame: Register,
        register: Register,
        first_free: Register,
    ) -> Register {
        if frame == FRAME {
            return register;
        }
        let to = self.result_register(first_free, None);
        self.out.emit(Op::Load {
            to,
            base: frame,
            offset: register.into(),
        });
        to
    }

    pub fn variable_address(&mut self, id: VariableId) -> Address {
        let (variable, first) = (&self.model.variables[id], self.free_register);
        match (variable.home, self.frame_of(variable.owner)) {
            (Home::Register(register), FRAME) => Address::Register(register),
            (Home::Register(register), base) => Address::Memory {
                base,
                offset: register.into(),
            },
            (Home::Data(offset), base) => Address::Memory { base, offset },
            (Home::Reference(register), frame) => Address::Memory {
                base: self.register_in(frame, register, first),
                offset: 0,
            },
        }
    }

    pub fn part(
        &mut self,
        mut record: Place,
        distance: u32,
        guards: &[Guard],
        subject: Subject,
    ) -> Place {
        for Guard { tag_offset, labels } in guards {
            let low = labels.iter().map(|label| label.low).min().unwrap_or(0);
            // A variant whose labels are too far apart for the op goes unchecked.
            if labels
                .iter()
                .all(|label| label.high.abs_diff(low) < u32::BITS)
            {
                let labels = labels
                    .iter()
                    .flat_map(|label| label.low..=label.high)
                    .fold(0, |bits, label| bits | 1 << (label - low));
                let (base, offset) = self.checked(record);
                record.address = Address::Memory { base, offset };
                self.out.emit_about(
                    Op::CheckTag {
                        base,
                        offset: offset + *tag_offset as i32,
                        low,
                        labels,
                    },
                    subject,
                );
            }
        }
        if let Address::Memory { offset, .. }
        | Address::Field { offset, .. }
        | Address::Element { offset, .. }
        | Address::Square { offset, .. } = &mut record.address
        {
            *offset += distance as i32;
        }
        record
    }

    /// Makes any checks that a place still needs, and gives its base and its offset.
    pub fn checked(&mut self, Place { address, subject }: Place) -> (Register, i32) {
        match address {
            Address::Register(register) => (FRAME, register.into()),
            Address::Memory { base, offset } => (base, offset),
            Address::Element {
                base,
                offset,
                index,
                bounds,
            } => {
                let to = self.new_register();
                self.out.emit_about(
                    Op::ElementAddress {
                        to,
                        base,
                        index,
                        offset,
                        bounds,
                        stride: 1,
                    },
                    subject,
                );
                (to, 0)
            }
            Address::Square { base, offset, grid } => {
                let to = self.new_register();
                self.out.emit_about(
                    Op::SquareAddress {
                        to,
                        base,
                        offset,
                        grid,
                    },
                    subject,
                );
                (to, 0)
            }
            Address::Field { pointer, offset } => {
                self.out.emit_about(Op::Follow { pointer }, subject);
                (pointer, offset)
            }
        }
    }

    /// Puts a place's address in a register. The registers from `first` on are then free, apart from that.
    pub fn address(&mut self, place: Place, first: Register, wanted: Option<Register>) -> Register {
        let (left, value) = self.checked(place);
        // A pointer's own register will not do, since the pointer could be changed.
        if value == 0 && !matches!(place.address, Address::Field { .. }) && wanted.is_none() {
            return left;
        }
        let to = self.result_register(first, wanted);
        self.out.emit(Op::AddConstant { to, left, value });
        to
    }

    pub fn load(
        &mut self,
        Place { address, subject }: Place,
        first: Register,
        wanted: Option<Register>,
    ) -> Register {
        if let Address::Register(register) = address {
            return self.moved(register, wanted);
        }
        let to = self.result_register(first, wanted);
        let op = match address {
            Address::Register(from) => Op::Move { to, from },
            Address::Memory { base, offset } => Op::Load { to, base, offset },
            Address::Field { pointer, offset } => Op::LoadField {
                to,
                pointer,
                offset,
            },
            Address::Element {
                base,
                offset,
                index,
                bounds,
            } => Op::LoadElement {
                to,
                base,
                index,
                offset,
                bounds,
            },
            Address::Square { base, offset, grid } => Op::LoadSquare {
                to,
                base,
                offset,
                grid,
            },
        };
        self.out.emit_about(op, subject);
        to
    }

    pub fn store(&mut self, from: Register, place: Place) {
        let op = match place.address {
            Address::Register(to) => Op::Move { to, from },
            Address::Element {
                base,
                offset,
                index,
                bounds,
            } => Op::StoreElement {
                from,
                base,
                index,
                offset,
                bounds,
            },
            Address::Square { base, offset, grid } => Op::StoreSquare {
                from,
                base,
                offset,
                grid,
            },
            Address::Memory { .. } | Address::Field { .. } => {
                let (base, offset) = self.checked(place);
                Op::Store { from, base, offset }
            }
        };
        self.out.emit_about(op, place.subject);
    }

    /// Works out a value that is to be a member of a set.
    pub fn member(&mut self, member: &Expression, allowed: Interval) -> Register {
        let value = self.value(member, None);
        self.out.emit_about(
            Op::Check {
                value,
                allowed: Wrapping::inside(allowed),
            },
            (member.span, member.type_id),
        );
        value
    }

    /// Makes a set in the frame, and returns its offset.
    fn set_of(&mut self, parts: &[Expression]) -> i32 {
        let (offset, first) = (self.scratch(SET_CELLS as u32), self.free_register);
        let (from, to) = (self.value(&parts[0], None), self.new_register());
        self.out.emit(Op::AddConstant {
            to,
            left: FRAME,
            value: offset,
        });
        self.out.emit(Op::Copy {
            to,
            from,
            cells: SET_CELLS as u32,
        });
        for part in &parts[1..] {
            self.free_register = first;
            if let Node::Range = part.node {
                let to = self.new_register();
                self.out.emit(Op::AddConstant {
                    to,
                    left: FRAME,
                    value: offset,
                });
                self.in_a_row(&part.operands);
                self.out.emit_about(
                    Op::Service {
                        service: Service::IncludeRange,
                        first,
                    },
                    (part.span, part.type_id),
                );
            } else {
                let member = self.member(part, Interval::BYTE);
                self.out.emit(Op::SetMember {
                    member,
                    base: FRAME,
                    offset,
                    is_in: true,
                });
            }
        }
        self.free_register = first;
        offset
    }
}
