//! Constants, the labels of a CASE, and Turbo Pascal's typed constants.

use super::reader::{Name, Parser};
use crate::pascal::model::{
    CHAR, Expression, Home, Interval, Kind, Node, Role, TypeId, VariableId,
};
use crate::pascal::source::{Mistake, Result, Span, TokenKind};
use crate::pascal::vm::cells_of_constant;
use std::collections::BTreeMap;

impl Parser<'_> {
    pub fn constant(&mut self) -> Result<Expression> {
        let value = self.expression()?;
        self.require_constant(value)
    }

    /// A constant that may be followed by `=`, as the last bound of a typed constant's type may.
    pub fn bound(&mut self) -> Result<Expression> {
        let value = self.simple_expression()?;
        self.require_constant(value)
    }

    fn require_constant(&self, value: Expression) -> Result<Expression> {
        let advice = match &value.node {
            _ if value.is_constant() => return Ok(value),
            Node::Checked(_) | Node::Binary(_)
                if value.operands.iter().all(Expression::is_constant) =>
            {
                "It is out of range, or it divides by zero."
            }
            _ => {
                "Its value must be known before the program runs, so it can use no variables, nor typed constants."
            }
        };
        Err(Mistake::new(
            value.span,
            format!(
                "Expected a constant, but found \"{}\"",
                self.quoted(value.span)
            ),
        )
        .advised(advice))
    }

    pub fn ordinal_constant(&mut self, type_id: TypeId) -> Result<(i32, Span)> {
        let value = self.constant()?;
        self.require_compatible(&value, type_id)?;
        Ok((value.ordinal().unwrap_or_default(), value.span))
    }

    /// `seen` has the first and the last value of each label so far, since none may be used twice.
    pub fn case_labels(
        &mut self,
        type_id: TypeId,
        seen: &mut BTreeMap<i32, i32>,
    ) -> Result<Vec<Interval>> {
        self.list(|parser| {
            let (low, start) = parser.ordinal_constant(type_id)?;
            let high = if parser.accept("..") {
                parser.ordinal_constant(type_id)?.0
            } else {
                low
            };
            let span = parser.since(start);
            if high < low {
                return Err(Mistake::new(span, "This range is empty")
                    .advised("The smaller value comes first."));
            } else if seen
                .range(..=high)
                .next_back()
                .is_some_and(|(_, &last)| last >= low)
            {
                return Err(Mistake::new(span, "This value has a label already")
                    .advised("A value can choose only one case."));
            }
            seen.insert(low, high);
            Ok(Interval::new(low, high))
        })
    }

    /// Makes a variable of the main program, and reads the value that it starts with.
    pub fn initialised_variable(
        &mut self,
        name: &Name,
        type_id: TypeId,
        role: Role,
    ) -> Result<VariableId> {
        let id = self.new_variable(name, type_id, role)?;
        let address = match self.model.variables[id].home {
            Home::Register(register) | Home::Reference(register) => register.into(),
            Home::Data(offset) => offset,
        };
        self.typed_value(type_id, address).map(|()| id)
    }

    fn typed_value(&mut self, type_id: TypeId, address: i32) -> Result<()> {
        match self.model.types[type_id].kind {
            Kind::Array { index, element } if self.is_at("(") => {
                self.array_value(index, element, address)
            }
            // Turbo Pascal fills any array of characters from a string, whatever its first subscript.
            Kind::Array {
                index,
                element: CHAR,
            } if let TokenKind::Text(text) = self.peek().clone()
                && text.len() as u64 == self.model.types.values(index).count() =>
            {
                self.advance();
                let cells = text.iter().map(|&code| i64::from(code));
                self.model.starting_cells.extend((address..).zip(cells));
                Ok(())
            }
            Kind::Record(_) => self.record_value(type_id, address),
            _ => {
                let value = self.constant()?;
                let value = self.converted(value, type_id)?;
                let value = self.require_constant(value)?;
                let cells = cells_of_constant(&value, &self.model.types[type_id]);
                self.model.starting_cells.extend((address..).zip(cells));
                Ok(())
            }
        }
    }

    fn array_value(&mut self, index: TypeId, element: TypeId, address: i32) -> Result<()> {
        let (count, cells) = (
            self.model.types.values(index).count(),
            self.model.types[element].cells,
        );
        self.advance();
        for place in 0..count {
            self.typed_value(element, address + (place as u32 * cells) as i32)?;
            let next = if place + 1 < count { "," } else { ")" };
            if !self.accept(next) {
                return Err(self.expected_with_advice(
                    &format!("\"{next}\""),
                    format!("The array needs exactly {count} values."),
                ));
            }
        }
        Ok(())
    }

    fn record_value(&mut self, type_id: TypeId, address: i32) -> Result<()> {
        let record = Expression::leaf(Node::Ordinal(0), type_id, self.expect("(")?);
        while self.is_at_name() {
            let field = self.named_field(&record)?;
            self.expect(":")?;
            if let Node::Part { offset, .. } = field.node {
                self.typed_value(field.type_id, address + offset as i32)?;
            }
            if !self.accept(";") {
                break;
            }
        }
        self.expect(")").map(drop)
    }
}
