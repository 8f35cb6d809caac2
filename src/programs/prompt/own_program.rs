//! Watches BASIC's program, and keeps a draft of it while it is the person's own unsaved work.
//!
//! It goes by what has changed, not by which command changed it. So LOAD, a page's key, Shift-BREAK, a paste
//! and a stray poke are all dealt with alike.

use crate::basic::interpreter::{Edits, Interpreter};
use crate::basic::source::program::lines;
use crate::debug::Debuggee;
use crate::work::{Draft, Keeper, Kind};
use std::rc::Rc;

struct Work {
    draft: Draft,
    program: Vec<u8>,
    /// Whether any of it was typed by hand. If all was pasted, more of the paste may overwrite its lines.
    is_typed: bool,
}

pub struct OwnProgram {
    keeper: Rc<Keeper>,
    work: Option<Work>,
    edits: Edits,
}

impl OwnProgram {
    pub fn new(keeper: Rc<Keeper>) -> Self {
        Self {
            keeper,
            work: None,
            edits: Edits::default(),
        }
    }

    /// This must be called between an edit and any other change, so that it can tell them apart.
    pub fn watch(&mut self, interpreter: &Interpreter) {
        let before = std::mem::replace(&mut self.edits, interpreter.edits());
        let (is_by_hand, is_fed) = (
            self.edits.by_hand > before.by_hand,
            self.edits.fed > before.fed,
        );
        if self.work.is_none() && !is_by_hand && !is_fed {
            return;
        }
        let unsaved = interpreter.unsaved_program();
        // Dropping the work drops its draft, and so the keeper keeps it.
        self.work.take_if(|work| match unsaved {
            _ if is_by_hand || interpreter.program() == Some(&work.program) => false,
            Some(program) => !is_within(&work.program, program) && (work.is_typed || !is_fed),
            None => true,
        });
        match (unsaved, &mut self.work) {
            (Some(program), Some(work)) if work.program == program => {}
            (Some(program), Some(work)) => {
                work.draft.set(program.into());
                work.program = program.into();
                work.is_typed |= is_by_hand;
            }
            (Some(program), None) if is_by_hand || is_fed => {
                let draft = Draft::new(Kind::Program);
                draft.set(program.into());
                self.keeper.hold(&draft);
                self.work = Some(Work {
                    draft,
                    program: program.into(),
                    is_typed: is_by_hand,
                });
            }
            // It has been saved, or the person has typed NEW.
            (None, Some(work)) => {
                work.draft.clear();
                self.work = None;
            }
            (_, None) => {}
        }
    }
}

/// Whether every line of one program is also in another.
fn is_within(part: &[u8], whole: &[u8]) -> bool {
    let mut others = lines(whole, 0);
    lines(part, 0)
        .all(|line| others.any(|other| (other.number, other.tokens) == (line.number, line.tokens)))
}
