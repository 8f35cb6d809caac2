//! Works out expressions. A value that is too large for a register is given by its address.

use super::frame::Compiler;
use super::places::Purpose;
use crate::pascal::model::{Expression, Node, Operator, REAL, Register, Unary, ZERO};
use crate::pascal::vm::{Address, Op, Wrapping, cell_of_real};

/// An integer as another times a constant.
fn as_multiple(expression: &Expression) -> Option<(&Expression, i32)> {
    let (Node::Binary(Operator::Multiply), [left, right]) =
        (&expression.node, &expression.operands[..])
    else {
        return None;
    };
    let with_factor = |other, factor: &Expression| Some((other, factor.ordinal()?));
    with_factor(left, right).or(with_factor(right, left))
}

impl Compiler<'_> {
    /// Returns the register that has the value, which is `wanted` if that is given. Only the last op writes to
    /// that, so it may be a variable that the expression uses.
    pub fn value(&mut self, expression: &Expression, wanted: Option<Register>) -> Register {
        let (operands, first) = (&expression.operands[..], self.free_register);
        let subject = (expression.span, expression.type_id);
        match expression.node {
            Node::Ordinal(0) if wanted.is_none() => ZERO,
            Node::Ordinal(value) => {
                self.finish(expression, first, wanted, |to| Op::Integer { to, value })
            }
            Node::Real(real) => {
                let cell = cell_of_real(real);
                self.finish(expression, first, wanted, |to| Op::Constant {
                    to,
                    halves: [cell as u32, (cell >> 32) as u32],
                })
            }
            Node::Address => {
                let place = self.place(&operands[0], Purpose::Writing);
                self.address(place, first, wanted)
            }
            Node::Retyped => self.value(&operands[0], wanted),
            Node::Checked(allowed) => {
                let value = self.value(&operands[0], wanted);
                self.out.emit_about(
                    Op::Check {
                        value,
                        allowed: Wrapping::inside(allowed),
                    },
                    subject,
                );
                value
            }
            Node::Unary(function) => {
                let from = self.value(&operands[0], None);
                self.finish(expression, first, wanted, |to| {
                    match (function, expression.type_id == REAL) {
                        (Unary::Abs, false) => Op::Abs { to, from },
                        (Unary::Square, false) => Op::Multiply {
                            to,
                            left: from,
                            right: from,
                        },
                        _ => Op::Function { function, to, from },
                    }
                })
            }
            Node::Binary(operator) => self.arithmetic(operator, expression, wanted),
            Node::Compare(_) | Node::Not | Node::Both | Node::Either | Node::IsMember => {
                self.truth(expression, wanted)
            }
            Node::Closure(routine) => self.closure(routine, wanted),
            Node::Call(callee) => self.call(callee, expression, wanted),
            Node::Service(service) => self.service(service, expression, wanted),
            _ => {
                let place = self.place_to_read(expression);
                match self.model.types.is_simple(expression.type_id) {
                    true => self.load(place, first, wanted),
                    false => self.address(place, first, wanted),
                }
            }
        }
    }

    /// Emits an expression's last op, whose operands are in the registers from `first` on.
    fn finish(
        &mut self,
        expression: &Expression,
        first: Register,
        wanted: Option<Register>,
        op: impl FnOnce(Register) -> Op,
    ) -> Register {
        let to = self.result_register(first, wanted);
        self.out
            .emit_about(op(to), (expression.span, expression.type_id));
        to
    }

    /// Works out some values in consecutive registers, from the first that is free.
    pub fn in_a_row(&mut self, values: &[Expression]) {
        for value in values {
            let to = self.new_register();
            let next = self.free_register;
            self.value(value, Some(to));
            self.free_register = next;
        }
    }

    fn arithmetic(
        &mut self,
        operator: Operator,
        expression: &Expression,
        wanted: Option<Register>,
    ) -> Register {
        if let Some(result) = self.with_a_constant(operator, expression, wanted) {
            return result;
        }
        let first = self.free_register;
        let [left, right] = [0, 1].map(|side| self.value(&expression.operands[side], None));
        self.finish(expression, first, wanted, |to| {
            match (operator, expression.type_id == REAL) {
                (Operator::Add, false) => Op::Add { to, left, right },
                (Operator::Subtract, false) => Op::Subtract { to, left, right },
                (Operator::Multiply, false) => Op::Multiply { to, left, right },
                (_, false) => Op::Integers {
                    operator,
                    to,
                    left,
                    right,
                },
                (Operator::Add, true) => Op::AddReals { to, left, right },
                (Operator::Subtract, true) => Op::SubtractReals { to, left, right },
                (Operator::Multiply, true) => Op::MultiplyReals { to, left, right },
                (_, true) => Op::DivideReals { to, left, right },
            }
        })
    }

    /// Uses an op that has an integer constant in it, if there is one for the purpose.
    fn with_a_constant(
        &mut self,
        operator: Operator,
        expression: &Expression,
        wanted: Option<Register>,
    ) -> Option<Register> {
        let (mut left, mut right, first) = (
            &expression.operands[0],
            &expression.operands[1],
            self.free_register,
        );
        if operator == Operator::Add && left.is_constant() {
            (left, right) = (right, left);
        }
        let signed = |value: i32| match operator {
            Operator::Add => Some(value),
            Operator::Subtract => value.checked_neg(),
            _ => None,
        };
        Some(match (operator, right.ordinal()) {
            _ if let Some((other, factor)) = as_multiple(expression) => {
                let right = self.value(other, None);
                self.finish(expression, first, wanted, |to| Op::AddMultiple {
                    to,
                    left: ZERO,
                    right,
                    factor,
                })
            }
            (Operator::Divide | Operator::Modulo, Some(divisor @ 1..)) => {
                let (left, divisor) = (self.value(left, None), divisor as u32);
                self.finish(expression, first, wanted, |to| match operator {
                    Operator::Divide => Op::DivideByConstant { to, left, divisor },
                    _ => Op::ModuloConstant { to, left, divisor },
                })
            }
            (_, Some(constant)) => {
                let (value, left) = (signed(constant)?, self.value(left, None));
                self.finish(expression, first, wanted, |to| Op::AddConstant {
                    to,
                    left,
                    value,
                })
            }
            (_, None) => {
                let (other, factor) = as_multiple(right).unwrap_or((right, 1));
                if operator != Operator::Add || factor == 1 && !matches!(other.node, Node::Element)
                {
                    return None;
                }
                let left = self.value(left, None);
                self.add_multiple(left, (other, factor), expression, first, wanted)
            }
        })
    }

    fn add_multiple(
        &mut self,
        left: Register,
        (other, factor): (&Expression, i32),
        sum: &Expression,
        first: Register,
        wanted: Option<Register>,
    ) -> Register {
        let right = if other.is_variable() {
            let (free, place) = (self.free_register, self.place_to_read(other));
            if let (
                Address::Element {
                    base,
                    offset,
                    index,
                    bounds,
                },
                Ok(factor),
            ) = (place.address, factor.try_into())
            {
                let to = self.result_register(first, wanted);
                self.out.emit_about(
                    Op::AddElement {
                        to,
                        left,
                        factor,
                        base,
                        index,
                        offset,
                        bounds,
                    },
                    place.subject,
                );
                return to;
            }
            self.load(place, free, None)
        } else {
            self.value(other, None)
        };
        self.finish(sum, first, wanted, |to| Op::AddMultiple {
            to,
            left,
            right,
            factor,
        })
    }

    /// A condition as a value.
    fn truth(&mut self, condition: &Expression, wanted: Option<Register>) -> Register {
        let (first, fails, end) = (
            self.free_register,
            self.out.new_label(),
            self.out.new_label(),
        );
        self.branch(condition, false, fails);
        let to = self.result_register(first, wanted);
        self.out.emit(Op::IntegerAndJump {
            to,
            value: 1,
            target: end,
        });
        self.out.put(fails);
        self.out.emit(Op::Integer { to, value: 0 });
        self.out.put(end);
        to
    }
}
