//! The window on macOS, where minifb reports each key by its place, and a modifier as a key like any other.
//!
//! Safety: every message goes to AppKit on the main thread, to minifb's `NSWindow` while that is
//! borrowed or to an object just made, with the types that AppKit's headers give.
#![allow(unsafe_code)]

use crate::desktop::keyboard::{KeyTranslator, WindowEvent};
use crate::input::{Key, Modifiers, PointerPhase};
use crate::machine::render::Bitmap;
use anyhow::Result;
use minifb::{InputCallback, Key as Physical, MouseButton, MouseMode, Window};
use objc2::rc::{Allocated, Retained};
use objc2::runtime::AnyObject;
use objc2::{class, msg_send};
use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::ffi::c_void;
use std::rc::Rc;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    // Each of these functions takes two numbers and only reads, so any call is safe.
    safe fn CGEventSourceButtonState(state: i32, button: u32) -> bool;
    safe fn CGEventSourceCounterForEventType(state: i32, event: u32) -> u32;
    // These only read too, and give 0 for a display that is not there.
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayPixelsWide(display: u32) -> usize;
    safe fn CGDisplayPixelsHigh(display: u32) -> usize;
}

/// Despite their names, the two functions count in points.
pub fn screen_size() -> Option<[usize; 2]> {
    let display = CGMainDisplayID();
    Some([CGDisplayPixelsWide(display), CGDisplayPixelsHigh(display)])
}

const COMBINED_SESSION: i32 = 0;
const LEFT_BUTTON: u32 = 0;

/// How many times the left and the right button have gone down since the user logged in.
fn presses() -> [u32; 2] {
    const BUTTONS_DOWN: [u32; 2] = [1, 3];
    BUTTONS_DOWN.map(|event| CGEventSourceCounterForEventType(COMBINED_SESSION, event))
}

thread_local! {
    /// It is leaked so that it has no destructor, which might run before `atexit`'s functions do.
    static BEFORE_EXIT: Cell<Option<&'static dyn Fn()>> = const { Cell::new(None) };
}

/// Cmd-Q, the Dock's Quit and logging out all call `exit` from inside minifb's update.
pub fn prepare(before_exit: impl Fn() + 'static) {
    extern "C" fn on_exit() {
        if let Some(before_exit) = BEFORE_EXIT.take() {
            before_exit();
        }
    }
    BEFORE_EXIT.set(Some(Box::leak(Box::new(before_exit))));
    // SAFETY: the function has the type that `atexit` expects, and lives for ever.
    unsafe { libc::atexit(on_exit) };
}

/// Once the window has closed in the ordinary way, its owner does what is needed.
impl Drop for Native {
    fn drop(&mut self) {
        BEFORE_EXIT.take();
    }
}

#[derive(Default)]
struct Keys {
    keyboard: KeyTranslator,
    /// The modifier keys that are down. Each change is reported for the left key and then the right, so the
    /// two are kept apart.
    modifiers: HashSet<Physical>,
}

#[derive(Clone, Default)]
struct Listener(Rc<RefCell<Keys>>);

pub struct Native {
    listener: Listener,
    was_pressed: bool,
    presses: [u32; 2],
}

impl Native {
    pub fn attach(window: &mut Window, icon: &Bitmap) -> Result<Self> {
        let (listener, png) = (Listener::default(), icon.to_png()?);
        window.set_input_callback(Box::new(listener.clone()));
        // SAFETY: see the top of the file, here and below. `NSData` copies the bytes.
        unsafe {
            let data: Retained<AnyObject> = msg_send![class!(NSData), dataWithBytes: png.as_ptr().cast::<c_void>(), length: png.len()];
            let image: Allocated<AnyObject> = msg_send![class!(NSImage), alloc];
            let image: Option<Retained<AnyObject>> = msg_send![image, initWithData: &*data];
            let application: Retained<AnyObject> =
                msg_send![class!(NSApplication), sharedApplication];
            let () = msg_send![&*application, setApplicationIconImage: image.as_deref()];
        }
        Ok(Self {
            listener,
            was_pressed: false,
            presses: presses(),
        })
    }

