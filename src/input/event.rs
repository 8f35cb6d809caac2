//! The keyboard and pointer events that a host sends to the machine.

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
        /// The letter that an English keyboard has in this key's place.
        place: Option<char>,
        phase: KeyPhase,
        modifiers: Modifiers,
        /// Whether the key comes from a script, so that caps lock must not change it.
        is_literal: bool,
    },
    /// The position is in the pixels of the machine's picture, not of the window.
    Pointer { phase: PointerPhase, at: (i32, i32) },
}

impl Input {
    pub fn key_down(key: Key) -> Self {
        Self::Key {
            key,
            place: None,
            phase: KeyPhase::Down,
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
            phase: PointerPhase::Press,
            at,
        }
    }

    /// A right click takes something back wherever it is made, so it is sent as the Delete key.
    pub fn right_click() -> Self {
        Self::key_down(Key::Delete)
    }

    /// The pressed key, as a command. A letter of another alphabet counts as the English one in its place.
    pub fn key(self) -> Option<Key> {
        let key = self.typed()?;
        let is_foreign = matches!(key, Key::Char(letter) if !letter.is_ascii() && letter != '£');
        match self {
            Self::Key { place, .. } if is_foreign => Some(place.map_or(key, Key::Char)),
            _ => Some(key),
        }
    }

    pub fn is_repeat(self) -> bool {
        matches!(self, Self::Key { phase, .. } if phase == KeyPhase::Repeat)
    }

    pub fn is_pointer_move(self) -> bool {
        matches!(self, Self::Pointer { phase, .. } if phase == PointerPhase::Move)
    }

    /// The key that this event presses or repeats, unless it is Shift or Control.
    pub fn typed(self) -> Option<Key> {
        match self {
            Self::Key {
                key: Key::Shift | Key::Control,
                ..
            } => None,
            Self::Key { key, phase, .. } if phase != KeyPhase::Up => Some(key),
            _ => None,
        }
    }

    pub fn click(self) -> Option<(i32, i32)> {
        match self {
            Self::Pointer {
                phase: PointerPhase::Press,
                at,
            } => Some(at),
            _ => None,
        }
    }

    /// Whether this counts as "press any key", which a click also does.
    pub fn is_press(self) -> bool {
        self.key().is_some() || self.click().is_some()
    }

    /// The same key, going down.
    pub fn pressed(mut self) -> Self {
        if let Self::Key { phase, .. } = &mut self {
            *phase = KeyPhase::Down;
        }
        self
    }

    /// The same key or button, let go.
    pub fn released(mut self) -> Self {
        match &mut self {
            Self::Key { phase, .. } => *phase = KeyPhase::Up,
            Self::Pointer { phase, .. } => *phase = PointerPhase::Release,
        }
        self
    }
}
