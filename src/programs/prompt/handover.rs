//! Carries what the demo is doing over to the person's own machine. The demo has a machine and a disc of its
//! own, so its run is made again here, as a link's is.

use super::moment;
use super::screen::BasicPrompt;
use crate::debug::Debuggee;
use crate::programs::screen::{HandedActivity, Handover};
use crate::ui::moment::Details;
use std::rc::Rc;

impl BasicPrompt {
    pub fn hand_over(&self) -> Handover {
        let (computer, mut details) = (self.basic.computer(), Details::default());
        let editing = self.editing.as_ref().filter(|editing| editing.is_open);
        let activity = if let Some(xray) = &self.xray {
            moment::note_run(xray.content.furthest(), &mut details);
            HandedActivity::XRay(xray.content.note(&mut details))
        } else if let Some(file) = editing.and_then(|editing| editing.file.as_ref()) {
            HandedActivity::Editing(file.name.clone())
        } else if computer.is_running() && computer.has_entered_program() {
            moment::note_run(computer, &mut details);
            HandedActivity::Running
        } else {
            HandedActivity::Prompt
        };
        let program = Rc::clone(self.basic.own_program.text());
        Handover {
            program,
            activity,
            details,
        }
    }

    /// A stray key must not displace an unsaved program, so a person who has one is given that instead.
    pub fn take_over(
        &mut self,
        Handover {
            program,
            activity,
            mut details,
        }: Handover,
    ) {
        if !program.text.is_empty() {
            if self.basic.own_program.is_unsaved() {
                return self.reset();
            }
            self.live().load(program);
        }
        self.reset();
        let outcome = match activity {
            HandedActivity::Prompt => return,
            HandedActivity::Editing(name) => return self.edit(&name),
            HandedActivity::Running => {
                moment::restart_run(self.basic.history.change_unlogged(), &mut details).map(drop)
            }
            HandedActivity::XRay(step) => self.restore_xray(step, &mut details),
        };
        outcome.expect("the demo's programs load and compile");
    }
}
