//! Gives each key and frame to the live machine, or to the editor or the X-ray that is in front of it.

use super::capitals::CapsLamp;
use super::edited_file::Editing;
use super::live::{LiveBasic, Peripherals};
use super::moment;
use super::notice::Notice;
use crate::beeb::Vdu;
use crate::beeb::vdu::mode::Mode;
use crate::computer::Computer;
use crate::debug::{Debuggee, ExternalEvent};
use crate::input::{Input, Key};
use crate::os::Pace;
use crate::programs::screen::{Drawing, Outcome, Screen};
use crate::programs::xray::XRay;
use crate::ui::draw::Style;
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::moment::Moment;
use crate::ui::player::Player;
use crate::ui::program::{Description, HostReply, Io};
use crate::ui::widgets::chrome;
use jiff::civil::DateTime;

const WAITING: &str = "More to come: press Space.";
pub const NAME: &str = "basic";
/// The same prompt, for a listing that is in Pascal.
pub const PASCAL: &str = "pascal";

pub struct BasicPrompt {
    pub(super) basic: LiveBasic,
    /// The live machine stands still while this is open.
    pub(super) xray: Option<Player<XRay<Computer>>>,
    /// The frame whose key closes the X-ray is still part of the visit, so that a visit takes no time at all.
    is_leaving_xray: bool,
    /// If the X-ray is of a link's run, made again, the count of steps at which that run ends.
    pub(super) end_of_replay: Option<u64>,
    pub(super) notice: Option<Notice>,
    lamp: CapsLamp,
    /// The live machine stands still while this is open, too.
    pub(super) editing: Option<Editing>,
}

impl BasicPrompt {
    pub fn new(peripherals: Peripherals, pace: Option<Pace>, date: DateTime) -> Self {
        Self {
            basic: LiveBasic::new(peripherals, pace, date),
            xray: None,
            is_leaving_xray: false,
            end_of_replay: None,
            notice: None,
            lamp: CapsLamp::default(),
            editing: None,
        }
    }

    /// Closes any X-ray, so that the live machine can be changed.
    pub(super) fn live(&mut self) -> &mut LiveBasic {
        if let Some(xray) = self.xray.take() {
            self.basic.keeper.protect_files(false);
            xray.content.close(&mut self.basic.history);
            // Closing a file that only the replay has written to would overwrite what was saved since.
            let (end, now) = (self.end_of_replay.take(), self.basic.computer());
            if end.is_some_and(|end| now.steps() <= end)
                && now.basic.os.channels.has_unwritten_changes()
            {
                self.basic
                    .history
                    .change_unlogged()
                    .basic
                    .os
                    .channels
                    .forget_changes();
            }
            // A key that was down when the X-ray opened may have come up since.
            self.basic.history.add(ExternalEvent::AllKeysUp);
        }
        &mut self.basic
    }

    pub(super) fn restart(&mut self) {
        self.close_editor();
        let problem = self.live().restart().err();
        self.announce(&problem.map_or(String::new(), |error| error.to_string()));
    }

    /// Gives a fresh prompt, as BREAK does but without its beep. The program survives.
    pub fn reset(&mut self) {
        self.restart();
        self.basic.suggest(false);
    }

    pub fn press_break(&mut self, with_shift: bool) {
        self.restart();
        self.basic.boot(with_shift);
    }

    pub(super) fn run(&mut self) {
        self.restart();
        self.basic.history.change_unlogged().start();
    }

    pub(super) fn open_xray(&mut self) {
        self.xray = self.basic.recording().map(XRay::new).map(Player::new);
        self.announce(match (&self.xray, self.basic.computer().basic.contents()) {
            (Some(_), _) => "",
            (None, Some(_)) if self.basic.own_program.text().is_pascal => "",
            (None, Some(_)) => "The program has a mistake. LIST names it.",
            (None, None) => "X-ray needs a program. Try LOAD \"Fib\".",
        });
    }

    /// Shows a notice. An empty text takes away any notice that is showing.
    pub(super) fn announce(&mut self, text: &str) {
        if let Some(editor) = self.open_editor() {
            return editor.say(text);
        }
        self.notice = Notice::new(text, self.program_screen());
    }

