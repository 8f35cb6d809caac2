//! The one player. It gives a puzzle's program and the X-ray the same help screen, row of keys, clicks and
//! notices, and through `Watching` the same stepping, quiz and worksheet.

pub mod puzzle;
mod watching;

pub use watching::Watching;

use super::draw::{Rect, Scene, Style, StyledLine};
use super::keys::{Action, KeyContext, Keymap};
use super::moment::Details;
use super::program::{Button, Description, HostReply, Io};
use super::traits::Activity;
use super::widgets::help::{self, Help, HelpPage};
use super::widgets::{chrome, legend};
use crate::beeb::Writer;
use crate::beeb::vdu::mode::Mode;
use crate::input::{Input, Key};
use anyhow::Result;

/// The outermost activity in a player, which also says how the whole looks and is explained.
pub trait Content: Activity {
    /// The physical colours of the two inks that are not black and white.
    fn palette(&self) -> [u8; 2];

    fn help(&self) -> Help;

    fn keymap(&self, context: KeyContext) -> Keymap;

    /// The context whose keys the help screen lists.
    fn help_context(&self) -> KeyContext {
        self.context()
    }
}

pub struct Player<C> {
    pub content: C,
    help: Option<HelpPage>,
    /// A message that takes the narration's place until the next key.
    notice: Option<StyledLine>,
    /// The places where a click presses a key, as they were last drawn.
    buttons: Vec<(Rect, Key)>,
}

impl<C: Content> Player<C> {
    pub fn new(content: C) -> Self {
        Self {
            content,
            help: None,
            notice: None,
            buttons: Vec::new(),
        }
    }

    pub fn context(&self) -> KeyContext {
        if self.help.is_some() {
            KeyContext::Help
        } else {
            self.content.context()
        }
    }

    pub fn keymap(&self) -> Keymap {
        let keymap = self.content.keymap(self.context());
        match self.help {
            Some(HelpPage::MoreKeys) => keymap.labelled(Action::TurnHelp, "main keys"),
            _ => keymap,
        }
    }

    /// Whether a press closes something that is open over the content, such as the help or a question. Escape
    /// leaves the player only if it does not.
    pub fn is_cancelled_by(&self, input: Input) -> bool {
        self.keymap().action(input) == Some(Action::Cancel)
    }

    fn is_typing(&self) -> bool {
        use KeyContext::{AskingForStep, Naming, Prompts};
        matches!(self.context(), Prompts | AskingForStep | Naming)
    }

    pub fn is_idle(&self) -> bool {
        self.help.is_some() || self.content.is_idle()
    }

    pub fn note(&self, details: &mut Details) {
        details.set_flag("help", self.help.is_some());
        details.set_flag("more", self.help == Some(HelpPage::MoreKeys));
    }

    pub fn restore(&mut self, details: &mut Details) -> Result<()> {
        if details.take_flag("help")? {
            self.help = Some(match details.take_flag("more")? {
                true => HelpPage::MoreKeys,
                false => HelpPage::MainKeys,
            });
        }
        Ok(())
    }

    /// `narration` is that of the last scene.
    pub fn describe(&self, narration: String) -> Description {
        let keymap = self.keymap();
        let mut description = Description {
            narration,
            is_typing: self.is_typing(),
            buttons: keymap.buttons(),
            ..Description::default()
        };
        if self.help.is_none() {
            self.content.describe(&mut description);
        }
        let mut buttons = description.buttons.iter_mut();
        let run = buttons.find(|button| Some(button.key) == keymap.key(Action::Continue));
        if let Some((button, pause)) = run.zip(keymap.key(Action::Pause))
            && description.is_running
        {
            *button = Button::new("stop", pause, button.is_main);
        }
        description
    }

    /// Turns a click on a button into that button's key. A key that is clicked in the help screen's list
    /// also closes the help, so that it can act.
    pub fn resolve(&mut self, input: Input) -> Input {
        let is_clicked = |place: Rect| input.click().is_some_and(|point| place.contains(point));
        let Some(&(place, key)) = self.buttons.iter().rfind(|button| is_clicked(button.0)) else {
            return input;
        };
        let is_listed = place.y < 8 * chrome::KEYS_ROW as i32;
        if is_listed && self.content.help_context() == self.content.context() {
            self.help = None;
        }
        Input::key_down(key)
    }

    /// Whether holding a key down should press it again.
    pub fn repeats(&self, input: Input) -> bool {
        match self.keymap().action(input) {
            Some(action) => action.repeats(),
            None => self.is_typing() && matches!(input.key(), Some(Key::Char(_))),
        }
    }

    /// Takes a press, a release or a move of the pointer. Returns whether the screen has changed.
    pub fn input(&mut self, input: Input, io: &mut Io) -> bool {
        if !input.is_press() {
            let Input::Pointer { phase, at } = input else {
                return false;
            };
            return self.content.drag(phase, at, &mut io.out);
        }
        self.notice = None;
        let action = self.keymap().action(input);
        match (self.help, action) {
            (Some(HelpPage::MainKeys), Some(Action::TurnHelp)) => {
                self.help = Some(HelpPage::MoreKeys)
            }
            (_, Some(Action::TurnHelp | Action::Help)) => self.help = Some(HelpPage::MainKeys),
            (Some(_), _) => self.help = None,
            (None, _) if self.content.intercept(input, action, &mut io.out) => {}
            (None, _) => self.content.press(input, action, io),
        }
        true
    }

    /// Shows the host's answer to a request.
    pub fn reply(&mut self, reply: HostReply, out: &mut Writer) {
        self.notice = match reply {
            HostReply::Done(text) | HostReply::Saved(text) => {
                (!text.is_empty()).then_some((text, Style::Accent))
            }
            failure => {
                out.bell();
                Some((failure.into_text(), Style::Marked))
            }
        };
    }

    /// Moves on by a frame, unless the help is showing. Returns whether the screen has changed.
    pub fn tick(&mut self, out: &mut Writer) -> bool {
        self.help.is_none() && self.content.tick(out)
    }

    pub fn scene(&mut self, mode: Mode) -> Scene {
        let mut scene = Scene::new(mode, self.content.palette());
        if let Some(page) = self.help {
            let context = self.content.help_context();
            let listed = self.content.keymap(context);
            help::draw(&mut scene, page, &self.content.help(), context, &listed);
        } else {
            self.content.draw(&mut scene);
        }
        legend::keys(&mut scene, &self.keymap());
        if let Some((text, style)) = &self.notice {
            chrome::message(&mut scene, text, *style);
        }
        scene.raise_backgrounds();
        self.buttons = std::mem::take(&mut scene.buttons);
        scene
    }
}
