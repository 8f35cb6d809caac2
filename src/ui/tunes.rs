//! The sounds in `roms/tunes.txt`.

use crate::beeb::sound::note::Note;
use crate::beeb::{SoundStatement, Writer};
use std::collections::HashMap;
use std::sync::LazyLock;

/// Those that carry a number are played that much higher than they are written.
#[derive(Clone, Copy)]
pub enum Tune {
    PowerOn,
    Move(u8),
    Backtrack(u8),
    /// A step that moves nothing.
    Tick,
    Rewind,
    /// A good guess.
    Right,
    Fanfare,
    Failure,
}

static TUNES: LazyLock<HashMap<&str, Vec<SoundStatement>>> = LazyLock::new(|| {
    let mut tunes = HashMap::<_, Vec<_>>::new();
    let mut name = "";
    for (word, rest) in include_str!("../../roms/tunes.txt")
        .lines()
        .filter_map(|line| line.split_once(' '))
    {
        match word {
            ":" => name = rest.trim(),
            ";" => {}
            _ => tunes
                .entry(name)
                .or_default()
                .push(statement(word, rest).expect("roms/tunes.txt is well formed")),
        }
    }
    tunes
});

fn statement(word: &str, parameters: &str) -> Option<SoundStatement> {
    let number = |text: &str| {
        text.strip_prefix('&')
            .map_or(text.parse(), |hex| i16::from_str_radix(hex, 16))
            .ok()
    };
    let numbers = parameters
        .split(',')
        .map(|text| number(text.trim()))
        .collect::<Option<Vec<_>>>()?;
    match (word, &numbers[..]) {
        ("ENVELOPE", _) => numbers.try_into().ok().map(SoundStatement::Envelope),
        ("SOUND", &[channel, amplitude, pitch, duration]) => Some(SoundStatement::Sound(Note {
            channel: channel as u16,
            amplitude: amplitude as i8,
            pitch: pitch as u8,
            duration: duration as u8,
        })),
        _ => None,
    }
}

impl Tune {
    pub fn play(self, out: &mut Writer) {
        let (name, raised) = match self {
            Self::PowerOn => ("power-on", 0),
            Self::Move(raised) => ("move", raised),
            Self::Backtrack(raised) => ("backtrack", raised),
            Self::Tick => ("tick", 0),
            Self::Rewind => ("rewind", 0),
            Self::Right => ("right", 0),
            Self::Fanfare => ("fanfare", 0),
            Self::Failure => ("failure", 0),
        };
        out.sounds
            .extend(TUNES[name].iter().map(|&statement| match statement {
                SoundStatement::Sound(note) => SoundStatement::Sound(Note {
                    pitch: note.pitch + raised,
                    ..note
                }),
                envelope => envelope,
            }));
    }
}

/// How far to raise step `step` of `steps`, on a pentatonic scale, so that any order makes a tune.
pub fn on_scale(step: usize, steps: usize) -> u8 {
    const NOTES: usize = 13;
    let note = (step * NOTES / steps.max(NOTES)).min(NOTES - 1);
    (note / 5 * 48 + [0, 8, 16, 28, 36][note % 5]) as u8
}
