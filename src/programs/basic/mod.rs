//! The BASIC prompt, as one of the machine's programs.

pub mod disc;

use crate::basic::computer::Computer;
use crate::basic::listing;
use crate::beeb::FRAMES_A_SECOND;
use crate::beeb::dfs::{Boot, Disc};
use crate::beeb::font::Font;
use crate::beeb::sound::note::BELL;
use crate::beeb::teletext::code;
use crate::beeb::vdu::Vdu;
use crate::input::event::Input;
use crate::input::key::Key;
use crate::os::drive::Drive;
use crate::os::folder::{Folder, MemoryFolder};
use crate::os::keyboard::LONGEST_FEED;
use crate::os::meter::{Meter, Pace};
use crate::os::system::{Departure, Os};
use crate::ui::commands::command::{Action, Screen};
use crate::ui::keymap::Keymap;
use crate::ui::link::Link;
use crate::ui::program::{Description, Io};
use crate::words::thousands;
use anyhow::{Context, Result, anyhow};
use jiff::civil::DateTime;
use std::rc::Rc;

pub const NAME: &str = "basic";
pub const MACHINE: &str = "Beebtrack Computer 32K";
const NOTICE_FRAMES: u64 = 2 * FRAMES_A_SECOND;

/// What the host plugs in.
pub struct Equipment {
    pub font: Font,
    pub disc: Disc,
    pub folder: Rc<dyn Folder>,
}

impl Default for Equipment {
    fn default() -> Self {
        Self {
            font: Font::default(),
            disc: disc::of_the_article(),
            folder: Rc::new(MemoryFolder::default()),
        }
    }
}

/// A program to start with.
pub struct Opening {
    pub name: String,
    /// If there is none, it is on the disc.
    pub file: Option<Vec<u8>>,
    pub runs: bool,
}

struct Notice {
    text: String,
    frames_left: u64,
    /// The program's own screen must not change, so this is a copy.
    screen: Vdu,
}

pub struct Prompt {
    computer: Computer,
    notice: Option<Notice>,
}

impl Prompt {
    pub fn new(equipment: Equipment, pace: Pace, date: DateTime) -> Self {
        let mut os = Os::new(
            Vdu::new(equipment.font),
            Drive::new(equipment.disc, equipment.folder),
            pace,
            date,
        );
        os.keyboard.soft_keys[1] = b"*HELP\r".into();
        Self {
            computer: Computer::new(os),
            notice: None,
        }
    }

    /// BREAK.
    pub fn reset(&mut self) {
        self.restart();
        let suggestion = match self.computer.program() {
            Some(_) => "Your program is here: LIST it, RUN it.",
            None => "Try PRINT 2+2, *CAT or *HELP.",
        };
        let os = &mut self.computer.os;
        for hint in [suggestion, "*TELETEXT goes back to the magazine."] {
            os.write(&[code::CYAN]);
            os.write_line(hint);
        }
        os.write_line("");
    }

    fn restart(&mut self) {
        self.notice = None;
        if let Err(error) = self.computer.reset() {
            self.announce(error.to_string());
        }
        for line in ["", MACHINE, "", "BASIC", ""] {
            self.computer.os.write_line(line);
        }
    }

    /// The machine beeps when BREAK is pressed, though not when a page leads here.
    pub fn press_break(&mut self, with_shift: bool) {
        let command = match self.computer.os.drive.disc.boot {
            Boot::Exec if with_shift => "*EXEC !BOOT\r",
            Boot::Run if with_shift => "*RUN !BOOT\r",
            Boot::Load if with_shift => "*LOAD !BOOT\r",
            _ => "",
        };
        if command.is_empty() {
            self.reset()
        } else {
            self.restart()
        }
        self.computer.os.keyboard.feed(command.as_bytes());
        self.computer.os.sound_at_once(BELL);
    }

