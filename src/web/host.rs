//! The calls that the page's script makes.

use super::address;
use super::downloads::Downloads;
use super::keys::{key_named, letter_at};
use crate::beeb::sound::chip::{Chip, Registers};
use crate::input::{Input, KeyPhase, Modifiers, PointerPhase, Script};
use crate::machine::frame::{Appearance, Machine};
use crate::machine::render::{channels, enlarged, icon};
use crate::programs::clock::BROADCAST_TIME;
use crate::ui::program::{AfterLoading, Delivery, Description, HostReply, HostRequest};
use anyhow::Context;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

/// The CRT look is drawn here, pixel by pixel, so it stops at a size that keeps up.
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

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub struct Host {
    machine: Machine,
    /// `None` once it is over.
    script: Option<Script>,
    problem: Option<String>,
    downloads: Downloads,
    /// There is none until the page may make a sound.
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
        let (opened, problem) = match address::open(arguments, time) {
            Ok(opened) => (opened, None),
            Err(error) => (
                address::open("", time).expect("no arguments are good ones"),
                Some(format!("{error:#}")),
            ),
        };
        let (machine, script) = opened;
        Self {
            machine,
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

    /// Takes a key event's `key` and `code`, which is empty for a button or a phone's keyboard.
    /// Returns whether the key is the machine's.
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
        let stroke = match (down, repeat) {
            (true, false) => KeyPhase::Down,
            (true, true) => KeyPhase::Repeat,
            (false, _) => KeyPhase::Up,
        };
        self.send(Input::Key {
            key,
            place: letter_at(code),
            stroke,
            modifiers: Modifiers {
                shift,
                control,
                ..Modifiers::default()
            },
            is_literal: false,
        })
    }

    /// Gives BASIC something: `typing`, a `disc`, a `backup`, or a listing to `hold`, `open`, `run`
    /// or `x-ray`. Returns what was wrong with it.
    pub fn deliver(&mut self, purpose: &str, bytes: &[u8]) -> Option<String> {
        let text = String::from_utf8_lossy(bytes);
        let delivery = match purpose {
            "typing" => Delivery::Typing(&text),
            "disc" => Delivery::Disc(bytes),
            "backup" => Delivery::Backup(bytes),
            "hold" => Delivery::Listing(bytes, AfterLoading::Hold),
            "run" => Delivery::Listing(bytes, AfterLoading::Run),
            "x-ray" => Delivery::Listing(bytes, AfterLoading::XRay),
            _ => Delivery::Listing(bytes, AfterLoading::Prompt),
        };
        self.machine
            .deliver(delivery)
            .err()
            .map(|error| format!("{error:#}"))
    }

    /// BASIC's program. It is empty if there is none.
    pub fn listing(&self) -> String {
        self.machine.listing().unwrap_or_default().0
    }

    pub fn is_listing_unsaved(&self) -> bool {
        self.machine.listing().unwrap_or_default().1
    }

    /// Writes any file that BASIC has left open.
    pub fn switch_off(&mut self) {
        self.machine.switch_off(false);
    }

    /// Takes a pointer event's type, and its place as fractions of the picture.
    pub fn pointer(&mut self, event: &str, across: f64, down: f64) {
        let touch = match event {
            "pointerdown" => PointerPhase::Press,
            "pointermove" => PointerPhase::Move,
            _ => PointerPhase::Release,
        };
        let (width, height) = self.machine.picture_size();
        self.send(Input::Pointer {
            touch,
            at: (
                (across * width as f64).floor() as i32,
                (down * height as f64).floor() as i32,
            ),
        });
    }

    fn send(&mut self, input: Input) -> bool {
        self.downloads.since_a_press = 0;
        self.machine.send(input)
    }

    pub fn set_steady(&mut self, steady: bool) {
        self.machine.steady = steady;
    }

    /// Runs a fiftieth of a second, and gives its sound. With a rate of 0 there is none.
    pub fn frame(&mut self, sample_rate: u32) -> Vec<f32> {
        self.script
            .take_if(|script| self.machine.follow(script).is_none());
        let frame = self.machine.frame();
        for request in frame.requests {
            self.serve(request);
        }
        self.play(frame.sound, sample_rate)
    }

    /// The end of whatever is sounding, for when the frames are about to stop.
    pub fn fade(&mut self, sample_rate: u32) -> Vec<f32> {
        self.play([Registers::SILENT; 2], sample_rate)
    }

    fn play(&mut self, ticks: [Registers; 2], sample_rate: u32) -> Vec<f32> {
        if sample_rate == 0 {
            return Vec::new();
        }
        let chip = self.chip.get_or_insert_with(|| Chip::new(sample_rate));
        ticks
            .into_iter()
            .flat_map(|registers| chip.play(registers))
            .collect()
    }

    fn serve(&mut self, request: HostRequest) {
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

    /// The picture, if it has changed, for a screen of some height. Only the CRT look is enlarged.
    pub fn paint(&mut self, height: usize) -> Option<Image> {
        let wanted = Some((self.machine.appearance(), height));
        if std::mem::replace(&mut self.painted, wanted) == wanted {
            return None;
        }
        let picture = self.machine.picture();
        let scale = if self.machine.crt {
            height
                .clamp(512, TALLEST_CRT)
                .div_ceil(picture.height)
                .min(TALLEST_CRT / picture.height)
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

    /// JSON: the narration, whether an answer is being typed, and each button's key and label.
    pub fn description(&self) -> String {
        let Description {
            narration,
            is_typing,
            buttons,
            is_basic,
        } = self.machine.describe();
        let buttons: Vec<_> = buttons
            .into_iter()
            .map(|(label, key)| [key.name(), label])
            .collect();
        serde_json::json!({ "narration": narration, "isTyping": is_typing, "isBasic": is_basic, "buttons": buttons })
            .to_string()
    }

    /// The arguments that lead to the present moment.
    pub fn link(&self) -> String {
        shell_words::join(self.machine.link())
    }

    /// A PNG.
    pub fn icon() -> Vec<u8> {
        icon().to_png().unwrap_or_default()
    }
}
