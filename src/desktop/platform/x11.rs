//! The window on X11. Keys and the pointer come over a connection of our own, since minifb drops their
//! modifiers, their places, and any click that is shorter than a frame.
//!
//! Safety: every call is to Xlib, on the main thread, with a display that `Native` opened and keeps
//! open, or with minifb's while its window is borrowed. Each buffer goes with its own length.
#![allow(unsafe_code)]

use super::x11_keys::{CODE_OFFSET, modifiers, named};
use crate::desktop::keyboard::{KeyTranslator, WindowEvent, letter_at};
use crate::desktop::warning::warn;
use crate::input::PointerPhase;
use crate::machine::render::Bitmap;
use anyhow::{Result, bail, ensure};
use minifb::Window;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle, XlibDisplayHandle};
use std::cell::Cell;
use std::ffi::{CStr, c_int, c_long, c_ulong, c_void};
use std::ptr::{NonNull, null_mut};
use x11_dl::xinerama;
use x11_dl::xlib::{self, Xlib};

const EVENTS: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::Button1MotionMask
    | xlib::FocusChangeMask;

thread_local! {
    static BEFORE_EXIT: Cell<Option<Box<dyn FnOnce()>>> = Cell::default();
}

/// Turns off any input method. This must be called before any other thread starts.
pub fn prepare(before_exit: impl FnOnce() + 'static) {
    BEFORE_EXIT.set(Some(Box::new(before_exit)));
    // minifb crashes if this names an input method that is not running. Dead keys work without one.
    // SAFETY: no other thread exists to read the environment.
    unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
}

/// With several monitors it is what fits on them all, since the window may be put on any.
pub fn screen_size() -> Option<[usize; 2]> {
    let xlib = Xlib::open().ok()?;
    let xinerama = xinerama::Xlib::open();
    // SAFETY: the display is closed last, and Xinerama's list is read before it is freed.
    unsafe {
        let display = NonNull::new((xlib.XOpenDisplay)(std::ptr::null()))?.as_ptr();
        let screen = (xlib.XDefaultScreen)(display);
        let mut size = [xlib.XDisplayWidth, xlib.XDisplayHeight].map(|side| side(display, screen));
        if let Ok(xinerama) = &xinerama {
            let mut count = 0;
            let monitors = (xinerama.XineramaQueryScreens)(display, &mut count);
            for monitor in (0..count as usize).map(|index| *monitors.add(index)) {
                size = [
                    size[0].min(monitor.width.into()),
                    size[1].min(monitor.height.into()),
                ];
            }
            (xlib.XFree)(monitors.cast());
        }
        (xlib.XCloseDisplay)(display);
        Some(size.map(|side| side as usize))
    }
}

fn exit_without_display() -> ! {
    warn("the connection to the display was lost");
    if let Some(before_exit) = BEFORE_EXIT.take() {
        before_exit();
    }
    std::process::exit(2)
}

unsafe extern "C" fn on_lost_connection(_: *mut xlib::Display) -> c_int {
    exit_without_display()
}

/// Handles an X error, whose likely cause is that another program has destroyed the window.
unsafe extern "C" fn on_refused_request(_: *mut xlib::Display, _: *mut xlib::XErrorEvent) -> c_int {
    exit_without_display()
}

pub struct Native {
    xlib: Xlib,
    display: *mut xlib::Display,
    window: c_ulong,
    input_context: xlib::XIC,
    keyboard: KeyTranslator,
    /// The window's size before full screen. It is kept only if there is no window manager to remember it.
    windowed_size: Option<(usize, usize)>,
}

