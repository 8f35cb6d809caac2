//! The BASIC prompt, as one of the shell's screens. It shows the live machine, or else the X-ray of it.

pub mod disc;
mod live;
mod notice;
mod own_program;
mod pascal;
#[cfg(test)]
mod tests;

pub use live::{MACHINE, Peripherals};

use super::screen::{Drawing, Outcome, Screen};
use super::xray::XRay;
use crate::basic::interpreter::Interpreter;
use crate::basic::source::{as_typed, listing};
use crate::beeb::vdu::mode::Mode;
use crate::beeb::{Disc, Vdu};
use crate::debug::{Debuggee, ExternalEvent};
use crate::input::{Input, Key};
use crate::os::Pace;
use crate::os::keyboard::LONGEST_FEED;
use crate::text::thousands;
use crate::ui::draw::Style;
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::link::Link;
use crate::ui::player::Player;
use crate::ui::program::{AfterLoading, Delivery, Description, HostReply, Io};
use crate::ui::widgets::chrome;
use anyhow::{Context, Result, ensure};
use jiff::civil::DateTime;
use live::LiveBasic;
use notice::Notice;

pub const NAME: &str = "basic";

/// A program to load at power-on.
pub struct StartupListing {
    pub name: String,
    /// The file's contents. If this is `None`, the name is looked for on the disc.
    pub file: Option<Vec<u8>>,
    pub after_loading: AfterLoading,
}

pub struct BasicPrompt {
    basic: LiveBasic,
    /// The live machine stands still while this is open.
    xray: Option<Player<XRay<Interpreter>>>,
    /// The frame whose key closes the X-ray is still part of the visit, so that a visit takes no time at all.
    is_leaving_xray: bool,
    notice: Option<Notice>,
}

impl BasicPrompt {
    pub fn new(peripherals: Peripherals, pace: Pace, date: DateTime) -> Self {
        Self {
            basic: LiveBasic::new(peripherals, pace, date),
            xray: None,
            is_leaving_xray: false,
            notice: None,
        }
    }

    /// Closes any X-ray, so that the live machine can be changed.
    fn live(&mut self) -> &mut LiveBasic {
        if let Some(xray) = self.xray.take() {
            xray.content.close(&mut self.basic.history);
            // A key that was down when the X-ray opened may have come up since.
            self.basic.history.add(ExternalEvent::AllKeysUp);
        }
        &mut self.basic
    }

    fn restart(&mut self) {
        let problem = self.live().restart().err();
        self.announce(&problem.map_or(String::new(), |error| error.to_string()));
    }

    /// Gives a fresh prompt, as BREAK does but without its beep. The program survives.
    pub fn reset(&mut self) {
        self.restart();
        self.basic.suggest();
    }

    pub fn press_break(&mut self, with_shift: bool) {
        self.restart();
        self.basic.boot(with_shift);
    }

    /// Makes the prompt ready at power-on. Returns any warnings about the listing.
    pub fn open(&mut self, listing: Option<StartupListing>) -> Result<Vec<String>> {
        let Some(StartupListing {
            name,
            file,
            after_loading,
        }) = listing
        else {
            self.reset();
            return Ok(Vec::new());
        };
        let drive = &mut self.live().history.change_unlogged().os.drive;
        let file = file.or_else(|| Some(drive.read(name.as_bytes()).ok()?.to_vec()));
        let warnings = file
            .context("there is no such file, here or on the disc")
            .and_then(|file| self.deliver(Delivery::Listing(&file, after_loading)))
            .with_context(|| format!("cannot load {name}"))?;
        if let Some(warning) = warnings.first() {
            self.announce(&format!("Warning: {warning}."));
        }
        Ok(Vec::from_iter(
            warnings.iter().map(|warning| format!("{name}: {warning}")),
        ))
    }

