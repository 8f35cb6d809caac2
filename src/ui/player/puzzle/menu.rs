//! The article's menu of what can be done with a solution: send it to the printer, a file or the screen.

use super::solution_pages::SolutionPages;
use crate::input::Input;
use crate::puzzles::model::{Answer, Setup};
use crate::ui::draw::{Scene, Style};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::program::{HostRequest, Io};
use crate::ui::widgets::LineEditor;
use crate::ui::widgets::chrome::{self, MESSAGE_ROW};

const LONGEST_NAME: usize = 100;

/// A question that saving a file has to ask.
enum Dialogue {
    Naming(LineEditor),
    Replacing(String),
}

pub struct SolutionMenu {
    /// The text to print or save.
    text: String,
    default_name: String,
    /// The solution laid out for the screen. A menu that only saves an unfinished game has none.
    pages: Option<SolutionPages>,
    /// A copy of those pages, while they are being shown.
    list: Option<SolutionPages>,
    dialogue: Option<Dialogue>,
}

/// A solution as `solve` writes it.
pub fn solution_text(setup: &dyn Setup, answer: Answer) -> String {
    let mut text = Vec::new();
    answer
        .write_text(&setup.title(), &setup.command(), &mut text)
        .expect("writing to memory cannot fail");
    String::from_utf8_lossy(&text).into_owned()
}

impl SolutionMenu {
    pub fn new(puzzle: &str, text: String, solution: Option<Answer>) -> Self {
        Self {
            text,
            default_name: format!("{puzzle}.txt"),
            pages: solution.map(SolutionPages::new),
            list: None,
            dialogue: None,
        }
    }

    pub fn has_a_solution(&self) -> bool {
        self.pages.is_some()
    }

    /// Lists the solution on the screen, or turns to the next page, or closes the list after its last.
    fn turn_list(&mut self) {
        self.list = match self.list.take() {
            Some(list) => list.turned(),
            None => self.pages.clone(),
        };
    }

    /// The page that is listed, counted from 1, or 0 for none.
    pub fn listed_page(&self) -> usize {
        self.list.as_ref().map_or(0, |list| list.page() + 1)
    }

    /// The reverse of `listed_page`.
    pub fn list_page(&mut self, page: usize) {
        let pages = self.pages.clone().zip(page.checked_sub(1));
        self.list = pages.map(|(pages, index)| pages.at_page(index));
    }

    /// Closes the listed solution, and returns whether it was open.
    pub fn close_list(&mut self) -> bool {
        self.list.take().is_some()
    }

    /// The context of the question that the menu is asking, if it is asking one.
    pub fn question(&self) -> Option<KeyContext> {
        self.dialogue.as_ref().map(|dialogue| match dialogue {
            Dialogue::Naming(_) => KeyContext::Naming,
            Dialogue::Replacing(_) => KeyContext::Replacing,
        })
    }

    pub fn ask_before_replacing(&mut self, name: String) {
        self.dialogue = Some(Dialogue::Replacing(name));
    }

    /// Takes a press, and returns whether it was meant for the menu.
    pub fn press(&mut self, input: Input, action: Option<Action>, io: &mut Io) -> bool {
        let mut save = |name, replace| {
            let text = self.text.clone();
            io.requests.push(HostRequest::Save {
                name,
                text,
                replace,
            })
        };
        match (self.dialogue.take(), action) {
            (Some(_), Some(Action::Cancel | Action::KeepFile)) => {}
            (Some(Dialogue::Naming(mut editor)), _) => {
                match editor.press(input.typed(), action, &self.default_name, &mut io.out) {
                    Some(name) => save(name, false),
                    None => self.dialogue = Some(Dialogue::Naming(editor)),
                }
            }
            (Some(Dialogue::Replacing(name)), Some(Action::ReplaceFile)) => save(name, true),
            (unanswered @ Some(_), _) => {
                io.out.bell();
                self.dialogue = unanswered;
            }
            (None, Some(Action::File)) => {
                self.dialogue = Some(Dialogue::Naming(LineEditor::new(LONGEST_NAME)))
            }
            (None, Some(Action::Print)) => io.out.print_out(&self.text),
            (None, Some(Action::List)) => self.turn_list(),
            (None, _) => return self.list.as_mut().is_some_and(|list| list.press(input)),
        }
        true
    }

    /// Draws the list or the question over the screen that is already there.
    pub fn draw(&self, scene: &mut Scene) {
        if let Some(list) = &self.list {
            list.draw(scene);
        }
        match &self.dialogue {
            None => return,
            Some(Dialogue::Naming(editor)) => {
                let question = format!("File name [{}]?\n ", self.default_name);
                chrome::message(scene, &question, Style::Plain);
                editor.draw(scene, 0, MESSAGE_ROW + 1);
            }
            Some(Dialogue::Replacing(name)) => {
                let question = format!("{name} already exists.\nReplace it (Y/N)?");
                chrome::message(scene, &question, Style::Marked);
            }
        }
        scene.buttons.clear();
    }
}