    /// The pointer can only be polled here, so a click shorter than a frame is found from the system's count.
    pub fn events(&mut self, window: &Window) -> Vec<WindowEvent> {
        let (before, pressed) = (
            std::mem::replace(&mut self.presses, presses()),
            window.get_mouse_down(MouseButton::Left),
        );
        let is_inside = window.get_unscaled_mouse_pos(MouseMode::Discard).is_some();
        let is_in_front: bool =
            unsafe { msg_send![window.get_window_handle().cast::<AnyObject>(), isKeyWindow] };
        let has_clicked =
            |button: usize| is_inside && is_in_front && self.presses[button] != before[button];
        let keys = &mut *self.listener.0.borrow_mut();
        if !is_in_front {
            // After Cmd-Tab, the releases go to the other application.
            keys.modifiers.clear();
            keys.keyboard.release_all();
        }
        let (has_left_clicked, keyboard) = (has_clicked(0), &mut keys.keyboard);
        if has_clicked(1) {
            keyboard.right_click();
        }
        let phases: &[PointerPhase] =
            match (std::mem::replace(&mut self.was_pressed, pressed), pressed) {
                (false, true) => &[PointerPhase::Press],
                (true, true) => &[PointerPhase::Move],
                (true, false) => &[PointerPhase::Release],
                // A button that is still down will be reported by minifb in the next frame.
                (false, false)
                    if has_left_clicked
                        && !CGEventSourceButtonState(COMBINED_SESSION, LEFT_BUTTON) =>
                {
                    &[PointerPhase::Press, PointerPhase::Release]
                }
                (false, false) => &[],
            };
        if let Some((x, y)) = window.get_unscaled_mouse_pos(MouseMode::Pass) {
            keyboard.events.extend(
                phases
                    .iter()
                    .map(|&phase| WindowEvent::Pointer(phase, (x as i32, y as i32))),
            );
        }
        std::mem::take(&mut keyboard.events)
    }

    pub fn toggle_fullscreen(&mut self, window: &Window) {
        const FULL_SCREEN_PRIMARY: usize = 1 << 7;
        let window = window.get_window_handle().cast::<AnyObject>();
        unsafe {
            let () = msg_send![window, setCollectionBehavior: FULL_SCREEN_PRIMARY];
            let () = msg_send![window, toggleFullScreen: None::<&AnyObject>];
        }
    }
}

impl Keys {
    /// Option is left out, since on a Mac it chooses a character.
    fn modifiers(&self) -> Modifiers {
        let either =
            |left, right| self.modifiers.contains(&left) || self.modifiers.contains(&right);
        Modifiers {
            shift: either(Physical::LeftShift, Physical::RightShift),
            control: either(Physical::LeftCtrl, Physical::RightCtrl),
            alt: false,
            logo: either(Physical::LeftSuper, Physical::RightSuper),
        }
    }
}

fn named(physical: Physical) -> Option<Key> {
    match physical {
        Physical::Enter | Physical::NumPadEnter => Some(Key::Return),
        Physical::Backspace => Some(Key::Delete),
        Physical::Space => None,
        Physical::Pause => Some(Key::Break),
        Physical::LeftShift | Physical::RightShift => Some(Key::Shift),
        Physical::LeftCtrl | Physical::RightCtrl => Some(Key::Control),
        // The rest have the same names in minifb as in a key script.
        _ => Key::named(&format!("{physical:?}")),
    }
}

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        let mut keys = self.0.borrow_mut();
        let modifiers = keys.modifiers();
        keys.keyboard
            .typed(char::from_u32(code).unwrap_or_default(), modifiers);
    }

    fn set_key_state(&mut self, physical: Physical, down: bool) {
        use Physical::{
            LeftAlt, LeftCtrl, LeftShift, LeftSuper, RightAlt, RightCtrl, RightShift, RightSuper,
        };
        let mut keys = self.0.borrow_mut();
        let before = keys.modifiers();
        if matches!(
            physical,
            LeftShift
                | RightShift
                | LeftCtrl
                | RightCtrl
                | LeftAlt
                | RightAlt
                | LeftSuper
                | RightSuper
        ) {
            if down {
                keys.modifiers.insert(physical);
            } else {
                keys.modifiers.remove(&physical);
            }
            // macOS reports no releases while Command is down, so all keys are released with it.
            if before.logo && !keys.modifiers().logo {
                keys.keyboard.release_all();
            }
        }
        if down {
            let place = format!("{physical:?}").to_lowercase().parse().ok();
            keys.keyboard
                .down(physical as u32, named(physical), place, before);
            // Ctrl and a letter make a control code, which minifb discards, so the letter is taken from its place.
            if let Some(letter) = place.filter(|_| before.control && !before.logo) {
                keys.keyboard.typed(letter, before);
            }
        } else {
            keys.keyboard.up(physical as u32);
        }
    }
}
