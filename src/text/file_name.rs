//! The names that a program may give its files, on any host.

use anyhow::{Result, bail, ensure};

const FORBIDDEN: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// Fails unless a name would be a plain file inside its folder on every system, not only on this one.
pub fn check_name(name: &str) -> Result<()> {
    let is_forbidden = |character: &char| FORBIDDEN.contains(character) || character.is_control();
    if let Some(character) = name.chars().find(is_forbidden) {
        bail!("a name cannot have {character} in it");
    }
    ensure!(
        !name.starts_with('.') && !name.ends_with('.'),
        "a name cannot start or end with a dot"
    );
    let (stem, _) = name.split_once('.').unwrap_or((name, ""));
    let stem = stem.trim().to_ascii_uppercase();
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
