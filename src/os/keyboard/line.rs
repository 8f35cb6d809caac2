//! A line as it is typed, and what each key echoes.

use super::buffer::Typed;
use crate::beeb::vdu::codes;
use crate::input::Key;
use std::ops::RangeInclusive;
use std::rc::Rc;

const LONGEST: usize = 238;
/// A line that was typed in abbreviations is longer when it is listed.
const LONGEST_IN_PLACE: usize = 700;
const CONTROL_U: u8 = 21;
/// This is Ctrl-D. Ctrl-Z, which ended a file in MS-DOS, does the same.
pub const END_OF_INPUT: u8 = 4;
const CONTROL_Z: u8 = 26;

/// Takes a line as it would be with no caps lock, and the line as it is shown. It may turn letters of the second
/// back into small ones.
pub type Respelling = Rc<dyn Fn(&[u8], &mut [u8])>;

#[derive(Clone, Default)]
pub struct LineInput {
    pub text: Vec<u8>,
    /// The text as it would be with no caps lock.
    pressed: Vec<u8>,
    /// It is used at Return, if the caps lock has changed any letter.
    pub respelling: Option<Respelling>,
    caret: usize,
    /// Whether the arrows move within the line, as after EDIT, and not over the screen.
    pub is_in_place: bool,
    /// Whether `END_OF_INPUT` can be typed in place of a line.
    pub can_end_input: bool,
    /// OSWORD 0 gives the greatest length, and the codes to take. Others are shown, but left out.
    pub limits: Option<(usize, RangeInclusive<u8>)>,
}

/// The text as it is echoed. A line under EDIT may have control codes in its strings, which show as `?`.
fn shown(text: &[u8]) -> impl Iterator<Item = u8> {
    let visible = |&code: &u8| if code.is_ascii_control() { b'?' } else { code };
    text.iter().map(visible)
}

impl LineInput {
    pub fn in_place(text: Vec<u8>, echo: &mut Vec<u8>) -> Self {
        echo.extend(shown(&text));
        Self {
            caret: text.len(),
            pressed: text.clone(),
            text,
            is_in_place: true,
            ..Self::default()
        }
    }

    /// Applies a key to the line, and returns whether it was the Return that finishes it.
    pub fn take(&mut self, typed: Typed, was_raised: bool, echo: &mut Vec<u8>) -> bool {
        let usual = if self.is_in_place {
            LONGEST_IN_PLACE
        } else {
            LONGEST
        };
        let (longest, taken) = self.limits.clone().unwrap_or((usual, b' '..=u8::MAX));
        match typed {
            Typed::Code(codes::START_OF_LINE) => {
                self.respell(echo);
                self.go_to(self.text.len(), echo);
                echo.extend([codes::DOWN, codes::START_OF_LINE]);
                return true;
            }
            Typed::Code(END_OF_INPUT | CONTROL_Z) if self.can_end_input && self.text.is_empty() => {
                self.text.push(END_OF_INPUT);
                return true;
            }
            Typed::Code(codes::DELETE) => self.rub_out(echo),
            Typed::Code(CONTROL_U) => {
                while self.caret > 0 {
                    self.rub_out(echo);
                }
            }
            Typed::Code(b' '..) if self.text.len() >= longest => echo.push(codes::BELL),
            Typed::Code(code) if !taken.contains(&code) || self.text.len() >= longest => {
                echo.push(code)
            }
            Typed::Code(code) => {
                self.text.insert(self.caret, code);
                let pressed = if was_raised {
                    code.to_ascii_lowercase()
                } else {
                    code
                };
                self.pressed.insert(self.caret, pressed);
                self.caret += 1;
                echo.push(code);
                self.redraw_rest(&[], echo);
            }
            Typed::Editing(Key::Left) => self.go_to(self.caret.saturating_sub(1), echo),
            Typed::Editing(Key::Right) => self.go_to(self.text.len().min(self.caret + 1), echo),
            Typed::Editing(Key::Home | Key::Up) => self.go_to(0, echo),
            _ => self.go_to(self.text.len(), echo),
        }
        false
    }

    /// Shows the line again if it changes, so that the screen has what is really taken.
    fn respell(&mut self, echo: &mut Vec<u8>) {
        let Some(respelling) = self.respelling.take().filter(|_| self.pressed != self.text) else {
            return;
        };
        let before = self.text.clone();
        respelling(&self.pressed, &mut self.text);
        if self.text != before {
            self.go_to(0, echo);
            echo.extend(shown(&self.text));
            self.caret = self.text.len();
        }
    }

    fn rub_out(&mut self, echo: &mut Vec<u8>) {
        if self.caret > 0 {
            self.caret -= 1;
            self.text.remove(self.caret);
            self.pressed.remove(self.caret);
            echo.push(codes::DELETE);
            if self.caret < self.text.len() {
                self.redraw_rest(b" ", echo);
            }
        }
    }

    fn redraw_rest(&self, padding: &[u8], echo: &mut Vec<u8>) {
        let rest = [&self.text[self.caret..], padding].concat();
        echo.extend(shown(&rest));
        echo.extend(rest.iter().map(|_| codes::LEFT));
    }

    fn go_to(&mut self, caret: usize, echo: &mut Vec<u8>) {
        echo.extend((caret..self.caret).map(|_| codes::LEFT));
        echo.extend((self.caret..caret).map(|_| codes::RIGHT));
        self.caret = caret;
    }
}
