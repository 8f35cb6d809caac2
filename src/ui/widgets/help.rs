//! The help screen: what the program does, and every key that applies, each a button.

use super::chrome;
use crate::text::wrap;
use crate::ui::draw::{COLUMNS, Rect, Scene, Style};
use crate::ui::keys::{Command, KeyContext, Keymap};

const FIRST_KEY_ROW: usize = 15;
const KEY_ROWS: usize = 15;
const KEY_COLUMNS: usize = COLUMNS / 2;

/// What the help screen says above its list of keys.
pub struct Help {
    pub title: &'static str,
    pub aim: String,
    pub explanation: String,
}

pub fn draw(scene: &mut Scene, help: &Help, keymap: &Keymap) {
    let (title, aim, explanation) = (help.title, &help.aim, &help.explanation);
    chrome::title(scene, title, "help");
    scene.narration = format!("{aim} {explanation} The keys:");
    let mut row = 2;
    for (text, style) in [(aim, Style::Accent), (explanation, Style::Plain)] {
        for line in wrap(text, COLUMNS - 2) {
            scene.text(1, row, &line, style);
            row += 1;
        }
        row += 1;
    }

    let anywhere = Keymap::of(KeyContext::Anywhere);
    let bindings = keymap.bindings().iter().chain(anywhere.bindings());
    let commands: Vec<&Command> = bindings
        .map(|binding| binding.command)
        .filter(|command| !command.help.is_empty())
        .collect();
    let rows = commands.len().div_ceil(2);
    // A longer list of keys starts higher up.
    let first_key_row = FIRST_KEY_ROW - rows.saturating_sub(KEY_ROWS);
    debug_assert!(row < first_key_row, "{title} has too much help");
    let heading = " KEYS (you can click on them)";
    scene.text_to_edge(0, first_key_row - 2, heading, Style::Heading);
    let spacing = if 2 * rows <= KEY_ROWS + 1 { 2 } else { 1 };

    for (index, command) in commands.into_iter().enumerate() {
        let column = index / rows * KEY_COLUMNS;
        let row = first_key_row + index % rows * spacing;
        let name = format!("{:>4} ", command.short_name());
        scene.narration += &format!(" {}, {}.", name.trim(), command.help);
        scene.text(column, row, &name, Style::Accent);
        scene.text(column + name.len(), row, command.help, Style::Plain);
        let place = Rect::of_cells(column, row, KEY_COLUMNS, spacing);
        scene
            .buttons
            .extend(command.button().map(|key| (place, key)));
    }
}
