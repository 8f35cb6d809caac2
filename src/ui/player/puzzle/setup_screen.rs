//! The questions that a program asks before it starts.

use crate::beeb::Writer;
use crate::input::{Input, Key};
use crate::puzzles::model::{Flag, Options, Scope, Square};
use crate::text::wrap;
use crate::ui::draw::{COLUMNS, Ink, Point, Rect, Scene, Style};
use crate::ui::keys::Action;
use crate::ui::moment::{Details, Moment, wrong};
use crate::ui::traits::{Pick, ProgramSpec, Question, Run};
use crate::ui::widgets::{LineEditor, chrome};
use anyhow::{Result, ensure};

/// The detail of a moment which says that its options are those that the prompts start from.
pub const ASKING: &str = "asking";
const LONGEST_ANSWER: usize = 10;
const PREVIEW: Rect = Rect::new(48, 42, 224, 130);
const CHOICES: Rect = Rect::new(4, 213, 312, 33);
const GREATEST_CHOICE: u64 = 40;
const LAST_ROW: usize = 25;

pub struct SetupScreen {
    spec: &'static ProgramSpec,
    options: Options,
    /// Each question that has been answered, with its answer. They stay on the screen.
    answered: Vec<(String, String)>,
    editor: LineEditor,
    complaint: Option<String>,
}

impl SetupScreen {
    /// Starts from the last run's options, but forgets its order, its ideas, and those that a question sets unless they name a file.
    pub fn new(spec: &'static ProgramSpec, last: &Options) -> Self {
        let mut options = last.clone();
        spec.forget_order(&mut options);
        if let Some(pruning) = spec.pruning {
            options.remove(pruning.flag);
        }
        for question in spec.questions {
            if !last.has_file(question.flag) {
                options.remove(question.flag);
            }
        }
        Self {
            spec,
            options,
            answered: Vec::new(),
            editor: LineEditor::new(LONGEST_ANSWER),
            complaint: None,
        }
    }

    pub fn note(&self, moment: &mut Moment) {
        let unanswered = Self::new(self.spec, &self.options).options;
        self.spec.note_options(&unanswered, moment);
        // Any option on its own would skip the prompts.
        moment.details.set_flag(ASKING, !unanswered.is_empty());
        if !self.answered.is_empty() {
            let answers = Vec::from_iter(self.answered.iter().map(|(_, answer)| answer.as_str()));
            moment.details.set("answers", answers.join("_"));
        }
    }

    pub fn restore(&mut self, details: &mut Details) -> Result<()> {
        let answers = details.take::<String>("answers")?.unwrap_or_default();
        for answer in answers.split_terminator('_') {
            let is_last = self.answered.len() + 1 == self.spec.questions.len();
            self.answer(answer.into(), &mut Writer::default());
            let is_good = answer.len() <= LONGEST_ANSWER && self.complaint.is_none();
            ensure!(is_good && !is_last, wrong("answers"));
        }
        Ok(())
    }

    /// Gives the options when the last question has been answered.
    pub fn press(
        &mut self,
        input: Input,
        action: Option<Action>,
        out: &mut Writer,
    ) -> Option<Options> {
        // S and C start the puzzle, unless they come in the middle of a word such as English or French.
        let is_in_a_word = matches!(input.key(), Some(Key::Char(_))) && self.editor.has_letters();
        let starts = matches!(action, Some(Action::Start | Action::Continue)) && !is_in_a_word;
        let (_, default) = (self.question().ask)(&self.options);
        let answers = match input.click() {
            Some(point) => self.answers_at(point),
            None if starts => vec![self.editor.take(&default)],
            None => Vec::from_iter(self.editor.press(input.key(), action, &default, out)),
        };
        for answer in answers {
            self.editor = LineEditor::new(LONGEST_ANSWER);
            self.answer(answer, out);
            if self.complaint.is_some() {
                return None;
            }
        }
        while starts && self.complaint.is_none() && !self.is_finished() {
            self.answer((self.question().ask)(&self.options).1, out);
        }
        self.is_finished().then(|| self.options.clone())
    }

    fn is_finished(&self) -> bool {
        self.answered.len() == self.spec.questions.len()
    }

