//! A call of a PROC or an FN. Its definition's parameters are compiled into the caller.

use super::cursor::{Cursor, Result, require};
use super::place::Place;
use super::{Compiler, timing};
use crate::basic::faults::{ARGUMENTS, BAD_CALL, NO_ROOM, NO_SUCH_DEFINITION};
use crate::basic::source::{is_in_name, keyword};
use crate::basic::vm::{CallSite, CodePosition, Op, Operand};

/// The ops that find a parameter's place, and the place.
type Parameter = (Vec<Op>, Place);

/// This limit stops the compiler recursing for ever when a parameter's subscript calls the same FN.
const MOST_STACKED: u16 = 4000;

/// Reads the name of a PROC or an FN, with its token in front.
fn name_at(cursor: &mut Cursor) -> Vec<u8> {
    let token = cursor.peek();
    cursor.skip(1);
    let name = cursor.take_while(|byte| is_in_name(byte) || byte == b'@');
    [vec![token], name].concat()
}

impl Compiler<'_> {
    pub(super) fn call(&mut self) -> Result {
        require(self.stacked < MOST_STACKED, NO_ROOM)?;
        let name = name_at(&mut self.cursor);
        require(name.len() > 1, BAD_CALL)?;
        let definition = self.find_definition(&name)?;
        let caller = std::mem::replace(&mut self.cursor, Cursor::at(self.memory, definition));
        name_at(&mut self.cursor);
        let parameters = self.stacking(MOST_STACKED, Self::parameters);
        let body = CodePosition::of_text(std::mem::replace(&mut self.cursor, caller).address());
        let parameters = parameters?;
        let is_function = keyword(name[0]) == "FN";
        let frame_bytes = if is_function {
            timing::FN_BYTES
        } else {
            timing::PROC_BYTES
        };
        let (start, count) = (self.ops.len(), parameters.len() as u8);
        self.micros += timing::CALL
            + timing::RESULT * u32::from(is_function)
            + timing::SAVED_VARIABLE * parameters.len() as u32;
        if !parameters.is_empty() {
            self.stacking(timing::ARGUMENT_BYTES, |compiler| compiler.pass(parameters))?;
        }
        let call = CallSite {
            definition,
            is_function,
            parameters: count,
            passing_ops: (self.ops.len() - start) as u16,
            bytes: self.stacked + frame_bytes,
        };
        self.emit(Op::Call(call, body));
        Ok(())
    }

    /// Finds the address of a definition. As on the machine, it is then kept in the heap for the next call.
    fn find_definition(&mut self, name: &[u8]) -> Result<u16> {
        if let Some(kept) = self.memory.find(name) {
            return Ok(u16::from_le_bytes(self.memory.read(kept)));
        }
        let definition = self
            .memory
            .lines()
            .filter_map(|line| Some(line.after_opening("DEF")? as u16))
            .find(|&address| name_at(&mut Cursor::at(self.memory, address)) == name)
            .ok_or(NO_SUCH_DEFINITION)?;
        let kept = self.memory.create(name, 2).ok_or(NO_ROOM)?;
        self.memory.write(kept, &definition.to_le_bytes());
        Ok(definition)
    }

    fn parameters(&mut self) -> Result<Vec<Parameter>> {
        let mut parameters = Vec::new();
        if self.cursor.eat(b'(') {
            while parameters.is_empty() || self.cursor.eat(b',') {
                let start = self.ops.len();
                let place = self.place_to_write()?.ok_or(ARGUMENTS)?;
                parameters.push((self.ops.split_off(start), place));
            }
            self.cursor.expect(b')', ARGUMENTS)?;
        }
        Ok(parameters)
    }

    /// Compiles a call's arguments. All are evaluated before any parameter changes.
    fn pass(&mut self, parameters: Vec<Parameter>) -> Result {
        self.cursor.expect(b'(', ARGUMENTS)?;
        let (mut last, mut count) = (self.expression()?, 1);
        while self.cursor.eat(b',') {
            self.emit(Op::Push(last));
            (last, count) = (self.expression()?, count + 1);
        }
        self.cursor.expect(b')', ARGUMENTS)?;
        require(count == parameters.len(), ARGUMENTS)?;
        for (ops, place) in parameters.into_iter().rev() {
            if !ops.is_empty() && last != Operand::POPPED {
                self.emit(Op::Push(std::mem::replace(&mut last, Operand::POPPED)));
            }
            self.ops.extend(ops);
            self.emit(Op::Parameter(place.kind, place.address, last));
            last = Operand::POPPED;
        }
        Ok(())
    }
}
