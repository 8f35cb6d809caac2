//! Messages for the user that are not part of a command's output.

use std::io::Write;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that has been closed.
pub fn warn(message: impl std::fmt::Display) {
    _ = writeln!(
        std::io::stderr(),
        "beebtrack: {}",
        printable(&message.to_string())
    );
}

/// Spells out control codes, so that a file's name or contents cannot give orders to the terminal.
pub fn printable(text: &str) -> String {
    let spelt = |character: char| match character {
        '\n' | '\t' => character.to_string(),
        _ if character.is_control() => character.escape_default().to_string(),
        _ => character.to_string(),
    };
    text.chars().map(spelt).collect()
}
