//! What a host is told about the prompt, for its editor, its buttons and a screen reader.

use super::screen::BasicPrompt;
use crate::beeb::Vdu;
use crate::computer::Computer;
use crate::debug::Debuggee;
use crate::input::Key;
use crate::ui::keys::{KeyContext, Keymap};
use crate::ui::program::{Button, Description, ProgramView};
use std::rc::Rc;

impl BasicPrompt {
    pub fn program_view(&self) -> ProgramView {
        let (own, live) = (&self.basic.own_program, self.basic.computer());
        let xrayed = self.xray.as_ref().and_then(|xray| xray.content.present());
        let xrayed =
            xrayed.filter(|copy| copy.program() == live.program() && copy.runs_own_program());
        ProgramView {
            text: Rc::clone(own.text()),
            is_unsaved: own.is_unsaved(),
            is_writing: live.os().channels.has_unwritten_changes(),
            lit_line: xrayed.and_then(|copy| copy.inspector().line_number()),
            failure: xrayed.map_or_else(|| own.failure.clone(), Computer::failure),
        }
    }

    pub(super) fn description(&self, narration: String) -> Description {
        if self.is_editing() {
            let buttons = Keymap::of(KeyContext::Editor).buttons();
            return Description {
                narration,
                is_typing: true,
                is_basic: true,
                buttons,
                ..Description::default()
            };
        }
        let narration = self.screen_with_notice().map_or(narration, latest_output);
        let mut description = match &self.xray {
            Some(xray) => xray.describe(narration),
            None => Description {
                narration,
                is_typing: true,
                buttons: Keymap::of(KeyContext::Basic).buttons(),
                ..Description::default()
            },
        };
        if self.xray.is_none() {
            let is_at_prompt = !self.basic.computer().is_running();
            description.buttons.extend([
                Button::new("leave BASIC", Key::Function(10), is_at_prompt),
                Button::new("COPY key", Key::End, false),
            ]);
            description.buttons.extend(self.editor_button());
        }
        description.is_basic = true;
        description.is_running = self.xray.is_some() || self.basic.computer().is_running();
        description
    }
}

/// What a screen reader is told: all that the last command printed, once the prompt is back, or else two lines.
fn latest_output(screen: &Vdu) -> String {
    let text = screen.text();
    let lines = text.lines().filter(|line| !line.is_empty());
    let lines = Vec::from_iter(lines.map(|line| line.trim().trim_end_matches('.')));
    let first = match lines.split_last() {
        Some((&">", earlier)) => earlier.iter().rposition(|line| line.starts_with('>')),
        _ => Some(lines.len().saturating_sub(2)),
    };
    lines[first.unwrap_or(0)..].join(". ")
}
