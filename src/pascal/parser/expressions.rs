//! Reads expressions and variables.

use super::names::likeliest;
use super::reader::{Name, Parser, Symbol, unsupported};
use crate::pascal::model::{
    BOOLEAN, CHAR, EMPTY_SET, Expression, Home, INTEGER, Interval, Kind, Members, NIL, Node, REAL,
    STRING, SubscriptUse, TypeId,
};
use crate::pascal::source::{Mistake, Result, Span, TokenKind};

/// A long sum is as many expressions deep as it has terms.
const TALLEST_EXPRESSION: usize = 300;

const RELATIONS: &[&str] = &["=", "<>", "<", "<=", ">", ">=", "IN"];
const ADDING: &[&str] = &["+", "-", "OR", "xor"];
const MULTIPLYING: &[&str] = &["*", "/", "DIV", "MOD", "AND", "shl", "shr"];

fn limited(expression: Expression) -> Result<Expression> {
    match expression.height > TALLEST_EXPRESSION {
        true => Err(Mistake::new(
            expression.span,
            format!("This has more than {TALLEST_EXPRESSION} operations in a row"),
        )
        .advised("Give some of it a name of its own.")),
        false => Ok(expression),
    }
}

impl Parser<'_> {
    fn operator(&mut self, operators: &[&'static str]) -> Option<&'static str> {
        operators
            .iter()
            .copied()
            .find(|operator| self.accept(operator) || self.accept_word(operator))
    }

    pub fn expression(&mut self) -> Result<Expression> {
        self.nested(|parser| {
            let left = parser.simple_expression()?;
            let Some(relation) = parser.operator(RELATIONS) else {
                return Ok(left);
            };
            let right = parser.simple_expression()?;
            if RELATIONS.iter().any(|relation| parser.is_at(relation)) {
                return Err(parser.expected_with_advice(
                    "the end of the comparison",
                    super::operators::BRACKETS,
                ));
            }
            parser.comparison(relation, left, right)
        })
    }

    pub fn condition(&mut self) -> Result<Expression> {
        let condition = self.expression()?;
        if self.is_at(":=") {
            return Err(self
                .expected_with_advice("a comparison", "A comparison is written with a plain =."));
        }
        self.require_compatible(&condition, BOOLEAN)
            .map(|()| condition)
    }

    /// A sign at the start applies to the whole of the first term, so `-7 MOD 3` is `-(7 MOD 3)`.
    pub fn simple_expression(&mut self) -> Result<Expression> {
        let mut left = self.signed(Self::term)?;
        while let Some(operator) = self.operator(ADDING) {
            let right = self.term()?;
            left = limited(self.operation(operator, left, right)?)?;
        }
        Ok(left)
    }

    fn signed(&mut self, read: fn(&mut Self) -> Result<Expression>) -> Result<Expression> {
        let start = self.next_span();
        match self.operator(&["+", "-"]) {
            Some("-") if *self.peek() == TokenKind::Integer(1 << 31) => {
                Ok(Expression::integer(i32::MIN, start.to(self.advance())))
            }
            Some(sign) => {
                let (zero, value) = (Expression::integer(0, start), self.nested(read)?);
                self.operation(sign, zero, value)
            }
            None => read(self),
        }
    }

    fn term(&mut self) -> Result<Expression> {
        let mut left = self.factor()?;
        while let Some(operator) = self.operator(MULTIPLYING) {
            if operator == "*" && self.is_at("*") {
                return Err(unsupported(
                    self.next_span(),
                    "The power operator is",
                    "Use sqr, a loop, or exp(y * ln(x)).",
                ));
            }
            let right = self.factor()?;
            left = limited(self.operation(operator, left, right)?)?;
        }
        Ok(left)
    }

    fn factor(&mut self) -> Result<Expression> {
        let start = self.next_span();
        let (node, type_id) = match self.peek().clone() {
            TokenKind::Integer(integer) => match i32::try_from(integer) {
                Ok(integer) => (Node::Ordinal(integer), INTEGER),
                Err(_) => {
                    return Err(Mistake::new(start, "This integer is too large").advised(
                        "The largest is maxint, 2147483647. With .0 after it, it would be a real.",
                    ));
                }
            },
            TokenKind::Real(real) => (Node::Real(real), REAL),
            TokenKind::Text(text) if text.len() == 1 => (Node::Ordinal(text[0].into()), CHAR),
            TokenKind::Text(text) => (Node::Text(text), STRING),
            TokenKind::Fixed("NIL") => (Node::Ordinal(0), NIL),
            TokenKind::Name(_) => {
                let name = self.name()?;
                let value = self.named_value(&name)?;
                return self.selectors(value);
            }
            TokenKind::Fixed("NOT") => {
                self.advance();
                let operand = self.nested(Self::factor)?;
                return self.negation(operand, start);
            }
            TokenKind::Fixed("+" | "-") => return self.signed(Self::factor),
            TokenKind::Fixed("(") => return self.bracketed(),
            TokenKind::Fixed("[") => return self.set_constructor(),
            _ => return Err(self.no_value()),
        };
        Ok(Expression::leaf(node, type_id, self.advance()))
    }

    fn no_value(&self) -> Box<Mistake> {
        match self.peek() {
            TokenKind::Fixed("^") if self.quoted(self.next_span()) == "@" => unsupported(
                self.next_span(),
                "The address operator @ is",
                "A pointer is made by new.",
            ),
            TokenKind::Fixed("=") if self.follows("=") => {
                self.expected_with_advice("a value", "A comparison has only one =.")
            }
            TokenKind::Fixed("<" | ">") if self.follows("=") => {
                self.expected_with_advice("a value", "Write <= or >=, with the = second.")
            }
            TokenKind::Fixed(".") => self
                .expected_with_advice("a value", "A real has a digit before its point, as in 0.5."),
            _ => self.expected_with_advice(
                "a value",
                "Something is missing here: a number, a string or a name.",
            ),
        }
    }

    fn bracketed(&mut self) -> Result<Expression> {
        let (start, value) = (self.advance(), self.expression()?);
        let span = start.to(self.expect(")")?);
        // A variable in brackets is only a value.
        Ok(match (value.is_variable(), value.type_id) {
            (true, type_id) => Expression::new(Node::Retyped, vec![value], type_id, span),
            (false, _) => Expression { span, ..value },
        })
    }

    fn named_value(&mut self, name: &Name) -> Result<Expression> {
        match self.look_up(name)? {
            Symbol::Constant(value) | Symbol::Field(value) => Ok(Expression {
                span: name.span,
                ..value
            }),
            Symbol::Variable(id) => match self.model.types[self.model.variables[id].type_id].kind {
                Kind::Routine(_) => self.function_call(name, Symbol::Variable(id)),
                _ => Ok(self.variable(id, name.span)),
            },
            // Free Pascal reads the result like this. In the standard it is a call that lacks its arguments.
            Symbol::Routine(id)
                if !self.is_at("(")
                    && !self.model.routines[id].signature.parameters.is_empty()
                    && self.open_result(id).is_some() =>
            {
                let advice = format!(
                    "{} here is a call, and needs its arguments. To read the result so far, use the name result.",
                    self.spelling(name)
                );
                Err(self.expected_with_advice("\"(\"", advice))
            }
            routine @ Symbol::Routine(_) => self.function_call(name, routine),
            Symbol::StandardFunction => self.standard_function(name),
            Symbol::Type(type_id) if self.is_at("(") => self.cast(name, type_id),
            other => Err(self.misused(name, &other, "a value")),
        }
    }

    /// Reads any subscripts, fields and arrows that follow a value.
    pub fn selectors(&mut self, mut value: Expression) -> Result<Expression> {
        let start = value.span;
        loop {
            if self.accept("[") {
                for subscript in self.list(Self::expression)? {
                    value = limited(self.element(value, subscript)?)?;
                    value.span = self.since(start);
                }
                self.expect("]")?;
            } else if self.is_at(".") && matches!(self.peek_at(1), TokenKind::Name(_)) {
                self.advance();
                value = self.named_field(&value)?;
            } else if self.accept("^") {
                value = self.target_of(value)?;
            } else if self.is_at("(")
                && matches!(self.model.types[value.type_id].kind, Kind::Array { .. })
            {
                return self.expect("[").map(|_| value);
            } else {
                return Ok(value);
            }
            value.span = self.since(start);
            value = limited(value)?;
        }
    }

    pub fn element(&mut self, array: Expression, subscript: Expression) -> Result<Expression> {
        let element = match self.model.types[array.type_id].kind {
            Kind::Array { element, .. } => element,
            Kind::String { .. } => CHAR,
            _ => {
                return Err(self
                    .wrong_type(&array, "an array")
                    .advised("There may be a subscript too many."));
            }
        };
        self.require_compatible(&subscript, self.model.types.subscripts(array.type_id).0)?;
        self.note_subscript(&array, &subscript);
        let span = array.span;
        Ok(Expression::new(
            Node::Element,
            vec![array, subscript],
            element,
            span,
        ))
    }

    /// Remembers which variables index which arrays, for the X-ray's picture.
    fn note_subscript(&mut self, mut array: &Expression, mut subscript: &Expression) {
        let mut dimension = 0;
        while let Node::Element = array.node {
            (array, dimension) = (&array.operands[0], dimension + 1);
        }
        let mut is_nearly_all = true;
        while let (Node::Binary(_), [left, right]) = (&subscript.node, &subscript.operands[..]) {
            is_nearly_all &= right.is_constant() && subscript.is_a_sum();
            subscript = left;
        }
        if let Node::Variable(variable) = subscript.node {
            let is_direct =
                |&id: &usize| !matches!(self.model.variables[id].home, Home::Reference(_));
            self.model.subscript_uses.insert(SubscriptUse {
                routine: self.routine(),
                dimension,
                variable,
                array: (array.type_id.0, array.whole_variable().filter(is_direct)),
                is_nearly_all,
            });
        }
    }

    pub fn named_field(&mut self, record: &Expression) -> Result<Expression> {
        let name = self.name()?;
        match &self.model.types[record.type_id].kind {
            Kind::Record(layout) => self.field(record, &name).ok_or_else(|| {
                let (whole, field) = (
                    self.model.types.described(record.type_id),
                    self.spelling(&name),
                );
                let mistake =
                    Mistake::new(name.span, format!("There is no field {field} in {whole}"));
                match likeliest(&name.key, layout.fields.iter().map(|field| &*field.name)) {
                    Some(other) => mistake.advised(format!("Is it a slip for {other}?")),
                    None => mistake,
                }
            }),
            Kind::Pointer(_) => Err(self
                .wrong_type(record, "a record")
                .advised("Put ^ before the dot, to follow the pointer.")),
            _ => Err(self
                .wrong_type(record, "a record")
                .advised("A full stop may have been typed for a semicolon or a comma.")),
        }
    }

    pub fn target_of(&self, value: Expression) -> Result<Expression> {
        match self.model.types[value.type_id].kind {
            Kind::Pointer(Some(target)) => Ok(value.inside(Node::Target, target)),
            Kind::File(component) => Ok(value.inside(Node::Buffer, component)),
            _ => Err(self
                .wrong_type(&value, "a pointer")
                .advised("^ follows a pointer. For a power, use sqr or a loop.")),
        }
    }

    fn set_constructor(&mut self) -> Result<Expression> {
        let start = self.advance();
        let (mut members, mut others, mut host) = (Members::default(), Vec::new(), None);
        let ranges = if self.is_at("]") {
            Vec::new()
        } else {
            self.list(|parser| parser.member(&mut host))?
        };
        for (first, last) in ranges {
            let (low, high) = (first.ordinal(), last.as_ref().unwrap_or(&first).ordinal());
            match (low.zip(high), last) {
                (Some((low, high)), _)
                    if low > high || Interval::BYTE.covers(Interval::new(low, high)) =>
                {
                    (low..=high)
                        .for_each(|member| members[member as usize / 32] |= 1 << (member % 32))
                }
                (_, Some(last)) => {
                    let (type_id, span) = (first.type_id, first.span.to(last.span));
                    others.push(Expression::new(
                        Node::Range,
                        vec![first, last],
                        type_id,
                        span,
                    ))
                }
                (_, None) => others.push(first),
            }
        }
        let span: Span = start.to(self.expect("]")?);
        let type_id = host.map_or(EMPTY_SET, |host| self.set_of(host));
        let constant = Expression::leaf(Node::Set(members), type_id, span);
        if others.is_empty() {
            return Ok(constant);
        }
        others.insert(0, constant);
        Ok(Expression::new(Node::SetOf, others, type_id, span))
    }

    /// A member of a set, or the first and the last of some. `host` is the type of those before it.
    fn member(&mut self, host: &mut Option<TypeId>) -> Result<(Expression, Option<Expression>)> {
        let first = self.expression()?;
        let host = *host.get_or_insert(self.require_ordinal(&first)?);
        let last = if self.accept("..") {
            Some(self.expression()?)
        } else {
            None
        };
        for value in [&first].into_iter().chain(&last) {
            self.require_compatible(value, host)?;
        }
        Ok((first, last))
    }
}
