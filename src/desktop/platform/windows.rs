//! The window on Windows. Its messages come here before minifb sees them, since minifb drops Alt and AltGr,
//! swallows Alt+F4, and misses any click that is shorter than a frame.
//!
//! Safety: every call is to Win32, on the thread that owns the window, with a handle that is valid
//! while minifb's window lives. Each structure goes with its own size.
#![allow(unsafe_code)]

use crate::desktop::keyboard::{KeyTranslator, WindowEvent, letter_at};
use crate::input::{Key, Modifiers, PointerPhase};
use crate::machine::render::Bitmap;
use anyhow::{Result, ensure};
use minifb::Window;
use std::cell::RefCell;
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, GetDpiForSystem, GetDpiForWindow,
    SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

thread_local! {
    static KEYBOARD: RefCell<KeyTranslator> = RefCell::default();
}

/// Declares DPI awareness. Otherwise Windows enlarges the window itself on a high-DPI screen, and blurs it.
///
/// Nothing here ends the process at once: a console that closes makes the window's loop stop, as Ctrl-C does.
pub fn prepare(_before_exit: impl FnOnce()) {
    // SAFETY: see the top of the file, here and below.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
}

/// It is given as if the screen were not dense, since `scale_for_dpi` enlarges the window afterwards.
pub fn screen_size() -> Option<[usize; 2]> {
    let dpi = unsafe { GetDpiForSystem() }.max(USER_DEFAULT_SCREEN_DPI);
    let side = |metric| unsafe { GetSystemMetrics(metric) } as u32 * USER_DEFAULT_SCREEN_DPI / dpi;
    Some([SM_CXSCREEN, SM_CYSCREEN].map(|metric| side(metric) as usize))
}

pub struct Native {
    window: HWND,
    /// The window's style and placement from before it went to full screen.
    windowed: Option<(i32, WINDOWPLACEMENT)>,
}

impl Native {
    pub fn attach(window: &mut Window, icon: &Bitmap) -> Result<Self> {
        let native = Self {
            window: window.get_window_handle(),
            windowed: None,
        };
        ensure!(
            unsafe { SetWindowSubclass(native.window, Some(window_proc), 0, 0) } != 0,
            "cannot listen to the window"
        );
        // minifb hears of a new size only once it has been updated.
        window.update();
        super::windows_console::leave_if_alone();
        native.set_icon(icon);
        native.scale_for_dpi();
        Ok(native)
    }

    fn set_icon(&self, icon: &Bitmap) {
        let pixels: Vec<u32> = icon
            .pixels
            .iter()
            .map(|pixel| 0xFF00_0000 | pixel)
            .collect();
        let mask = vec![0; icon.pixels.len()];
        unsafe {
            let handle = CreateIcon(
                null_mut(),
                icon.width as i32,
                icon.height as i32,
                1,
                32,
                mask.as_ptr(),
                pixels.as_ptr().cast(),
            );
            for size in [ICON_SMALL, ICON_BIG] {
                SendMessageW(self.window, WM_SETICON, size as WPARAM, handle as LPARAM);
            }
        }
    }

    fn monitor(&self) -> MONITORINFO {
        let mut monitor = MONITORINFO {
            cbSize: size_of::<MONITORINFO>() as u32,
            ..MONITORINFO::default()
        };
        unsafe {
            GetMonitorInfoW(
                MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST),
                &mut monitor,
            )
        };
        monitor
    }

    /// Enlarges the window for a high-DPI screen, but not beyond the desktop.
    fn scale_for_dpi(&self) {
        let (mut own, desktop) = (RECT::default(), self.monitor().rcWork);
        unsafe { GetWindowRect(self.window, &mut own) };
        let dpi = unsafe { GetDpiForWindow(self.window) }.max(USER_DEFAULT_SCREEN_DPI) as i32;
        let fitted =
            |length: i32, room: i32| (length * dpi / USER_DEFAULT_SCREEN_DPI as i32).min(room);
        let width = fitted(own.right - own.left, desktop.right - desktop.left);
        let height = fitted(own.bottom - own.top, desktop.bottom - desktop.top);
        let (left, top) = (
            own.left.min(desktop.right - width),
            own.top.min(desktop.bottom - height),
        );
        // Resizing twice forces a report of the size, which minifb has wrong if the system shrank the window.
        for height in [height - 1, height] {
            place(
                self.window,
                RECT {
                    left,
                    top,
                    right: left + width,
                    bottom: top + height,
                },
            );
        }
    }

    pub fn events(&mut self, _: &Window) -> Vec<WindowEvent> {
        KEYBOARD.with_borrow_mut(|keyboard| std::mem::take(&mut keyboard.events))
    }

    pub fn toggle_fullscreen(&mut self, _: &Window) {
        if let Some((style, placement)) = self.windowed.take() {
            unsafe {
                SetWindowLongW(self.window, GWL_STYLE, style);
                SetWindowPlacement(self.window, &placement);
                SetWindowPos(
                    self.window,
                    null_mut(),
                    0,
                    0,
                    0,
                    0,
                    SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED,
                );
            }
            return;
        }
        let mut placement = WINDOWPLACEMENT {
            length: size_of::<WINDOWPLACEMENT>() as u32,
            ..WINDOWPLACEMENT::default()
        };
        let style = unsafe { GetWindowLongW(self.window, GWL_STYLE) };
        unsafe {
            GetWindowPlacement(self.window, &mut placement);
            SetWindowLongW(
                self.window,
                GWL_STYLE,
                style & !(WS_OVERLAPPEDWINDOW as i32),
            );
        }
        self.windowed = Some((style, placement));
        place(self.window, self.monitor().rcMonitor);
    }
}

