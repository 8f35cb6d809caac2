//! Offers as downloads the files that the desktop host would put in its output folder.

use crate::machine::frame::Machine;
use crate::machine::render::paper;
use crate::text::check_name;
use anyhow::{Result, ensure};
use std::collections::VecDeque;

/// The most files that may be downloaded between a person's inputs, so that a link's script cannot flood.
const MOST_UNASKED: usize = 6;

#[derive(Default)]
pub struct Downloads {
    /// Each file's name and contents, until the page takes it.
    pub waiting: VecDeque<(String, Vec<u8>)>,
    pub since_last_input: usize,
    printouts: u32,
    screenshots: u32,
}

impl Downloads {
    /// Queues a download, and returns a notice for the screen. The browser renames it if the name is taken.
    pub fn save(&mut self, name: String, contents: Vec<u8>) -> Result<String> {
        check_name(&name)?;
        ensure!(
            self.since_last_input < MOST_UNASKED,
            "a link may download only {MOST_UNASKED} files"
        );
        self.since_last_input += 1;
        let notice = format!("Downloaded as {name}");
        self.waiting.push_back((name, contents));
        Ok(notice)
    }

    pub fn screenshot(&mut self, machine: &Machine) -> Result<String> {
        self.screenshots += 1;
        let name = format!("screenshot-{:03}.png", self.screenshots);
        self.save(name, machine.screenshot()?)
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
