//! Draws a screen's commands in their places, and makes each a button.

use super::chrome::{FIRST_LINE_ROW, FOOTER_ROW, HEADING_ROW, KEYS_ROW};
use crate::text::wrap;
use crate::ui::draw::{COLUMNS, Rect, Scene, Style};
use crate::ui::keys::{Binding, Command, Keymap, Place};

fn entry(binding: &Binding) -> String {
    format!("{} {}", binding.command.short_name(), binding.label)
        .trim_end()
        .into()
}

/// Highlights the name of a command's key, and makes `width` cells from there a button that presses it.
fn button(scene: &mut Scene, (column, row): (usize, usize), width: usize, command: &Command) {
    if scene.has_colour() {
        scene.text(column, row, &command.short_name(), Style::Key);
    }
    if let Some(key) = command.button() {
        let place = Rect::of_cells(column, row, width, 1);
        scene.buttons.push((place, key));
    }
}

/// Draws the bottom row of keys. The entries are centred, and two spaces apart if there is room.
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

/// Draws a panel's footer: `facts`, and then commands. Returns how many lines are left above it.
pub fn panel(scene: &mut Scene, columns: usize, keymap: &Keymap, facts: &str) -> usize {
    let (left, bindings) = (COLUMNS - columns, keymap.at(Place::Footer));
    let mut row = FOOTER_ROW + 1;
    // A command with no label shares the line of the next: `+- 8/s`.
    let lines = bindings.split_inclusive(|binding| !binding.label.is_empty());
    for line in lines.rev() {
        row -= 1;
        let text: String = line.iter().map(|binding| entry(binding)).collect();
        scene.text_to_edge(left, row, &text, Style::Bar);
        for (column, binding) in (left..).zip(line) {
            button(scene, (column, row), entry(binding).len(), binding.command);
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

/// Draws commands at the right of the panel's heading. Call it after the heading is drawn.
pub fn panel_heading(scene: &mut Scene, keymap: &Keymap) {
    heading(scene, keymap, Place::PanelHeading, (COLUMNS, HEADING_ROW));
}

/// Draws commands on a heading, so that they end just before a cell. Returns the column at which they start.
pub fn heading(
    scene: &mut Scene,
    keymap: &Keymap,
    place: Place,
    (end, row): (usize, usize),
) -> usize {
    let mut column = end + 1;
    for binding in keymap.at(place).into_iter().rev() {
        let name = entry(binding);
        column -= name.len() + 1;
        scene.text(column, row, &name, Style::Heading);
        button(scene, (column, row), name.len(), binding.command);
    }
    column.min(end)
}