    /// The program's own screen, unless the X-ray has a scene in its place.
    fn program_screen(&self) -> Option<&Vdu> {
        match &self.xray {
            Some(xray) if xray.context() == KeyContext::Help => None,
            Some(xray) => xray.content.output(),
            None if self.is_editing() => None,
            None => Some(&self.basic.computer().basic.os.vdu),
        }
    }

    pub(super) fn screen_with_notice(&self) -> Option<&Vdu> {
        let noticed = self
            .notice
            .as_ref()
            .and_then(|notice| notice.screen.as_ref());
        noticed.or(self.program_screen())
    }

    pub fn takes_control_keys(&self) -> bool {
        self.is_editing()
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
        if let Some(editor) = self.open_editor() {
            return editor.resolve(input);
        }
        let is_on_output = input.click().is_some() && self.program_screen().is_some();
        match &mut self.xray {
            Some(_) if is_on_output => Input::key_down(Key::Tab),
            Some(xray) => xray.resolve(input),
            None => input,
        }
    }

    fn input(&mut self, input: Input, io: &mut Io) -> Outcome {
        if let Some(editor) = self.open_editor() {
            let order = editor.input(input);
            self.obey_editor(order);
            return Outcome::Changed;
        }
        let showed_output = self.program_screen().is_some();
        match (&mut self.xray, Keymap::of(KeyContext::Basic).action(input)) {
            (Some(xray), _)
                if Keymap::of(KeyContext::XRay).action(input) == Some(Action::XRay)
                    && !xray.is_cancelled_by(input) =>
            {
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
                let (pace, notice) = match self.basic.computer().basic.os.meter.pace() {
                    Pace::Original => (Pace::FlatOut, "Flat out."),
                    Pace::FlatOut if self.basic.computer().pascal().is_some() => {
                        (Pace::Original, "The pace of the Amstrad.")
                    }
                    Pace::FlatOut => (Pace::Original, "The pace of 1988."),
                };
                self.basic.history.add(ExternalEvent::Pace(pace));
                self.announce(notice);
            }
            (None, _) if matches!(input, Input::Key { .. }) => {
                self.lamp.note(input);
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
        if self.is_editing() {
            return Outcome::Unchanged;
        }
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
                io.own_bytes
                    .append(&mut basic.history.now.debuggee.basic.os.sent);
            }
        }
        self.keep_displaced_text();
        self.lamp.follow(self.basic.computer());
        let basic = &mut self.basic;
        let is_leaving = std::mem::take(&mut basic.history.now.debuggee.basic.os.wants_magazine);
        let os = &mut basic.history.now.debuggee.basic.os;
        let is_holding = self.xray.is_none() && os.is_holding_a_page();
        if let Some(name) = os.file_to_edit.take().filter(|_| self.xray.is_none()) {
            self.edit(&name);
            changed = true;
        }
        self.notice.take_if(|notice| notice.text == WAITING);
        if is_holding && self.notice.is_none() {
            self.announce(WAITING);
        }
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
        if let Some(editor) = self.open_editor() {
            return Drawing::Scene(editor.scene(mode));
        }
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
        let is_plain = self.notice.is_none() && self.xray.is_none() && !self.is_editing();
        let lit = self.lamp.screen.as_ref().filter(|_| is_plain);
        lit.or(self.screen_with_notice())
    }

    fn describe(&self, narration: String) -> Description {
        self.description(narration)
    }

    fn note(&self, moment: &mut Moment) {
        moment.word(if self.basic.own_program.text().is_pascal {
            PASCAL
        } else {
            NAME
        });
        moment::note_program(&self.basic, moment);
        if let Some(xray) = &self.xray {
            moment.word("--xray");
            let step = xray.content.note(&mut moment.details);
            moment.option("--step", step);
            xray.note(&mut moment.details);
            moment::note_run(xray.content.furthest(), &mut moment.details);
        }
    }

    fn is_idle(&self) -> bool {
        let now = &self.basic.history.now;
        let is_live_idle = || now.debuggee.basic.os.is_idle() && now.is_up_to_date();
        self.is_editing()
            || self
                .notice
                .as_ref()
                .is_none_or(|notice| notice.text == WAITING)
                && self
                    .xray
                    .as_ref()
                    .map_or_else(is_live_idle, Player::is_idle)
    }
}
