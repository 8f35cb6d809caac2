//! The standard functions, and Turbo Pascal's casts.

use crate::pascal::model::{
    BOOLEAN, CHAR, Expression, Form, INPUT, INTEGER, Interval, Kind, NIL, Node, REAL, RealFunction,
    STRING, Service, TypeId, Unary,
};
use crate::pascal::parser::reader::{Name, Parser, Symbol, unsupported};
use crate::pascal::source::{Result, Span, TokenKind};

fn retyped(value: Expression, type_id: TypeId) -> Expression {
    match value.is_constant() {
        true => Expression { type_id, ..value },
        false => value.inside(Node::Retyped, type_id),
    }
}

/// A function of a constant is worked out at once, unless it is an error.
fn unary(function: Unary, value: Expression, type_id: TypeId) -> Expression {
    let whole = |real: f64| i32::try_from(real as i64).ok().map(Node::Ordinal);
    let constant = match (function, &value.node) {
        (Unary::Abs, &Node::Ordinal(value)) => value.checked_abs().map(Node::Ordinal),
        (Unary::Square, &Node::Ordinal(value)) => value.checked_mul(value).map(Node::Ordinal),
        (Unary::Abs, &Node::Real(value)) => Some(Node::Real(value.abs())),
        (Unary::SquareRoot, &Node::Real(value)) if value >= 0.0 => Some(Node::Real(value.sqrt())),
        (Unary::Trunc, &Node::Real(value)) => whole(value),
        (Unary::Round, &Node::Real(value)) => whole(value.round()),
        _ => None,
    };
    match constant {
        Some(constant) => Expression::leaf(constant, type_id, value.span),
        None => value.inside(Node::Unary(function), type_id),
    }
}

