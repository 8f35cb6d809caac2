//! `read`, `write` and the other procedures on files.

use crate::pascal::model::{
    Action, CHAR, Expression, Form, INPUT, INTEGER, Kind, Node, OUTPUT, REAL, STRING, Service,
    Statement, TEXT, VariableId,
};
use crate::pascal::parser::reader::{Name, Parser};
use crate::pascal::source::{Mistake, Result};

/// A real with no width is written as Turbo Pascal writes it, with ten decimal places.
const WIDTH_OF_A_REAL: i32 = 17;

impl Parser<'_> {
    pub fn file_procedure(&mut self, name: &Name) -> Result<Action> {
        let key = &*name.key;
        let counts = match key {
            "read" | "readln" => return self.transfer(name, INPUT, Self::read_one),
            "write" | "writeln" => return self.transfer(name, OUTPUT, Self::write_one),
            "page" => 0..=1,
            "reset" | "rewrite" => 1..=2,
            "assign" => 2..=2,
            _ => 1..=1,
        };
        let mut arguments = self.some_arguments(name, counts)?.into_iter();
        let file = arguments
            .next()
            .unwrap_or_else(|| self.variable(OUTPUT, name.span));
        self.require_file(&file)?;
        let service = match key {
            "reset" => Some(Service::Reset(file.type_id)),
            "rewrite" => Some(Service::Rewrite(file.type_id)),
            "append" => self
                .require_text_file(&file)
                .map(|()| Some(Service::Append))?,
            "page" => self
                .require_text_file(&file)
                .map(|()| Some(Service::Page))?,
            "close" => Some(Service::Close),
            "get" => Some(Service::Get),
            "put" => Some(Service::Put),
            _ => None,
        };
        let (file_name, span) = (
            arguments
                .next()
                .map(|text| self.as_string(text))
                .transpose()?,
            self.since(name.span),
        );
        self.holding(file, |parser, file| {
            let naming = file_name
                .map(|text| parser.perform(Service::Assign, vec![file.clone(), text], span));
            let rest = service.map(|service| parser.perform(service, vec![file], span));
            Ok(Action::Sequence(naming.into_iter().chain(rest).collect()))
        })
    }

    /// `read`, `write` or their like, whose first argument may be a file to use in place of a standard one.
    fn transfer(
        &mut self,
        name: &Name,
        standard_file: VariableId,
        one: fn(&mut Self, &Expression, Expression) -> Result<Statement>,
    ) -> Result<Action> {
        let has_arguments = self.accept("(") && !self.accept(")");
        let mut first = if has_arguments {
            Some(self.expression()?)
        } else {
            None
        };
        let file =
            first.take_if(|first| matches!(self.model.types[first.type_id].kind, Kind::File(_)));
        let file = file.unwrap_or_else(|| self.variable(standard_file, name.span));
        self.require_file(&file)?;
        self.holding(file, |parser, file| {
            let mut statements =
                Vec::from_iter(first.map(|first| one(parser, &file, first)).transpose()?);
            while has_arguments && parser.accept(",") {
                let next = parser.expression()?;
                statements.push(one(parser, &file, next)?);
            }
            if has_arguments {
                parser.expect(")")?;
            }
            if name.key.ends_with("ln") {
                parser.require_text_file(&file)?;
                let service = if standard_file == INPUT {
                    Service::ReadLine
                } else {
                    Service::WriteLine
                };
                statements.push(parser.perform(service, vec![file], parser.since(name.span)));
            } else if statements.is_empty() {
                return Err(Mistake::new(
                    parser.since(name.span),
                    format!("There is nothing to {}", name.key),
                )
                .advised(format!("Give it an argument, or use {}ln.", name.key)));
            }
            Ok(Action::Sequence(statements))
        })
    }

    fn read_one(&mut self, file: &Expression, target: Expression) -> Result<Statement> {
        let (types, span) = (&self.model.types, target.span);
        self.require_changeable(&target)?;
        if file.type_id != TEXT {
            let component = Expression {
                span,
                ..self.target_of(file.clone())?
            };
            let get = self.perform(Service::Get, vec![file.clone()], span);
            return Ok(
                Action::Sequence(vec![self.assignment(target, component)?.into(), get]).into(),
            );
        }
        let (service, type_id) = match types.host(target.type_id) {
            Some(CHAR) => (Service::ReadCharacter, CHAR),
            Some(INTEGER) => (Service::ReadNumber(INTEGER), INTEGER),
            _ if target.type_id == REAL => (Service::ReadNumber(REAL), REAL),
            _ if types.is_string(target.type_id) => {
                (Service::ReadString(types[target.type_id].cells - 1), STRING)
            }
            _ => {
                return Err(self
                    .wrong_type(&target, "a number, a char or a string")
                    .advised("Only those can be read from text."));
            }
        };
        let value = Expression::new(Node::Service(service), vec![file.clone()], type_id, span);
        Ok(self.assignment(target, value)?.into())
    }

    fn write_one(&mut self, file: &Expression, value: Expression) -> Result<Statement> {
        let start = value.span;
        if file.type_id != TEXT {
            let assignment = self.assignment(self.target_of(file.clone())?, value)?;
            let put = self.perform(Service::Put, vec![file.clone()], start);
            return Ok(Action::Sequence(vec![assignment.into(), put]).into());
        }
        let (form, mut arguments) = self.formatted(value)?;
        arguments.insert(0, file.clone());
        Ok(self.perform(Service::Write(form), arguments, self.since(start)))
    }

    /// Reads any width and decimal places after a value. Returns them with it, as a service's arguments.
    pub fn formatted(&mut self, mut value: Expression) -> Result<(Form, Vec<Expression>)> {
        let mut sizes = Vec::new();
        while sizes.len() < 2 && self.accept(":") {
            let size = self.expression()?;
            sizes.push(self.converted(size, INTEGER)?);
        }
        let types = &self.model.types;
        let (form, usual_width) = match (&value.node, types.host(value.type_id)) {
            _ if sizes.len() == 2 && value.type_id != REAL => {
                return Err(self
                    .wrong_type(&value, "a real")
                    .advised("Only a real has decimal places."));
            }
            _ if sizes.len() == 2 => (Form::Fixed, 0),
            _ if value.type_id == REAL => (Form::Floating, WIDTH_OF_A_REAL),
            (_, Some(host)) => (Form::Ordinal(host), 0),
            (Node::Text(text), _) => {
                let form = Form::Characters(text.len() as u32);
                // The characters of a constant string come after its length.
                value = value.inside(Node::cells_from(1), STRING);
                (form, 0)
            }
            _ if let Some(length) = types.fixed_length(value.type_id) => {
                (Form::Characters(length), 0)
            }
            _ if types.is_string(value.type_id) => (Form::String, 0),
            _ => {
                return Err(self
                    .wrong_type(&value, "a value that can be written")
                    .advised("Write the parts of an array, a record or a set one by one."));
            }
        };
        if sizes.is_empty() {
            sizes.push(Expression::integer(usual_width, value.span));
        }
        sizes.insert(0, value);
        Ok((form, sizes))
    }
}
