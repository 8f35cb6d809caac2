//! The questions that a program asks before it starts.

use crate::beeb::Writer;
use crate::input::{Input, Key};
use crate::puzzles::model::{Flag, Options, Scope, Square};
use crate::text::{plural, wrap};
use crate::ui::draw::{COLUMNS, Ink, Point, Rect, Scene, Style};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::traits::{Pick, ProgramSpec, Question, Run};
use crate::ui::widgets::{LineEditor, chrome, legend};

const LONGEST_ANSWER: usize = 10;
const PREVIEW: Rect = Rect::new(48, 42, 224, 130);
const CHOICES: Rect = Rect::new(4, 213, 312, 33);
const GREATEST_CHOICE: u64 = 40;
const LAST_ROW: usize = 25;

pub struct SetupScreen {
    spec: &'static ProgramSpec,
    options: Options,
    /// The questions that have been answered, as they stay on the screen.
    answered: Vec<(String, String)>,
    editor: LineEditor,
    complaint: Option<String>,
}

impl SetupScreen {
    /// Keeps from the last run only its files, and what no question asks.
    pub fn new(spec: &'static ProgramSpec, last: &Options) -> Self {
        let mut options = last.clone();
        for question in spec
            .questions
            .iter()
            .filter(|question| !last.has_file(question.flag))
        {
            options.remove(question.flag);
        }
        Self {
            spec,
            options,
            answered: Vec::new(),
            editor: LineEditor::new(LONGEST_ANSWER),
            complaint: None,
        }
    }

    /// Gives the options when the last question has been answered.
    pub fn press(
        &mut self,
        input: Input,
        action: Option<Action>,
        out: &mut Writer,
    ) -> Option<Options> {
        let answers = match input.click() {
            Some(point) => self.answers_at(point),
            None => {
                let (_, default) = (self.question().ask)(&self.options);
                Vec::from_iter(self.editor.press(input.key(), action, &default, out))
            }
        };
        for answer in answers {
            self.editor = LineEditor::new(LONGEST_ANSWER);
            self.answer(answer, out);
            if self.complaint.is_some() {
                break;
            }
        }
        (self.answered.len() == self.spec.questions.len()).then(|| self.options.clone())
    }

