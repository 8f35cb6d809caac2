//! The window: paces the frames, shows them, and passes on keys and clicks.

use super::audio::Audio;
use super::console::Console;
use super::interrupt;
use super::keyboard::WindowEvent;
use super::platform::{self, Native};
use crate::beeb::{BITMAP_SIZE, FRAMES_A_SECOND};
use crate::input::{Input, Key, Script};
use crate::machine::frame::{Appearance, Machine};
use crate::machine::render::{Bitmap, Viewport, icon};
use anyhow::{Result, anyhow};
use arboard::Clipboard;
use minifb::{ScaleMode, Window, WindowOptions};
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(1000 / FRAMES_A_SECOND);
/// After a longer stall than this, the lost frames are not made up.
const MOST_LAG: Duration = Duration::from_millis(200);
/// minifb does not say when the window has been uncovered, so it is redrawn after this many frames anyway.
const FRAMES_A_REFRESH: u64 = 16;
/// The margin on each side of the picture in a new window, in the machine's pixels.
const BORDER: usize = 8;

fn open(title: &str, scale: usize) -> Result<Window> {
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let [width, height] = [BITMAP_SIZE.0, BITMAP_SIZE.1].map(|side| (side + 2 * BORDER) * scale);
    let mut window = Window::new(title, width, height, options).map_err(|error| {
        anyhow!(
            "no display: cannot open a window ({error:?})\n\
             `beebtrack capture` runs without one, and `beebtrack show FILE --png OUT` draws a file"
        )
    })?;
    // minifb's own frame limiter runs slow, so it is turned off and `wait_for_next_frame` sets the pace.
    window.set_target_fps(0);
    Ok(window)
}

pub fn run(mut console: Console, title: &str, scale: usize, script: Script) -> Result<()> {
    let outcome = show(&mut console, title, scale, script);
    console.switch_off(true);
    outcome
}

fn is_paste(input: Input) -> bool {
    let modifiers = input.modifiers();
    (modifiers.control || modifiers.logo)
        && !input.is_repeat()
        && input.key().map(Key::upper) == Some(Key::Char('V'))
}

fn show(console: &mut Console, title: &str, scale: usize, mut script: Script) -> Result<()> {
    platform::prepare();
    let mut window = open(title, scale)?;
    let mut native = Native::attach(&mut window, &icon())?;
    let mut audio = Audio::default();
    interrupt::defer();
    let mut canvas = Canvas {
        shows: None,
        bitmap: Bitmap::filled((0, 0), 0),
        frames_since_sent: 0,
    };
    let mut deadline = Instant::now();
    while window.is_open() && !console.has_quit() && interrupt::check().is_ok() {
        let viewport = Viewport::new(window.get_size());
        for event in native.events(&window) {
            let input = match event {
                WindowEvent::Key(input) => input,
                WindowEvent::Pointer(phase, at) => Input::Pointer {
                    phase,
                    at: viewport.point(at, console.machine.picture_size()),
                },
            };
            if !is_paste(input) {
                console.machine.send(input);
            } else if let Ok(text) = Clipboard::new().and_then(|mut clipboard| clipboard.get_text())
            {
                console.paste(&text);
            }
        }
        console.machine.follow(&mut script);
        audio.play(console.frame());
        if std::mem::take(&mut console.toggles_fullscreen) {
            native.toggle_fullscreen(&window);
        }
        canvas.show(&mut window, &console.machine, viewport)?;
        deadline = wait_for_next_frame(deadline);
    }

    Ok(interrupt::check()?)
}

/// What the window shows, which is drawn again only when it has changed.
struct Canvas {
    shows: Option<(Appearance, Viewport)>,
    bitmap: Bitmap,
    frames_since_sent: u64,
}

impl Canvas {
    fn show(&mut self, window: &mut Window, machine: &Machine, viewport: Viewport) -> Result<()> {
        let wanted = Some((machine.appearance(), viewport));
        if self.shows != wanted {
            self.shows = wanted;
            self.bitmap = viewport.render(&machine.picture(), machine.crt);
        } else if self.frames_since_sent < FRAMES_A_REFRESH {
            self.frames_since_sent += 1;
            window.update();
            return Ok(());
        }
        self.frames_since_sent = 0;
        let bitmap = &self.bitmap;
        Ok(window.update_with_buffer(&bitmap.pixels, bitmap.width, bitmap.height)?)
    }
}

/// Sleeps until the next frame is due, and returns that time. Absolute deadlines keep errors from adding up.
fn wait_for_next_frame(last: Instant) -> Instant {
    let (now, deadline) = (Instant::now(), last + FRAME);
    std::thread::sleep(deadline.saturating_duration_since(now));
    if now > deadline + MOST_LAG {
        now
    } else {
        deadline
    }
}
