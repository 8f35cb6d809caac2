//! One question that a program asks before it starts, and the usual kinds of answer.

use crate::puzzles::model::{Flag, Options};
use std::ops::RangeInclusive;

/// How a pointer can answer.
#[derive(Clone, Copy)]
pub enum Pick {
    Number,
    /// The same; or a square of the picture, which answers the next question too.
    Column,
    /// A square of the picture, or one of these.
    Square(&'static [&'static str]),
    Word(&'static [&'static str]),
}

pub struct Question {
    pub pick: Pick,
    /// The option that the answer sets, and that a restart therefore forgets.
    pub flag: &'static Flag,
    /// The question and its default answer, given the answers so far.
    pub ask: fn(&Options) -> (String, String),
    /// The options with an answer added. An error says what is allowed.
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
    (
        format!("{what}, {} to {}", range.start(), range.end()),
        default.to_string(),
    )
}

pub fn number(answer: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let number = answer.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!(
            "Type a whole number from {} to {}.",
            range.start(),
            range.end()
        )
    })
}

/// Whether an answer is a word, or the start of it, in any case.
pub fn abbreviates(answer: &str, word: &str) -> bool {
    word.starts_with(&answer.to_lowercase())
}
