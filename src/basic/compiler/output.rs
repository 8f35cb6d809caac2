//! PRINT, INPUT and VDU, whose lists have punctuation of their own.

use super::cursor::Result;
use super::{Compiler, timing};
use crate::basic::faults::{MISSING_BRACKET, MISSING_COMMA, SYNTAX_ERROR};
use crate::basic::routines::table::Shape;
use crate::basic::routines::{files, input, numbers, printing, screen};
use crate::basic::vm::{Op, Operand};

impl Compiler<'_> {
    pub(super) fn print(&mut self) -> Result {
        if self.cursor.peek() == b'#' {
            return self.on_channel(|compiler| {
                compiler.latest_expression()?;
                compiler.emit(Op::Action(files::print));
                Ok(())
            });
        }
        let (mut is_hexadecimal, mut is_padded) = (false, true);
        while !self.cursor.is_at_end() {
            if self.cursor.eat(b'~') {
                is_hexadecimal = true;
            } else if self.cursor.eat(b',') {
                (is_hexadecimal, is_padded) = (false, true);
                self.emit(Op::Action(printing::next_field));
            } else if self.cursor.eat(b';') {
                (is_hexadecimal, is_padded) = (false, false);
                if self.cursor.is_at_end() {
                    return Ok(());
                }
            } else if !self.layout()? {
                self.stacking(timing::PRINT_BYTES, Self::latest_expression)?;
                self.emit(Op::Action(match (is_hexadecimal, is_padded) {
                    (false, false) => printing::print::<false, false>,
                    (false, true) => printing::print::<false, true>,
                    (true, false) => printing::print::<true, false>,
                    (true, true) => printing::print::<true, true>,
                }));
            }
        }
        self.emit(Op::Action(printing::new_line));
        Ok(())
    }

    /// Compiles `'`, SPC or TAB if one is next, and returns whether one was.
    fn layout(&mut self) -> Result<bool> {
        if self.cursor.eat(b'\'') {
            self.emit(Op::Action(printing::new_line));
        } else if self.cursor.eat_keyword("SPC") {
            self.latest_factor()?;
            self.emit(Op::Action(printing::spaces));
        } else if self.cursor.eat_keyword("TAB(") {
            self.latest_expression()?;
            if self.cursor.eat(b',') {
                self.emit(Op::Push(Operand::LATEST));
                self.latest_expression()?;
                self.cursor.expect(b')', MISSING_BRACKET)?;
                self.emit(Op::Action(screen::tab));
            } else {
                self.cursor.expect(b')', MISSING_COMMA)?;
                self.emit(Op::Action(printing::tab));
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Compiles the list after PRINT# or INPUT#. The channel's handle stays on the stack under each item.
    fn on_channel(&mut self, item: impl Fn(&mut Self) -> Result) -> Result {
        self.arguments(Shape::Channel)?;
        self.emit(Op::Push(Operand::LATEST));
        while self.cursor.eat(b',') {
            item(self)?;
        }
        self.load(Operand::POPPED);
        self.cursor.end()
    }

    pub(super) fn input(&mut self) -> Result {
        if self.cursor.peek() == b'#' {
            return self.on_channel(|compiler| {
                compiler.emit(Op::Function(files::input));
                compiler.emit(Op::Push(Operand::LATEST));
                let place = compiler.place_to_write()?.ok_or(SYNTAX_ERROR)?;
                compiler.emit(Op::Store(place.kind, place.address, Operand::POPPED));
                Ok(())
            });
        }
        let takes_lines = self.cursor.eat_keyword("LINE");
        let mut has_prompted = false;
        self.emit(Op::Action(input::forget_line));
        loop {
            if self.cursor.peek() == b'"' {
                self.string()?;
                self.emit(Op::Action(printing::print::<false, false>));
            } else if self.cursor.eat(b',') || self.cursor.eat(b';') {
                has_prompted = false;
                continue;
            } else if !self.layout()? {
                let Some(place) = self.place_to_write()? else {
                    return self.cursor.end();
                };
                self.assign(place, |compiler| {
                    compiler.emit(Op::Action(if has_prompted {
                        input::ask::<false>
                    } else {
                        input::ask::<true>
                    }));
                    compiler.emit(Op::Function(if takes_lines {
                        input::answer_text
                    } else {
                        input::next_item
                    }));
                    if !place.kind.is_text() {
                        compiler.emit(Op::Function(numbers::value_of_text));
                    }
                    Ok(Operand::LATEST)
                })?;
                has_prompted = false;
                continue;
            }
            has_prompted = true;
            self.emit(Op::Action(input::forget_line));
        }
    }

    pub(super) fn vdu(&mut self) -> Result {
        while !self.cursor.is_at_end() {
            self.latest_expression()?;
            let send = if self.cursor.eat(b';') {
                screen::send_word
            } else if self.cursor.eat(b'|') {
                screen::send_with_zeros
            } else {
                self.cursor.eat(b',');
                screen::send_byte
            };
            self.emit(Op::Action(send));
        }
        Ok(())
    }
}