    fn question(&self) -> &'static Question {
        &self.spec.questions[self.answered.len()]
    }

    /// The answers that have buttons, each with its place.
    fn choices(&self) -> Vec<(Rect, String)> {
        let offered: Vec<String> = match self.question().pick {
            Pick::Number | Pick::Column => (0..=GREATEST_CHOICE)
                .map(|number| number.to_string())
                .collect(),
            Pick::Square(words) | Pick::Word(words) => {
                words.iter().map(|&word| word.into()).collect()
            }
        };
        let choices = Vec::from_iter(
            offered
                .into_iter()
                .filter(|choice| (self.question().accept)(self.options.clone(), choice).is_ok()),
        );
        let widest = choices.iter().map(String::len).max().unwrap_or(0) as i32;
        let (rows, height) = if choices.len() <= 13 {
            (1, 24)
        } else {
            (choices.len().div_ceil(14), 11)
        };
        let across = choices.len().div_ceil(rows).max(1);
        let width = (CHOICES.width / across as i32).min(8 * widest + 24);
        let left = CHOICES.x + (CHOICES.width - width * across as i32) / 2;
        let place = |index: usize| {
            Rect::new(
                left + width * (index % across) as i32,
                CHOICES.y + height * (index / across) as i32,
                width,
                height,
            )
        };
        choices
            .into_iter()
            .enumerate()
            .map(|(index, choice)| (place(index), choice))
            .collect()
    }

    /// A square of the picture takes the defaults of any questions before the one that it answers.
    fn answers_at(&self, point: Point) -> Vec<String> {
        if let Some((_, choice)) = self
            .choices()
            .into_iter()
            .find(|(place, _)| place.contains(point))
        {
            return vec![choice];
        }
        let Some(square) = self.square_at(point) else {
            return Vec::new();
        };
        let (mut answers, mut options) = (Vec::new(), self.options.clone());
        for question in &self.spec.questions[self.answered.len()..] {
            match question.pick {
                Pick::Column => {
                    return [
                        answers,
                        [square.x + 1, square.y + 1]
                            .map(|side| side.to_string())
                            .into(),
                    ]
                    .concat();
                }
                Pick::Square(_) => return [answers, vec![square.to_string()]].concat(),
                Pick::Number | Pick::Word(_) => answers.push(question.take_default(&mut options)),
            }
        }
        Vec::new()
    }

    fn square_at(&self, point: Point) -> Option<Square> {
        self.preview()
            .filter(|_| !self.spec.text_only)?
            .record()?
            .board()
            .layout(PREVIEW)
            .square_at(point)
    }

    fn preview(&self) -> Option<Box<dyn Run>> {
        let offered = self.with_defaults();
        let mut preview = (self.spec.start)(&offered, self.spec.method(&offered)).ok()?;
        preview.seek(self.spec.preview_steps);
        Some(preview)
    }

    fn answer(&mut self, answer: String, out: &mut Writer) {
        let question = self.question();
        let (text, _) = (question.ask)(&self.options);
        match (question.accept)(self.options.clone(), &answer) {
            Ok(options) => {
                self.options = options;
                self.complaint = None;
                self.answered.push((text, answer));
            }
            Err(complaint) => {
                self.complaint = Some(complaint);
                out.bell();
            }
        }
    }

    /// The options if every question that is left took its default.
    fn with_defaults(&self) -> Options {
        let mut options = self.options.clone();
        for question in &self.spec.questions[self.answered.len()..] {
            question.take_default(&mut options);
        }
        options
    }

    /// The switches that have been kept, which no question would show.
    fn switches(&self) -> String {
        let is_shown = |flag: &&Flag| {
            let is_asked = self
                .spec
                .questions
                .iter()
                .any(|question| question.flag.name == flag.name);
            flag.value_name.is_none()
                && flag.scope == Scope::Everywhere
                && self.options.has(flag)
                && !is_asked
        };
        let names = self
            .spec
            .kind
            .flags
            .iter()
            .filter(is_shown)
            .map(|flag| flag.name.trim_start_matches('-'));
        names.collect::<Vec<_>>().join(" ")
    }

    /// `kept_moves` is the length of a game that can be resumed.
    pub fn draw(&self, scene: &mut Scene, kept_moves: Option<usize>) {
        chrome::title(scene, self.spec.title, &self.switches());
        for (row, line) in (2..).zip(wrap(self.spec.aim, COLUMNS - 2)) {
            scene.text((COLUMNS - line.len()) / 2, row, &line, Style::Plain);
        }
        if let Some(moves) = kept_moves {
            for row in 2..4 {
                scene.text_to_edge(0, row, "", Style::Marked);
            }
            scene.centred_text(
                0..COLUMNS,
                2,
                &format!("Your game of {} is kept.", plural(moves as u64, "move")),
                Style::Marked,
            );
            scene.centred_text(0..COLUMNS, 3, "Tab resumes it.", Style::Marked);
            scene
                .buttons
                .push((Rect::of_cells(0, 1, COLUMNS, 4), Key::Tab));
        }
        if let Some(preview) = self.preview() {
            preview.draw(scene, PREVIEW, None);
        }
        let first_row = LAST_ROW + 1 - self.spec.questions.len().max(3);
        for (row, (question, answer)) in (first_row..).zip(&self.answered) {
            scene.text(1, row, &format!("{question}?"), Style::Plain);
            scene.text(question.len() + 3, row, answer, Style::Accent);
        }
        let (question, default) = (self.spec.questions[self.answered.len()].ask)(&self.options);
        let (prompt, row) = (
            format!("{question} [{default}]? "),
            first_row + self.answered.len(),
        );
        scene.text(1, row, &prompt, Style::Plain);
        self.editor.draw(scene, 1 + prompt.len(), row);
        scene.narration = prompt;
        if let Some(complaint) = &self.complaint {
            chrome::message(scene, complaint, Style::Marked);
        } else {
            for (place, choice) in self.choices() {
                let face = Rect::new(place.x + 1, place.y, place.width - 2, place.height - 1);
                if scene.has_colour() {
                    scene.rounded(face, Ink::Deep);
                } else {
                    scene.outline(face.grown(i32::from(face.height < 12)), Ink::White);
                }
                scene.label((face.centre().0, face.centre().1 - 1), &choice, Ink::White);
            }
        }
        legend::keys(scene, &self.spec.keymap(KeyContext::Prompts));
    }
}
