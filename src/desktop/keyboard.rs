//! Turns what any system reports of keys into the machine's inputs: which press is a repeat, which
//! character came from which key, and what a release lets go.

use crate::input::{Input, Key, KeyPhase, Modifiers, PointerPhase};
use std::collections::HashMap;

/// What has happened to the window, besides a change of size.
pub enum WindowEvent {
    Key(Input),
    /// In the window's pixels.
    Pointer(PointerPhase, (i32, i32)),
}

/// A system's number for a key's place on the keyboard.
pub type Code = u32;

#[derive(Default)]
pub struct KeyTranslator {
    pub events: Vec<WindowEvent>,
    /// Each key that is down, with what was sent for it.
    held: HashMap<Code, Option<Input>>,
    /// The key whose character may come next, with the English letter in its place.
    latest: Option<(Code, Option<char>, KeyPhase)>,
}

/// The letter that has a PC scan code, on an English keyboard.
#[cfg(not(target_os = "macos"))]
pub fn letter_at(scan_code: Code) -> Option<char> {
    let rows = [(16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm")];
    rows.into_iter()
        .find_map(|(first, letters)| letters.chars().nth(scan_code.checked_sub(first)? as usize))
}

impl KeyTranslator {
    /// A key that types a character has no name: `typed` follows.
    pub fn down(
        &mut self,
        code: Code,
        named: Option<Key>,
        place: Option<char>,
        modifiers: Modifiers,
    ) {
        let stroke = if self.held.contains_key(&code) {
            KeyPhase::Repeat
        } else {
            KeyPhase::Down
        };
        self.held.entry(code).or_default();
        self.latest = Some((code, place, stroke));
        if let Some(key) = named {
            self.send(key, modifiers);
        }
    }

    pub fn typed(&mut self, character: char, modifiers: Modifiers) {
        // Ctrl and a letter come as a control code.
        let character = match character {
            '\x01'..='\x1A' if modifiers.control && self.latest.is_some() => {
                char::from(character as u8 + b'a' - 1)
            }
            _ => character,
        };
        // macOS sends arrows as private-use characters.
        if !character.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&character) {
            self.send(Key::Char(character), modifiers);
        }
    }

    fn send(&mut self, key: Key, modifiers: Modifiers) {
        if let Some((code, place, stroke)) = self.latest.take() {
            let input = Input::Key {
                key,
                place,
                stroke,
                modifiers,
                is_literal: false,
            };
            self.held.insert(code, Some(input));
            self.events.push(WindowEvent::Key(input));
        } else {
            // A character that was composed, or pasted, has no key to come up.
            let input = Input::Key {
                key,
                place: None,
                stroke: KeyPhase::Down,
                modifiers,
                is_literal: false,
            };
            self.events
                .extend([input, input.released()].map(WindowEvent::Key));
        }
    }

    pub fn up(&mut self, code: Code) {
        self.latest = None;
        if let Some(input) = self.held.remove(&code).flatten() {
            self.events.push(WindowEvent::Key(input.released()));
        }
    }

    /// A key that is let go while another window has the focus would otherwise stay down.
    pub fn right_click(&mut self) {
        self.events
            .extend([Input::right_click(), Input::right_click().released()].map(WindowEvent::Key));
    }

    pub fn release_all(&mut self) {
        for code in Vec::from_iter(self.held.keys().copied()) {
            self.up(code);
        }
    }
}
