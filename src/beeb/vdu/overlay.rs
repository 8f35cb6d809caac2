//! Makes copies of the driver with words of our own on their screens, since a program's screen must not change.

use super::flow::Flow;
use super::{Vdu, codes};
use crate::beeb::font;
use crate::beeb::picture::colour::WHITE;
use crate::beeb::teletext::code;
use crate::text::wrap;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// Some words, on a band from a column and a row to the right-hand edge.
type Band<'a> = (usize, usize, &'a str);

impl Vdu {
    /// A copy with a message over the bottom rows.
    pub fn captioned(&self, text: &str) -> Self {
        let mode = self.mode();
        let lines = wrap(text, mode.columns - self.band_width(""));
        let rows = (0..mode.rows).rev().zip(lines.iter().rev());
        let mut copy = self.with_bands(&Vec::from_iter(rows.map(|(row, line)| (0, row, &**line))));
        copy.cursor_enabled &= self.text.cursor().1 + lines.len() < mode.rows;
        copy
    }

    /// A copy with a few words in the top right corner.
    pub fn tagged(&self, text: &str) -> Self {
        let column = self.mode().columns.saturating_sub(self.band_width(text));
        self.with_bands(&[(column, 0, text)])
    }

    /// A copy with a word at the end of the cursor's row, unless that would hide anything.
    pub fn tagged_beside_cursor(&self, text: &str) -> Option<Self> {
        let (cursor, row) = self.text.cursor();
        let used = self.text().lines().nth(row)?.chars().count().max(cursor);
        let column = self.mode().columns - self.band_width(text);
        (used < column).then(|| self.with_bands(&[(column, row, text)]))
    }

    fn band_opening(&self) -> Vec<u8> {
        match self.mode().is_teletext() {
            true => [code::RED, code::NEW_BACKGROUND, code::WHITE]
                .map(code::printed)
                .into(),
            false => b" ".into(),
        }
    }

    fn band_width(&self, text: &str) -> usize {
        self.band_opening().len() + text.len() + 1
    }

    fn with_bands(&self, bands: &[Band]) -> Self {
        let (mut copy, mode) = (self.clone(), self.mode());
        copy.cancel_sequence();
        copy.draw_in_shown_bank();
        copy.text.flow = Flow::default();
        copy.write(&[
            codes::DRAWING_ON,
            codes::AT_TEXT_CURSOR,
            codes::DEFAULT_WINDOWS,
        ]);
        copy.text.colours = [0, mode.last_colour().min(WHITE)];
        for &(column, row, text) in bands {
            let [left, row, right] = [column, row, mode.columns - 1].map(|side| side as u8);
            let mut bytes = vec![codes::TEXT_WINDOW, left, row, right, row, codes::CLEAR_TEXT];
            bytes.extend(self.band_opening());
            bytes.extend(text.chars().map(font::code_of));
            copy.write(&bytes);
        }
        // Two messages over one screen must not pass for the same picture.
        copy.writes = FxBuildHasher.hash_one((self.writes, bands)) >> 1;
        copy.text = self.text.clone();
        copy.cursor_enabled &= !self.text_at_graphics_cursor;
        copy
    }
}
