//! The commands that apply in one context of one program.

use super::command::{Ability, Action, Command, KeyContext, Place};
use super::table::COMMANDS;
use crate::input::{Input, Key};
use crate::ui::program::Button;

/// A command that applies now, with its place and its label.
pub struct Binding {
    pub command: &'static Command,
    pub place: Place,
    pub label: String,
}

impl Binding {
    /// The command as a host's own button, in words that make sense with no key's name beside them.
    fn button(&self) -> Option<Button> {
        let Command { action, help, .. } = *self.command;
        let key = self.command.button().filter(|_| !help.is_empty())?;
        let is_in_row = self.place == Place::Row;
        let (label, is_main) = match action {
            // Run turns into Stop, and a host has its own way of typing.
            Action::Pause | Action::RubOut => return None,
            Action::Answer(_) => (&*key.name(), true),
            // A finger chooses a square by touching it.
            Action::Choose => (help, false),
            Action::Continue => ("run", is_in_row),
            Action::NextSubpage => ("rest of the page", false),
            Action::StepOut => ("step out", is_in_row),
            Action::CloseHelp => (help, true),
            Action::BackToSearch => (help, is_in_row),
            _ if is_in_row => (&*self.label, true),
            _ => (help, false),
        };
        Some(Button::new(label, key, is_main))
    }
}

pub struct Keymap(Vec<Binding>);

impl Keymap {
    /// The keys of a context in which no puzzle is running.
    pub fn of(context: KeyContext) -> Self {
        Self::new(context, &[], |_| false)
    }

    /// The keys of a program that has some abilities, and some commands of its own.
    pub fn new(
        context: KeyContext,
        own: &'static [Command],
        has: impl Fn(Ability) -> bool,
    ) -> Self {
        let mut bindings = Vec::new();
        for command in own.iter().chain(COMMANDS) {
            for placement in command.placements {
                if placement.contexts.contains(&context)
                    && placement.abilities.iter().all(|&ability| has(ability))
                {
                    bindings.push(Binding {
                        command,
                        place: placement.place,
                        label: placement.label.into(),
                    });
                }
            }
        }

        Self(bindings)
    }

    pub fn commands(&self) -> impl Iterator<Item = &'static Command> {
        self.0.iter().map(|binding| binding.command)
    }

    /// The commands that the help lists.
    pub fn explained(&self) -> Vec<&'static Command> {
        Vec::from_iter(self.commands().filter(|command| !command.help.is_empty()))
    }

    pub fn action(&self, input: Input) -> Option<Action> {
        let key = input.key()?;
        Some(self.commands().find(|command| command.takes(key))?.action)
    }

    /// The key that a click gives for an action.
    pub fn key(&self, action: Action) -> Option<Key> {
        self.commands()
            .find(|command| command.action == action)?
            .button()
    }

    /// The commands as a host's own buttons. The main ones are those in the screen's row of keys.
    pub fn buttons(&self) -> Vec<Button> {
        let mut buttons = Vec::from_iter(
            self.0
                .iter()
                .filter_map(|binding| Some((binding.command.action, binding.button()?))),
        );
        // Playing by hand is what a visitor is most likely to look for among the rest.
        buttons.sort_by_key(|&(action, ref button)| {
            (
                !button.is_main,
                button.is_main.then_some(action),
                action != Action::Play,
            )
        });
        buttons.into_iter().map(|(_, button)| button).collect()
    }

    /// The bindings that are shown in a place, in the order of their actions.
    pub fn at(&self, place: Place) -> Vec<&Binding> {
        let mut bindings = Vec::from_iter(self.0.iter().filter(|binding| binding.place == place));
        bindings.sort_by_key(|binding| binding.command.action);
        bindings
    }

    /// Fills in a label that changes.
    pub fn labelled(mut self, action: Action, label: &str) -> Self {
        for binding in &mut self.0 {
            if binding.command.action == action {
                binding.label = label.into();
            }
        }
        self
    }
}
