//! The arguments of the commands that work on the program.

use super::Compiler;
use super::cursor::Result;
use crate::basic::faults::{EDIT_WHAT, SYNTAX_ERROR};
use crate::basic::routines::table::Builtin;
use crate::basic::vm::{Op, Operand};

/// AUTO and RENUMBER use this for the first line's number and for the step, unless told otherwise.
const DEFAULT_NUMBERING: u16 = 10;

impl Compiler<'_> {
    /// Compiles a command's arguments. Line numbers are all pushed, even the last.
    pub(super) fn command_arguments(&mut self, command: &Builtin) -> Result {
        let numbers = match (command.keyword, command.suffix) {
            ("LIST", "") => match self.two_numbers() {
                (Some(only), false, _) => vec![only, only],
                (first, _, last) => vec![first.unwrap_or(0), last.unwrap_or(u16::MAX)],
            },
            ("AUTO" | "RENUMBER", _) => {
                let (first, _, step) = self.two_numbers();
                Vec::from([first, step].map(|number| number.unwrap_or(DEFAULT_NUMBERING)))
            }
            ("DELETE", _) => match self.two_numbers() {
                (Some(first), true, Some(last)) => vec![first, last],
                _ => return Err(SYNTAX_ERROR),
            },
            ("EDIT", _) => vec![self.cursor.line_number().ok_or(EDIT_WHAT)?],
            _ => {
                self.arguments(command.shape)?;
                return self.cursor.end();
            }
        };
        for number in numbers {
            self.emit(Op::Push(Operand::int(number.into())));
        }
        if command.keyword == "LIST" {
            let has_filter = self.cursor.eat_keyword("IF");
            self.cursor.peek();
            let wanted = self.cursor.take_while(|_| has_filter);
            self.text(&wanted)?;
        }
        self.cursor.end()
    }

    /// Reads `first,second`, in which any part may be missing. The flag says whether the comma was there.
    fn two_numbers(&mut self) -> (Option<u16>, bool, Option<u16>) {
        let (first, has_comma) = (self.cursor.line_number(), self.cursor.eat(b','));
        let second = has_comma.then(|| self.cursor.line_number()).flatten();
        (first, has_comma, second)
    }
}
