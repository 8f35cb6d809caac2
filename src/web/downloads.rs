//! Offers as downloads the files that the desktop host would put in its output folder.

use crate::beeb::FRAMES_A_SECOND;
use crate::machine::frame::Machine;
use crate::machine::render::paper;
use crate::text::check_name;
use anyhow::{Result, ensure};
use std::collections::VecDeque;

/// The most files that may be downloaded between a person's inputs, so that a link's script cannot flood.
const MOST_UNASKED: usize = 6;
/// A program may turn the printer on and off for each line, so a printout ends only after this much quiet.
const FRAMES_AFTER_A_PRINTOUT: u64 = FRAMES_A_SECOND;

#[derive(Default)]
pub struct Downloads {
    /// Each file's name and contents, until the page takes it.
    pub waiting: VecDeque<(String, Vec<u8>)>,
    pub since_last_input: usize,
    /// A frame may be forbidden to download, and cannot find out whether it is.
    pub may_be_blocked: bool,
    /// What BASIC has printed lately, and for how many frames it has printed nothing.
    printing: (Vec<u8>, u64),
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
        let verb = if self.may_be_blocked {
            "Offered"
        } else {
            "Downloaded"
        };
        let notice = format!("{verb} as {name}");
        self.waiting.push_back((name, contents));
        Ok(notice)
    }

    pub fn screenshot(&mut self, machine: &Machine) -> Result<String> {
        self.screenshots += 1;
        let name = format!("screenshot-{:03}.png", self.screenshots);
        self.save(name, machine.screenshot()?)
    }

    /// Takes what BASIC has printed in a frame, and returns a whole printout when there is one.
    pub fn gather_printing(&mut self, added: Vec<u8>) -> Option<Vec<u8>> {
        let (text, quiet_frames) = &mut self.printing;
        *quiet_frames = if added.is_empty() {
            *quiet_frames + 1
        } else {
            0
        };
        text.extend(added);
        (*quiet_frames == FRAMES_AFTER_A_PRINTOUT && !text.is_empty()).then(|| std::mem::take(text))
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
