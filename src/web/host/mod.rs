//! The calls that the page's script makes. Those here start the machine, run it and pass it input.

mod editor;
mod files;
mod screen;

use super::address;
use super::desk::Desk;
use super::downloads::Downloads;
use super::keys::{SHARED_KEYS, key_named, letter_at};
use super::workplace::Workplace;
use crate::beeb::sound::chip::{Chip, Registers};
use crate::input::{Input, KeyPhase, Modifiers, PointerPhase, Script};
use crate::machine::frame::{Appearance, Machine};
use crate::os::PRINTER_FILE;
use crate::programs::clock::BROADCAST_TIME;
use crate::ui::program::{Delivery, HostReply, HostRequest, ProgramView};
use crate::work::Kind;
use anyhow::Context;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

/// At the pace of 1988, BASIC has stored a line well within this many frames of its Return.
const FRAMES_TO_TAKE_A_LINE: usize = 50;

#[cfg_attr(target_family = "wasm", wasm_bindgen(getter_with_clone))]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The machine as the page's script sees it. These public names are used from `web/script`.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub struct Host {
    machine: Machine,
    workplace: Workplace,
    /// The key script from the address, or `None` once it is over.
    script: Option<Script>,
    downloads: Downloads,
    /// The sound chip, which is made once the browser allows sound and so the sample rate is known.
    chip: Option<Chip>,
    painted: Option<(Appearance, usize)>,
    /// The program as the editor was last given it.
    shown_program: Option<ProgramView>,
    has_quit: bool,
    toggles_fullscreen: bool,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Host {
    /// `time` is the local time, as `1989-07-14T19:30:00`. A bad address gives the front page, and a notice.
    #[cfg_attr(target_family = "wasm", wasm_bindgen(constructor))]
    pub fn new(arguments: &str, time: &str, is_embedded: bool) -> Self {
        Self::start(
            arguments,
            time,
            Workplace::first_desk(is_embedded),
            is_embedded,
        )
    }

    fn start(arguments: &str, time: &str, desk: Desk, is_embedded: bool) -> Self {
        let time = time.parse().unwrap_or(BROADCAST_TIME);
        let open = |arguments| Workplace::open(arguments, time, desk.clone(), is_embedded);
        let (workplace, machine, script) = open(arguments).unwrap_or_else(|error| {
            let mut opened = open("").expect("no arguments are good ones");
            opened
                .0
                .tell(format!("This link has a mistake: {error:#}."));
            opened
        });
        let mut downloads = Downloads::default();
        downloads.may_be_blocked = is_embedded;
        Self {
            machine,
            workplace,
            script: Some(script),
            downloads,
            chip: None,
            painted: None,
            shown_program: None,
            has_quit: false,
            toggles_fullscreen: false,
        }
    }

    /// Runs the frames that any waiting keys need, so that the last things typed are not lost on leaving.
    pub fn finish_typing(&mut self) {
        while self.machine.has_a_press() {
            self.frame(0);
        }
        for _ in 0..FRAMES_TO_TAKE_A_LINE {
            let description = self.machine.describe();
            if description.is_typing && !description.is_running && !self.machine.is_idle() {
                self.frame(0);
            }
        }
    }

    /// Starts again at another address, with the same program and disc.
    pub fn reopen(&mut self, arguments: &str, time: &str) {
        self.finish_typing();
        let waiting = std::mem::take(&mut self.downloads.waiting);
        let old = &mut self.workplace;
        old.switch_off(&mut self.machine);
        let notices = old.take_notices();
        *self = Self::start(arguments, time, old.desk.clone(), old.is_embedded);
        self.downloads.waiting = waiting;
        notices
            .into_iter()
            .for_each(|notice| self.workplace.tell(notice));
    }

    /// Goes to an address that this page wrote on its way here. Its listing may be an older version of the
    /// program, so the program stays as it is.
    pub fn revisit(&mut self, arguments: &str, time: &str) {
        self.finish_typing();
        let arguments = address::with_program(arguments, self.workplace.desk.text());
        self.reopen(&arguments, time);
    }

    /// Is called as the person leaves. A page that the browser may bring back stays on, unless BASIC has a
    /// file to write. Returns whether it has stayed on.
    pub fn leave(&mut self, may_come_back: bool) -> bool {
        let is_writing = self
            .machine
            .program_view()
            .is_some_and(|view| view.is_writing);
        let stays_on = may_come_back && !is_writing;
        match stays_on {
            true => self.workplace.offer_drafts(true),
            false => self.workplace.switch_off(&mut self.machine),
        }
        stays_on
    }

    /// Is called when a page that stayed on is brought back.
    pub fn come_back(&mut self) {
        self.workplace.offer_drafts(false);
        // Another visit in this tab may have left its own desk.
        self.workplace.store_in_tab();
    }

    /// Writes unsaved work at once, since no more frames may be run.
    pub fn write_drafts(&self) {
        // A failure is reported on the screen, once the frames go on.
        _ = self.workplace.keeper.write_drafts();
    }

    /// What the page should tell the person, beside the screen.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.workplace.take_notices()
    }

    /// The arguments of `run` that would bring a new machine to the present moment.
    pub fn link(&self) -> String {
        address::of(&self.machine)
    }

    pub fn is_gallery(&self) -> bool {
        self.machine.is_gallery()
    }

    /// Whether the address's `--keys` are still being pressed.
    pub fn is_scripted(&self) -> bool {
        self.script.is_some()
    }

    /// Takes a key event's `key` and `code`. The code is empty for a button or a phone's keyboard. Returns
    /// whether the machine took the key, so that the browser should not act on it.
    pub fn key(
        &mut self,
        name: &str,
        code: &str,
        down: bool,
        repeat: bool,
        shift: bool,
        control: bool,
    ) -> bool {
        let Some(key) = key_named(name) else {
            return false;
        };
        let is_offered = || {
            self.machine
                .describe()
                .buttons
                .iter()
                .any(|button| button.key == key)
        };
        if down && SHARED_KEYS.contains(&key) && !is_offered() {
            return false;
        }
        let phase = match (down, repeat) {
            (true, false) => KeyPhase::Down,
            (true, true) => KeyPhase::Repeat,
            (false, _) => KeyPhase::Up,
        };
        self.send(Input::Key {
            key,
            place: letter_at(code),
            phase,
            modifiers: Modifiers {
                shift,
                control,
                ..Modifiers::default()
            },
            is_literal: false,
        })
    }

    /// Takes a pointer event's type, and its position as fractions of the picture's width and height.
    pub fn pointer(&mut self, event: &str, across: f64, down: f64) {
        let phase = match event {
            "pointerdown" => PointerPhase::Press,
            "pointermove" => PointerPhase::Move,
            _ => PointerPhase::Release,
        };
        let (width, height) = self.machine.picture_size();
        let x = (across * width as f64).floor() as i32;
        let y = (down * height as f64).floor() as i32;
        self.send(Input::Pointer { phase, at: (x, y) });
    }

    /// Passes something to BASIC, and stores the program if that has changed it.
    fn deliver(&mut self, delivery: Delivery) -> anyhow::Result<Vec<String>> {
        self.workplace.guarded = None;
        let warnings = self.machine.deliver(delivery);
        self.workplace.follow(&self.machine);
        warnings
    }

    fn send(&mut self, input: Input) -> bool {
        self.downloads.since_last_input = 0;
        self.workplace
            .guarded
            .take_if(|_| input.is_press() && self.script.is_none());
        self.machine.send(input)
    }

    pub fn set_steady(&mut self, steady: bool) {
        self.machine.steady = steady;
    }

    /// Runs a fiftieth of a second, and returns its sound samples. With a rate of 0 there are none.
    pub fn frame(&mut self, sample_rate: u32) -> Vec<f32> {
        self.script
            .take_if(|script| self.machine.follow(script).is_none());
        let frame = self.machine.frame();
        for request in frame.requests {
            self.serve(request);
        }
        if let Some(printout) = self
            .downloads
            .gather_printing(self.workplace.folder.printed.take())
        {
            let notice = match self.downloads.print(printout) {
                Ok(notice) => format!("Printed. {notice}."),
                Err(error) => {
                    format!("The printout is only in Files, as {PRINTER_FILE}: {error:#}.")
                }
            };
            self.workplace.tell(notice);
        }
        self.workplace.follow(&self.machine);
        self.workplace.report_earlier_drafts();
        self.download_unkept_work();
        self.play(frame.sound, sample_rate)
    }

    fn download_unkept_work(&mut self) {
        for (kind, contents) in self.workplace.take_unkept() {
            let (noun, ending) = (
                kind.noun(),
                if kind == Kind::Program { "bas" } else { "txt" },
            );
            if let Ok(notice) = self.downloads.save(format!("{noun}.{ending}"), contents) {
                self.workplace
                    .tell(format!("There is no room to keep your {noun}. {notice}."));
            }
        }
    }

    /// Returns samples that fade out any sound, for when the frames are about to stop.
    pub fn fade(&mut self, sample_rate: u32) -> Vec<f32> {
        self.play([Registers::SILENT; 2], sample_rate)
    }

    fn play(&mut self, ticks: [Registers; 2], sample_rate: u32) -> Vec<f32> {
        if sample_rate == 0 {
            return Vec::new();
        }
        let chip = self.chip.get_or_insert_with(|| Chip::new(sample_rate));
        ticks.into_iter().flat_map(|tick| chip.play(tick)).collect()
    }

    fn serve(&mut self, request: HostRequest) {
        let is_a_save = matches!(request, HostRequest::Save { .. });
        let outcome = match request {
            HostRequest::Quit => return self.has_quit = true,
            HostRequest::Fullscreen => return self.toggles_fullscreen = true,
            HostRequest::Save { name, text, .. } => {
                self.downloads.save(name, text.into()).context("Not saved")
            }
            HostRequest::Print(text) => self.downloads.print(text).context("Not printed"),
            HostRequest::Screenshot => self
                .downloads
                .screenshot(&self.machine)
                .context("No screenshot"),
        };
        self.machine.reply(match outcome {
            Ok(notice) if is_a_save => HostReply::Saved(notice),
            Ok(notice) => HostReply::Done(notice),
            Err(error) => HostReply::Failed(format!("{error:#}.")),
        });
    }

    /// Whether nothing but a clock or a cursor will change until a key is pressed.
    pub fn is_resting(&self) -> bool {
        self.script.is_none() && self.machine.is_idle()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn take_fullscreen_request(&mut self) -> bool {
        std::mem::take(&mut self.toggles_fullscreen)
    }

    pub fn take_download(&mut self) -> Option<Download> {
        let (name, bytes) = self.downloads.waiting.pop_front()?;
        Some(Download { name, bytes })
    }
}
