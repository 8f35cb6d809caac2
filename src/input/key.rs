//! The keys that the machine knows.

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Key {
    Char(char),
    Return,
    Escape,
    Delete,
    Tab,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
    /// The BBC Micro's BREAK key, which is Pause on a PC's keyboard.
    Break,
    /// Shift and Control do not count as presses, but BASIC can ask whether they are held.
    Shift,
    Control,
}

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name.to_ascii_lowercase().as_str() {
            "return" => Self::Return,
            "escape" | "esc" => Self::Escape,
            "delete" => Self::Delete,
            "tab" => Self::Tab,
            "space" => Self::Char(' '),
            "up" => Self::Up,
            "down" => Self::Down,
            "left" => Self::Left,
            "right" => Self::Right,
            "home" => Self::Home,
            "end" => Self::End,
            "pageup" => Self::PageUp,
            "pagedown" => Self::PageDown,
            "break" => Self::Break,
            "lt" => Self::Char('<'),
            name => {
                return (1..=12)
                    .find(|number| name == format!("f{number}"))
                    .map(Self::Function);
            }
        })
    }

    /// Makes a letter a capital, since case does not matter in a command.
    pub fn upper(self) -> Self {
        match self {
            Self::Char(character) => Self::Char(character.to_ascii_uppercase()),
            key => key,
        }
    }

    /// The key's name as the screen shows it.
    pub fn name(self) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char(character) => character.into(),
            Self::Function(number) => format!("F{number}"),
            key => format!("{key:?}"),
        }
    }
}
