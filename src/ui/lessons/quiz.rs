//! The quiz: the viewer guesses each step of a run, is told why the guess was right or wrong, and keeps a score.

use crate::beeb::Writer;
use crate::engine::{Status, StepSize};
use crate::input::Key;
use crate::text::{shortened, thousands, wrap};
use crate::ui::draw::{COLUMNS, Grid, Ink, Rect, Scene, Style, StyledLine, sprites};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::moment::{Details, wrong};
use crate::ui::traits::{Pose, Prediction, Run};
use crate::ui::tunes::Tune;
use crate::ui::widgets::chrome::{self, WIDE_COLUMNS};
use anyhow::{Result, bail};

const SCORE_ROW: usize = chrome::MESSAGE_ROW - 2;
const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

/// How far a quiz has got.
#[derive(Clone, Copy, Default)]
pub struct Score {
    right: u32,
    asked: u32,
    /// The answer that has been given to the present question.
    chosen: Option<usize>,
}

impl Score {
    /// What is said when the quiz is ended, if anything was answered.
    pub fn verdict(self) -> Option<String> {
        let Self { right, asked, .. } = self;
        (asked > 0).then(|| format!("You scored {right} of {asked}."))
    }

    pub fn note(self, details: &mut Details) {
        let chosen = self.chosen.map(|index| index as u32);
        details.set_list("quiz", [self.right, self.asked].into_iter().chain(chosen));
    }

    pub fn restored(details: &mut Details) -> Result<Option<Self>> {
        Ok(match details.take_list::<u32>("quiz")?[..] {
            [] => None,
            [right, asked, ref chosen @ ..] if right <= asked && chosen.len() < 2 => {
                let chosen = chosen.first().map(|&index| index as usize);
                Some(Self {
                    right,
                    asked,
                    chosen,
                })
            }
            _ => bail!(wrong("quiz")),
        })
    }
}

#[derive(Default)]
pub struct Quiz {
    /// The answers on offer. There are none once the run has ended.
    guesses: Vec<Prediction>,
    pub score: Score,
    /// The step that the present question was asked at. Answering it takes the run on.
    pub asked_at: u64,
}

impl Quiz {
    pub fn new(run: &mut (impl Run + ?Sized)) -> Self {
        // The listing panel may have stopped the run between two steps.
        run.seek(run.step_number());
        let mut quiz = Self::default();
        quiz.ask(run);
        quiz
    }

    /// Carries on with a quiz. The run must be at the step where its question was asked.
    pub fn resumed(run: &mut (impl Run + ?Sized), score: Score) -> Self {
        let mut quiz = Self::new(run);
        let chosen = score.chosen.filter(|&index| index < quiz.guesses.len());
        quiz.score = Score { chosen, ..score };
        if chosen.is_some() {
            run.forward(StepSize::Moves);
        }
        quiz
    }

    fn ask(&mut self, run: &(impl Run + ?Sized)) {
        self.asked_at = run.step_number();
        self.score.chosen = None;
        self.guesses = match run.status() {
            Status::Running => run.predictions(),
            _ => Vec::new(),
        };
    }

    pub fn context(&self) -> KeyContext {
        match self.score.chosen {
            Some(_) => KeyContext::Answered,
            None => KeyContext::Asked,
        }
    }

    pub fn lacks_an_answer_for(&self, key: Key) -> bool {
        let mut unused = LETTERS.iter().skip(self.guesses.len());
        unused.any(|&letter| key == Key::Char(letter))
    }

    pub fn act(&mut self, action: Action, run: &mut (impl Run + ?Sized), out: &mut Writer) {
        match action {
            Action::Answer(index) if let Some(guess) = self.guesses.get(index) => {
                self.score.chosen = Some(index);
                self.score.asked = self.score.asked.saturating_add(1);
                self.score.right = self.score.right.saturating_add(guess.is_right.into());
                match guess.is_right {
                    true => Tune::Right.play(out),
                    false => Tune::Failure.play(out),
                }
                run.forward(StepSize::Moves);
            }
            Action::Accept => self.ask(run),
            _ => {}
        }
    }

