//! Reads statements, apart from loops.

use super::reader::{Name, Parser, Scope, Symbol, unsupported};
use crate::pascal::model::{Action, Expression, Kind, NIL, Node, Service, Statement};
use crate::pascal::source::{Mistake, Result, Span, TokenKind};

impl Parser<'_> {
    /// Reads statements up to their closing word, and that too. `opening` is the word that they come after.
    pub fn sequence(
        &mut self,
        region: usize,
        opening: Span,
        closing: &'static str,
    ) -> Result<Statement> {
        self.regions.push(region);
        let mut statements = Vec::new();
        while statements.is_empty() || self.accept(";") {
            statements.push(self.nested(|parser| match parser.is_at_label() {
                true => parser.labelled_statement(region),
                false => parser.unlabelled_statement(),
            })?);
        }
        self.regions.pop();
        match self.accept(closing) {
            true => Ok(Action::Sequence(statements).into()),
            false => Err(self.unclosed(opening, closing)),
        }
    }

    /// Guesses why a statement is followed by neither a semicolon nor the word that closes its sequence.
    fn unclosed(&self, opening: Span, closing: &str) -> Box<Mistake> {
        let wanted = format!("\";\" or {closing}");
        let (word, row) = (
            self.quoted(opening).to_uppercase(),
            self.source.row_of(opening),
        );
        match self.peek() {
            TokenKind::Fixed("ELSE") if self.follows(";") => {
                let mut mistake = self.expected_with_advice(
                    "a statement",
                    "Take out the semicolon before ELSE: it ends the IF.",
                );
                mistake.span = self.last_span();
                mistake
            }
            TokenKind::Fixed("ELSE") => self.expected_with_advice(
                &wanted,
                "THEN takes one statement. Put BEGIN and END round more than one, with no semicolon before ELSE.",
            ),
            TokenKind::Fixed("." | "END" | "UNTIL" | "PROCEDURE" | "FUNCTION") | TokenKind::EndOfText => {
                self.expected_with_advice(&wanted, format!("The {word} on row {row}, or one inside it, has no {closing}."))
            }
            TokenKind::Fixed("VAR" | "CONST" | "TYPE" | "LABEL") => {
                self.expected_with_advice("a statement", "Declarations come before the block's BEGIN.")
            }
            TokenKind::Fixed(")" | "]") => self.expected_with_advice(&wanted, "This bracket was never opened."),
            _ if self.follows(";") || self.last_span() == opening => self.expected("a statement"),
            _ => self.missing_semicolon(&wanted),
        }
    }

    /// A statement that is not one of a sequence.
    pub fn statement(&mut self) -> Result<Statement> {
        self.nested(|parser| {
            if !parser.is_at_label() {
                return parser.unlabelled_statement();
            }
            let region = parser.new_number();
            parser.regions.push(region);
            let statement = parser.labelled_statement(region);
            parser.regions.pop();
            statement
        })
    }

    pub fn unlabelled_statement(&mut self) -> Result<Statement> {
        let start = self.next_span();
        let action = match *self.peek() {
            TokenKind::Fixed(
                word @ ("BEGIN" | "IF" | "CASE" | "WITH" | "WHILE" | "REPEAT" | "FOR"),
            ) => {
                self.advance();
                return match word {
                    "BEGIN" => {
                        let region = self.new_number();
                        self.sequence(region, start, "END")
                    }
                    "IF" => self.if_statement(),
                    "CASE" => self.case_statement(start),
                    "WITH" => self.with_statement(start),
                    "WHILE" => self.while_statement(),
                    "REPEAT" => self.repeat_statement(start),
                    _ => self.for_statement(start),
                };
            }
            TokenKind::Fixed("GOTO") => {
                self.advance();
                self.goto()?
            }
            TokenKind::Name(_) if !self.is_at_otherwise() => {
                let name = self.name()?;
                self.simple_statement(&name)?
            }
            _ => return Ok(Action::Sequence(Vec::new()).into()),
        };
        Ok(Statement {
            action,
            step: Some(self.since(start)),
        })
    }

    /// An assignment or a call.
    fn simple_statement(&mut self, name: &Name) -> Result<Action> {
        let symbol = self.look_up(name)?;
        let is_assigned = matches!(
            self.peek(),
            TokenKind::Fixed(":=" | "=" | "[" | "." | "^" | "+=" | "-=" | "*=")
        );
        let target = match symbol {
            Symbol::Routine(id) if is_assigned && let Some(result) = self.open_result(id) => {
                self.variable(result, name.span)
            }
            _ if let Some((callee, signature)) = self.callee(&symbol) => {
                if self.is_at(":=") {
                    return Err(self
                        .misused(name, &symbol, "a variable")
                        .advised("A function's result can be set only inside it."));
                }
                let call = self.call(name, callee, &signature)?;
                if !self.is_at("^") {
                    return Ok(Action::Perform(call));
                }
                call
            }
            Symbol::Variable(id) => self.variable(id, name.span),
            Symbol::Field(field) => field,
            Symbol::StandardProcedure => return self.standard_procedure(name),
            Symbol::Constant(_) => {
                return Err(self
                    .misused(name, &symbol, "a variable")
                    .advised("To change it, declare it after VAR."));
            }
            _ => return Err(self.misused(name, &symbol, "a variable or a procedure")),
        };
        let target = self.selectors(target)?;
        if let Some(symbol) = ["+=", "-=", "*="]
            .into_iter()
            .find(|symbol| self.accept(symbol))
        {
            let operand = self.expression()?;
            return self.update(target, |parser, old| {
                parser.operation(&symbol[..1], old, operand)
            });
        }
        self.expect(":=")?;
        let value = self.expression()?;
        self.assignment(target, value)
    }

    pub fn assignment(&self, target: Expression, value: Expression) -> Result<Action> {
        self.require_changeable(&target)?;
        let value = self.converted(value, target.type_id)?;
        Ok(Action::Assign(target, value))
    }

    /// Gives a variable a value that is made from its old one.
    pub fn update(
        &mut self,
        target: Expression,
        new_value: impl FnOnce(&mut Self, Expression) -> Result<Expression>,
    ) -> Result<Action> {
        self.require_changeable(&target)?;
        // A variable matches itself only if finding it has no side effects. It can then be found twice, which
        // lets the compiler use shorter ops.
        if target.is_same_variable(&target) {
            let value = new_value(self, target.clone())?;
            return self.assignment(target, value);
        }
        self.holding(target, |parser, target| {
            let value = new_value(parser, target.clone())?;
            parser.assignment(target, value)
        })
    }

    /// Makes an action that may use a variable many times, but finds it only once.
    pub fn holding(
        &mut self,
        variable: Expression,
        action: impl FnOnce(&mut Self, Expression) -> Result<Action>,
    ) -> Result<Action> {
        if let Node::Variable(_) | Node::Held { .. } = variable.node {
            return action(self, variable);
        }
        let (number, whole) = (self.new_number(), variable.whole_variable());
        let action = action(
            self,
            Expression::leaf(
                Node::Held { number, whole },
                variable.type_id,
                variable.span,
            ),
        )?;
        Ok(Action::Hold(number, variable, Box::new(action.into())))
    }

    pub fn perform(&self, service: Service, arguments: Vec<Expression>, span: Span) -> Statement {
        Action::Perform(Expression::new(
            Node::Service(service),
            arguments,
            NIL,
            span,
        ))
        .into()
    }

    /// A chain of ELSE IFs is one statement, so that its length does not count as nesting.
    fn if_statement(&mut self) -> Result<Statement> {
        let mut arms = Vec::new();
        loop {
            let condition = self.condition()?;
            self.expect("THEN")?;
            arms.push((condition, self.statement()?));
            if !self.accept("ELSE") {
                return Ok(Action::If(arms, None).into());
            } else if !self.accept("IF") {
                return Ok(Action::If(arms, Some(self.statement()?.into())).into());
            }
        }
    }

    fn is_at_otherwise(&self) -> bool {
        let name = Name {
            key: "otherwise".into(),
            span: self.next_span(),
        };
        self.is_at_word(&name.key) && self.find(&name).is_none()
    }

    fn case_statement(&mut self, start: Span) -> Result<Statement> {
        let selector = self.expression()?;
        if self.model.types.is_string(selector.type_id) {
            return Err(unsupported(
                selector.span,
                "A CASE on a string is",
                "Use IF and ELSE IF.",
            ));
        }
        self.require_ordinal(&selector)?;
        let step = Some(start.to(self.expect("OF")?));
        let (mut arms, mut seen, mut otherwise) = (Vec::new(), Default::default(), None);
        loop {
            let labels = self.case_labels(selector.type_id, &mut seen)?;
            self.expect(":")?;
            arms.push((labels, self.statement()?));
            let has_semicolon = self.accept(";");
            if self.is_at("ELSE") || self.is_at_otherwise() {
                let (region, opening) = (self.new_number(), self.advance());
                otherwise = Some(self.sequence(region, opening, "END")?.into());
                break;
            } else if self.accept("END") {
                break;
            } else if !has_semicolon {
                return Err(self.unclosed(start, "END"));
            }
        }
        Ok(Statement {
            action: Action::Case {
                selector,
                arms,
                otherwise,
            },
            step,
        })
    }

    fn with_statement(&mut self, start: Span) -> Result<Statement> {
        let record = self.expression()?;
        if !matches!(self.model.types[record.type_id].kind, Kind::Record(_))
            || !record.is_variable()
        {
            return Err(self.wrong_type(&record, "a variable that is a record"));
        }
        let span = start.to(record.span);
        let action = self.holding(record, |parser, record| {
            parser.scopes.push(Scope::With(record));
            let body = match parser.accept(",") {
                true => parser.nested(|parser| parser.with_statement(start)),
                false => parser.expect("DO").and_then(|_| parser.statement()),
            };
            parser.scopes.pop();
            Ok(Action::Sequence(vec![body?]))
        })?;
        let step = matches!(action, Action::Hold(..)).then_some(span);
        Ok(Statement { action, step })
    }
}
