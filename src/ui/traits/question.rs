//! One question that a program asks before it starts, and the usual kinds of answer.

use crate::puzzles::model::{Flag, Options};
use std::ops::RangeInclusive;

/// How a question can be answered by clicking.
#[derive(Clone, Copy)]
pub enum Pick {
    /// There is a button for each number that is allowed.
    Number,
    /// As for `Number`, or a click on the board gives its column, and its row for the next question.
    Column,
    /// A click on the board gives its square, and there is a button for each of these words.
    Square(&'static [&'static str]),
    Word(&'static [&'static str]),
}

pub struct Question {
    pub pick: Pick,
    /// The option that the answer sets, and that a restart therefore forgets.
    pub flag: &'static Flag,
    /// The question and its default answer, given the answers so far.
    pub ask: fn(&Options) -> (String, String),
    /// Adds an answer to the options. An error is a message that says what is allowed.
    pub accept: fn(Options, &str) -> Result<Options, String>,
}

impl Question {
    /// Adds the default answer to the options, and returns it.
    pub fn take_default(&self, options: &mut Options) -> String {
        let (_, default) = (self.ask)(options);
        if let Ok(answered) = (self.accept)(options.clone(), &default) {
            *options = answered;
        }
        default
    }
}

pub fn ask_number(what: &str, range: RangeInclusive<u64>, default: u64) -> (String, String) {
    let (least, most) = range.into_inner();
    (format!("{what}, {least} to {most}"), default.to_string())
}

pub fn parse_number(answer: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let number = answer.parse().ok().filter(|number| range.contains(number));
    let (least, most) = range.into_inner();
    number.ok_or_else(|| format!("Type a whole number from {least} to {most}."))
}

/// Whether an answer is a word, or the start of it, in any case.
pub fn abbreviates(answer: &str, word: &str) -> bool {
    word.starts_with(&answer.to_lowercase())
}
