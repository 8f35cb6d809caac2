//! The BASIC prompt, as one of the shell's screens. It shows the live machine, or else the X-ray of it.

mod description;
pub mod disc;
mod live;
mod moment;
mod notice;
mod own_program;
mod pascal;
#[cfg(test)]
mod tests;

pub use live::{CarriedProgram, MACHINE, Peripherals};

use super::screen::{Drawing, Outcome, Screen};
use super::xray::XRay;
use crate::basic::interpreter::Interpreter;
use crate::basic::source::{ProgramText, as_typed, listing};
use crate::beeb::vdu::mode::Mode;
use crate::beeb::{Disc, Vdu};
use crate::debug::{Debuggee, ExternalEvent};
use crate::input::{Input, Key};
use crate::os::Pace;
use crate::os::keyboard::LONGEST_FEED;
use crate::text::thousands;
use crate::ui::draw::Style;
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::moment::{Details, Moment};
use crate::ui::player::Player;
use crate::ui::program::{Delivery, Description, HostReply, Io};
use crate::ui::widgets::chrome;
use anyhow::{Context, Result, bail, ensure};
use jiff::civil::DateTime;
use live::LiveBasic;
use notice::Notice;
use std::rc::Rc;

pub const NAME: &str = "basic";

/// A program to load at power-on.
pub struct StartupListing {
    pub name: String,
    /// The file's contents. If this is `None`, the name is looked for on the disc.
    pub file: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Default)]
pub enum BasicActivity {
    #[default]
    Prompt,
    Run,
    XRay,
}

/// What BASIC does at power-on.
#[derive(Default)]
pub struct Startup {
    pub listing: Option<StartupListing>,
    pub activity: BasicActivity,
    /// The statement at which an X-ray opens.
    pub step: u64,
}

pub struct BasicPrompt {
    basic: LiveBasic,
    /// The live machine stands still while this is open.
    xray: Option<Player<XRay<Interpreter>>>,
    /// The frame whose key closes the X-ray is still part of the visit, so that a visit takes no time at all.
    is_leaving_xray: bool,
    /// If the X-ray is of a link's run, made again, the count of steps at which that run ends.
    end_of_replay: Option<u64>,
    notice: Option<Notice>,
}

impl BasicPrompt {
    pub fn new(peripherals: Peripherals, pace: Pace, date: DateTime) -> Self {
        Self {
            basic: LiveBasic::new(peripherals, pace, date),
            xray: None,
            is_leaving_xray: false,
            end_of_replay: None,
            notice: None,
        }
    }

    /// Closes any X-ray, so that the live machine can be changed.
    fn live(&mut self) -> &mut LiveBasic {
        if let Some(xray) = self.xray.take() {
            self.basic.keeper.protect_files(false);
            xray.content.close(&mut self.basic.history);
            // Closing a file that only the replay has written to would overwrite what was saved since.
            let (end, now) = (self.end_of_replay.take(), self.basic.interpreter());
            if end.is_some_and(|end| now.steps() <= end) && now.os.channels.has_unwritten_changes()
            {
                self.basic
                    .history
                    .change_unlogged()
                    .os
                    .channels
                    .forget_changes();
            }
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

    /// Makes the prompt ready at power-on, and takes its details out of a moment. Returns any warnings about
    /// the listing.
    pub fn open(&mut self, startup: Startup, details: &mut Details) -> Result<Vec<String>> {
        let mut warnings = Vec::new();
        if let Some(StartupListing { name, file }) = startup.listing {
            let drive = &mut self.live().history.change_unlogged().os.drive;
            let file = file.or_else(|| Some(drive.read(name.as_bytes()).ok()?.to_vec()));
            let text = file
                .context("there is no such file, here or on the disc")
                .and_then(|file| moment::restored_text(&file, details))
                .with_context(|| format!("cannot load {name}"))?;
            warnings.extend(
                text.reading
                    .iter()
                    .flat_map(|loaded| &loaded.warnings)
                    .map(|warning| (name.clone(), warning.to_string())),
            );
            self.basic.load(text.into());
        }
        match startup.activity {
            BasicActivity::Prompt => self.reset(),
            BasicActivity::Run => self.run(),
            BasicActivity::XRay => self.restore_xray(startup.step, details)?,
        }
        if let Some((_, warning)) = warnings.first().filter(|_| self.xray.is_none()) {
            self.announce(&format!("Warning: {warning}."));
        }
        Ok(Vec::from_iter(
            warnings
                .iter()
                .map(|(name, warning)| format!("{name}: {warning}")),
        ))
    }

    fn restore_xray(&mut self, step: u64, details: &mut Details) -> Result<()> {
        self.restart();
        let is_again = moment::restart_run(self.basic.history.change_unlogged(), details)?;
        // The run has done its writing once already, and the files may have been changed since.
        self.basic.keeper.protect_files(is_again);
        self.end_of_replay = is_again.then_some(u64::MAX);
        self.open_xray();
        let xray = self.xray.as_mut().context("the X-ray has no run to show")?;
        xray.content.restore(step, details)?;
        xray.content.hurry();
        xray.restore(details)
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
            Delivery::Listing(file) => {
                let text = ProgramText::of_file(file)?;
                self.live().load(text.into());
                self.reset();
            }
            Delivery::PastedListing(text) => {
                let text = ProgramText::of_file(text.as_bytes())?;
                self.live().load(ProgramText::new("").into());
                self.basic.write(text.into());
                self.reset();
            }
            Delivery::Writing(text) => {
                let text = self.basic.own_program.read(text);
                if self.basic.would_change(&text) {
                    self.live();
                }
                self.basic.write(text);
            }
            Delivery::Start { in_xray } => {
                let text = Rc::clone(self.basic.own_program.text());
                if let Err(mistake) = &text.reading {
                    bail!("{mistake:#}");
                }
                ensure!(!text.rows().is_empty(), "there is no program yet");
                self.run();
                if in_xray {
                    self.open_xray();
                }
            }
            Delivery::Disc(image) => {
                let disc = image.map_or_else(|| Ok(disc::article_disc()), Disc::read)?;
                self.live().history.change_unlogged().os.drive.discs[0] = disc.into();
                self.reset();
                self.basic.type_in(b"*CAT\r");
            }
        }
        Ok(Vec::new())
    }

    fn run(&mut self) {
        self.restart();
        self.basic.history.change_unlogged().start();
    }

    fn open_xray(&mut self) {
        self.xray = self.basic.recording().map(XRay::new).map(Player::new);
        self.announce(match (&self.xray, self.basic.interpreter().contents()) {
            (Some(_), _) => "",
            (None, Some(_)) => "The program has a mistake. LIST names it.",
            (None, None) => "X-ray needs a program. Try LOAD \"Fib\".",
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
            Some(xray) => {
                changed = xray.tick(&mut io.out);
                if xray.content.present().is_some() {
                    basic.keeper.protect_files(false);
                    let steps = xray.content.furthest().steps();
                    self.end_of_replay = self.end_of_replay.map(|end| end.min(steps));
                }
            }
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
        self.description(narration)
    }

    fn note(&self, moment: &mut Moment) {
        moment.word(NAME);
        moment::note_program(&self.basic, moment);
        if let Some(xray) = &self.xray {
            moment.word("--xray");
            xray.content.note(moment);
            xray.note(&mut moment.details);
            moment::note_run(xray.content.furthest(), &mut moment.details);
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
