//! What happens next? The viewer guesses each step, is told why, and keeps a score.

use crate::beeb::Writer;
use crate::engine::{Status, StepSize};
use crate::input::Key;
use crate::text::{thousands, wrap};
use crate::ui::draw::{COLUMNS, Grid, Ink, Rect, Scene, Style, StyledLine, sprites};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::player::panel::WIDE_COLUMNS;
use crate::ui::traits::{Pose, Prediction, Run};
use crate::ui::tunes::Tune;
use crate::ui::widgets::chrome;

const SCORE_ROW: usize = chrome::MESSAGE_ROW - 2;
const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

pub struct Quiz {
    /// None are left when the run has ended.
    guesses: Vec<Prediction>,
    chosen: Option<usize>,
    right: u32,
    asked: u32,
}

impl Quiz {
    pub fn new(run: &mut dyn Run) -> Self {
        // The listing may have stopped it between two steps.
        run.seek(run.step_number());
        let mut quiz = Self {
            guesses: Vec::new(),
            chosen: None,
            right: 0,
            asked: 0,
        };
        quiz.ask(run);
        quiz
    }

    fn ask(&mut self, run: &dyn Run) {
        self.chosen = None;
        self.guesses = if run.status() == Status::Running {
            run.predictions()
        } else {
            Vec::new()
        };
    }

    pub fn screen(&self) -> KeyContext {
        if self.chosen.is_some() {
            KeyContext::Answered
        } else {
            KeyContext::Asked
        }
    }

    pub fn act(&mut self, action: Action, run: &mut dyn Run, out: &mut Writer) {
        match action {
            Action::Answer(index) if let Some(guess) = self.guesses.get(index) => {
                self.chosen = Some(index);
                self.asked += 1;
                self.right += u32::from(guess.is_right);
                if guess.is_right {
                    Tune::Right.play(out)
                } else {
                    Tune::Failure.play(out)
                }
                run.forward(StepSize::Moves);
            }
            Action::Accept => self.ask(run),
            _ => {}
        }
    }

    pub fn draw(&self, scene: &mut Scene, run: &dyn Run) {
        let area = chrome::body(WIDE_COLUMNS);
        match run.record() {
            Some(record) => {
                record
                    .board()
                    .draw(scene, area, Pose::of(run.last_event(), None));
                self.mark_squares(scene, record.board().layout(area));
            }
            None => run.draw(scene, area, None),
        }
        chrome::panel(scene, WIDE_COLUMNS, "WHAT COMES NEXT?", Vec::new());
        let (left, mut row) = (COLUMNS - WIDE_COLUMNS + 1, chrome::FIRST_LINE_ROW);
        for (index, (guess, letter)) in self.guesses.iter().zip(LETTERS).enumerate() {
            let lines = wrap(&guess.text, WIDE_COLUMNS - 4);
            scene.buttons.push((
                Rect::of_cells(left, row, WIDE_COLUMNS - 1, lines.len()).grown(4),
                Key::Char(letter),
            ));
            let (sign, style) = match self.chosen {
                Some(_) if guess.is_right => ('>', Style::Marked),
                Some(chosen) if chosen == index => ('x', Style::Plain),
                _ => (' ', Style::Plain),
            };
            scene.text(left, row, &format!("{letter}{sign}"), Style::Accent);
            for line in lines {
                scene.text(left + 3, row, &line, style);
                row += 1;
            }
            row += 1;
        }
        // The rule is there to work it out from.
        let rule = wrap(&run.rule(), WIDE_COLUMNS - 2);
        for (row, line) in (row + 1..SCORE_ROW - 1).zip(rule) {
            scene.text(left, row, &line, Style::Accent);
        }
        let score = format!(" Score {} of {}", self.right, self.asked);
        scene.text_to_edge(left - 1, SCORE_ROW, &score, Style::Heading);
        chrome::counters(scene, &format!("Step {}", thousands(run.step_number())));
        let (message, style) = self.message(run);
        chrome::message(scene, &message, style);
    }

    fn mark_squares(&self, scene: &mut Scene, grid: Grid) {
        for (guess, letter) in self
            .guesses
            .iter()
            .zip(LETTERS)
            .filter(|_| self.chosen.is_none())
        {
            let is_shared = self
                .guesses
                .iter()
                .filter(|other| other.square == guess.square)
                .count()
                > 1;
            if let Some(square) = guess.square
                && !is_shared
            {
                // In a corner, since what is on the square is the evidence.
                let place = grid.rect(square);
                scene.outline(place, Ink::White);
                sprites::tag(
                    scene,
                    (place.right() - 3, place.y + 2),
                    letter,
                    true,
                    Ink::Black,
                    Some(Ink::White),
                );
            }
        }
    }

    /// Why a guess is wrong and, if that is another reason and there is room, why the answer is right.
    fn correction(&self, guess: &Prediction) -> String {
        let wrong = format!("No: {}.", guess.why);
        let answers = self.guesses.iter().zip(LETTERS);
        answers
            .filter(|(answer, _)| answer.is_right && !guess.why.contains(&answer.why))
            .map(|(answer, letter)| format!("{wrong}\n{letter}: {}.", answer.why))
            .find(|both| wrap(both, COLUMNS).len() == 2)
            .unwrap_or(wrong.clone())
    }

    fn message(&self, run: &dyn Run) -> StyledLine {
        match self.chosen.map(|index| &self.guesses[index]) {
            Some(guess) if guess.is_right => (format!("Yes: {}.", guess.why), Style::Accent),
            Some(guess) => (self.correction(guess), Style::Plain),
            None if self.guesses.is_empty() => (
                format!(
                    "That is the end: you scored {} of {}.",
                    self.right, self.asked
                ),
                Style::Marked,
            ),
            None if run.step_number() == 0 || run.is_dead_end() => (
                "Press a letter, or click on an answer.".into(),
                Style::Accent,
            ),
            None => (run.remark(), Style::Accent),
        }
    }
}
