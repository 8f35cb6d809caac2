//! What can be done with a solution: send it to the printer, a file or the screen.

use super::solution_pages::SolutionPages;
use crate::input::Input;
use crate::puzzles::model::{Answer, Setup};
use crate::ui::draw::{Scene, Style};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::program::{HostRequest, Io};
use crate::ui::widgets::LineEditor;
use crate::ui::widgets::chrome::{self, MESSAGE_ROW};

const LONGEST_NAME: usize = 100;

enum Dialogue {
    Naming(LineEditor),
    Replacing(String),
}

pub struct SolutionMenu {
    /// The solution as `solve` writes it.
    text: String,
    /// If not, it is there only to save a game.
    pub has_a_solution: bool,
    default_name: String,
    sheet: Option<SolutionPages>,
    dialogue: Option<Dialogue>,
}

pub fn solution_text(setup: &dyn Setup, answer: Answer) -> String {
    let mut text = Vec::new();
    answer
        .write_text(&setup.title(), &setup.command(), &mut text)
        .expect("writing to memory cannot fail");
    String::from_utf8_lossy(&text).into_owned()
}

impl SolutionMenu {
    pub fn new(puzzle: &str, text: String, has_a_solution: bool) -> Self {
        Self {
            text,
            has_a_solution,
            default_name: format!("{puzzle}.txt"),
            sheet: None,
            dialogue: None,
        }
    }

    pub fn list(&mut self, answer: impl FnOnce() -> Answer) {
        self.sheet = self
            .sheet
            .take()
            .map_or_else(|| Some(SolutionPages::new(answer())), SolutionPages::turned);
    }

    /// The screen of the question that it is asking, if it is.
    pub fn screen(&self) -> Option<KeyContext> {
        self.dialogue.as_ref().map(|dialogue| match dialogue {
            Dialogue::Naming(_) => KeyContext::Naming,
            Dialogue::Replacing(_) => KeyContext::Replacing,
        })
    }

    pub fn is_listing(&self) -> bool {
        self.sheet.is_some()
    }

    pub fn close_list(&mut self) {
        self.sheet = None;
    }

    pub fn ask_before_replacing(&mut self, name: String) {
        self.dialogue = Some(Dialogue::Replacing(name));
    }

    /// Returns whether the key was the menu's.
    pub fn press(
        &mut self,
        input: Input,
        action: Option<Action>,
        answer: impl FnOnce() -> Answer,
        io: &mut Io,
    ) -> bool {
        if let Some(dialogue) = self.dialogue.take() {
            self.dialogue = self.converse(dialogue, input, action, io);
            return true;
        }
        match action {
            Some(Action::File) => {
                self.dialogue = Some(Dialogue::Naming(LineEditor::new(LONGEST_NAME)))
            }
            Some(Action::Print) => io.out.print_out(&self.text),
            Some(Action::List) => self.list(answer),
            _ => return self.sheet.as_mut().is_some_and(|sheet| sheet.press(input)),
        }
        true
    }

    /// Returns the dialogue, unless the key has ended it.
    fn converse(
        &self,
        dialogue: Dialogue,
        input: Input,
        action: Option<Action>,
        io: &mut Io,
    ) -> Option<Dialogue> {
        let save = |name, replace| HostRequest::Save {
            name,
            text: self.text.clone(),
            replace,
        };
        match (dialogue, action) {
            (_, Some(Action::Cancel | Action::Keep)) => {}
            (Dialogue::Naming(mut editor), _) => {
                match editor.press(input.typed(), action, &self.default_name, &mut io.out) {
                    Some(name) => io.requests.push(save(name, false)),
                    None => return Some(Dialogue::Naming(editor)),
                }
            }
            (Dialogue::Replacing(name), Some(Action::Replace)) => {
                io.requests.push(save(name, true))
            }
            (replacing, _) => {
                io.out.bell();
                return Some(replacing);
            }
        }
        None
    }

    /// Draws over the solved screen.
    pub fn draw(&self, scene: &mut Scene) {
        if let Some(sheet) = &self.sheet {
            sheet.draw(scene);
        }
        let Some(dialogue) = &self.dialogue else {
            return;
        };
        scene.buttons.clear();
        match dialogue {
            Dialogue::Naming(editor) => {
                chrome::message(
                    scene,
                    &format!("File name [{}]?\n ", self.default_name),
                    Style::Plain,
                );
                editor.draw(scene, 0, MESSAGE_ROW + 1);
            }
            Dialogue::Replacing(name) => {
                chrome::message(
                    scene,
                    &format!("{name} already exists.\nReplace it (Y/N)?"),
                    Style::Marked,
                );
            }
        }
    }
}
