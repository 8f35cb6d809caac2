//! The calls that the page's script makes.

use super::address;
use super::downloads::Downloads;
use super::keys::{key_named, letter_at};
use super::storage;
use crate::beeb::sound::chip::{Chip, Registers};
use crate::input::{Input, Key, KeyPhase, Modifiers, PointerPhase, Script};
use crate::machine::frame::{Appearance, Machine};
use crate::machine::render::{channels, enlarged, icon};
use crate::programs::clock::BROADCAST_TIME;
use crate::text::sentence;
use crate::ui::program::{AfterLoading, Delivery, HostReply, HostRequest};
use crate::work::{Keeper, Kept, Kind};
use anyhow::Context;
use std::rc::Rc;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

/// The CRT effect is computed pixel by pixel, so its height is limited in order to keep up with the frames.
const TALLEST_CRT: usize = 1024;

#[cfg_attr(target_family = "wasm", wasm_bindgen(getter_with_clone))]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen(getter_with_clone))]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The machine as the page's script sees it. These public names are used from `web/script`.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub struct Host {
    machine: Machine,
    keeper: Rc<Keeper>,
    /// The key script from the address, or `None` once it is over.
    script: Option<Script>,
    problem: Option<String>,
    downloads: Downloads,
    /// The sound chip, which is made once the browser allows sound and so the sample rate is known.
    chip: Option<Chip>,
    painted: Option<(Appearance, usize)>,
    has_quit: bool,
    toggles_fullscreen: bool,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Host {
    /// `time` is the local time, as `1989-07-14T19:30:00`. A bad address gives the front page.
    #[cfg_attr(target_family = "wasm", wasm_bindgen(constructor))]
    pub fn new(arguments: &str, time: &str) -> Self {
        let time = time.parse().unwrap_or(BROADCAST_TIME);
        let [basics, games] = [storage::BASICS_FILES, storage::GAMES].map(storage::folder);
        let keeper = Rc::new(Keeper::new(basics, games));
        let opened = address::open(arguments, time, Rc::clone(&keeper));
        let problem = opened.as_ref().err().map(|error| format!("{error:#}"));
        let opened = opened.or_else(|_| address::open("", time, Rc::clone(&keeper)));
        let (machine, script) = opened.expect("no arguments are good ones");
        Self {
            machine,
            keeper,
            script: Some(script),
            problem,
            downloads: Downloads::default(),
            chip: None,
            painted: None,
            has_quit: false,
            toggles_fullscreen: false,
        }
    }

    /// What was wrong with the address.
    pub fn problem(&self) -> Option<String> {
        self.problem.clone()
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

    /// Passes bytes to BASIC, and returns any warnings or else throws the error. `purpose` is `typing` or
    /// `disc`; or for a listing it is `hold`, `open`, `run` or `x-ray`. `Delivery` and `AfterLoading` explain them.
    pub fn deliver(&mut self, purpose: &str, bytes: &[u8]) -> Result<Vec<String>, String> {
        let text = String::from_utf8_lossy(bytes);
        let delivery = match purpose {
            "typing" => Delivery::Typing(&text),
            "disc" => Delivery::Disc(bytes),
            "hold" => Delivery::Listing(bytes, AfterLoading::Hold),
            "run" => Delivery::Listing(bytes, AfterLoading::Run),
            "x-ray" => Delivery::Listing(bytes, AfterLoading::XRay),
            _ => Delivery::Listing(bytes, AfterLoading::Prompt),
        };
        self.machine
            .deliver(delivery)
            .map_err(|error| format!("{error:#}"))
    }

    /// Keeps the editor's text as it is, whether or not it loads. Returns its name, or else throws the error.
    pub fn keep(&self, text: &str) -> Result<String, String> {
        let name = self.keeper.keep(Kind::Program, text.as_bytes());
        name.map_err(|error| format!("{error:#}"))
    }

    /// Writes unsaved work at once, since no more frames may be run.
    pub fn write_drafts(&self) {
        // A failure is reported on the screen, once the frames go on.
        _ = self.keeper.write_drafts();
    }

    /// BASIC's program as text, which is empty if there is no program.
    pub fn listing(&self) -> String {
        self.machine.listing().unwrap_or_default().0
    }

    pub fn is_listing_unsaved(&self) -> bool {
        self.machine.listing().unwrap_or_default().1
    }

    /// Writes any file that BASIC has left open, and keeps unsaved work. Returns what to tell the user.
    pub fn switch_off(&mut self) -> String {
        let mut notes = Vec::from_iter(self.machine.switch_off().iter().map(|note| sentence(note)));
        notes.extend(self.keeper.switch_off(true).into_iter().map(|kept| match kept {
            Kept::As(Kind::Program, name) => format!("Your program is kept: LOAD \"{name}\" brings it back."),
            Kept::As(Kind::Game(_), name) => {
                format!("Your game is kept: #--play --load {name} after this page's address carries on.")
            }
            Kept::Nowhere(kind, why, _) => format!("Your {} could not be kept: {why}.", kind.noun()),
        }));
        notes.join(" ")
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

    fn send(&mut self, input: Input) -> bool {
        self.downloads.since_last_input = 0;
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
        self.play(frame.sound, sample_rate)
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

    /// The picture, if it has changed, for a screen `height` pixels high. Only the CRT effect enlarges it.
    pub fn paint(&mut self, height: usize) -> Option<Image> {
        let wanted = Some((self.machine.appearance(), height));
        if std::mem::replace(&mut self.painted, wanted) == wanted {
            return None;
        }
        let picture = self.machine.picture();
        let scale = if self.machine.crt {
            let scale = height.clamp(512, TALLEST_CRT).div_ceil(picture.height);
            scale.min(TALLEST_CRT / picture.height)
        } else {
            1
        };
        let bitmap = enlarged(&picture, scale, self.machine.crt);
        let opaque = |&pixel: &u32| {
            let [red, green, blue] = channels(pixel);
            [red, green, blue, u8::MAX]
        };
        Some(Image {
            width: bitmap.width,
            height: bitmap.height,
            rgba: bitmap.pixels.iter().flat_map(opaque).collect(),
        })
    }

    pub fn text(&self) -> String {
        self.machine.text()
    }

    /// The screen's `Description` as JSON, for screen readers and the page's buttons.
    pub fn description(&self) -> String {
        let description = self.machine.describe();
        let button = |(label, key): (String, Key)| [key.name(), label];
        let json = serde_json::json!({
            "narration": description.narration,
            "isTyping": description.is_typing,
            "isBasic": description.is_basic,
            "buttons": Vec::from_iter(description.buttons.into_iter().map(button)),
        });
        json.to_string()
    }

    /// The arguments of `run` that would bring a new machine to the present state, for Copy link.
    pub fn link(&self) -> String {
        shell_words::join(self.machine.link())
    }

    /// The page's icon, as a PNG file.
    pub fn icon() -> Vec<u8> {
        icon().to_png().unwrap_or_default()
    }
}
