//! The BASIC prompt, as one of the machine's programs.

pub mod disc;
mod pascal;
#[cfg(test)]
mod sound_tests;

use super::xray::XRay;
use crate::basic::history::{ExternalEvent, History};
use crate::basic::interpreter::Interpreter;
use crate::basic::source::listing;
use crate::beeb::font::Font;
use crate::beeb::sound::note::BELL;
use crate::beeb::teletext::code;
use crate::beeb::vdu::mode::Mode;
use crate::beeb::{Boot, Disc, FRAMES_A_SECOND, Vdu, Writer};
use crate::input::{Input, Key};
use crate::os::files::Drive;
use crate::os::files::folder::{Folder, MemoryFolder};
use crate::os::keyboard::LONGEST_FEED;
use crate::os::{Departure, Os, Pace};
use crate::text::thousands;
use crate::ui::draw::{Scene, Style};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::link::Link;
use crate::ui::program::{AfterLoading, Delivery, Description, Io};
use crate::ui::widgets::chrome;
use anyhow::{Context, Result, anyhow, ensure};
use jiff::civil::DateTime;
use std::rc::Rc;

pub const NAME: &str = "basic";
pub const MACHINE: &str = "Beebtrack Computer 32K";
const NOTICE_FRAMES: u64 = 2 * FRAMES_A_SECOND;

/// What the host plugs in.
pub struct Peripherals {
    pub font: Font,
    pub disc: Disc,
    pub folder: Rc<dyn Folder>,
}

impl Default for Peripherals {
    fn default() -> Self {
        Self {
            font: Font::default(),
            disc: disc::of_the_article(),
            folder: Rc::new(MemoryFolder::default()),
        }
    }
}

/// A program to start with.
pub struct StartupListing {
    pub name: String,
    /// If there is none, it is on the disc.
    pub file: Option<Vec<u8>>,
    pub runs: bool,
}

struct Notice {
    text: String,
    frames_left: u64,
}

pub struct BasicPrompt {
    history: History,
    /// The live machine stands still while this is open.
    xray: Option<XRay>,
    notice: Option<Notice>,
    /// The program's own screen must not change, so a notice goes on a copy.
    captioned: Option<Vdu>,
}

impl BasicPrompt {
    pub fn new(peripherals: Peripherals, pace: Pace, date: DateTime) -> Self {
        let mut os = Os::new(
            Vdu::new(peripherals.font),
            Drive::new(peripherals.disc, peripherals.folder),
            pace,
            date,
        );
        os.keyboard.soft_keys[1] = b"*HELP\r".into();
        os.keyboard.soft_keys[0] = b"*TELETEXT\r".into();
        os.loader = pascal::load;
        Self {
            history: History::new(Interpreter::new(os)),
            xray: None,
            notice: None,
            captioned: None,
        }
    }

    fn interpreter(&self) -> &Interpreter {
        &self.history.now.interpreter
    }

    /// For a change that cannot be lived through again.
    fn interrupt(&mut self) -> &mut Interpreter {
        self.close_xray();
        self.history.forget_current();
        &mut self.history.now.interpreter
    }

    /// BREAK.
    pub fn reset(&mut self) {
        self.restart();
        let suggestion = match self.interpreter().program() {
            Some(_) => "Your program is here: LIST it, RUN it.",
            None => "Try *CAT, CHAIN \"Menu\" or *HELP.",
        };
        let os = &mut self.interrupt().os;
        for hint in [suggestion, "*TELETEXT goes back to the magazine."] {
            os.write(&[code::printed(code::CYAN)]);
            os.write_line(hint);
        }
        os.write_line("");
    }

    fn restart(&mut self) {
        let problem = self.interrupt().reset().err();
        self.announce(problem.map_or(String::new(), |error| error.to_string()));
        for line in ["", MACHINE, "", "BASIC", ""] {
            self.interrupt().os.write_line(line);
        }
    }