fn place(
    window: HWND,
    RECT {
        left,
        top,
        right,
        bottom,
    }: RECT,
) {
    unsafe {
        SetWindowPos(
            window,
            null_mut(),
            left,
            top,
            right - left,
            bottom - top,
            SWP_NOZORDER | SWP_FRAMECHANGED,
        )
    };
}

/// The modifier keys that were down when the current message was sent.
fn modifiers() -> Modifiers {
    let is_down = |key: VIRTUAL_KEY| unsafe { GetKeyState(key.into()) } < 0;
    Modifiers {
        shift: is_down(VK_SHIFT),
        control: is_down(VK_CONTROL),
        alt: is_down(VK_MENU),
        logo: is_down(VK_LWIN) || is_down(VK_RWIN),
    }
}

/// The key for a virtual-key code, unless it types a character. The keypad sends these without Num Lock.
fn named(key: VIRTUAL_KEY) -> Option<Key> {
    Some(match key {
        VK_RETURN => Key::Return,
        VK_ESCAPE => Key::Escape,
        VK_BACK | VK_DELETE => Key::Delete,
        VK_TAB => Key::Tab,
        VK_UP => Key::Up,
        VK_DOWN => Key::Down,
        VK_LEFT => Key::Left,
        VK_RIGHT => Key::Right,
        VK_HOME => Key::Home,
        VK_END => Key::End,
        VK_PRIOR => Key::PageUp,
        VK_NEXT => Key::PageDown,
        VK_PAUSE => Key::Break,
        VK_SHIFT => Key::Shift,
        VK_CONTROL => Key::Control,
        VK_F1..=VK_F12 => Key::Function((key - VK_F1 + 1) as u8),
        _ => return None,
    })
}

fn translate_message(keyboard: &mut KeyTranslator, message: u32, word: WPARAM, long: LPARAM) {
    let scan_code = (long as u32 >> 16) & 0x1FF;
    let mut point = |phase| {
        keyboard.events.push(WindowEvent::Pointer(
            phase,
            ((long as i16).into(), ((long >> 16) as i16).into()),
        ))
    };
    match message {
        WM_LBUTTONDOWN => point(PointerPhase::Press),
        // Bit 0 is the left button.
        WM_MOUSEMOVE if word & 1 != 0 => point(PointerPhase::Move),
        WM_LBUTTONUP => point(PointerPhase::Release),
        WM_RBUTTONDOWN => keyboard.right_click(),
        WM_KEYDOWN | WM_SYSKEYDOWN => keyboard.down(
            scan_code,
            named(word as VIRTUAL_KEY),
            letter_at(scan_code),
            modifiers(),
        ),
        WM_KEYUP | WM_SYSKEYUP => keyboard.up(scan_code),
        WM_CHAR => {
            let mut modifiers = modifiers();
            if modifiers.control && modifiers.alt {
                // Windows reports AltGr as Ctrl+Alt. It has only chosen the character, so it is no modifier.
                modifiers.control = false;
                modifiers.alt = false;
            }
            keyboard.typed(char::from_u32(word as u32).unwrap_or_default(), modifiers);
        }
        WM_KILLFOCUS => keyboard.release_all(),
        _ => {}
    }
}

unsafe extern "system" fn window_proc(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    KEYBOARD.with_borrow_mut(|keyboard| translate_message(keyboard, message, word, long));
    match message {
        WM_SYSKEYDOWN if modifiers().alt => unsafe { DefWindowProcW(window, message, word, long) },
        WM_DPICHANGED => {
            // This message carries the window's new place.
            place(window, unsafe { *(long as *const RECT) });
            0
        }
        _ => unsafe { DefSubclassProc(window, message, word, long) },
    }
}
