//! The calls that the editor makes. It is only a view: the program and its text are the machine's.

use super::Host;
use crate::basic::source::listing::LONGEST_FILE;
use crate::basic::source::spelling::parts_of_row;
use crate::pascal::{Part, parts_of_rows};
use crate::ui::program::{Delivery, ProgramView};
use crate::web::marks::{Mark, marks};
use crate::web::storage::BASICS_FILES;
use serde_json::json;
use std::rc::Rc;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Host {
    /// The program and what to mark in it, as JSON, if any of that has changed since it was last taken.
    /// A gallery gives none, since the editor's Undo would remember each visitor's.
    pub fn take_program(&mut self) -> Option<String> {
        let view = self.machine.program_view().filter(|_| !self.is_gallery())?;
        let is_alike = |shown: &ProgramView| {
            Rc::ptr_eq(&shown.text, &view.text)
                && (shown.lit_line, &shown.failure) == (view.lit_line, &view.failure)
        };
        if self.shown_program.as_ref().is_some_and(is_alike) {
            return None;
        }
        let ProgramView {
            text,
            lit_line,
            failure,
            ..
        } = self.shown_program.insert(view);
        let mark = |Mark {
                        row,
                        message,
                        is_error,
                    }| json!({ "row": row, "message": message, "isError": is_error });
        let json = json!({
            "text": text.text,
            "isPascal": text.is_pascal,
            "numbers": text.gutter(),
            "marks": Vec::from_iter(marks(text, failure.as_ref()).into_iter().map(mark)),
            "litRow": lit_line.and_then(|line| text.row_of_line(line)),
        });
        Some(json.to_string())
    }

    /// Takes the editor's whole text, after a change.
    pub fn write(&mut self, text: &str) {
        // Any text at all is taken, since it need not load.
        _ = self.deliver(Delivery::Writing(text));
    }

    /// Runs the program, or opens it in the X-ray. Returns false if it is empty or does not load.
    pub fn run(&mut self, in_xray: bool) -> bool {
        self.downloads.since_last_input = 0;
        self.deliver(Delivery::Start { in_xray }).is_ok()
    }

    /// Downloads the program as it is written, under its file's name if it has been saved.
    pub fn download_program(&mut self) {
        let Some(view) = self.machine.program_view() else {
            return;
        };
        let saved = BASICS_FILES.files().find(|(_, contents)| {
            !view.is_unsaved && view.text.program().unwrap_or(view.text.text.as_bytes()) == contents
        });
        let name = saved.map_or("program".into(), |(name, _)| name)
            + if view.text.is_pascal { ".pas" } else { ".bas" };
        self.downloads
            .waiting
            .push_back((name, view.text.file().into()));
    }

    /// The most bytes that the text may have.
    pub fn longest_text() -> u32 {
        LONGEST_FILE as u32
    }

    /// The parts of a row as JSON: for each, its first character's place, its end, and what it is.
    pub fn parts(row: &str) -> String {
        let parts = parts_of_row(row).into_iter();
        let parts = parts.map(|(range, part)| json!([range.start, range.end, format!("{part:?}")]));
        json!(Vec::from_iter(parts)).to_string()
    }

    /// The same for every row of a Pascal text.
    pub fn pascal_parts(text: &str) -> String {
        let part = |(range, part): &(std::ops::Range<usize>, Part)| {
            json!([range.start, range.end, format!("{part:?}")])
        };
        json!(Vec::from_iter(
            parts_of_rows(text)
                .iter()
                .map(|row| Vec::from_iter(row.iter().map(part)))
        ))
        .to_string()
    }
}