    /// Returns any warnings about what was delivered.
    pub fn deliver(&mut self, delivery: Delivery) -> Result<Vec<String>> {
        match delivery {
            Delivery::Typing(text) => {
                let (codes, limit) = (as_typed(text)?, thousands(LONGEST_FEED));
                ensure!(
                    codes.len() <= LONGEST_FEED,
                    "the limit is {limit} characters"
                );
                self.live().type_in(&codes);
                if !self.basic.interpreter().is_running() {
                    return Ok(listing::warnings_about_paste(text));
                }
            }
            Delivery::Listing(file, after_loading) => {
                let loaded = listing::read(file)?;
                self.load(&loaded.program, after_loading);
                return Ok(loaded.warnings);
            }
            Delivery::Disc(image) => {
                let disc = Disc::read(image)?;
                self.live().history.change_unlogged().os.drive.disc = disc.into();
                self.reset();
                self.basic.type_in(b"*CAT\r");
            }
        }
        Ok(Vec::new())
    }

    fn load(&mut self, program: &[u8], after_loading: AfterLoading) {
        self.live().load(program);
        match after_loading {
            AfterLoading::Hold => {}
            AfterLoading::Prompt => self.reset(),
            AfterLoading::Run | AfterLoading::XRay => {
                self.restart();
                self.basic.history.change_unlogged().start();
            }
        }
        if after_loading == AfterLoading::XRay {
            self.open_xray();
        }
    }

    fn open_xray(&mut self) {
        self.xray = self.basic.recording().map(XRay::new).map(Player::new);
        self.announce(match self.xray {
            Some(_) => "",
            None => "X-ray needs a program. Try LOAD \"Fib\".",
        });
    }

    /// Shows a notice. An empty text takes away any notice that is showing.
    fn announce(&mut self, text: &str) {
        self.notice = Notice::new(text, self.program_screen());
    }

    /// The program's own screen, unless the X-ray has a scene in its place.
    fn program_screen(&self) -> Option<&Vdu> {
        match &self.xray {
            Some(xray) if xray.context() == KeyContext::Help => None,
            Some(xray) => xray.content.output(),
            None => Some(&self.basic.interpreter().os.vdu),
        }
    }

    /// The program as text, and whether it has changed since it was loaded or saved. Just after LOAD has
    /// refused a text, it is that text.
    pub fn listing(&self) -> Option<(String, bool)> {
        let interpreter = self.basic.interpreter();
        if let Some(text) = interpreter.refused_listing() {
            return Some((text.into(), false));
        }
        let is_unsaved = interpreter.unsaved_program().is_some();
        Some((listing::write(interpreter.program()?), is_unsaved))
    }

    /// Closes BASIC's files. Returns what the user should be told.
    pub fn switch_off(&mut self) -> Vec<String> {
        self.notice = None;
        self.live().switch_off()
    }
}

impl Screen for BasicPrompt {
    /// In the X-ray, a click on the program's own screen goes back to the listing or the tree.
    fn resolve(&mut self, input: Input) -> Input {
        let is_on_output = input.click().is_some() && self.program_screen().is_some();
        match &mut self.xray {
            Some(_) if is_on_output => Input::key_down(Key::Tab),
            Some(xray) => xray.resolve(input),
            None => input,
        }
    }

    fn input(&mut self, input: Input, io: &mut Io) -> Outcome {
        let showed_output = self.program_screen().is_some();
        match (&mut self.xray, Keymap::of(KeyContext::Basic).action(input)) {
            (Some(_), _) if Keymap::of(KeyContext::XRay).action(input) == Some(Action::XRay) => {
                self.live();
                (self.notice, self.is_leaving_xray) = (None, true);
            }
            (Some(xray), _) => {
                xray.input(input, io);
                if !showed_output && self.program_screen().is_some() {
                    self.announce("S and B still work. Tab goes back.");
                } else if input.is_press() {
                    self.notice = None;
                }
            }
            (None, Some(Action::XRay)) if self.basic.would_lose_a_line() => {
                self.announce("Finish this line first, or press Escape.")
            }
            (None, Some(Action::XRay)) => self.open_xray(),
            (None, Some(Action::Pace)) => {
                let (pace, notice) = match self.basic.interpreter().os.meter.pace() {
                    Pace::Original => (Pace::FlatOut, "Flat out."),
                    Pace::FlatOut => (Pace::Original, "The pace of 1988."),
                };
                self.basic.history.add(ExternalEvent::Pace(pace));
                self.announce(notice);
            }
            (None, _) if matches!(input, Input::Key { .. }) => {
                self.basic.history.add(ExternalEvent::Input(input))
            }
            (None, _) => {}
        }
        Outcome::Changed
    }

