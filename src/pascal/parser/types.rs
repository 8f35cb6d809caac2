//! Reads the description of a type.

use super::names::too_large;
use super::reader::{DEEPEST_NESTING, Name, Parser, Symbol, too_deep, unsupported};
use crate::pascal::model::{
    Expression, INTEGER, Interval, Kind, MOST_CELLS, Node, SET_CELLS, STRING, TypeId,
};
use crate::pascal::source::{Mistake, Result, Span, TokenKind};

impl Parser<'_> {
    pub fn type_denoter(&mut self) -> Result<TypeId> {
        self.nested(|parser| {
            let start = parser.next_span();
            if parser.accept("PACKED") {
                return parser.structured_type(start);
            }
            match parser.peek() {
                TokenKind::Fixed("ARRAY" | "RECORD" | "SET" | "FILE") => parser.structured_type(start),
                TokenKind::Fixed("(") if parser.is_at_enumeration() => parser.enumeration(),
                TokenKind::Fixed("^") => parser.pointer_type(),
                TokenKind::Fixed("PROCEDURE" | "FUNCTION") => Err(unsupported(
                    start,
                    "Procedural types are",
                    "Write the routine's heading among the parameters, as in PROCEDURE plot(FUNCTION f(x: real): real).",
                )),
                TokenKind::Name(_) if !parser.is_at_subrange() => parser.named_type(),
                TokenKind::Fixed(fixed) if !"(+-".contains(fixed) => Err(parser.expected("a type")),
                _ => parser.subrange(),
            }
        })
    }

    fn is_at_enumeration(&self) -> bool {
        matches!(
            self.peek_at(2),
            TokenKind::Fixed("," | ")") | TokenKind::Name(_)
        )
    }

    fn is_at_subrange(&self) -> bool {
        let TokenKind::Name(key) = self.peek() else {
            return false;
        };
        let symbol = self.find(&Name {
            key: key.clone(),
            span: self.next_span(),
        });
        match symbol {
            Some(Symbol::Constant(_)) => true,
            Some(Symbol::StandardFunction) => *self.peek_at(1) == TokenKind::Fixed("("),
            _ => *self.peek_at(1) == TokenKind::Fixed(".."),
        }
    }

    pub fn type_called(&self, name: &Name) -> Result<TypeId> {
        match self.look_up(name)? {
            Symbol::Type(type_id) => Ok(type_id),
            other => Err(self.misused(name, &other, "a type")),
        }
    }

    pub fn named_type(&mut self) -> Result<TypeId> {
        let name = self.name()?;
        let type_id = self.type_called(&name)?;
        if type_id != STRING || !self.accept("[") {
            return Ok(type_id);
        }
        let (capacity, span) = self.ordinal_constant(INTEGER)?;
        self.expect("]")?;
        match u8::try_from(capacity) {
            Ok(capacity @ 1..) => Ok(self
                .model
                .types
                .add(Kind::String { capacity }, 1 + u32::from(capacity))),
            _ => Err(Mistake::new(
                span,
                "A string has room for 1 to 255 characters",
            )),
        }
    }

    pub fn ordinal_type(&mut self) -> Result<TypeId> {
        let start = self.next_span();
        let type_id = self.type_denoter()?;
        self.require_ordinal_type(type_id, self.since(start))
            .map(|_| type_id)
    }

    /// Returns the type's host.
    pub fn require_ordinal_type(&self, type_id: TypeId, span: Span) -> Result<TypeId> {
        self.model.types.host(type_id).ok_or_else(|| {
            let found = self.model.types.described(type_id);
            Mistake::new(span, format!("Expected an ordinal type, but this is {found}"))
                .advised("The ordinal types are integer, char, boolean, enumerations, and parts of those such as 1..8.")
        })
    }

    fn enumeration(&mut self) -> Result<TypeId> {
        self.advance();
        let names = self.list(Self::name)?;
        self.expect(")")?;
        let (host, values) = (
            self.model.types.next_id(),
            Interval::new(0, names.len() as i32 - 1),
        );
        self.model.types.add(Kind::Ordinal { host, values }, 1);
        for (value, name) in (0..).zip(&names) {
            let spelling = self.spelling(name);
            self.model.types.get_mut(host).value_names.push(spelling);
            self.declare(
                name,
                Symbol::Constant(Expression::leaf(Node::Ordinal(value), host, name.span)),
            )?;
        }
        Ok(host)
    }

    fn subrange(&mut self) -> Result<TypeId> {
        let first = self.bound()?;
        if !self.accept("..") {
            return Err(self.expected_with_advice("\"..\"", "A range is written as in 1..10."));
        }
        let (host, last) = (
            self.require_ordinal_type(first.type_id, first.span)?,
            self.bound()?,
        );
        self.require_compatible(&last, host)?;
        match (first.ordinal(), last.ordinal()) {
            (Some(low), Some(high)) if low <= high => {
                Ok(self.add_subrange(host, Interval::new(low, high)))
            }
            _ => Err(
                Mistake::new(first.span.to(last.span), "This range is empty")
                    .advised("The smaller value comes first."),
            ),
        }
    }

    pub fn add_subrange(&mut self, host: TypeId, values: Interval) -> TypeId {
        self.model.types.add(Kind::Ordinal { host, values }, 1)
    }

    fn pointer_type(&mut self) -> Result<TypeId> {
        self.advance();
        let (name, type_id) = (self.name()?, self.model.types.add(Kind::Pointer(None), 1));
        self.open_pointers.push((type_id, name));
        Ok(type_id)
    }

    pub fn close_pointers(&mut self) -> Result<()> {
        for (pointer, name) in std::mem::take(&mut self.open_pointers) {
            self.model.types.get_mut(pointer).kind = Kind::Pointer(Some(self.type_called(&name)?));
        }
        Ok(())
    }

    /// Packing changes nothing here, so it is only read.
    fn structured_type(&mut self, start: Span) -> Result<TypeId> {
        if self.accept("ARRAY") {
            self.array_type(start)
        } else if self.accept("RECORD") {
            self.record_type(start)
        } else if self.accept("SET") {
            self.set_type()
        } else if self.accept("FILE") {
            self.file_type(start)
        } else {
            Err(self.expected("ARRAY, RECORD, SET or FILE"))
        }
    }

    pub fn add_structure(&mut self, kind: Kind, cells: u64, start: Span) -> Result<TypeId> {
        if cells > MOST_CELLS.into() {
            return Err(too_large(self.since(start)));
        }
        let type_id = self.model.types.add(kind, cells as u32);
        match self.model.types[type_id].height > DEEPEST_NESTING {
            true => Err(too_deep(start)),
            false => Ok(type_id),
        }
    }

    fn array_type(&mut self, start: Span) -> Result<TypeId> {
        if self.is_at("OF") {
            return Err(unsupported(
                start,
                "Dynamic arrays are",
                "Give the array bounds, as in ARRAY [1..100] OF integer.",
            ));
        }
        self.expect("[")?;
        let indices = self.list(Self::ordinal_type)?;
        self.expect("]")?;
        self.expect("OF")?;
        let mut element = self.type_denoter()?;
        for index in indices.into_iter().rev() {
            let types = &self.model.types;
            let cells = types.values(index).count() * u64::from(types[element].cells);
            element = self.add_structure(Kind::Array { index, element }, cells, start)?;
        }
        Ok(element)
    }

    fn set_type(&mut self) -> Result<TypeId> {
        self.expect("OF")?;
        let (start, base) = (self.next_span(), self.ordinal_type()?);
        if !Interval::BYTE.covers(self.model.types.values(base)) {
            return Err(
                Mistake::new(self.since(start), "A set's members must lie within 0..255")
                    .advised("For more, use an array of Booleans."),
            );
        }
        Ok(self.set_of(base))
    }

    pub fn set_of(&mut self, base: TypeId) -> TypeId {
        self.model
            .types
            .add(Kind::Set(Some(base)), SET_CELLS as u32)
    }

    fn file_type(&mut self, start: Span) -> Result<TypeId> {
        if !self.accept("OF") {
            return Err(unsupported(
                start,
                "Untyped files are",
                "Write text, or FILE OF and a type.",
            ));
        }
        let component = self.type_denoter()?;
        if self.model.types[component].has_a_file {
            return Err(Mistake::new(
                self.since(start),
                "A file cannot have files in it",
            ));
        }
        self.add_structure(
            Kind::File(component),
            1 + u64::from(self.model.types[component].cells),
            start,
        )
    }
}
