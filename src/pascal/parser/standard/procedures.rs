//! The standard procedures that have nothing to do with files. Each that changes a variable is an assignment.

use crate::pascal::model::{
    Action, BOOLEAN, CHAR, Expression, INTEGER, Interval, Kind, Node, REAL, STRING, Service, TypeId,
};
use crate::pascal::parser::reader::{Name, Parser, unsupported};
use crate::pascal::source::{Mistake, Result, Span};

fn service(
    service: Service,
    arguments: Vec<Expression>,
    type_id: TypeId,
    span: Span,
) -> Expression {
    Expression::new(Node::Service(service), arguments, type_id, span)
}

impl Parser<'_> {
    pub fn standard_procedure(&mut self, name: &Name) -> Result<Action> {
        let number = |value| Expression::integer(value, name.span);
        match &*name.key {
            "new" | "dispose" => self.new_or_dispose(name),
            "pack" => self.arguments(name).and_then(|[whole, start, part]| {
                let slice = self.slice(whole, start, &part)?;
                self.assignment(part, slice)
            }),
            "unpack" => self.arguments(name).and_then(|[part, whole, start]| {
                let slice = self.slice(whole, start, &part)?;
                self.assignment(slice, part)
            }),
            key @ ("inc" | "dec") => {
                let mut arguments = self.some_arguments(name, 1..=2)?;
                let (target, distance) =
                    (arguments.remove(0), arguments.pop().unwrap_or(number(1)));
                let (sign, span) = (if key == "inc" { "+" } else { "-" }, self.since(name.span));
                self.update(target, |parser, old| {
                    parser.shifted(old, sign, distance, span)
                })
            }
            key @ ("break" | "continue") => {
                let [] = self.arguments(name)?;
                match key {
                    _ if self.loops.is_empty() => Err(Mistake::new(
                        name.span,
                        format!("{key} is not inside a loop"),
                    )),
                    "break" => Ok(Action::Break),
                    _ => Ok(Action::Continue),
                }
            }
            "exit" => self.exit(name),
            "halt" => {
                let code = self.some_arguments(name, 0..=1)?.pop().unwrap_or(number(0));
                Ok(self
                    .perform(
                        Service::Halt,
                        vec![self.converted(code, INTEGER)?],
                        self.since(name.span),
                    )
                    .action)
            }
            "randomize" => self.arguments(name).map(|[]| {
                self.perform(Service::Randomize, Vec::new(), name.span)
                    .action
            }),
            key @ ("include" | "exclude") => {
                let [set, member] = self.arguments(name)?;
                let host = self.require_ordinal(&member)?;
                let empty = Expression::leaf(
                    Node::Set(Default::default()),
                    self.set_of(host),
                    member.span,
                );
                let (type_id, span) = (empty.type_id, member.span);
                let one = Expression::new(Node::SetOf, vec![empty, member], type_id, span);
                self.update(set, |parser, old| {
                    parser.operation(if key == "include" { "+" } else { "-" }, old, one)
                })
            }
            "insert" => {
                let [part, text, start] = self.arguments(name)?;
                let rest = [self.as_string(part)?, self.converted(start, INTEGER)?];
                self.edit_string(Service::Inserted, text, rest)
            }
            "delete" => {
                let [text, start, count] = self.arguments(name)?;
                let rest = [
                    self.converted(start, INTEGER)?,
                    self.converted(count, INTEGER)?,
                ];
                self.edit_string(Service::Deleted, text, rest)
            }
            "str" => {
                self.expect("(")?;
                let value = self.expression()?;
                let (form, arguments) = self.formatted(value)?;
                self.expect(",")?;
                let target = self.expression()?;
                let span = name.span.to(self.expect(")")?);
                self.assignment(
                    target,
                    service(Service::Format(form), arguments, STRING, span),
                )
            }
            "val" => self.val(name),
            "fillchar" => self.fillchar(name),
            _ => self.file_procedure(name),
        }
    }

    fn exit(&mut self, name: &Name) -> Result<Action> {
        let (value, routine) = (self.some_arguments(name, 0..=1)?.pop(), self.routine());
        match (value, self.model.routines[routine].result) {
            (None, _) => Ok(Action::Exit),
            (Some(value), Some(result)) => {
                let assignment = self.assignment(self.variable(result, name.span), value)?;
                Ok(Action::Sequence(vec![
                    assignment.into(),
                    Action::Exit.into(),
                ]))
            }
            (Some(value), None) => Err(Mistake::new(
                value.span,
                "Only a function's exit takes a value",
            )),
        }
    }

    /// Every variable has room for its largest variant, so the constants that name one only set its tags.
    fn new_or_dispose(&mut self, name: &Name) -> Result<Action> {
        let mut tags = self.some_arguments(name, 1..=usize::MAX)?;
        let (pointer, span, types) = (tags.remove(0), self.since(name.span), &self.model.types);
        let Kind::Pointer(Some(target)) = types[pointer.type_id].kind else {
            return Err(self.wrong_type(&pointer, "a pointer"));
        };
        let mut part = match &types[target].kind {
            Kind::Record(record) => record.variant_part.as_ref(),
            _ => None,
        };
        let mut tag_fields = Vec::new();
        for tag in tags {
            let is_chosen = |labels: &[Interval]| {
                labels
                    .iter()
                    .any(|label| tag.ordinal().is_some_and(|tag| label.contains(tag)))
            };
            let unknown = || {
                Mistake::new(
                    tag.span,
                    "Expected the label of one of the record's variants",
                )
            };
            let choices = part
                .filter(|part| types.are_compatible(tag.type_id, part.tag_type))
                .ok_or_else(unknown)?;
            let (_, inner) = choices
                .variants
                .iter()
                .find(|(labels, _)| is_chosen(labels))
                .ok_or_else(unknown)?;
            tag_fields.extend(
                choices
                    .tag_offset
                    .map(|offset| (offset, choices.tag_type, tag)),
            );
            part = inner.as_ref();
        }
        if &*name.key == "dispose" {
            return Ok(self.perform(Service::Dispose, vec![pointer], span).action);
        }
        let made = service(Service::New(target), Vec::new(), pointer.type_id, span);
        if tag_fields.is_empty() {
            return self.assignment(pointer, made);
        }
        self.require_changeable(&pointer)?;
        self.holding(pointer, |parser, pointer| {
            let mut statements = vec![parser.assignment(pointer.clone(), made)?.into()];
            for (offset, tag_type, tag) in tag_fields {
                let field = Node::Part {
                    offset,
                    is_tag: true,
                    guards: [].into(),
                };
                let field = parser.target_of(pointer.clone())?.inside(field, tag_type);
                statements.push(parser.assignment(field, tag)?.into());
            }
            Ok(Action::Sequence(statements))
        })
    }

    /// The elements of an array from some subscript on, as a variable of another array's type.
    fn slice(
        &mut self,
        whole: Expression,
        start: Expression,
        like: &Expression,
    ) -> Result<Expression> {
        let types = &self.model.types;
        let parts = |array: &Expression| match types[array.type_id].kind {
            Kind::Array { index, element } => Ok((types.values(index), element)),
            _ => Err(self.wrong_type(array, "an array")),
        };
        let ((bounds, element), (wanted, other)) = (parts(&whole)?, parts(like)?);
        if element != other || wanted.count() > bounds.count() {
            return Err(Mistake::new(
                like.span,
                "The packed array must have elements of the same type as the other, and no more of them",
            ));
        }
        self.require_ordinal(&start)?;
        let start = self.within(
            start,
            Interval::new(bounds.low, bounds.high - (wanted.count() as i32 - 1)),
        );
        let cells = Node::cells_from(0);
        Ok(self.element(whole, start)?.inside(cells, like.type_id))
    }

    fn edit_string(
        &mut self,
        edit: Service,
        text: Expression,
        rest: [Expression; 2],
    ) -> Result<Action> {
        self.update(text, |parser, old| {
            let (span, arguments) = (old.span, [parser.as_string(old)?].into_iter().chain(rest));
            Ok(service(edit, arguments.collect(), STRING, span))
        })
    }

    fn val(&mut self, name: &Name) -> Result<Action> {
        let [text, number, fault] = self.arguments(name)?;
        let (text, span) = (self.as_string(text)?, self.since(name.span));
        let type_id = if number.type_id == REAL {
            REAL
        } else {
            INTEGER
        };
        self.holding(text, |parser, text| {
            let place = service(
                Service::NumberFault(type_id),
                vec![text.clone()],
                INTEGER,
                span,
            );
            let value = service(Service::NumberIn(type_id), vec![text], type_id, span);
            Ok(Action::Sequence(vec![
                parser.assignment(fault, place)?.into(),
                parser.assignment(number, value)?.into(),
            ]))
        })
    }

    /// There are no bytes here to fill, so only the usual way of clearing a whole variable is understood.
    fn fillchar(&mut self, name: &Name) -> Result<Action> {
        let refusal = || {
            unsupported(
                name.span,
                "This use of fillchar is",
                "Only fillchar(x, sizeof(x), 0) is, or one that fills Booleans, bytes or characters. Use a loop.",
            )
        };
        self.expect("(")?;
        let target = self.expression()?;
        self.require_changeable(&target)?;
        if !(self.accept(",") && self.accept_word("sizeof") && self.accept("(")) {
            return Err(refusal());
        }
        let measured = self.expression()?;
        self.expect(")")?;
        self.expect(",")?;
        let value = self.constant()?.ordinal().ok_or_else(refusal)?;
        self.expect(")")?;
        let (types, mut element) = (&self.model.types, target.type_id);
        while let Kind::Array { element: inner, .. } = types[element].kind {
            element = inner;
        }
        let is_a_byte = matches!(types.host(element), Some(BOOLEAN | CHAR))
            || types.values(element) == Interval::BYTE;
        let is_whole = measured.type_id == target.type_id && !types[target.type_id].has_a_file;
        match is_whole && (value == 0 || is_a_byte && types.values(element).contains(value)) {
            true => Ok(Action::Fill(target, value)),
            false => Err(refusal()),
        }
    }
}
