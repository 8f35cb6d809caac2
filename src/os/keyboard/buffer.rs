//! What has been typed and not yet read.

use super::held_keys::HeldKeys;
use crate::beeb::font::code_of;
use crate::beeb::vdu::codes;
use crate::input::{Input, Key, KeyPhase};
use std::collections::VecDeque;

/// The real machine buffers 31 keys, but a script may type far ahead of a slow program.
const LONGEST_BUFFER: usize = 4096;
/// The most bytes of text that can be pasted or read by `*EXEC`.
pub const LONGEST_FEED: usize = 1 << 18;
pub const ESCAPE_CODE: u8 = 27;
/// The editing keys, which are also soft keys 11 to 15, and codes from 135 after `*FX 4,1`.
const EDITING_KEYS: [Key; 5] = [Key::End, Key::Left, Key::Right, Key::Down, Key::Up];
const FIRST_EDITING_KEY: u8 = 11;
const SOFT: u8 = 0x80;

#[derive(Clone, Copy, PartialEq)]
pub enum Typed {
    Code(u8),
    /// A capital that the caps lock has made of a small letter. It is read as a `Code`.
    Raised(u8),
    /// Home, End or an arrow.
    Editing(Key),
    /// A code from 128 up, which stands for something else. A function key's is &80 plus its number, with &10
    /// more for Shift and &20 for Ctrl.
    Soft(u8),
}

impl Typed {
    /// What a code that a program puts in the buffer is.
    pub fn from_buffer(code: u8) -> Self {
        match code {
            ..SOFT => Self::Code(code),
            SOFT..0xC0 if let Some(index) = (code & 15).checked_sub(FIRST_EDITING_KEY) => {
                Self::Editing(EDITING_KEYS[usize::from(index)])
            }
            _ => Self::Soft(code),
        }
    }

    /// The reverse of `from_buffer`. The machine has no Home key.
    fn in_buffer(self) -> Option<u8> {
        match self {
            Self::Code(code) | Self::Raised(code) | Self::Soft(code) => Some(code),
            Self::Editing(key) => {
                let index = EDITING_KEYS.iter().position(|&other| other == key)?;
                Some(SOFT + FIRST_EDITING_KEY + index as u8)
            }
        }
    }
}

#[derive(Clone)]
pub struct Keyboard {
    pub held: HeldKeys,
    pub escape_is_pending: bool,
    /// `*FX 4` sets what the editing keys do: 0 edits, 1 gives codes, and 2 makes them soft keys.
    pub editing_keys: u8,
    /// For each sixteen of the soft codes, as `*FX 225` sets the first: 0 ignores them, 1 gives the function keys'
    /// strings, and more is added to their numbers.
    pub bases: [u8; 8],
    /// The code that acts as Escape, set by `*FX 220`.
    pub escape_code: u8,
    /// Whether the Escape key gives its code instead of stopping the program, as set by `*FX 229`.
    pub escape_is_a_character: bool,
    /// Set by `*FX 200`.
    pub escape_is_ignored: bool,
    /// Set by `*FX 202`.
    pub caps_lock: bool,
    /// Pascal reads letters as they are typed, whatever `caps_lock` says.
    pub keeps_case: bool,
    /// Whether a held key repeats, set by `*FX 11`.
    pub repeats: bool,
    pub soft_keys: [Vec<u8>; 16],
    /// Whether the last key to be read was pressed by a person, and did not come from the feed.
    pub is_by_hand: bool,
    /// Whether the last key to be read was a small letter, until the caps lock changed it.
    pub was_raised: bool,
    buffer: VecDeque<Typed>,
    /// Text that was pasted, or came from `*EXEC`. It is read first.
    feed: VecDeque<u8>,
    /// The rest of a soft key's string, which is read before the buffer and is flushed with it.
    expansion: VecDeque<u8>,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self {
            held: HeldKeys::default(),
            escape_is_pending: false,
            editing_keys: 0,
            bases: [1, 0x80, 0x90, 0, 1, 0xD0, 0xE0, 0xF0],
            escape_code: ESCAPE_CODE,
            escape_is_a_character: false,
            escape_is_ignored: false,
            caps_lock: true,
            keeps_case: false,
            repeats: true,
            soft_keys: Default::default(),
            is_by_hand: false,
            was_raised: false,
            buffer: VecDeque::new(),
            feed: VecDeque::new(),
            expansion: VecDeque::new(),
        }
    }
}

