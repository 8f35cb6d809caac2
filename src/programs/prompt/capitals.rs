//! The lamp that shows, beside a line that is being typed at the prompt, whether letters are capitals.

use crate::beeb::Vdu;
use crate::computer::Computer;
use crate::debug::Debuggee;
use crate::input::{Input, Key};

#[derive(Default)]
pub struct CapsLamp {
    /// Whether the host's Caps Lock is on, which gives small letters. Only a letter from a real keyboard tells.
    is_host_locked: Option<bool>,
    /// A copy of the screen with the lamp on it, while the lamp is showing.
    pub screen: Option<Vdu>,
}

impl CapsLamp {
    pub fn note(&mut self, input: Input) {
        if let Input::Key {
            is_literal: false,
            modifiers,
            ..
        } = input
            && let Some(Key::Char(letter)) = input.key()
            && letter.is_ascii_alphabetic()
        {
            self.is_host_locked = match modifiers.shift {
                true => self.is_host_locked.or(Some(false)),
                false => Some(letter.is_ascii_uppercase()),
            };
        }
    }

    pub fn follow(&mut self, computer: &Computer) {
        let os = computer.os();
        let is_typing = os.has_half_a_line() && !computer.is_running() && os.keyboard.caps_lock;
        self.screen = self
            .is_host_locked
            .filter(|_| is_typing)
            .and_then(|is_locked| {
                os.vdu
                    .tagged_beside_cursor(if is_locked { "small" } else { "CAPS" })
            });
    }
}