    pub fn draw(&self, scene: &mut Scene, run: &(impl Run + ?Sized)) {
        let (area, pose) = (chrome::body(WIDE_COLUMNS), Pose::of(run.last_event(), None));
        match run.record() {
            Some(record) => {
                record.board().draw(scene, area, pose);
                if self.score.chosen.is_none() {
                    self.mark_squares(scene, record.board().layout(area));
                }
            }
            None => run.draw(scene, area, None),
        }
        chrome::panel(scene, WIDE_COLUMNS, "WHAT COMES NEXT?", Vec::new());
        let (left, mut row) = (COLUMNS - WIDE_COLUMNS + 1, chrome::FIRST_LINE_ROW);
        for (index, (guess, letter)) in self.guesses.iter().zip(LETTERS).enumerate() {
            let lines = wrap(&guess.text, WIDE_COLUMNS - 4);
            let button = Rect::of_cells(left, row, WIDE_COLUMNS - 1, lines.len()).grown(4);
            scene.buttons.push((button, Key::Char(letter)));
            let (sign, style) = match self.score.chosen {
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
        // The rule is shown so that the answer can be worked out from it.
        let rule = Vec::from_iter(run.remembered().into_iter().chain([run.rule()])).join("\n");
        for (row, line) in (row + 1..SCORE_ROW - 1).zip(wrap(&rule, WIDE_COLUMNS - 2)) {
            scene.text(left, row, &line, Style::Accent);
        }
        let score = format!(" Score {} of {}", self.score.right, self.score.asked);
        scene.text_to_edge(
            left - 1,
            SCORE_ROW,
            &shortened(&score, WIDE_COLUMNS),
            Style::Heading,
        );
        chrome::counters(scene, &format!("Step {}", thousands(run.step_number())));
        let (message, style) = self.message(run);
        chrome::message(scene, &message, style);
        for (guess, letter) in self
            .guesses
            .iter()
            .zip(LETTERS)
            .filter(|_| self.score.chosen.is_none())
        {
            scene.narration += &format!(" {letter}: {}.", guess.text);
        }
    }

    /// Puts each guess's letter on its square, and makes that a button, unless two guesses share the square.
    fn mark_squares(&self, scene: &mut Scene, grid: Grid) {
        let squares = || self.guesses.iter().map(|guess| guess.square);
        for (square, letter) in squares().zip(LETTERS) {
            if squares().filter(|&other| other == square).count() == 1
                && let Some(place) = square.map(|square| grid.rect(square))
            {
                scene.outline(place, Ink::White);
                scene.buttons.push((place, Key::Char(letter)));
                // The letter goes in a corner, since what is on the square is the evidence.
                let corner = (place.right() - 3, place.y + 2);
                sprites::tag(scene, corner, letter, true, Ink::Black, Some(Ink::White));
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
            .find(|both| wrap(both, COLUMNS).len() <= 3)
            .unwrap_or(wrong.clone())
    }

    fn message(&self, run: &(impl Run + ?Sized)) -> StyledLine {
        const INVITATION: &str = "Press a letter, or click on an answer.";
        let Score { right, asked, .. } = self.score;
        match self.score.chosen.map(|index| &self.guesses[index]) {
            Some(guess) if guess.is_right => (format!("Yes: {}.", guess.why), Style::Accent),
            Some(guess) => (self.correction(guess), Style::Plain),
            None if self.guesses.is_empty() => {
                let score = format!("That is the end: you scored {right} of {asked}.");
                (score, Style::Marked)
            }
            // At a dead end, the narration would give the answer away.
            None if run.step_number() == 0 || run.is_dead_end() => {
                (INVITATION.into(), Style::Accent)
            }
            None => (run.remark(), Style::Accent),
        }
    }
}
