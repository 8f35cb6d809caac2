//! The questions that a program asks before it starts.

use super::chrome;
use super::line_editor::LineEditor;
use super::scene::{COLUMNS, Rect, Scene, Style};
use super::spec::Spec;
use crate::beeb::writer::Writer;
use crate::input::Key;
use crate::puzzles::options::Options;
use crate::words::wrap;
use std::ops::RangeInclusive;

const LONGEST_ANSWER: usize = 10;
const PREVIEW: Rect = Rect::new(48, 42, 224, 130);
const LAST_ROW: usize = 25;

pub struct Question {
    /// The question and its default answer, given the answers so far.
    pub ask: fn(&Options) -> (String, String),
    /// An error says what is allowed.
    pub accept: fn(&mut Options, &str) -> Result<(), String>,
}

pub fn ask_number(what: &str, range: RangeInclusive<u64>, default: u64) -> (String, String) {
    (format!("{what}, {} to {}", range.start(), range.end()), default.to_string())
}

pub fn number(answer: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let number = answer.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("Type a whole number from {} to {}.", range.start(), range.end()))
}

/// Whether an answer is a word, or the start of it, in any case.
pub fn abbreviates(answer: &str, word: &str) -> bool {
    word.starts_with(&answer.to_lowercase())
}

pub struct Prompts {
    spec: &'static Spec,
    options: Options,
    /// The questions that have been answered, as they stay on the screen.
    answered: Vec<(String, String)>,
    editor: LineEditor,
    complaint: Option<String>,
}

impl Prompts {
    /// Keeps from the last run only what no question asks.
    pub fn new(spec: &'static Spec, last: &Options) -> Self {
        let layout = last.layout.clone().filter(|layout| layout.name.is_none());
        let options = Options { method: last.method, closed: last.closed, layout, ..Options::default() };
        Self { spec, options, answered: Vec::new(), editor: LineEditor::new(LONGEST_ANSWER), complaint: None }
    }

    /// Gives the options when the last question has been answered.
    pub fn key(&mut self, key: Key, out: &mut Writer) -> Option<Options> {
        let question = &self.spec.questions[self.answered.len()];
        let (text, default) = (question.ask)(&self.options);
        let answer = self.editor.key(key, &default, out)?;
        self.complaint = (question.accept)(&mut self.options, &answer).err();
        match self.complaint {
            Some(_) => out.bell(),
            None => self.answered.push((text, answer)),
        }
        (self.answered.len() == self.spec.questions.len()).then(|| self.options.clone())
    }

    pub fn draw(&self, scene: &mut Scene) {
        chrome::title(scene, self.spec.title, if self.options.closed { "closed" } else { "" });
        for (row, line) in (2..).zip(wrap(self.spec.aim, COLUMNS - 2)) {
            scene.text((COLUMNS - line.len()) / 2, row, &line, Style::Plain);
        }
        if let Ok(mut preview) = (self.spec.start)(&self.options, self.spec.method(&self.options)) {
            preview.run(self.spec.preview_steps);
            preview.draw(scene, PREVIEW, None);
        }
        let first_row = LAST_ROW + 1 - self.spec.questions.len().max(3);
        for (row, (question, answer)) in (first_row..).zip(&self.answered) {
            scene.text(1, row, &format!("{question}?"), Style::Plain);
            scene.text(question.len() + 3, row, answer, Style::Accent);
        }
        let (question, default) = (self.spec.questions[self.answered.len()].ask)(&self.options);
        let (prompt, row) = (format!("{question} [{default}]? "), first_row + self.answered.len());
        scene.text(1, row, &prompt, Style::Plain);
        self.editor.draw(scene, 1 + prompt.len(), row);
        if let Some(complaint) = &self.complaint {
            chrome::message(scene, complaint, Style::Marked);
        }
        let accept = format!("Return accept (default {default})");
        chrome::keys(scene, [&[&accept], &["Delete rub out", "Esc leave", "? help"]]);
    }
}
