//! What a SOUND statement asks for.

pub const FOR_EVER: u8 = 255;
const FLUSH: u16 = 0x10;

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Note {
    /// Four hexadecimal digits: hold, synchronise, flush, and then 0 for noise or 1 to 3 for a tone.
    pub channel: u16,
    /// -15 (loudest) to 0, or the number of an envelope.
    pub amplitude: i8,
    pub pitch: u8,
    /// In twentieths of a second, or `FOR_EVER`.
    pub duration: u8,
}

pub const BELL: Note = Note {
    channel: 3,
    amplitude: -13,
    pitch: 100,
    duration: 6,
};

impl Note {
    /// The same note with its flush flag set, so that it cuts short whatever its channel is playing.
    pub fn at_once(self) -> Self {
        Self {
            channel: self.channel | FLUSH,
            ..self
        }
    }

    pub fn voice(self) -> usize {
        usize::from(self.channel & 3)
    }

    pub fn flushes(self) -> bool {
        self.channel & 0x00F0 != 0
    }

    /// How many other channels must start a note together with this one.
    pub fn partners(self) -> u8 {
        (self.channel >> 8) as u8 & 3
    }

    /// Whether this is a dummy note, which only lets the previous note's release go on.
    pub fn holds(self) -> bool {
        self.channel & 0xF000 != 0
    }
}
