//! Reads the clipboard on a thread of its own, since the program that owns it may take seconds to answer.

use anyhow::{Result, anyhow};
use arboard::{Clipboard, Error};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// The frame waits this long, so that a prompt answer is typed before any key that follows it.
const PATIENCE: Duration = Duration::from_millis(100);

/// A request for the clipboard's text that has yet to be answered.
pub struct Paste {
    answer: Receiver<Result<String>>,
    patience: Duration,
}

impl Paste {
    pub fn ask() -> Self {
        let (sender, answer) = mpsc::channel();
        thread::spawn(move || {
            let text = Clipboard::new().and_then(|mut clipboard| clipboard.get_text());
            sender.send(text.map_err(|error| match error {
                Error::ContentNotAvailable => anyhow!("the clipboard has no text"),
                error => error.into(),
            }))
        });
        Self {
            answer,
            patience: PATIENCE,
        }
    }

    pub fn answer(&mut self) -> Option<Result<String>> {
        self.answer
            .recv_timeout(std::mem::take(&mut self.patience))
            .ok()
    }
}
