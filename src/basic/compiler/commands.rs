//! The arguments of the commands that work on the program.

use super::Compiler;
use super::cursor::Result;
use crate::basic::faults::SYNTAX_ERROR;
use crate::basic::routines::table::Builtin;
use crate::basic::vm::{Op, Operand};

const FIRST_AND_STEP: u16 = 10;

impl Compiler<'_> {
    /// Line numbers are always pushed.
    pub(super) fn command_arguments(&mut self, command: &Builtin) -> Result {
        let numbers = match (command.keyword, command.suffix) {
            ("LIST", "") => match self.two_numbers() {
                (Some(only), false, _) => vec![only, only],
                (first, _, last) => vec![first.unwrap_or(0), last.unwrap_or(u16::MAX)],
            },
            ("AUTO" | "RENUMBER", _) => {
                let (first, _, step) = self.two_numbers();
                vec![
                    first.unwrap_or(FIRST_AND_STEP),
                    step.unwrap_or(FIRST_AND_STEP),
                ]
            }
            ("DELETE", _) => match self.two_numbers() {
                (Some(first), true, Some(last)) => vec![first, last],
                _ => return Err(SYNTAX_ERROR),
            },
            ("EDIT", _) => vec![
                self.cursor
                    .line_number()
                    .ok_or(crate::basic::faults::EDIT_WHAT)?,
            ],
            _ => {
                return self
                    .arguments(command.shape)
                    .and_then(|()| self.cursor.end());
            }
        };
        self.ops.extend(
            numbers
                .into_iter()
                .map(|number| Op::Push(Operand::int(number.into()))),
        );
        if command.keyword == "LIST" {
            let has_filter = self.cursor.eat_keyword("IF");
            self.cursor.peek();
            let wanted = self.cursor.take_while(|_| has_filter);
            self.text(&wanted)?;
        }
        self.cursor.end()
    }

    /// And whether there is a comma between them.
    fn two_numbers(&mut self) -> (Option<u16>, bool, Option<u16>) {
        let (first, has_comma) = (self.cursor.line_number(), self.cursor.eat(b','));
        (
            first,
            has_comma,
            if has_comma {
                self.cursor.line_number()
            } else {
                None
            },
        )
    }
}
