//! What a run has been given by INPUT, GET and INKEY, so that a link can give another run the same.

use super::buffer::Keyboard;
use anyhow::{Context, Result, ensure};
use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

/// A link would be too long with more, so later answers are not noted.
const MOST_ANSWERS: usize = 200;

/// A key, or a line with its Return.
#[derive(Clone)]
pub struct Answer {
    /// How many times INKEY had waited in vain since the answer before.
    misses: u32,
    codes: Vec<u8>,
}

/// It is written as its codes in hexadecimal, after any misses and an `x`.
impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.misses > 0 {
            write!(out, "{}x", self.misses)?;
        }
        out.write_str(&hex::encode(&self.codes))
    }
}

impl FromStr for Answer {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (misses, codes) = text.split_once('x').unwrap_or(("0", text));
        let (misses, codes) = (
            misses.parse()?,
            hex::decode(codes).ok().context("bad codes")?,
        );
        ensure!((1..=256).contains(&codes.len()), "bad length");
        Ok(Self { misses, codes })
    }
}

#[derive(Clone, Default)]
pub struct Answers {
    pub given: Vec<Answer>,
    /// The answers that a link holds, which have yet to be asked for.
    pub prepared: VecDeque<Answer>,
    misses: u32,
}

impl Answers {
    /// Is told that a key or a line is wanted, and types the next prepared answer if its turn has come.
    pub fn ask(&mut self, keyboard: &mut Keyboard) {
        if let Some(answer) = self
            .prepared
            .pop_front_if(|next| next.misses <= self.misses)
        {
            keyboard.feed(&answer.codes);
        }
    }

    /// Is told what the program was given, which is nothing if INKEY ran out of time.
    pub fn note(&mut self, codes: &[u8]) {
        if codes.is_empty() {
            self.misses = self.misses.saturating_add(1);
            return;
        }
        let (misses, codes) = (std::mem::take(&mut self.misses), codes.into());
        if self.given.len() < MOST_ANSWERS {
            self.given.push(Answer { misses, codes });
        }
    }
}
