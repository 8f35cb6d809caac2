//! A solution listed on the screen, in columns and pages.

use crate::input::Input;
use crate::puzzles::model::{Answer, Solution, Verdict, line};
use crate::text::{thousands, wrap};
use crate::ui::draw::{COLUMNS, Scene, Style};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::widgets::chrome::{self, MESSAGE_ROW};

const FIRST_ROW: usize = 2;
const ROWS: usize = MESSAGE_ROW - FIRST_ROW - 1;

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
                // Numbered lines are aligned on their stops.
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

    /// `None` after the last page.
    pub fn turned(self) -> Option<Self> {
        (self.page + 1 < self.pages()).then_some(Self {
            page: self.page + 1,
            ..self
        })
    }

    /// Returns whether the key was the sheet's. With only one page, none is.
    pub fn press(&mut self, input: Input) -> bool {
        match Keymap::of(KeyContext::Sheet).action(input) {
            Some(Action::PreviousPage) => self.page = self.page.saturating_sub(1),
            Some(Action::NextPage) => self.page = (self.page + 1).min(self.pages() - 1),
            _ => return false,
        }
        self.pages() > 1
    }

    /// Covers all between the title and the message.
    pub fn draw(&self, scene: &mut Scene) {
        scene
            .figures
            .retain(|(figure, _)| figure.bounds().bottom() < chrome::body(0).y);
        scene
            .buttons
            .retain(|(place, _)| place.y >= 8 * MESSAGE_ROW as i32);
        scene.cells[COLUMNS..MESSAGE_ROW * COLUMNS].fill(None);
        let a_page = ROWS * self.columns();
        let lines = &self.lines[self.page * a_page..self.lines.len().min((self.page + 1) * a_page)];
        let columns = self.columns().min(lines.len().div_ceil(ROWS / 2)).max(1);
        let rows = lines.len().div_ceil(columns);
        // A short list is double spaced, and any list is centred.
        let (spacing, left) = (
            if rows <= ROWS / 2 { 2 } else { 1 },
            (COLUMNS + 2 - columns * self.column_width) / 2,
        );
        let top = FIRST_ROW + (ROWS + spacing - 1 - rows * spacing) / 2;
        for (index, line) in lines.iter().enumerate() {
            let (column, row) = (
                left + index / rows * self.column_width,
                top + index % rows * spacing,
            );
            scene.text(column, row, line, Style::Plain);
            scene.text(
                column,
                row,
                line.split_inclusive(". ")
                    .next()
                    .filter(|number| number != line)
                    .unwrap_or(""),
                Style::Accent,
            );
        }
        let (page, pages) = (self.page + 1, self.pages());
        let message = match pages {
            1 => "The solution. S goes back.".into(),
            _ => format!(
                "Page {page} of {pages}: Left, Right. S {}.",
                if page < pages { "turns" } else { "ends" }
            ),
        };
        chrome::message(scene, &message, Style::Accent);
    }
}
