//! The statements that decide what is run next.

use super::cursor::{Cursor, Result, require};
use super::{Compiler, timing};
use crate::basic::faults::{
    FOR_VARIABLE, MISTAKE, NO_SUCH_LINE, NO_TO, ON_RANGE, ON_SYNTAX, SYNTAX_ERROR,
};
use crate::basic::routines::flow;
use crate::basic::source::{LINE_NUMBER, keyword};
use crate::basic::vm::{CodePosition, Op, Operand, Routine, Span};

impl Compiler<'_> {
    pub(super) fn if_statement(&mut self) -> Result {
        let start = self.cursor.address();
        let condition = self.expression()?;
        let text = Span {
            start,
            end: self.cursor.address(),
        };
        let end_of_line = self.cursor.end_of_line();
        let otherwise = self.cursor.after_else().unwrap_or(end_of_line);
        let skipped = otherwise.wrapping_sub(self.cursor.address());
        self.micros += timing::SKIPPED_CHARACTER * u32::from(skipped) / 2;
        self.emit(Op::JumpUnless(
            condition,
            CodePosition::of_text(otherwise),
            text,
        ));
        self.cursor.eat_keyword("THEN");
        if self.cursor.peek() == LINE_NUMBER {
            self.bare_line_number()
        } else {
            Ok(())
        }
    }

    /// Compiles the number of a line, which is either a tokenised line number or an expression.
    fn line_operand(&mut self) -> Result<Operand> {
        match self.cursor.line_number() {
            Some(number) => Ok(Operand::int(number.into())),
            None => self.expression(),
        }
    }

    fn jump_to(&mut self, line: Operand) -> Result {
        if let Some(number @ 0..0x8000) = line.known_int() {
            let target = self.line_position(number as u16).ok_or(NO_SUCH_LINE)?;
            self.emit(Op::Jump(target));
        } else {
            self.load(line);
            self.emit(Op::Action(flow::goto));
        }
        Ok(())
    }

    pub(super) fn goto(&mut self) -> Result {
        let line = self.line_operand()?;
        self.cursor.end()?;
        self.jump_to(line)
    }

    /// Compiles a line number after THEN or ELSE as a jump. What follows the number is not looked at.
    pub(super) fn bare_line_number(&mut self) -> Result {
        let line = self.line_operand()?;
        self.jump_to(line)
    }

    pub(super) fn gosub(&mut self) -> Result {
        let line = self.line_operand()?;
        self.cursor.end()?;
        self.emit(Op::Gosub(self.cursor.position()));
        self.jump_to(line)
    }

    pub(super) fn restore(&mut self) -> Result {
        if self.cursor.is_at_end() {
            self.emit(Op::Action(flow::restore_first));
            return Ok(());
        }
        self.act_on_line(flow::restore)
    }

    fn act_on_line(&mut self, action: Routine<()>) -> Result {
        let line = self.line_operand()?;
        self.cursor.end()?;
        self.load(line);
        self.emit(Op::Action(action));
        Ok(())
    }

    pub(super) fn trace(&mut self) -> Result {
        for (switch, limit) in [("ON", 0xFF00), ("OFF", 0)] {
            if self.cursor.eat_keyword(switch) {
                self.cursor.end()?;
                self.load(Operand::int(limit));
                self.emit(Op::Action(flow::set_trace));
                return Ok(());
            }
        }
        self.act_on_line(flow::set_trace)
    }

    pub(super) fn function_result(&mut self) -> Result {
        let start = self.ops.len();
        let result = self.last_expression();
        // Outside an FN, "No FN" must be reported before any error that the expression might have.
        if result.is_err() || self.ops.len() > start {
            self.ops.insert(start, Op::RequireFunction);
        }
        self.emit(Op::EndFunction(result?));
        Ok(())
    }

    pub(super) fn for_loop(&mut self) -> Result {
        self.micros += timing::FOR;
        let place = self.place_to_write()?.filter(|place| !place.kind.is_text());
        let place = place.ok_or(FOR_VARIABLE)?;
        self.cursor.expect(b'=', MISTAKE)?;
        self.emit(Op::Push(place.address));
        self.assign(place, Self::expression)?;
        require(self.cursor.eat_keyword("TO"), NO_TO)?;
        self.pushed_expression()?;
        let step = if self.cursor.eat_keyword("STEP") {
            self.expression()?
        } else {
            Operand::int(1)
        };
        self.cursor.end()?;
        require(self.cursor.peek_keyword() != "ELSE", SYNTAX_ERROR)?;
        self.emit(Op::For {
            kind: place.kind,
            step,
        });
        Ok(())
    }

    pub(super) fn next(&mut self) -> Result {
        self.each(|compiler| {
            let start = compiler.cursor.clone();
            let name = compiler.name();
            let is_unknown = !name.is_empty() && compiler.memory.find(&name).is_none();
            if is_unknown {
                compiler.emit(Op::Action(|state, _, _| state.loops.require_for()));
                return Err(SYNTAX_ERROR);
            }
            compiler.cursor = start;
            if let Some(place) = compiler.place_to_read()? {
                compiler.emit(Op::MatchFor(place.address));
            }
            compiler.micros += timing::NEXT;
            compiler.emit(Op::Next);
            Ok(())
        })
    }

    pub(super) fn repeat(&mut self) -> Result {
        self.emit(Op::Repeat);
        Ok(())
    }

    pub(super) fn until(&mut self) -> Result {
        let start = self.cursor.address();
        let condition = self.last_expression()?;
        self.emit(Op::Until(
            condition,
            Span {
                start,
                end: self.cursor.address(),
            },
        ));
        Ok(())
    }

    pub(super) fn on(&mut self) -> Result {
        if self.cursor.eat_keyword("ERROR") {
            return self.on_error();
        }
        self.latest_expression()?;
        let verb = self.cursor.peek_keyword();
        require(["GOTO", "GOSUB", "PROC"].contains(&verb), ON_SYNTAX)?;
        self.cursor.skip(usize::from(verb != "PROC"));
        let (choices, micros) = (self.choices(), self.micros);
        let list_end = self.cursor.clone();
        let mut statement_end = list_end.clone();
        statement_end.take_while(|byte| byte != b':');
        let count = choices.len() as u32;
        for (number, choice) in (1..=u8::MAX).zip(choices) {
            let start = self.ops.len();
            self.cursor = choice;
            if let Err(fault) = self.choice(verb, statement_end.position()) {
                self.emit(Op::Fail(fault));
            }
            let length = (self.ops.len() - start) as u16;
            self.ops.insert(start, Op::Case { number, length });
        }
        self.micros = micros + (self.micros - micros) / count;
        self.cursor = list_end;
        self.cursor.take_while(|byte| keyword(byte) != "ELSE");
        require(self.cursor.eat_keyword("ELSE"), ON_RANGE)
    }

    /// Passes over ON's list, and returns where each of its items starts.
    fn choices(&mut self) -> Vec<Cursor> {
        let (mut choices, mut depth, mut is_quoted) = (vec![self.cursor.clone()], 0, false);
        while let Some(&byte) = self.cursor.rest().first() {
            if !is_quoted && (byte == b':' || keyword(byte) == "ELSE") {
                break;
            }
            self.cursor.skip(1);
            match byte {
                b'"' => is_quoted = !is_quoted,
                _ if is_quoted => {}
                b')' => depth -= 1,
                b',' if depth == 0 => choices.push(self.cursor.clone()),
                _ => depth += i32::from(byte == b'(' || keyword(byte).ends_with('(')),
            }
        }
        choices
    }

    fn choice(&mut self, verb: &str, return_to: CodePosition) -> Result {
        if verb == "PROC" {
            require(self.cursor.peek_keyword() == verb, ON_SYNTAX)?;
            self.call()?;
            self.emit(Op::Jump(return_to));
            return Ok(());
        }
        let line = self.line_operand()?;
        if verb == "GOSUB" {
            self.emit(Op::Gosub(return_to));
        }
        self.jump_to(line)
    }

    fn on_error(&mut self) -> Result {
        if self.cursor.eat_keyword("OFF") {
            self.cursor.end()?;
            self.emit(Op::Action(flow::forget_handler));
        } else {
            self.load(Operand::int(self.cursor.address().into()));
            self.emit(Op::Action(flow::set_handler));
            self.cursor.take_while(|_| true);
        }
        Ok(())
    }
}
