//! What X11's key symbols and modifier bits mean.

use crate::input::{Key, Modifiers};
use x11_dl::keysym::*;
use x11_dl::xlib::{ControlMask, Mod1Mask, Mod4Mask, ShiftMask};

/// X11's key codes are PC scan codes with this added.
pub const CODE_OFFSET: u32 = 8;

/// The key for a symbol, unless it types a character. With Num Lock on, the keypad sends digits instead.
#[allow(non_upper_case_globals)]
pub fn named(symbol: u32) -> Option<Key> {
    Some(match symbol {
        XK_Return | XK_KP_Enter => Key::Return,
        XK_Escape => Key::Escape,
        XK_BackSpace | XK_Delete | XK_KP_Delete => Key::Delete,
        XK_Tab | XK_ISO_Left_Tab => Key::Tab,
        XK_Up | XK_KP_Up => Key::Up,
        XK_Down | XK_KP_Down => Key::Down,
        XK_Left | XK_KP_Left => Key::Left,
        XK_Right | XK_KP_Right => Key::Right,
        XK_Home | XK_KP_Home => Key::Home,
        XK_End | XK_KP_End => Key::End,
        XK_Page_Up | XK_KP_Page_Up => Key::PageUp,
        XK_Page_Down | XK_KP_Page_Down => Key::PageDown,
        XK_Pause | XK_Break => Key::Break,
        XK_Shift_L | XK_Shift_R => Key::Shift,
        XK_Control_L | XK_Control_R => Key::Control,
        XK_F1..=XK_F12 => Key::Function((symbol - XK_F1 + 1) as u8),
        _ => return None,
    })
}

/// The modifiers in an event's state. AltGr (Mod5) is left out, since it only chooses a character.
pub fn modifiers(state: u32) -> Modifiers {
    Modifiers {
        shift: state & ShiftMask != 0,
        control: state & ControlMask != 0,
        alt: state & Mod1Mask != 0,
        logo: state & Mod4Mask != 0,
    }
}