    /// The machine beeps when BREAK is pressed, though not when a page leads here.
    pub fn press_break(&mut self, with_shift: bool) {
        let command = match self.interpreter().os.drive.disc.boot {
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
        let os = &mut self.interrupt().os;
        os.keyboard.feed(command.as_bytes());
        os.sound_at_once(BELL);
    }

    pub fn open(&mut self, opening: StartupListing) -> Result<()> {
        let file = match opening.file {
            Some(file) => Ok(file.into()),
            None => self
                .interrupt()
                .os
                .drive
                .read(opening.name.as_bytes())
                .map_err(|_| anyhow!("there is no such file, here or on the disc")),
        };
        let then = if opening.runs {
            AfterLoading::Run
        } else {
            AfterLoading::Prompt
        };
        file.and_then(|file| self.deliver(Delivery::Listing(&file, then)))
            .with_context(|| format!("cannot load {}", opening.name))
    }

    pub fn deliver(&mut self, delivery: Delivery) -> Result<()> {
        match delivery {
            Delivery::Typing(text) => {
                let codes = listing::as_typed(text)?;
                ensure!(
                    codes.len() <= LONGEST_FEED,
                    "the limit is {} characters",
                    thousands(LONGEST_FEED)
                );
                self.close_xray();
                self.history.add(ExternalEvent::Typed(codes.into()));
            }
            Delivery::Listing(file, then) => self.load(&listing::read(file)?, then),
            Delivery::Backup(text) => {
                _ = self
                    .interrupt()
                    .os
                    .drive
                    .keep(text)
                    .map_err(|error| anyhow!("{error}"))?
            }
            Delivery::Disc(image) => {
                self.interrupt().os.drive.disc = Rc::new(Disc::read(image)?);
                self.reset();
                self.history.add(ExternalEvent::Typed(b"*CAT\r"[..].into()));
            }
        }
        Ok(())
    }

    fn load(&mut self, program: &[u8], then: AfterLoading) {
        self.interrupt().load(program);
        match then {
            AfterLoading::Hold => {}
            AfterLoading::Prompt => self.reset(),
            AfterLoading::Run | AfterLoading::XRay => {
                self.restart();
                self.interrupt().start();
            }
        }
        if then == AfterLoading::XRay {
            self.open_xray();
        }
    }

    /// With nothing to look back on, the program is started, and stopped before its first statement.
    fn open_xray(&mut self) {
        if self.history.recording().is_none()
            && !self.interpreter().is_running()
            && self.interpreter().program().is_some()
        {
            let interpreter = self.interrupt();
            interpreter.os.leave_line();
            interpreter.start();
        }
        self.history.record();
        self.xray = self.history.recording().map(XRay::new);
        self.announce(
            if self.xray.is_none() {
                "X-ray needs a program. Try LOAD \"Fib\"."
            } else {
                ""
            }
            .into(),
        );
    }

    fn close_xray(&mut self) {
        if let Some(xray) = self.xray.take() {
            xray.close(&mut self.history);
            // A key that was down when it opened may have come up since.
            self.history.add(ExternalEvent::AllKeysUp);
        }
    }

    /// A click on one of the X-ray's buttons is that button's key.
    pub fn resolve(&mut self, input: Input) -> Input {
        self.xray.as_mut().map_or(input, |xray| xray.resolve(input))
    }

    pub fn input(&mut self, input: Input, out: &mut Writer) {
        if let Some(xray) = &mut self.xray {
            let showed_its_screen = xray.its_screen().is_some();
            let is_left = xray.input(input, out);
            if input.is_press() {
                let is_new = !is_left && !showed_its_screen && xray.its_screen().is_some();
                self.announce(
                    if is_new {
                        "S and B still work. Tab goes back."
                    } else {
                        ""
                    }
                    .into(),
                );
            }
            if is_left {
                self.close_xray();
            }
            return;
        }
        match Keymap::of(KeyContext::Basic).action(input) {
            Some(Action::XRay) => self.open_xray(),
            Some(Action::Pace) => {
                let (pace, notice) = match self.interpreter().os.meter.pace() {
                    Pace::Original => (Pace::FlatOut, "Flat out."),
                    Pace::FlatOut => (Pace::Original, "The pace of 1988."),
                };
                self.history.add(ExternalEvent::Pace(pace));
                self.announce(notice.into());
            }
            _ if matches!(input, Input::Key { .. }) => {
                self.history.add(ExternalEvent::Input(input))
            }
            _ => {}
        }
    }

    pub fn repeats(&self, input: Input) -> bool {
        match &self.xray {
            Some(xray) => xray.keymap().action(input).is_some_and(Action::repeats),
            None => !matches!(
                input.key(),
                Some(Key::Function(_) | Key::Break | Key::Escape)
            ),
        }
    }

    /// An empty notice takes any other away.
    pub fn announce(&mut self, text: String) {
        self.notice = (!text.is_empty()).then_some(Notice {
            text,
            frames_left: NOTICE_FRAMES,
        });
        self.caption();
    }

    fn caption(&mut self) {
        self.captioned = self
            .notice
            .as_ref()
            .zip(self.bare_screen())
            .map(|(notice, screen)| screen.captioned(&notice.text));
    }

    /// Returns whether the X-ray's scene has changed.
    pub fn tick(&mut self, io: &mut Io) -> bool {
        let changed = match &mut self.xray {
            Some(xray) => xray.tick(&mut io.out),
            None => {
                io.own_sound = Some([self.history.tick(), self.history.tick()]);
                io.own_bytes
                    .append(&mut self.history.now.interpreter.os.sent);
                false
            }
        };
        let has_lapsed = self
            .notice
            .take_if(|notice| notice.frames_left == 0)
            .is_some();
        if let Some(notice) = &mut self.notice {
            notice.frames_left -= 1;
        }
        self.caption();
        changed || has_lapsed
    }

    pub fn take_departure(&mut self) -> Option<Departure> {
        self.history.now.interpreter.os.departure.take()
    }

    fn bare_screen(&self) -> Option<&Vdu> {
        self.xray
            .as_ref()
            .map_or(Some(&self.interpreter().os.vdu), XRay::its_screen)
    }

    /// Unless the X-ray's scene is shown.
    pub fn screen(&self) -> Option<&Vdu> {
        self.captioned.as_ref().or(self.bare_screen())
    }

    pub fn scene(&mut self, mode: Mode) -> Option<Scene> {
        let mut scene = self
            .xray
            .as_mut()
            .filter(|xray| xray.its_screen().is_none())?
            .scene(mode);
        if let Some(notice) = &self.notice {
            chrome::message(&mut scene, &notice.text, Style::Accent);
        }
        Some(scene)
    }

    pub fn is_idle(&self) -> bool {
        let is_live_idle = || self.interpreter().os.is_idle() && self.history.now.is_up_to_date();
        self.notice.is_none() && self.xray.as_ref().map_or_else(is_live_idle, XRay::is_idle)
    }

    /// `narration` is that of the last scene.
    pub fn describe(&self, narration: String) -> Description {
        let last_lines = |screen: &Vdu| {
            let text = screen.text();
            let lines = Vec::from_iter(text.lines().filter(|line| !line.is_empty()));
            lines[lines.len().saturating_sub(2)..].join(". ")
        };
        let own_keys = [
            ("magazine".into(), Key::Function(10)),
            ("COPY".into(), Key::End),
        ];
        Description {
            narration: self.screen().map_or(narration, last_lines),
            is_typing: self.xray.as_ref().is_none_or(XRay::is_typing),
            is_basic: true,
            buttons: match &self.xray {
                Some(xray) => xray.keymap().buttons(),
                None => Keymap::of(KeyContext::Basic)
                    .buttons()
                    .into_iter()
                    .chain(own_keys)
                    .collect(),
            },
        }
    }

    /// As text, and whether it is unsaved.
    pub fn listing(&self) -> Option<(String, bool)> {
        Some((
            listing::write(self.interpreter().program()?),
            self.interpreter().unsaved_program().is_some(),
        ))
    }

    pub fn link(&self, link: &mut Link) {
        link.word(NAME);
        if self.interpreter().os.meter.pace() == Pace::FlatOut {
            link.option("--speed", "max");
        }
        if let Some((text, _)) = self.listing() {
            link.option("--listing", text);
        }
    }

    /// Returns what the user should know.
    pub fn switch_off(&mut self, keeps_work: bool) -> Vec<String> {
        self.announce(String::new());
        let interpreter = self.interrupt();
        let mut notes = Vec::from_iter(
            interpreter
                .os
                .close(0)
                .err()
                .map(|error| format!("an open file was not written: {error}")),
        );
        if let Some(program) = interpreter
            .unsaved_program()
            .filter(|_| keeps_work)
            .map(Vec::from)
        {
            notes.push(match interpreter.os.drive.keep(&program) {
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
