//! `*FX`: the settings of the keyboard, the sound and the screen.

use super::arguments::CommandTail;
use crate::os::error::{BAD_COMMAND, Error, Result, require};
use crate::os::keyboard::Typed;
use crate::os::system::Os;

const VERSION: &str = "OS 3.20";
const VERSION_ERROR: u8 = 247;
const KEYBOARD_BUFFER: u8 = 0;
const FIRST_SOUND_BUFFER: u8 = 4;

pub fn fx(os: &mut Os, arguments: &mut CommandTail) -> Result<()> {
    let call = arguments.byte()?;
    let (x, y) = (arguments.byte_or_zero()?, arguments.byte_or_zero()?);
    require(arguments.is_empty(), BAD_COMMAND)?;
    let keyboard = &mut os.keyboard;
    match call {
        0 if x == 0 => return Err(Error::new(VERSION_ERROR, VERSION)),
        3 => os.output.is_screen_off = x & 2 != 0,
        4 => keyboard.editing_keys = x,
        11 => keyboard.repeats = x != 0,
        12 if x == 0 => keyboard.repeats = true,
        15 if x == 0 => os.flush_buffers(),
        15 => keyboard.flush(),
        18 => keyboard.soft_keys = Default::default(),
        19 => os.wait_for_next_frame(),
        21 if x == KEYBOARD_BUFFER => keyboard.flush(),
        21 if let Some(voice @ 0..4) = x.checked_sub(FIRST_SOUND_BUFFER) => {
            os.sound.queues.flush(voice.into())
        }
        114 => os.always_shadows = x == 0,
        125 => keyboard.escape_is_pending = true,
        138 | 153 if x == KEYBOARD_BUFFER => keyboard.insert(match y {
            0x80..=0x8F => Typed::Soft(y & 15),
            _ => Typed::Code(y),
        }),
        200 => keyboard.escape_is_ignored = x & 1 != 0,
        202 => keyboard.caps_lock = x & 0x10 == 0,
        210 => os.sound.is_silenced = x != 0,
        220 => keyboard.escape_code = x,
        225 => keyboard.function_keys = x,
        229 => keyboard.escape_is_a_character = x != 0,
        24..=106 => return Err(BAD_COMMAND.into()),
        // Most of the rest set up hardware that is not here.
        _ => {}
    }
    Ok(())
}