    fn question(&self) -> &'static Question {
        &self.spec.questions[self.answered.len()]
    }

    /// The answers to the present question that are offered as buttons, each with its place.
    fn choices(&self) -> Vec<(Rect, String)> {
        let mut choices: Vec<String> = match self.question().pick {
            Pick::Number | Pick::Column => (0..=GREATEST_CHOICE).map(|n| n.to_string()).collect(),
            Pick::Square(words) | Pick::Word(words) => {
                words.iter().map(|&word| word.into()).collect()
            }
        };
        choices.retain(|choice| (self.question().accept)(self.options.clone(), choice).is_ok());
        let widest = choices.iter().map(String::len).max().unwrap_or(0) as i32;
        let (rows, height) = match choices.len() {
            ..=13 if choices.len() as i32 * (8 * widest + 6) <= CHOICES.width => (1, 24),
            ..=13 => (2, 16),
            count => (count.div_ceil(14), 11),
        };
        let across = choices.len().div_ceil(rows).max(1) as i32;
        let width = (CHOICES.width / across).min(8 * widest + 24);
        let left = CHOICES.x + (CHOICES.width - width * across) / 2;
        let place = |index: i32| {
            let (x, y) = (width * (index % across), height * (index / across));
            Rect::new(left + x, CHOICES.y + y, width, height)
        };
        (0..).map(place).zip(choices).collect()
    }

    /// The answers that a click gives. A click on the board answers the next question that takes a square,
    /// and any questions before that one take their defaults.
    fn answers_at(&self, point: Point) -> Vec<String> {
        let mut choices = self.choices().into_iter();
        if let Some((_, choice)) = choices.find(|(place, _)| place.contains(point)) {
            return vec![choice];
        }
        let Some(square) = self.square_at(point) else {
            return Vec::new();
        };
        let (mut answers, mut options) = (Vec::new(), self.options.clone());
        for question in &self.spec.questions[self.answered.len()..] {
            match question.pick {
                Pick::Column => {
                    answers.extend([square.x + 1, square.y + 1].map(|n| n.to_string()));
                    return answers;
                }
                Pick::Square(_) => return [answers, vec![square.to_string()]].concat(),
                Pick::Number | Pick::Word(_) => answers.push(question.take_default(&mut options)),
            }
        }
        Vec::new()
    }

    fn square_at(&self, point: Point) -> Option<Square> {
        let preview = self.preview().filter(|_| !self.spec.text_only)?;
        preview
            .record()?
            .board()
            .layout(self.preview_area())
            .square_at(point)
    }

    fn first_question_row(&self) -> usize {
        LAST_ROW + 1 - self.spec.questions.len().max(3)
    }

    fn complaint_lines(&self) -> Vec<String> {
        let complaints = self.complaint.iter();
        Vec::from_iter(complaints.flat_map(|text| wrap(text, COLUMNS - 2)))
    }

    /// The row at which a complaint starts. It goes above the questions, since the buttons are below them.
    fn complaint_row(&self) -> usize {
        self.first_question_row() - 1 - self.complaint_lines().len()
    }

    fn preview_area(&self) -> Rect {
        match self.complaint {
            Some(_) => PREVIEW.with_height(8 * self.complaint_row() as i32 - 4 - PREVIEW.y),
            None => PREVIEW,
        }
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

    /// The ideas and the on/off options that are set but that no question asks about, for the title bar.
    fn switches(&self) -> String {
        let questions = self.spec.questions;
        let is_shown = |flag: &&Flag| {
            flag.value_name.is_none()
                && flag.scope == Scope::Everywhere
                && self.options.has(flag)
                && questions.iter().all(|asked| asked.flag.name != flag.name)
        };
        let shown = self.spec.kind.flags.iter().filter(is_shown);
        let ideas = self.spec.ideas(&self.options).names();
        let ideas = (!ideas.is_empty()).then(|| format!("ideas: {}", ideas.join(", ")));
        let names = shown.map(|flag| flag.name.trim_start_matches('-'));
        Vec::from_iter(names.chain(ideas.as_deref())).join(" ")
    }

    pub fn draw(&self, scene: &mut Scene) {
        chrome::title(scene, self.spec.title, &self.switches());
        for (row, line) in (2..).zip(wrap(self.spec.aim, COLUMNS - 2)) {
            scene.text((COLUMNS - line.len()) / 2, row, &line, Style::Plain);
        }
        if let Some(preview) = self.preview() {
            preview.draw(scene, self.preview_area(), None);
        }
        for (row, line) in (self.complaint_row()..).zip(self.complaint_lines()) {
            scene.text_to_edge(0, row, &format!(" {line}"), Style::Marked);
        }
        let first_row = self.first_question_row();
        for (row, (question, answer)) in (first_row..).zip(&self.answered) {
            scene.text(1, row, &format!("{question}?"), Style::Plain);
            scene.text(question.len() + 3, row, answer, Style::Accent);
        }
        let (question, default) = (self.question().ask)(&self.options);
        let prompt = format!("{question} [{default}]? ");
        let row = first_row + self.answered.len();
        scene.text(1, row, &prompt, Style::Plain);
        self.editor.draw(scene, 1 + prompt.len(), row);
        scene.narration = self.complaint.clone().unwrap_or(prompt);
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
}
