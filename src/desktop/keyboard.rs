//! Turns what any system reports of keys into the machine's inputs: which press is a repeat, which
//! character came from which key, and what a release lets go.

use crate::input::{Input, Key, KeyPhase, Modifiers, PointerPhase};
use std::collections::HashMap;

/// A key or pointer event in the window. Changes of size are not reported here.
pub enum WindowEvent {
    Key(Input),
    /// The position is in the window's pixels.
    Pointer(PointerPhase, (i32, i32)),
}

/// A system's number for a key's place on the keyboard.
pub type ScanCode = u32;

#[derive(Default)]
pub struct KeyTranslator {
    pub events: Vec<WindowEvent>,
    /// Each key that is down, with what was sent for it.
    held: HashMap<ScanCode, Option<Input>>,
    /// The key that has just gone down, and whose character may come next, with its `letter_at`.
    latest: Option<(ScanCode, Option<char>, KeyPhase)>,
}

/// The letter that an English keyboard has at a PC scan code.
#[cfg(not(target_os = "macos"))]
pub fn letter_at(scan_code: ScanCode) -> Option<char> {
    let rows = [(16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm")];
    rows.into_iter()
        .find_map(|(first, letters)| letters.chars().nth(scan_code.checked_sub(first)? as usize))
}

impl KeyTranslator {
    /// Notes that a key is down. If it types a character, `named` is `None` and a call of `typed` follows.
    pub fn down(
        &mut self,
        code: ScanCode,
        named: Option<Key>,
        place: Option<char>,
        modifiers: Modifiers,
    ) {
        let phase = if self.held.contains_key(&code) {
            KeyPhase::Repeat
        } else {
            KeyPhase::Down
        };
        self.held.entry(code).or_default();
        self.latest = Some((code, place, phase));
        if let Some(key) = named {
            self.send(key, modifiers);
        }
    }

    pub fn typed(&mut self, character: char, modifiers: Modifiers) {
        // Ctrl with a letter arrives as a control code, which is turned back into the letter.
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
        let latest = self.latest.take();
        let (place, phase) = match latest {
            Some((_, place, phase)) => (place, phase),
            None => (None, KeyPhase::Down),
        };
        let input = Input::Key {
            key,
            place,
            phase,
            modifiers,
            is_literal: false,
        };
        self.events.push(WindowEvent::Key(input));
        match latest {
            Some((code, ..)) => _ = self.held.insert(code, Some(input)),
            // A composed or pasted character has no key that will come up, so it is released at once.
            None => self.events.push(WindowEvent::Key(input.released())),
        }
    }

    pub fn up(&mut self, code: ScanCode) {
        self.latest = None;
        if let Some(input) = self.held.remove(&code).flatten() {
            self.events.push(WindowEvent::Key(input.released()));
        }
    }

    pub fn right_click(&mut self) {
        self.events
            .extend([Input::right_click(), Input::right_click().released()].map(WindowEvent::Key));
    }

    /// Releases every held key. One that is let go while another window has the focus would stay down.
    pub fn release_all(&mut self) {
        for code in Vec::from_iter(self.held.keys().copied()) {
            self.up(code);
        }
    }
}
