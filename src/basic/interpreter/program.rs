//! Puts a program into the interpreter from outside, and says what is there.

use super::Interpreter;
use crate::basic::source::ProgramText;
use crate::basic::source::program::{ENDING, FIRST_PAGE};
use crate::os::{NEW_LINE, PascalFile};
use std::rc::Rc;

impl Interpreter {
    /// Replaces the program, and stops any run. A text that does not load leaves the memory with no program.
    pub fn replace_program(&mut self, text: &Rc<ProgramText>) {
        self.state.memory.page = FIRST_PAGE;
        self.state
            .memory
            .place_program(text.program().unwrap_or(&ENDING));
        self.state.unfinished = text.program().is_none().then(|| Rc::clone(text));
        if self.is_running() {
            self.abandon_run();
        }
    }

    pub fn abandon_run(&mut self) {
        self.os.abandon();
        self.os.write(&NEW_LINE);
        self.stop();
    }

    /// The machine's own program, if that is in Pascal.
    pub fn pascal_program(&self) -> Option<PascalFile> {
        let text = self
            .state
            .unfinished
            .as_ref()
            .filter(|text| text.is_pascal)?;
        Some(PascalFile {
            name: None,
            text: text.text.as_str().into(),
        })
    }

    /// With no program of the machine's own, RUN means the Pascal file that was last run or edited.
    pub(super) fn pascal_to_run(&mut self) -> Option<PascalFile> {
        match self.contents() {
            Some(_) => self.pascal_program(),
            None => self.os.pascal_in_hand(),
        }
    }

    /// What RUN would run, unless that is nothing, or is damaged, or is BASIC that does not load.
    pub fn program(&self) -> Option<&[u8]> {
        let pascal = self.state.unfinished.as_ref().filter(|text| text.is_pascal);
        pascal
            .map(|text| text.text.as_bytes())
            .or_else(|| self.stored_program())
    }

    /// Notes that the program needs no saving as it stands.
    pub fn mark_saved(&mut self) {
        self.state.saved_program = self.contents().unwrap_or_default().into();
    }

    pub(super) fn stored_program(&self) -> Option<&[u8]> {
        let program = self.state.memory.program().ok();
        program.filter(|program| program.len() > ENDING.len())
    }

    /// What SAVE would write, unless there is no program.
    pub fn contents(&self) -> Option<&[u8]> {
        let unfinished = self.state.unfinished.as_ref();
        unfinished
            .map(|text| text.text.as_bytes())
            .or_else(|| self.stored_program())
    }

    /// The contents, if they have changed since they were last loaded or saved.
    pub fn unsaved_contents(&self) -> Option<&[u8]> {
        self.contents()
            .filter(|&contents| contents != self.state.saved_program)
    }

    pub fn edits(&self) -> super::Edits {
        self.state.edits
    }

    /// The file that LOAD or CHAIN last read.
    pub fn loaded_text(&self) -> Option<&Rc<ProgramText>> {
        self.state.loaded_text.as_ref()
    }
}
