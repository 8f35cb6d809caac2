//! What each operator means for each type. An operation on constants is done at once, unless it is an error.

use super::reader::Parser;
use crate::pascal::model::{
    BOOLEAN, CHAR, EMPTY_SET, Expression, INTEGER, Kind, Node, Operator, REAL, Relation, STRING,
    Service, TypeId,
};
use crate::pascal::source::{Mistake, Result, Span};

pub const BRACKETS: &str = "Put each comparison in brackets, as in (a < b) AND (b < c).";

fn joined(node: Node, left: Expression, right: Expression, type_id: TypeId) -> Expression {
    let span = left.span.to(right.span);
    let constant = match (&node, &left.node, &right.node) {
        (Node::Binary(operator), &Node::Ordinal(a), &Node::Ordinal(b)) => {
            operator.apply(a, b).map(Node::Ordinal)
        }
        (Node::Binary(operator), Node::Real(a), Node::Real(b)) => {
            let real = match operator {
                Operator::Add => a + b,
                Operator::Subtract => a - b,
                Operator::Multiply => a * b,
                _ => a / b,
            };
            real.is_finite().then_some(Node::Real(real))
        }
        (Node::Both, Node::Ordinal(a), Node::Ordinal(b)) => Some(Node::Ordinal(a & b)),
        (Node::Either, Node::Ordinal(a), Node::Ordinal(b)) => Some(Node::Ordinal(a | b)),
        (Node::Compare(relation), Node::Ordinal(a), Node::Ordinal(b)) => {
            Some(Node::Ordinal(relation.holds(a, b).into()))
        }
        (Node::Compare(relation), Node::Real(a), Node::Real(b)) => {
            Some(Node::Ordinal(relation.holds(a, b).into()))
        }
        (Node::Service(Service::Concatenate), Node::Text(a), Node::Text(b))
            if a.len() + b.len() <= 255 =>
        {
            Some(Node::Text([&a[..], &b[..]].concat().into()))
        }
        (Node::Service(service), Node::Set(a), Node::Set(b)) => {
            let combined = |combine: fn(u32, u32) -> u32| {
                Node::Set(std::array::from_fn(|at| combine(a[at], b[at])))
            };
            service.on_sets().map(combined)
        }
        _ => None,
    };
    match constant {
        Some(constant) => Expression::leaf(constant, type_id, span),
        None => Expression::new(node, vec![left, right], type_id, span),
    }
}