    pub fn open(&mut self, opening: Opening) -> Result<()> {
        let from_disc = |computer: &mut Computer| {
            let file = computer.os.drive.read(opening.name.as_bytes());
            file.map_err(|_| anyhow!("there is no such file, here or on the disc"))
        };
        let file = opening
            .file
            .map_or_else(|| from_disc(&mut self.computer), |file| Ok(file.into()));
        let program = file
            .and_then(|file| listing::read(&file))
            .with_context(|| format!("cannot load {}", opening.name))?;
        self.computer.load(&program);
        if opening.runs {
            self.restart();
            self.computer.start();
        } else {
            self.reset();
        }
        Ok(())
    }

    pub fn input(&mut self, input: Input) {
        let os = &mut self.computer.os;
        if Keymap::of(Screen::Basic).action(input) == Some(Action::Pace) {
            let (pace, notice) = match os.meter.pace() {
                Pace::Original => (Pace::FlatOut, "Flat out."),
                Pace::FlatOut => (Pace::Original, "The pace of 1988."),
            };
            os.meter = Meter::new(pace);
            self.announce(notice.into());
        } else {
            os.keyboard.take(input, os.ticks());
        }
    }

    pub fn repeats(input: Input) -> bool {
        !matches!(
            input.key(),
            Some(Key::Function(_) | Key::Break | Key::Escape)
        )
    }

    pub fn paste(&mut self, text: &str) {
        match listing::as_typed(text) {
            Ok(codes) if codes.len() <= LONGEST_FEED => self.computer.os.keyboard.feed(&codes),
            Ok(_) => self.announce(format!(
                "Not pasted: the limit is {} characters.",
                thousands(LONGEST_FEED)
            )),
            Err(error) => self.announce(format!("Not pasted: {error}.")),
        }
    }

    /// An empty notice takes any other away.
    pub fn announce(&mut self, text: String) {
        self.notice = (!text.is_empty()).then(|| Notice {
            screen: self.computer.os.vdu.captioned(&text),
            text,
            frames_left: NOTICE_FRAMES,
        });
    }

    pub fn tick(&mut self, io: &mut Io) -> Option<Departure> {
        io.own_sound = Some(std::array::from_fn(|_| {
            let sound = self.computer.os.tick();
            self.computer.run(u64::MAX);
            sound
        }));
        let os = &mut self.computer.os;
        io.own_bytes.append(&mut os.sent);
        self.notice.take_if(|notice| notice.frames_left == 0);
        if let Some(notice) = &mut self.notice {
            notice.frames_left -= 1;
            notice.screen = os.vdu.captioned(&notice.text);
        }
        os.departure.take()
    }

    pub fn screen(&self) -> &Vdu {
        self.notice
            .as_ref()
            .map_or(&self.computer.os.vdu, |notice| &notice.screen)
    }

    pub fn is_idle(&self) -> bool {
        self.notice.is_none() && self.computer.os.is_idle()
    }

    pub fn describe(&self) -> Description {
        let text = self.screen().text();
        let last_lines = Vec::from_iter(text.lines().rev().filter(|line| !line.is_empty()).take(2));
        Description {
            narration: Vec::from_iter(last_lines.into_iter().rev()).join(". "),
            is_typing: true,
            buttons: [
                ("BREAK".into(), Key::Function(9)),
                ("COPY".into(), Key::End),
            ]
            .into_iter()
            .chain(Keymap::of(Screen::Basic).buttons())
            .collect(),
        }
    }

    pub fn link(&self, link: &mut Link) {
        link.word(NAME);
        if self.computer.os.meter.pace() == Pace::FlatOut {
            link.option("--speed", "max");
        }
    }

    /// Returns what the user should know.
    pub fn switch_off(&mut self, keeps_work: bool) -> Vec<String> {
        let mut notes = Vec::from_iter(
            self.computer
                .os
                .close(0)
                .err()
                .map(|error| format!("an open file was not written: {error}")),
        );
        if let Some(program) = self
            .computer
            .unsaved_program()
            .filter(|_| keeps_work)
            .map(Vec::from)
        {
            notes.push(match self.computer.os.drive.keep(&program) {
                Ok(name) => format!("your unsaved program is kept: LOAD \"{name}\" brings it back"),
                Err(error) => format!(
                    "your unsaved program could not be kept ({error}). It was:\n{}",
                    listing::write(&program)
                ),
            });
        }
        notes
    }
}
