//! The start-up screen: the machine announces itself, and someone types the command to load the magazine.

use super::prompt::MACHINE;
use crate::beeb::Writer;
use crate::beeb::teletext::code;
use crate::beeb::teletext::page::{BLANK_PAGE, row_of};
use crate::ui::draw::Display;

pub const FRAMES: u64 = 80;
const COMMAND: &str = "*TELETEXT";
const PAUSE_FRAMES: u64 = 26;
const FRAMES_A_LETTER: u64 = 4;

pub fn draw(frame: u64, display: &mut Display, out: &mut Writer) {
    let typed = COMMAND
        .len()
        .min((frame.saturating_sub(PAUSE_FRAMES) / FRAMES_A_LETTER) as usize);
    let mut page = BLANK_PAGE;
    page[1] = row_of(&[], MACHINE);
    page[3] = row_of(&[], "BASIC");
    page[5] = row_of(&[], &format!(">{}", &COMMAND[..typed]));
    page[23] = row_of(&[code::CYAN], "Press any key");
    display.show_page(&page, Some((1 + typed, 5)), out);
}