impl Keyboard {
    pub fn handle_input(&mut self, input: Input, tick: u64) {
        let Input::Key {
            key,
            phase,
            modifiers,
            is_literal,
            ..
        } = input
        else {
            return;
        };
        let key = input.pressed().key().unwrap_or(key);
        match phase {
            KeyPhase::Up => return self.held.release(key),
            KeyPhase::Repeat if !self.repeats => return,
            KeyPhase::Down | KeyPhase::Repeat => self.held.press(key, tick),
        }
        let typed = match key {
            Key::Char(letter) if letter.is_ascii_alphabetic() && modifiers.control => {
                Typed::Code(letter as u8 & 31)
            }
            // A small letter without Shift is a capital. The host's own Caps Lock turns that off.
            Key::Char(letter)
                if letter.is_ascii_alphabetic()
                    && self.caps_lock
                    && !self.keeps_case
                    && !is_literal =>
            {
                let capital = letter.to_ascii_uppercase() as u8;
                match (modifiers.shift, letter.is_ascii_lowercase()) {
                    (true, _) => Typed::Code(capital),
                    (false, true) => Typed::Raised(capital),
                    (false, false) => Typed::Code(capital.to_ascii_lowercase()),
                }
            }
            Key::Char(character) => Typed::Code(code_of(character)),
            Key::Return => Typed::Code(codes::START_OF_LINE),
            Key::Escape => Typed::Code(ESCAPE_CODE),
            Key::Delete => Typed::Code(codes::DELETE),
            Key::Tab => Typed::Code(codes::RIGHT),
            Key::Function(number @ 1..=10) => Typed::Soft(
                SOFT + 0x10 * u8::from(modifiers.shift)
                    + 0x20 * u8::from(modifiers.control)
                    + number % 10,
            ),
            Key::Home | Key::End | Key::Left | Key::Right | Key::Down | Key::Up => {
                Typed::Editing(key)
            }
            _ => return,
        };
        self.press(typed);
    }

    /// Buffers a key, unless it is Escape.
    pub fn press(&mut self, typed: Typed) {
        let is_escape =
            matches!(typed, Typed::Code(code) | Typed::Raised(code) if code == self.escape_code);
        if is_escape && !self.escape_is_a_character {
            self.escape_is_pending |= !self.escape_is_ignored;
        } else {
            self.insert(typed);
        }
    }

    pub fn insert(&mut self, typed: Typed) {
        if self.buffer.len() < LONGEST_BUFFER {
            self.buffer.push_back(typed);
        }
    }

    /// Queues text to be read as if typed, replacing any still unread. Any line ending becomes one Return.
    pub fn feed(&mut self, text: &[u8]) {
        self.feed.clear();
        let mut rest_of_pair = None;
        for &byte in text.iter().take(LONGEST_FEED) {
            match byte {
                _ if rest_of_pair.take() == Some(byte) => {}
                b'\r' | b'\n' => {
                    rest_of_pair = Some(byte ^ b'\r' ^ b'\n');
                    self.feed.push_back(b'\r');
                }
                _ => self.feed.push_back(byte),
            }
        }
    }

    pub fn flush(&mut self) {
        self.buffer.clear();
        self.expansion.clear();
    }

    pub fn forget_soft_keys(&mut self) {
        self.soft_keys = Default::default();
        self.expansion.clear();
    }

    /// The first code in the buffer, just as it is there.
    pub fn look_in_buffer(&mut self, is_taken: bool) -> Option<u8> {
        let first = self.buffer.front().copied()?;
        self.buffer.pop_front_if(|_| is_taken);
        first.in_buffer()
    }

    pub fn buffered(&self) -> usize {
        self.buffer.len()
    }

    /// How many keys are waiting, those of the feed included.
    pub fn unread(&self) -> usize {
        self.buffer.len() + self.feed.len() + self.expansion.len()
    }

    /// Takes the next key. A soft key is expanded into the string that `*KEY` gave it.
    pub fn next(&mut self) -> Option<Typed> {
        loop {
            if let Some(code) = self.feed.pop_front().or_else(|| self.expansion.pop_front()) {
                (self.is_by_hand, self.was_raised) = (false, false);
                return Some(Typed::Code(code));
            }
            let typed = self.buffer.pop_front()?;
            (self.is_by_hand, self.was_raised) = (true, matches!(typed, Typed::Raised(_)));
            let code = match (typed, typed.in_buffer(), self.editing_keys) {
                (Typed::Raised(code), ..) => return Some(Typed::Code(code)),
                (Typed::Editing(_), Some(code), 1) => return Some(Typed::Code(code - 4)),
                (Typed::Editing(_), Some(code), 2) | (Typed::Soft(code), ..) => code,
                _ => return Some(typed),
            };
            match self.bases[usize::from((code - SOFT) >> 4)] {
                0 => {}
                1 => self
                    .expansion
                    .extend(&self.soft_keys[usize::from(code & 15)]),
                base => return Some(Typed::Code(base.wrapping_add(code & 15))),
            }
        }
    }
}
