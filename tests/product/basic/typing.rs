//! Types lines at the BASIC prompt.

use crate::sandbox::Sandbox;

/// Types each line when BASIC is ready for it. Returns what BASIC sends after its first prompt, with
/// control codes written as Rust's escapes.
pub fn session(sandbox: &Sandbox, options: &str, lines: &str) -> String {
    let lines = lines.replace('<', "<Lt>").replace('`', "£");
    let typed = String::from_iter(lines.lines().map(|line| format!("{line}<Return><Idle>")));
    let keys = shell_words::quote(&format!("<Idle>{typed}")).into_owned();
    let capture = format!("capture basic --speed max {options} --vdu - --keys {keys}");
    let sent = sandbox.ok(&capture).bytes.escape_ascii().to_string();
    sent.split_once("\\n\\r>").unwrap().1.into()
}
