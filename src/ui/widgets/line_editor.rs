//! A line being typed.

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

    /// On Return, gives the line (or the default, for an empty one) and starts afresh.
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
            (_, Some(Action::Accept)) => {
                let line = std::mem::take(&mut self.text);
                return Some(
                    if line.trim().is_empty() {
                        default
                    } else {
                        line.trim()
                    }
                    .into(),
                );
            }
            _ => {}
        }
        None
    }

    /// Shows as much of the end of the line as fits.
    pub fn draw(&self, scene: &mut Scene, column: usize, row: usize) {
        let length = self.text.chars().count();
        let shown = length.min(COLUMNS - 1 - column);
        scene.text_to_edge(
            column,
            row,
            &self.text.chars().skip(length - shown).collect::<String>(),
            Style::Accent,
        );
        scene.cursor = Some((column + shown, row));
    }
}