impl Parser<'_> {
    pub fn standard_function(&mut self, name: &Name) -> Result<Expression> {
        let service = |service, arguments, type_id| {
            Expression::new(Node::Service(service), arguments, type_id, name.span)
        };
        let value = match &*name.key {
            "eof" | "eoln" => {
                let file = self.some_arguments(name, 0..=1)?.pop();
                let file = file.unwrap_or_else(|| self.variable(INPUT, name.span));
                match &*name.key {
                    "eof" => self
                        .require_file(&file)
                        .map(|_| service(Service::Eof, vec![file], BOOLEAN))?,
                    _ => self
                        .require_text_file(&file)
                        .map(|()| service(Service::Eoln, vec![file], BOOLEAN))?,
                }
            }
            "random" => match self.some_arguments(name, 0..=1)?.pop() {
                Some(limit) => service(
                    Service::RandomBelow,
                    vec![self.converted(limit, INTEGER)?],
                    INTEGER,
                ),
                None => service(Service::RandomReal, Vec::new(), REAL),
            },
            "low" | "high" => self.limit(name)?,
            "copy" => {
                let [text, start, count] = self.arguments(name)?;
                let arguments = vec![
                    self.as_string(text)?,
                    self.converted(start, INTEGER)?,
                    self.converted(count, INTEGER)?,
                ];
                service(Service::Substring, arguments, STRING)
            }
            "pos" => {
                let [part, text] = self.arguments(name)?;
                service(
                    Service::Position,
                    vec![self.as_string(part)?, self.as_string(text)?],
                    INTEGER,
                )
            }
            "concat" => {
                let mut parts = self.some_arguments(name, 1..=50)?;
                let first = self.as_string(parts.remove(0))?;
                parts
                    .into_iter()
                    .try_fold(first, |text, part| self.operation("+", text, part))?
            }
            key => {
                let [argument] = self.arguments(name)?;
                self.function_of_one(key, argument, self.since(name.span))?
            }
        };
        Ok(Expression {
            span: self.since(name.span),
            ..value
        })
    }

    fn function_of_one(
        &mut self,
        key: &str,
        argument: Expression,
        span: Span,
    ) -> Result<Expression> {
        let service = |service, argument: Expression, type_id| {
            argument.inside(Node::Service(service), type_id)
        };
        let types = &self.model.types;
        Ok(match key {
            "abs" | "sqr" => {
                let function = if key == "abs" {
                    Unary::Abs
                } else {
                    Unary::Square
                };
                match types.host(argument.type_id) {
                    Some(INTEGER) => unary(function, argument, INTEGER),
                    _ => unary(function, self.as_real(argument)?, REAL),
                }
            }
            "sqrt" => unary(Unary::SquareRoot, self.as_real(argument)?, REAL),
            "trunc" => unary(Unary::Trunc, self.as_real(argument)?, INTEGER),
            "round" => unary(Unary::Round, self.as_real(argument)?, INTEGER),
            "ord" => self
                .require_ordinal(&argument)
                .map(|_| retyped(argument, INTEGER))?,
            "chr" => {
                self.require_compatible(&argument, INTEGER)?;
                retyped(self.within(argument, Interval::BYTE), CHAR)
            }
            "succ" => self.shifted(argument, "+", Expression::integer(1, span), span)?,
            "pred" => self.shifted(argument, "-", Expression::integer(1, span), span)?,
            "odd" => {
                self.require_compatible(&argument, INTEGER)?;
                retyped(
                    self.operation("AND", argument, Expression::integer(1, span))?,
                    BOOLEAN,
                )
            }
            "assigned" => self.comparison(
                "<>",
                Expression::leaf(Node::Ordinal(0), NIL, span),
                argument,
            )?,
            "length" => match (&argument.node, &types[argument.type_id].kind) {
                (Node::Text(text), _) => Expression::integer(text.len() as i32, span),
                (_, &Kind::Array { index, .. }) => {
                    Expression::integer(types.values(index).count() as i32, span)
                }
                _ => {
                    let first_cell = Node::cells_from(0);
                    retyped(self.as_string(argument)?.inside(first_cell, CHAR), INTEGER)
                }
            },
            "upcase" if types.host(argument.type_id) == Some(CHAR) => {
                unary(Unary::Upcase, argument, CHAR)
            }
            "upcase" | "uppercase" => {
                service(Service::UpperCase, self.as_string(argument)?, STRING)
            }
            "lowercase" if types.host(argument.type_id) == Some(CHAR) => {
                let text = service(Service::LowerCase, self.as_string(argument)?, STRING);
                self.element(text, Expression::integer(1, span))?
            }
            "lowercase" => service(Service::LowerCase, self.as_string(argument)?, STRING),
            "inttostr" => {
                let arguments = vec![
                    self.converted(argument, INTEGER)?,
                    Expression::integer(0, span),
                ];
                Expression::new(
                    Node::Service(Service::Format(Form::Ordinal(INTEGER))),
                    arguments,
                    STRING,
                    span,
                )
            }
            _ => {
                let function = match key {
                    "sin" => RealFunction::Sin,
                    "cos" => RealFunction::Cos,
                    "arctan" => RealFunction::Arctan,
                    "exp" => RealFunction::Exp,
                    "ln" => RealFunction::Ln,
                    "int" => RealFunction::Int,
                    _ => RealFunction::Frac,
                };
                service(Service::Real(function), self.as_real(argument)?, REAL)
            }
        })
    }

    /// The value that is some distance after or before another, in any ordinal type.
    pub fn shifted(
        &mut self,
        value: Expression,
        sign: &str,
        distance: Expression,
        span: Span,
    ) -> Result<Expression> {
        let host = self.require_ordinal(&value)?;
        let value = if host == INTEGER {
            value
        } else {
            retyped(value, INTEGER)
        };
        let distance = self.converted(distance, INTEGER)?;
        let moved = Expression {
            span,
            ..self.operation(sign, value, distance)?
        };
        Ok(self.as_ordinal(moved, host))
    }

    /// An integer as the value of another ordinal type that has that number.
    fn as_ordinal(&self, number: Expression, type_id: TypeId) -> Expression {
        match self.within(number, self.model.types.values(type_id)) {
            checked @ Expression {
                node: Node::Checked(_),
                ..
            } => Expression { type_id, ..checked },
            safe if safe.type_id == type_id => safe,
            safe => retyped(safe, type_id),
        }
    }

    /// `low` or `high`, of a type or a variable.
    fn limit(&mut self, name: &Name) -> Result<Expression> {
        self.expect("(")?;
        let start = self.next_span();
        let is_a_type = matches!(self.peek(), TokenKind::Name(key)
            if matches!(self.find(&Name { key: key.clone(), span: start }), Some(Symbol::Type(_))));
        let type_id = if is_a_type {
            self.named_type()?
        } else {
            self.expression()?.type_id
        };
        let types = &self.model.types;
        let (type_id, values) = match types[type_id].kind {
            Kind::Array { .. } | Kind::String { .. } => types.subscripts(type_id),
            Kind::Set(Some(base)) => (base, types.values(base)),
            _ => (
                self.require_ordinal_type(type_id, self.since(start))?,
                types.values(type_id),
            ),
        };
        let value = if &*name.key == "low" {
            values.low
        } else {
            values.high
        };
        Ok(Expression::leaf(
            Node::Ordinal(value),
            type_id,
            self.expect(")")?,
        ))
    }

    /// A cast to one of Turbo Pascal's small integers keeps the low bits. Any other must be in range.
    pub fn cast(&mut self, name: &Name, type_id: TypeId) -> Result<Expression> {
        let [value] = self.arguments(name)?;
        let (span, types) = (self.since(name.span), &self.model.types);
        let values = types.values(type_id);
        let cast = match types.host(type_id) {
            _ if type_id == REAL => self.as_real(value)?,
            Some(_) if value.type_id == REAL => {
                return Err(self
                    .wrong_type(&value, "an ordinal value")
                    .advised("Use trunc or round."));
            }
            Some(host @ (INTEGER | CHAR))
                if matches!(values.count(), 0x100 | 0x1_0000)
                    && matches!(values.low, 0 | -0x80 | -0x8000) =>
            {
                self.require_ordinal(&value)?;
                let flipped = self.operation(
                    "xor",
                    retyped(value, INTEGER),
                    Expression::integer(-values.low, span),
                )?;
                let masked = self.operation(
                    "AND",
                    flipped,
                    Expression::integer(values.count() as i32 - 1, span),
                )?;
                retyped(
                    self.operation("+", masked, Expression::integer(values.low, span))?,
                    host,
                )
            }
            Some(_) => {
                self.require_ordinal(&value)?;
                self.as_ordinal(retyped(value, INTEGER), type_id)
            }
            None => {
                let what = format!("A cast to {} is", self.spelling(name));
                return Err(unsupported(span, &what, "Only ordinal values can be cast."));
            }
        };
        Ok(match cast.is_variable() {
            true => Expression::new(Node::Retyped, vec![cast], type_id, span),
            false => Expression { span, ..cast },
        })
    }
}
