//! What the desktop puts in its output folder, a browser downloads.

use crate::machine::frame::Machine;
use crate::machine::render::paper;
use crate::text::check_name;
use anyhow::{Result, ensure};
use std::collections::VecDeque;

/// A link's own keys may not download more than this, unless a person presses something.
const MOST_UNASKED: usize = 6;

#[derive(Default)]
pub struct Downloads {
    /// Each file's name and contents, until the page takes it.
    pub waiting: VecDeque<(String, Vec<u8>)>,
    pub since_a_press: usize,
    printouts: u32,
    screenshots: u32,
}

impl Downloads {
    /// The browser chooses another name if this one is taken.
    pub fn save(&mut self, name: String, contents: Vec<u8>) -> Result<String> {
        check_name(&name)?;
        ensure!(
            self.since_a_press < MOST_UNASKED,
            "a link may download only {MOST_UNASKED} files"
        );
        self.since_a_press += 1;
        let notice = format!("Downloaded as {name}");
        self.waiting.push_back((name, contents));
        Ok(notice)
    }

    pub fn screenshot(&mut self, machine: &Machine) -> Result<String> {
        self.screenshots += 1;
        self.save(
            format!("screenshot-{:03}.png", self.screenshots),
            machine.screenshot()?,
        )
    }

    pub fn print(&mut self, text: Vec<u8>) -> Result<String> {
        self.printouts += 1;
        let stem = format!("printout-{:03}", self.printouts);
        let picture = paper::print(&String::from_utf8_lossy(&text)).to_png()?;
        let notice = self.save(format!("{stem}.txt"), text)?;
        self.save(format!("{stem}.png"), picture)?;
        Ok(format!("{notice} and .png"))
    }
}
