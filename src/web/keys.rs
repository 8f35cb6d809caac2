//! Keys as a browser names them.

use crate::input::Key;

/// Reload and the address bar. These are the browser's, except while the screen offers them.
pub const SHARED_KEYS: [Key; 2] = [Key::Function(5), Key::Function(6)];

/// The key for a `KeyboardEvent.key`. F11 is left to the browser.
pub fn key_named(name: &str) -> Option<Key> {
    match name {
        "F11" => None,
        "Enter" => Some(Key::Return),
        "Backspace" => Some(Key::Delete),
        "Pause" => Some(Key::Break),
        "Shift" => Some(Key::Shift),
        "Control" => Some(Key::Control),
        // A phone's keyboard curls its quotes, and the machine has only straight ones.
        "“" | "”" => Some(Key::Char('"')),
        "‘" | "’" => Some(Key::Char('\'')),
        _ if let Ok(character) = name.parse() => Some(Key::Char(character)),
        _ => Key::named(name.trim_start_matches("Arrow")),
    }
}

/// The English letter in a key's place, from a `KeyboardEvent.code` such as `KeyS`.
pub fn letter_at(code: &str) -> Option<char> {
    code.strip_prefix("Key")?.to_lowercase().parse().ok()
}