    fn repeats(&self, input: Input) -> bool {
        match &self.xray {
            Some(xray) => xray.repeats(input),
            None => !matches!(
                input.key(),
                Some(Key::Function(_) | Key::Break | Key::Escape)
            ),
        }
    }

    fn reply(&mut self, reply: HostReply, _: &mut Io) -> Option<HostReply> {
        self.announce(&reply.into_text());
        None
    }

    fn tick(&mut self, io: &mut Io) -> Outcome {
        let basic = &mut self.basic;
        let mut changed = false;
        match &mut self.xray {
            Some(xray) => changed = xray.tick(&mut io.out),
            None if std::mem::take(&mut self.is_leaving_xray) => {}
            None => {
                io.own_sound = Some([basic.tick(), basic.tick()]);
                io.own_bytes.append(&mut basic.history.now.debuggee.os.sent);
            }
        }
        let is_leaving = std::mem::take(&mut basic.history.now.debuggee.os.wants_magazine);
        if let Some(notice) = self.notice.take() {
            self.notice = notice.aged(self.program_screen());
            changed |= self.notice.is_none();
        }
        if is_leaving {
            Outcome::ToMagazine
        } else {
            Outcome::changed_if(changed)
        }
    }

    fn draw(&mut self, mode: Mode, _: DateTime) -> Drawing {
        let xray = self
            .xray
            .as_mut()
            .expect("without the X-ray, BASIC has its own screen");
        let mut scene = xray.scene(mode);
        if let Some(notice) = &self.notice {
            chrome::message(&mut scene, &notice.text, Style::Accent);
        }
        Drawing::Scene(scene)
    }

    fn own_screen(&self) -> Option<&Vdu> {
        let noticed = self
            .notice
            .as_ref()
            .and_then(|notice| notice.screen.as_ref());
        noticed.or(self.program_screen())
    }

    fn describe(&self, narration: String) -> Description {
        let narration = self.own_screen().map_or(narration, |screen| {
            let text = screen.text();
            let lines = Vec::from_iter(text.lines().filter(|line| !line.is_empty()));
            lines[lines.len().saturating_sub(2)..].join(". ")
        });
        let mut buttons = Keymap::of(KeyContext::Basic).buttons();
        buttons.extend([
            ("magazine".into(), Key::Function(10)),
            ("COPY".into(), Key::End),
        ]);
        let description = match &self.xray {
            Some(xray) => xray.describe(narration),
            None => Description {
                narration,
                is_typing: true,
                is_basic: true,
                buttons,
            },
        };
        Description {
            is_basic: true,
            ..description
        }
    }

    fn link(&self, link: &mut Link) {
        link.word(NAME);
        if self.basic.interpreter().os.meter.pace() == Pace::FlatOut {
            link.option("--speed", "max");
        }
        if let Some(program) = self.basic.interpreter().program() {
            link.option("--listing", listing::write(program));
        }
    }

    fn is_idle(&self) -> bool {
        let now = &self.basic.history.now;
        let is_live_idle = || now.debuggee.os.is_idle() && now.is_up_to_date();
        self.notice.is_none()
            && self
                .xray
                .as_ref()
                .map_or_else(is_live_idle, Player::is_idle)
    }
}
