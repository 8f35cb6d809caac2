//! What happens at the keyboard and the pointer.

use super::key::Key;

/// The modifier keys that are held. One that only chooses a character, as AltGr does, is none of these.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    /// The Windows key, or Command on a Mac.
    pub logo: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum KeyPhase {
    Down,
    /// The key is still held.
    Repeat,
    Up,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum PointerPhase {
    Press,
    Move,
    Release,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Input {
    Key {
        key: Key,
        /// The letter that an English keyboard has in that place.
        place: Option<char>,
        stroke: KeyPhase,
        modifiers: Modifiers,
        /// It comes from a script, so no caps lock changes it.
        is_literal: bool,
    },
    /// In the picture's own pixels.
    Pointer { touch: PointerPhase, at: (i32, i32) },
}

impl Input {
    pub fn key_down(key: Key) -> Self {
        Self::Key {
            key,
            place: None,
            stroke: KeyPhase::Down,
            modifiers: Modifiers::default(),
            is_literal: true,
        }
    }

    /// The same key, with Shift held.
    pub fn shifted(mut self) -> Self {
        if let Self::Key { modifiers, .. } = &mut self {
            modifiers.shift = true;
        }
        self
    }

    pub fn modifiers(self) -> Modifiers {
        match self {
            Self::Key { modifiers, .. } => modifiers,
            Self::Pointer { .. } => Modifiers::default(),
        }
    }

    pub fn click_at(at: (i32, i32)) -> Self {
        Self::Pointer {
            touch: PointerPhase::Press,
            at,
        }
    }

    /// Wherever it is, it takes something back, as Delete does.
    pub fn right_click() -> Self {
        Self::key_down(Key::Delete)
    }

    /// The key as a command. A letter of another alphabet counts as the English one in its place.
    pub fn key(self) -> Option<Key> {
        match (self.typed()?, self) {
            (
                Key::Char(letter),
                Self::Key {
                    place: Some(place), ..
                },
            ) if !letter.is_ascii() && letter != '£' => Some(Key::Char(place)),
            (key, _) => Some(key),
        }
    }

    pub fn is_repeat(self) -> bool {
        matches!(
            self,
            Self::Key {
                stroke: KeyPhase::Repeat,
                ..
            }
        )
    }

    /// The key, if this presses one or repeats it.
    pub fn typed(self) -> Option<Key> {
        match self {
            Self::Key {
                key,
                stroke: KeyPhase::Down | KeyPhase::Repeat,
                ..
            } if key != Key::Shift && key != Key::Control => Some(key),
            _ => None,
        }
    }

    pub fn click(self) -> Option<(i32, i32)> {
        match self {
            Self::Pointer {
                touch: PointerPhase::Press,
                at,
            } => Some(at),
            _ => None,
        }
    }

    /// Whether it counts as "any key".
    pub fn is_press(self) -> bool {
        self.key().is_some() || self.click().is_some()
    }

    /// The same key or button, let go.
    pub fn released(mut self) -> Self {
        match &mut self {
            Self::Key { stroke, .. } => *stroke = KeyPhase::Up,
            Self::Pointer { touch, .. } => *touch = PointerPhase::Release,
        }
        self
    }
}
