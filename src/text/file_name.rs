//! The names that a program may give its files, on any host.

use anyhow::{Result, bail, ensure};

const FORBIDDEN: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// One rule for every system, so that a name is a plain file in the folder wherever it is typed.
pub fn check_name(name: &str) -> Result<()> {
    if let Some(character) = name
        .chars()
        .find(|character| FORBIDDEN.contains(character) || character.is_control())
    {
        bail!("a name cannot have {character} in it");
    }
    ensure!(
        !name.starts_with('.') && !name.ends_with('.'),
        "a name cannot start or end with a dot"
    );
    let stem = name
        .split('.')
        .next()
        .unwrap_or(name)
        .trim()
        .to_ascii_uppercase();
    let is_port = matches!(
        stem.as_bytes(),
        [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
    );
    ensure!(
        !is_port && !["CON", "PRN", "AUX", "NUL"].contains(&&*stem),
        "{stem} is a device on Windows"
    );
    Ok(())
}
