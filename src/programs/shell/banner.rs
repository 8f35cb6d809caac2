//! The start-up screen: the machine announces itself, and someone types the command that loads the magazine.

use crate::beeb::teletext::code;
use crate::beeb::teletext::page::{BLANK_PAGE, row_of};
use crate::beeb::vdu::mode::Mode;
use crate::input::Input;
use crate::programs::prompt::MACHINE;
use crate::programs::screen::{Drawing, Outcome, Screen};
use crate::ui::moment::Moment;
use crate::ui::program::Io;
use crate::ui::tunes::Tune;
use jiff::civil::DateTime;

const FRAMES: u64 = 80;
const COMMAND: &str = "*TELETEXT";
const PAUSE_FRAMES: u64 = 26;
const FRAMES_A_LETTER: u64 = 4;

#[derive(Default)]
pub struct Banner {
    frames: u64,
}

impl Screen for Banner {
    fn input(&mut self, input: Input, _: &mut Io) -> Outcome {
        if !input.is_press() {
            return Outcome::Unchanged;
        }
        Outcome::of_prompt_key(input).unwrap_or(Outcome::ToMagazine)
    }

    fn tick(&mut self, io: &mut Io) -> Outcome {
        match self.frames {
            0 => Tune::PowerOn.play(&mut io.out),
            FRAMES => return Outcome::ToMagazine,
            _ => {}
        }
        self.frames += 1;
        Outcome::Changed
    }

    fn draw(&mut self, _: Mode, _: DateTime) -> Drawing {
        let letters = self.frames.saturating_sub(PAUSE_FRAMES) / FRAMES_A_LETTER;
        let typed = COMMAND.len().min(letters as usize);
        let mut page = BLANK_PAGE;
        page[1] = row_of(&[], MACHINE);
        page[3] = row_of(&[], "BASIC");
        page[5] = row_of(&[], &format!(">{}", &COMMAND[..typed]));
        page[23] = row_of(&[code::CYAN], "Press any key");
        Drawing::Page(page.into(), Some((1 + typed, 5)))
    }

    fn note(&self, _: &mut Moment) {}

    fn is_idle(&self) -> bool {
        false
    }
}
