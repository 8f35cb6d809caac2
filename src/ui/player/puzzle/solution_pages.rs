//! A solution listed on the screen, in columns and pages.

use crate::input::Input;
use crate::puzzles::model::{Answer, Solution, Verdict, line};
use crate::text::{thousands, wrap};
use crate::ui::draw::{COLUMNS, Scene, Style};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::widgets::chrome::{self, MESSAGE_ROW};

const FIRST_ROW: usize = 2;
const ROWS: usize = MESSAGE_ROW - FIRST_ROW - 1;

#[derive(Clone)]
pub struct SolutionPages {
    lines: Vec<String>,
    column_width: usize,
    page: usize,
}

impl SolutionPages {
    pub fn new(answer: Answer) -> Self {
        let lines = match answer.verdict {
            Verdict::Solved(Solution::Moves { notation, turns }) => {
                let lines: Vec<_> = (1..)
                    .zip(turns)
                    .map(|(number, turn)| line(notation, number, turn).to_string())
                    .collect();
                // Numbered lines are aligned on the full stops after their numbers.
                let stop = |line: &str| line.find(". ").unwrap_or(0);
                let widest = lines.last().map_or(0, |line| stop(line));
                lines
                    .iter()
                    .map(|line| " ".repeat(widest - stop(line)) + line)
                    .collect()
            }
            Verdict::Solved(Solution::Value(value)) => {
                wrap(&format!("The answer is {}", thousands(value)), COLUMNS - 2)
            }
            _ => Vec::new(),
        };
        let column_width = lines.iter().map(String::len).max().unwrap_or(0) + 2;
        Self {
            lines,
            column_width,
            page: 0,
        }
    }

    fn columns(&self) -> usize {
        COLUMNS / self.column_width
    }

    fn pages(&self) -> usize {
        self.lines.len().div_ceil(ROWS * self.columns()).max(1)
    }

    pub fn page(&self) -> usize {
        self.page
    }

    pub fn at_page(self, page: usize) -> Self {
        let page = page.min(self.pages() - 1);
        Self { page, ..self }
    }

    /// Turns to the next page, or returns `None` after the last.
    pub fn turned(self) -> Option<Self> {
        (self.page + 1 < self.pages()).then_some(Self {
            page: self.page + 1,
            ..self
        })
    }

    /// Returns whether the key was used to turn pages, which it never is if there is only one.
    pub fn press(&mut self, input: Input) -> bool {
        match Keymap::of(KeyContext::SolutionPages).action(input) {
            Some(Action::PreviousPage) => self.page = self.page.saturating_sub(1),
            Some(Action::NextPage) => self.page = (self.page + 1).min(self.pages() - 1),
            _ => return false,
        }
        self.pages() > 1
    }

    /// Replaces everything in the scene between the title bar and the message.
    pub fn draw(&self, scene: &mut Scene) {
        scene
            .figures
            .retain(|(figure, _)| figure.bounds().bottom() < chrome::body(0).y);
        scene
            .buttons
            .retain(|(place, _)| place.y >= 8 * MESSAGE_ROW as i32);
        scene.cells[COLUMNS..MESSAGE_ROW * COLUMNS].fill(None);
        let per_page = ROWS * self.columns();
        let lines =
            &self.lines[self.page * per_page..self.lines.len().min((self.page + 1) * per_page)];
        let columns = self.columns().min(lines.len().div_ceil(ROWS / 2)).max(1);
        let rows = lines.len().div_ceil(columns);
        // A short list is double spaced, and any list is centred.
        let spacing = if rows <= ROWS / 2 { 2 } else { 1 };
        let left = (COLUMNS + 2 - columns * self.column_width) / 2;
        let top = FIRST_ROW + (ROWS + spacing - 1 - rows * spacing) / 2;
        for (index, line) in lines.iter().enumerate() {
            let column = left + index / rows * self.column_width;
            let row = top + index % rows * spacing;
            scene.text(column, row, line, Style::Plain);
            let number = line.split_inclusive(". ").next();
            if let Some(number) = number.filter(|number| number != line) {
                scene.text(column, row, number, Style::Accent);
            }
        }
        let (page, pages) = (self.page + 1, self.pages());
        let message = match pages {
            1 => "The solution. S goes back.".into(),
            _ if page < pages => format!("Page {page} of {pages}: Left, Right. S turns."),
            _ => format!("Page {page} of {pages}: Left, Right. S ends."),
        };
        chrome::message(scene, &message, Style::Accent);
    }
}
