//! A one-line text field, for answers and file names.

use crate::beeb::Writer;
use crate::input::Key;
use crate::ui::draw::{COLUMNS, Scene, Style};
use crate::ui::keys::Action;

pub struct LineEditor {
    text: String,
    limit: usize,
}

impl LineEditor {
    pub fn new(limit: usize) -> Self {
        Self {
            text: String::new(),
            limit,
        }
    }

    /// Handles a key. For Return, it gives what `take` does.
    pub fn press(
        &mut self,
        key: Option<Key>,
        action: Option<Action>,
        default: &str,
        out: &mut Writer,
    ) -> Option<String> {
        match (key, action) {
            (Some(Key::Char(_)), _) if self.text.chars().count() == self.limit => out.bell(),
            (Some(Key::Char(character)), _) => self.text.push(character),
            (_, Some(Action::RubOut)) => _ = self.text.pop(),
            (_, Some(Action::Accept)) => return Some(self.take(default)),
            _ => {}
        }
        None
    }

    /// Clears the field, and gives its text, or `default` if it was blank.
    pub fn take(&mut self, default: &str) -> String {
        let line = std::mem::take(&mut self.text);
        let line = line.trim();
        if line.is_empty() { default } else { line }.into()
    }

    pub fn has_letters(&self) -> bool {
        self.text.contains(char::is_alphabetic)
    }

    /// Shows as much of the end of the line as fits.
    pub fn draw(&self, scene: &mut Scene, column: usize, row: usize) {
        let length = self.text.chars().count();
        let shown = length.min(COLUMNS - 1 - column);
        let end: String = self.text.chars().skip(length - shown).collect();
        scene.text_to_edge(column, row, &end, Style::Accent);
        scene.cursor = Some((column + shown, row));
    }
}
