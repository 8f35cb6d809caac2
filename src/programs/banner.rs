//! The start-up screen: the machine announces itself, and someone types the command to load the magazine.

use crate::beeb::teletext::{self, BLANK_PAGE, Page, code};

pub const FRAMES: u64 = 80;
const COMMAND: &str = "*TELETEXT";
const PAUSE_FRAMES: u64 = 26;
const FRAMES_A_LETTER: u64 = 4;

pub fn page(frame: u64) -> Page {
    let typed = (frame.saturating_sub(PAUSE_FRAMES) / FRAMES_A_LETTER) as usize;
    let mut page = BLANK_PAGE;
    page[1] = teletext::row_of(&[], "Beebtrack Computer 32K");
    page[3] = teletext::row_of(&[], "BASIC");
    page[5] = teletext::row_of(&[], &format!(">{}_", &COMMAND[..typed.min(COMMAND.len())]));
    page[23] = teletext::row_of(&[code::CYAN], "Press any key");
    page
}