impl Parser<'_> {
    pub fn operation(
        &mut self,
        written: &str,
        left: Expression,
        right: Expression,
    ) -> Result<Expression> {
        let operator = match written {
            "+" => Operator::Add,
            "-" => Operator::Subtract,
            "*" => Operator::Multiply,
            "/" | "DIV" => Operator::Divide,
            "MOD" => Operator::Modulo,
            "AND" => Operator::And,
            "OR" => Operator::Or,
            "xor" => Operator::Xor,
            "shl" => Operator::ShiftLeft,
            _ => Operator::ShiftRight,
        };
        let types = &self.model.types;
        let (hosts, is_a_symbol) = (
            [&left, &right].map(|side| types.host(side.type_id)),
            written.len() == 1,
        );
        let has_a_real = written == "/" || left.type_id == REAL || right.type_id == REAL;
        Ok(match (operator, hosts) {
            (Operator::And, [Some(BOOLEAN), Some(BOOLEAN)]) => {
                joined(Node::Both, left, right, BOOLEAN)
            }
            (Operator::Or, [Some(BOOLEAN), Some(BOOLEAN)]) => {
                joined(Node::Either, left, right, BOOLEAN)
            }
            (Operator::Xor, [Some(BOOLEAN), Some(BOOLEAN)]) => {
                joined(Node::Compare(Relation::Unequal), left, right, BOOLEAN)
            }
            (Operator::And | Operator::Or | Operator::Xor, _) if hosts != [Some(INTEGER); 2] => {
                let wrong = if hosts[0] == Some(BOOLEAN) {
                    &right
                } else {
                    &left
                };
                return Err(self
                    .wrong_type(wrong, &format!("a Boolean beside {written}"))
                    .advised(BRACKETS));
            }
            _ if is_a_symbol && has_a_real => joined(
                Node::Binary(operator),
                self.as_real(left)?,
                self.as_real(right)?,
                REAL,
            ),
            _ if is_a_symbol && matches!(types[left.type_id].kind, Kind::Set(_)) => {
                self.set_operation(operator, left, right)?
            }
            (Operator::Add, _) if self.is_textual(left.type_id) => {
                if hosts == [Some(CHAR), Some(INTEGER)] {
                    return Err(self
                        .wrong_type(&left, "a number")
                        .advised("Use ord and chr to count with characters."));
                }
                joined(
                    Node::Service(Service::Concatenate),
                    self.as_string(left)?,
                    self.as_string(right)?,
                    STRING,
                )
            }
            _ => {
                self.require_compatible(&left, INTEGER)?;
                self.require_compatible(&right, INTEGER)?;
                joined(Node::Binary(operator), left, right, INTEGER)
            }
        })
    }

    fn set_operation(
        &mut self,
        operator: Operator,
        left: Expression,
        right: Expression,
    ) -> Result<Expression> {
        self.require_compatible(&right, left.type_id)?;
        let service = match operator {
            Operator::Add => Service::Union,
            Operator::Subtract => Service::Difference,
            _ => Service::Intersection,
        };
        // Only a union can have members that its left side could not.
        let type_id = match self.model.types[right.type_id].kind {
            _ if left.type_id == EMPTY_SET => right.type_id,
            Kind::Set(Some(base)) if service == Service::Union && left.type_id != right.type_id => {
                self.set_of(self.model.types.host(base).unwrap_or(base))
            }
            _ => left.type_id,
        };
        Ok(joined(Node::Service(service), left, right, type_id))
    }

    pub fn negation(&mut self, operand: Expression, start: Span) -> Result<Expression> {
        let span = start.to(operand.span);
        match (self.model.types.host(operand.type_id), operand.ordinal()) {
            (Some(BOOLEAN), Some(value)) => {
                Ok(Expression::leaf(Node::Ordinal(1 - value), BOOLEAN, span))
            }
            (Some(BOOLEAN), None) => Ok(Expression::new(Node::Not, vec![operand], BOOLEAN, span)),
            (Some(INTEGER), _) => self.operation("xor", Expression::integer(-1, start), operand),
            _ => Err(self
                .wrong_type(&operand, "a Boolean after NOT")
                .advised("Put a comparison in brackets, as in NOT (a = b).")),
        }
    }

    pub fn comparison(
        &mut self,
        written: &str,
        left: Expression,
        right: Expression,
    ) -> Result<Expression> {
        let relation = match written {
            "=" => Relation::Equal,
            "<>" => Relation::Unequal,
            "<" => Relation::Less,
            "<=" => Relation::AtMost,
            ">" => Relation::Greater,
            ">=" => Relation::AtLeast,
            _ => return self.membership(left, right),
        };
        let (types, compare) = (&self.model.types, Node::Compare(relation));
        let is_equality = matches!(relation, Relation::Equal | Relation::Unequal);
        if left.type_id == REAL || right.type_id == REAL {
            return Ok(joined(
                compare,
                self.as_real(left)?,
                self.as_real(right)?,
                BOOLEAN,
            ));
        }
        let are_simple = types.is_simple(left.type_id) && types.is_simple(right.type_id);
        if self.is_textual(left.type_id) && self.is_textual(right.type_id) && !are_simple {
            let order = self.order_of_texts(left, right)?;
            let zero = Expression::integer(0, order.span);
            return Ok(joined(compare, order, zero, BOOLEAN));
        }
        self.require_compatible(&right, left.type_id)?;
        let span = left.span.to(right.span);
        let test = |service, left, right| {
            Expression::new(Node::Service(service), vec![left, right], BOOLEAN, span)
        };
        match (&types[left.type_id].kind, relation) {
            (Kind::Ordinal { .. }, _) => Ok(joined(compare, left, right, BOOLEAN)),
            (Kind::Pointer(_), _) if is_equality => Ok(joined(compare, left, right, BOOLEAN)),
            (Kind::Set(_), Relation::Equal) => Ok(test(Service::AreEqualSets, left, right)),
            (Kind::Set(_), Relation::Unequal) => {
                Ok(test(Service::AreEqualSets, left, right).inside(Node::Not, BOOLEAN))
            }
            (Kind::Set(_), Relation::AtMost) => Ok(test(Service::IsSubset, left, right)),
            (Kind::Set(_), Relation::AtLeast) => Ok(test(Service::IsSubset, right, left)),
            (kind, _) => {
                let message = format!(
                    "{written} cannot compare values of {}",
                    types.described(left.type_id)
                );
                Err(Mistake::new(span, message).advised(match kind {
                    Kind::Pointer(_) => "Pointers have only = and <>.",
                    Kind::Set(_) => "Sets have only =, <>, <= and >=.",
                    _ => "Compare their parts, one by one.",
                }))
            }
        }
    }

    /// An expression that is negative, 0 or positive as one text comes before, equals or follows another.
    fn order_of_texts(&self, left: Expression, right: Expression) -> Result<Expression> {
        let types = &self.model.types;
        let is_variable_string =
            |side: &Expression| !side.is_constant() && types.is_string(side.type_id);
        let fixed = [&left, &right]
            .into_iter()
            .find_map(|side| Some((side.type_id, types.fixed_length(side.type_id)?)));
        Ok(
            match fixed.filter(|_| !is_variable_string(&left) && !is_variable_string(&right)) {
                Some((array, length)) => {
                    let node = Node::Service(Service::CompareCharacters(length));
                    joined(
                        node,
                        self.converted(left, array)?,
                        self.converted(right, array)?,
                        INTEGER,
                    )
                }
                None => joined(
                    Node::Service(Service::CompareStrings),
                    self.as_string(left)?,
                    self.as_string(right)?,
                    INTEGER,
                ),
            },
        )
    }

    fn membership(&self, value: Expression, set: Expression) -> Result<Expression> {
        self.require_ordinal(&value)?;
        match self.model.types[set.type_id].kind {
            Kind::Set(base) => self.require_compatible(&value, base.unwrap_or(value.type_id))?,
            _ => {
                return Err(self
                    .wrong_type(&set, "a set")
                    .advised("A set is written in square brackets, as in [1, 3..5]."));
            }
        }
        Ok(joined(Node::IsMember, value, set, BOOLEAN))
    }
}