impl Drop for Native {
    fn drop(&mut self) {
        // SAFETY: nothing uses the display or its input context after this.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

impl Native {
    pub fn attach(window: &mut Window, icon: &Bitmap) -> Result<Self> {
        let Ok(RawDisplayHandle::Xlib(XlibDisplayHandle {
            display: Some(minifb_display),
            ..
        })) = window.display_handle().map(|handle| handle.as_raw())
        else {
            bail!("the window is not an X11 one");
        };
        let (xlib, window) = (Xlib::open()?, window.get_window_handle() as c_ulong);
        // SAFETY: see the top of the file, here and below.
        let native = unsafe {
            (xlib.XSetIOErrorHandler)(Some(on_lost_connection));
            (xlib.XSetErrorHandler)(Some(on_refused_request));
            // Only one connection may listen for a window's buttons.
            (xlib.XSelectInput)(
                minifb_display.as_ptr().cast(),
                window,
                xlib::StructureNotifyMask | xlib::FocusChangeMask,
            );
            (xlib.XSync)(minifb_display.as_ptr().cast(), xlib::False);
            let display = (xlib.XOpenDisplay)(std::ptr::null());
            ensure!(
                !display.is_null(),
                "cannot connect to the display a second time"
            );
            (xlib.XkbSetDetectableAutoRepeat)(display, xlib::True, null_mut());
            (xlib.XSelectInput)(display, window, EVENTS);
            let method = (xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut());
            ensure!(!method.is_null(), "cannot open the display's input method");
            let style = c_long::from(xlib::XIMPreeditNothing | xlib::XIMStatusNothing);
            let input_context = (xlib.XCreateIC)(
                method,
                c"inputStyle".as_ptr(),
                style,
                c"clientWindow".as_ptr(),
                window,
                null_mut::<c_void>(),
            );
            ensure!(
                !input_context.is_null(),
                "cannot use the display's input method"
            );
            Self {
                xlib,
                display,
                window,
                input_context,
                keyboard: KeyTranslator::default(),
                windowed_size: None,
            }
        };
        native.set_class_and_icon(icon);
        Ok(native)
    }

    fn atom(&self, name: &CStr) -> c_ulong {
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// Sets the class and the icon, by which a desktop knows the window.
    fn set_class_and_icon(&self, icon: &Bitmap) {
        let class = b"beebtrack\0Beebtrack\0";
        let mut words = vec![icon.width as c_ulong, icon.height as c_ulong];
        let opaque = |&pixel: &u32| c_ulong::from(0xFF00_0000 | pixel);
        words.extend(icon.pixels.iter().map(opaque));
        let set = |property, kind, bits, data: *const u8, length: usize| unsafe {
            (self.xlib.XChangeProperty)(
                self.display,
                self.window,
                property,
                kind,
                bits,
                xlib::PropModeReplace,
                data,
                length as c_int,
            )
        };
        set(
            xlib::XA_WM_CLASS,
            xlib::XA_STRING,
            8,
            class.as_ptr(),
            class.len(),
        );
        set(
            self.atom(c"_NET_WM_ICON"),
            xlib::XA_CARDINAL,
            32,
            words.as_ptr().cast(),
            words.len(),
        );
    }

    pub fn events(&mut self, _: &Window) -> Vec<WindowEvent> {
        while unsafe { (self.xlib.XPending)(self.display) } > 0 {
            let mut event = xlib::XEvent { pad: [0; 24] };
            // The input method keeps the keys that it is composing into a character.
            let is_kept = unsafe {
                (self.xlib.XNextEvent)(self.display, &mut event);
                (self.xlib.XFilterEvent)(&mut event, 0) != 0
            };
            if !is_kept {
                self.handle(event);
            }
        }
        std::mem::take(&mut self.keyboard.events)
    }

    fn handle(&mut self, event: xlib::XEvent) {
        let button = xlib::XButtonEvent::from(event);
        let phase = match event.get_type() {
            xlib::ButtonPress if button.button == xlib::Button1 => PointerPhase::Press,
            xlib::ButtonRelease if button.button == xlib::Button1 => PointerPhase::Release,
            xlib::ButtonPress if button.button == xlib::Button3 => {
                return self.keyboard.right_click();
            }
            xlib::MotionNotify => PointerPhase::Move,
            xlib::KeyPress => return self.key_down(event.into()),
            xlib::KeyRelease => return self.keyboard.up(xlib::XKeyEvent::from(event).keycode),
            xlib::FocusOut => return self.keyboard.release_all(),
            xlib::MappingNotify => {
                unsafe { (self.xlib.XRefreshKeyboardMapping)(&mut event.into()) };
                return;
            }
            _ => return,
        };
        // A motion event has its position in the same fields as a button event.
        self.keyboard
            .events
            .push(WindowEvent::Pointer(phase, (button.x, button.y)));
    }

    fn key_down(&mut self, mut event: xlib::XKeyEvent) {
        let (mut text, mut symbol, mut status) = ([0u8; 32], 0, 0);
        let length = unsafe {
            (self.xlib.Xutf8LookupString)(
                self.input_context,
                &mut event,
                text.as_mut_ptr().cast(),
                text.len() as c_int,
                &mut symbol,
                &mut status,
            )
        };
        let modifiers = modifiers(event.state);
        // A composed character has no key of its own.
        if let Some(scan_code) = event.keycode.checked_sub(CODE_OFFSET) {
            let (key, place) = (named(symbol as u32), letter_at(scan_code));
            self.keyboard.down(event.keycode, key, place, modifiers);
        }
        let text = text.get(..length as usize).unwrap_or_default();
        for character in String::from_utf8_lossy(text).chars() {
            self.keyboard.typed(character, modifiers);
        }
    }

    pub fn toggle_fullscreen(&mut self, window: &Window) {
        const TOGGLE: c_long = 2;
        let screen = unsafe { (self.xlib.XDefaultScreen)(self.display) };
        let root = unsafe { (self.xlib.XRootWindow)(self.display, screen) };
        let mut attributes: xlib::XWindowAttributes = unsafe { std::mem::zeroed() };
        unsafe { (self.xlib.XGetWindowAttributes)(self.display, root, &mut attributes) };
        let has_a_manager = attributes.all_event_masks & xlib::SubstructureRedirectMask != 0;
        if has_a_manager {
            let mut message: xlib::XClientMessageEvent = unsafe { std::mem::zeroed() };
            message.type_ = xlib::ClientMessage;
            message.window = self.window;
            message.message_type = self.atom(c"_NET_WM_STATE");
            message.format = 32;
            message.data.set_long(0, TOGGLE);
            message
                .data
                .set_long(1, self.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long);
            let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
            unsafe {
                (self.xlib.XSendEvent)(self.display, root, xlib::False, mask, &mut message.into())
            };
        } else {
            let (width, height) = self.windowed_size.take().unwrap_or_else(|| {
                self.windowed_size = Some(window.get_size());
                (attributes.width as usize, attributes.height as usize)
            });
            unsafe {
                (self.xlib.XMoveResizeWindow)(
                    self.display,
                    self.window,
                    0,
                    0,
                    width as u32,
                    height as u32,
                )
            };
        }
    }
}
