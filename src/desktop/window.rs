//! The window: paces the frames, shows them, and passes on keys and clicks.

use super::audio::Audio;
use super::clipboard::Paste;
use super::console::Console;
use super::interrupt;
use super::keyboard::WindowEvent;
use super::platform::{self, Native};
use crate::beeb::{BITMAP_SIZE, FRAMES_A_SECOND};
use crate::input::{Input, Key, Script};
use crate::machine::frame::{Appearance, Machine};
use crate::machine::launch::LARGEST_SCALE;
use crate::machine::render::{Bitmap, Viewport, icon};
use anyhow::{Result, anyhow};
use minifb::{ScaleMode, Window, WindowOptions};
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(1000 / FRAMES_A_SECOND);
/// After a longer stall than this, the lost frames are not made up.
const MOST_LAG: Duration = Duration::from_millis(200);
/// minifb does not say when the window has been uncovered, so it is redrawn after this many frames anyway.
const FRAMES_A_REFRESH: u64 = 16;
/// The margin on each side of the picture in a new window, in the machine's pixels.
const BORDER: usize = 8;

/// With no `--scale`, the window takes up to this percentage of the screen, which leaves room for its title and a panel.
const COMFORTABLE_PERCENT: usize = 88;

fn window_size(scale: usize) -> [usize; 2] {
    [BITMAP_SIZE.0, BITMAP_SIZE.1].map(|side| (side + 2 * BORDER) * scale)
}

fn scale_for(screen: [usize; 2]) -> usize {
    let [across, down] =
        [0, 1].map(|side| screen[side] * COMFORTABLE_PERCENT / 100 / window_size(1)[side]);
    across.min(down).clamp(1, LARGEST_SCALE)
}

fn open(title: &str, scale: Option<usize>) -> Result<Window> {
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let scale = scale.or_else(|| platform::screen_size().map(scale_for));
    let [width, height] = window_size(scale.unwrap_or(1));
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

pub fn run(console: Console, title: &str, scale: Option<usize>, mut script: Script) -> Result<()> {
    let console = Rc::new(RefCell::new(console));
    let switch_off = {
        let console = Rc::clone(&console);
        move || platform::tell(&console.borrow_mut().switch_off(true))
    };
    platform::prepare(switch_off.clone());
    // After a panic, all that is unsaved is still worth keeping.
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        let is_gallery = console.borrow().machine.is_gallery();
        // Nothing can stop a desktop from closing a window, so a gallery opens another. Only a signal ends it.
        loop {
            console.borrow_mut().toggles_fullscreen |= is_gallery;
            show(&console, title, scale, &mut script)?;
            if !is_gallery {
                return Ok(());
            }
        }
    }));
    switch_off();
    outcome.unwrap_or_else(|panic| resume_unwind(panic))
}

fn is_paste(input: Input) -> bool {
    let modifiers = input.modifiers();
    (modifiers.control || modifiers.logo)
        && !input.is_repeat()
        && input.key().map(Key::upper) == Some(Key::Char('V'))
}

/// Any call on the window may find that the display has gone, and switch the console off. So the console is
/// never borrowed during one.
fn show(
    console: &RefCell<Console>,
    title: &str,
    scale: Option<usize>,
    script: &mut Script,
) -> Result<()> {
    let mut window = open(title, scale)?;
    let mut native = Native::attach(&mut window, &icon())?;
    let (mut audio, mut paste) = (Audio::default(), None);
    interrupt::defer();
    let mut canvas = Canvas {
        shows: None,
        bitmap: Bitmap::filled((0, 0), 0),
        frames_to_refresh: 0,
    };
    let mut deadline = Instant::now();
    while window.is_open() && !console.borrow().has_quit() && interrupt::check().is_ok() {
        let (viewport, events) = (Viewport::new(window.get_size()), native.events(&window));
        let toggles_fullscreen = {
            let console = &mut *console.borrow_mut();
            pass_on(events, viewport, &mut paste, console);
            console.machine.follow(script);
            audio.play(console.frame());
            canvas.draw(&console.machine, viewport);
            std::mem::take(&mut console.toggles_fullscreen)
        };
        if toggles_fullscreen {
            native.toggle_fullscreen(&window);
        }
        canvas.show(&mut window)?;
        deadline = wait_for_next_frame(deadline);
    }
    Ok(interrupt::check()?)
}

/// Gives the machine a frame's keys and clicks, and the clipboard's text once that has come.
fn pass_on(
    events: Vec<WindowEvent>,
    viewport: Viewport,
    paste: &mut Option<Paste>,
    console: &mut Console,
) {
    for event in events {
        let input = match event {
            WindowEvent::Key(input) => input,
            WindowEvent::Pointer(phase, at) => Input::Pointer {
                phase,
                at: viewport.point(at, console.machine.picture_size()),
            },
        };
        if !is_paste(input) {
            console.machine.send(input);
        } else if console.machine.describe().is_basic {
            paste.get_or_insert_with(Paste::ask);
        }
    }
    if let Some(text) = paste.as_mut().and_then(Paste::answer) {
        *paste = None;
        console.paste(text);
    }
}

/// What the window shows, which is drawn again only when it has changed.
struct Canvas {
    shows: Option<(Appearance, Viewport)>,
    bitmap: Bitmap,
    frames_to_refresh: u64,
}

impl Canvas {
    fn draw(&mut self, machine: &Machine, viewport: Viewport) {
        let wanted = Some((machine.appearance(), viewport));
        if self.shows != wanted {
            self.shows = wanted;
            self.bitmap = viewport.render(&machine.picture(), machine.crt);
            self.frames_to_refresh = 0;
        }
    }

    fn show(&mut self, window: &mut Window) -> Result<()> {
        if self.frames_to_refresh > 0 {
            self.frames_to_refresh -= 1;
            window.update();
            return Ok(());
        }
        self.frames_to_refresh = FRAMES_A_REFRESH;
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
