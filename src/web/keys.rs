//! Keys as a browser names them.

use crate::input::Key;

/// `None` for the keys that the browser keeps: reload, the address bar and its own full screen.
pub fn key_named(name: &str) -> Option<Key> {
    match name {
        "F5" | "F6" | "F11" => None,
        "Enter" => Some(Key::Return),
        "Backspace" => Some(Key::Delete),
        "Pause" => Some(Key::Break),
        "Shift" => Some(Key::Shift),
        "Control" => Some(Key::Control),
        _ => name
            .parse()
            .ok()
            .map(Key::Char)
            .or_else(|| Key::named(name.trim_start_matches("Arrow"))),
    }
}

/// The English letter in the place of a key whose code is such as `KeyS`.
pub fn letter_at(code: &str) -> Option<char> {
    code.strip_prefix("Key")?.to_lowercase().parse().ok()
}
