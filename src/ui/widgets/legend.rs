//! Draws a screen's commands in their places, and makes each a button.

use super::chrome::{FIRST_LINE_ROW, FOOT_ROW, HEADING_ROW, KEYS_ROW};
use crate::text::wrap;
use crate::ui::draw::{COLUMNS, Rect, Scene, Style};
use crate::ui::keys::{Binding, Command, Keymap, Place};

fn entry(binding: &Binding) -> String {
    format!("{} {}", binding.command.short_name(), binding.label)
        .trim_end()
        .into()
}

/// Picks out a command's key, and lets a click on `width` cells from there press it.
fn button(scene: &mut Scene, (column, row): (usize, usize), width: usize, command: &Command) {
    if scene.has_colour() {
        scene.text(column, row, &command.short_name(), Style::Key);
    }
    if let Some(key) = command.button() {
        scene
            .buttons
            .push((Rect::of_cells(column, row, width, 1), key));
    }
}

/// The row at the foot of the screen. The entries are centred, two spaces apart if there is room.
pub fn keys(scene: &mut Scene, keymap: &Keymap) {
    let (row, bindings) = (KEYS_ROW, keymap.at(Place::Row));
    scene.text_to_edge(0, row, "", Style::Heading);
    let entries: Vec<String> = bindings.iter().map(|binding| entry(binding)).collect();
    let gaps = entries.len().saturating_sub(1).max(1);
    // The screen's last cell cannot be printed in.
    let spare = COLUMNS - 1 - entries.iter().map(String::len).sum::<usize>();
    debug_assert!(spare >= gaps, "{entries:?} do not fit");
    let gap = (spare / gaps).min(2);
    let mut column = (spare - gap * gaps).div_ceil(2);
    for (entry, binding) in entries.iter().zip(bindings) {
        scene.text(column, row, entry, Style::Heading);
        if !scene.has_colour() {
            scene.text(column, row, &binding.command.short_name(), Style::Plain);
        }
        button(scene, (column, row), entry.len(), binding.command);
        column += entry.len() + gap;
    }
}

/// A panel's foot: some facts, and then commands. Returns how many
/// lines are left for the panel itself.
pub fn panel(scene: &mut Scene, columns: usize, keymap: &Keymap, facts: &str) -> usize {
    let (left, bindings) = (COLUMNS - columns, keymap.at(Place::Foot));
    let mut row = FOOT_ROW + 1;
    // A command with no label shares the line of the next: `+- 8/s`.
    for line in bindings
        .split_inclusive(|binding| !binding.label.is_empty())
        .rev()
    {
        row -= 1;
        scene.text_to_edge(
            left,
            row,
            &line
                .iter()
                .map(|binding| entry(binding))
                .collect::<String>(),
            Style::Bar,
        );
        for (offset, binding) in line.iter().enumerate() {
            button(
                scene,
                (left + offset, row),
                entry(binding).len(),
                binding.command,
            );
        }
    }
    if !facts.is_empty() {
        row -= usize::from(!bindings.is_empty());
        for line in wrap(facts, columns).iter().rev() {
            row -= 1;
            scene.text_to_edge(left, row, line, Style::Accent);
        }
    }
    row - 1 - FIRST_LINE_ROW
}

/// Goes over the heading, once that is drawn.
pub fn panel_heading(scene: &mut Scene, keymap: &Keymap) {
    for binding in keymap.at(Place::PanelHeading) {
        let name = entry(binding);
        let column = COLUMNS - name.len();
        scene.text(column, HEADING_ROW, &name, Style::Heading);
        button(scene, (column, HEADING_ROW), name.len(), binding.command);
    }
}
