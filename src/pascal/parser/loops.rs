//! Reads WHILE, REPEAT and FOR.

use super::reader::{Parser, Symbol, unsupported};
use crate::pascal::model::{Action, Statement, VariableId};
use crate::pascal::source::{Result, Span};

impl Parser<'_> {
    fn loop_body(
        &mut self,
        counter: Option<VariableId>,
        read: impl FnOnce(&mut Self) -> Result<Statement>,
    ) -> Result<Box<Statement>> {
        self.loops.push(counter);
        let body = read(self);
        self.loops.pop();
        body.map(Box::new)
    }

    pub fn while_statement(&mut self) -> Result<Statement> {
        let condition = self.condition()?;
        self.expect("DO")?;
        Ok(Action::While(condition, self.loop_body(None, Self::statement)?).into())
    }

    pub fn repeat_statement(&mut self, start: Span) -> Result<Statement> {
        let region = self.new_number();
        let body = self.loop_body(None, |parser| parser.sequence(region, start, "UNTIL"))?;
        Ok(Action::Repeat(body, self.condition()?).into())
    }

    pub fn for_statement(&mut self, start: Span) -> Result<Statement> {
        let name = self.name()?;
        let symbol = self.look_up(&name)?;
        let Symbol::Variable(id) = symbol else {
            return Err(self
                .misused(&name, &symbol, "a variable")
                .advised("A FOR loop counts with a variable that is declared after VAR."));
        };
        let variable = self.variable(id, name.span);
        self.require_ordinal(&variable)?;
        self.require_changeable(&variable)?;
        if self.model.variables[id].owner != self.routine() {
            self.counters.note_borrowing(id, self.routine());
        }
        if self.is_at("IN") {
            return Err(unsupported(
                self.next_span(),
                "FOR with IN is",
                "Count through the values, as in FOR i := 1 TO n.",
            ));
        }
        self.expect(":=")?;
        let first = self.expression()?;
        self.require_compatible(&first, variable.type_id)?;
        let is_rising = self.accept("TO");
        if !is_rising && !self.accept("DOWNTO") {
            return Err(self.expected_with_advice(
                "TO or DOWNTO",
                "The form is FOR i := 1 TO 10 DO statement.",
            ));
        }
        let last = self.expression()?;
        self.require_compatible(&last, variable.type_id)?;
        if self.is_at_word("step") {
            return Err(self.expected_with_advice(
                "DO",
                "A FOR loop counts in ones. For other steps, use WHILE.",
            ));
        }
        let step = Some(start.to(last.span));
        self.expect("DO")?;
        let action = Action::For {
            variable: variable.into(),
            first: first.into(),
            last: last.into(),
            is_rising,
            body: self.loop_body(Some(id), Self::statement)?,
        };
        Ok(Statement { action, step })
    }
}
