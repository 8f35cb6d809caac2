//! Reads the key or the line that a program is waiting for, and holds it until the program takes it.

use super::buffer::{Keyboard, Typed};
use super::line::LineInput;
use crate::beeb::Vdu;
use crate::input::Key;

#[derive(Clone, Default)]
pub struct InputReader {
    pub line: LineInput,
    /// The key or the line that was last read. It is empty if no key came in time.
    pub answer: Vec<u8>,
}

impl InputReader {
    /// Takes the next key as the answer, and returns whether there was one.
    pub fn poll_key(&mut self, keyboard: &mut Keyboard, vdu: &mut Vdu) -> bool {
        vdu.reset_page_count();
        self.answer = Vec::from_iter(next_code(keyboard, vdu));
        !self.answer.is_empty()
    }

    /// Applies the next key, if any, to the line. Returns its echo, and whether it finished the line.
    pub fn poll_line(&mut self, keyboard: &mut Keyboard, vdu: &mut Vdu) -> Option<(Vec<u8>, bool)> {
        vdu.reset_page_count();
        let typed = if self.line.is_in_place {
            keyboard.next()?
        } else {
            Typed::Code(next_code(keyboard, vdu)?)
        };
        let mut echo = Vec::new();
        let is_finished = self.line.take(typed, keyboard.was_raised, &mut echo);
        if is_finished {
            self.answer = std::mem::take(&mut self.line.text);
        }
        Some((echo, is_finished))
    }
}

/// The next character typed. The arrows move a second cursor, and COPY (End) types what is under it.
fn next_code(keyboard: &mut Keyboard, vdu: &mut Vdu) -> Option<u8> {
    loop {
        let step = match keyboard.next()? {
            Typed::Code(code) => return Some(code),
            Typed::Editing(Key::End) if vdu.is_copying() => {
                return Some(vdu.move_copy_cursor((1, 0)));
            }
            Typed::Editing(Key::Left) => (-1, 0),
            Typed::Editing(Key::Right) => (1, 0),
            Typed::Editing(Key::Up) => (0, -1),
            Typed::Editing(Key::Down) => (0, 1),
            _ => continue,
        };
        vdu.move_copy_cursor(step);
    }
}
