//! The sounds in `roms/tunes.txt`.

use crate::beeb::sound::note::Note;
use crate::beeb::{SoundStatement, Writer};
use std::collections::HashMap;
use std::sync::LazyLock;

/// A sound effect. The number in `Move` and `Backtrack` is added to the pitch of each note.
#[derive(Clone, Copy)]
pub enum Tune {
    PowerOn,
    Move(u8),
    Backtrack(u8),
    /// A step that moves nothing.
    Tick,
    Rewind,
    /// A right answer in a quiz.
    Right,
    Fanfare,
    Failure,
}

static TUNES: LazyLock<HashMap<&str, Vec<SoundStatement>>> = LazyLock::new(|| {
    let mut tunes = HashMap::<_, Vec<_>>::new();
    let mut name = "";
    let text = include_str!("../../roms/tunes.txt");
    for (word, rest) in text.lines().filter_map(|line| line.split_once(' ')) {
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
        for mut statement in TUNES[name].iter().copied() {
            if let SoundStatement::Sound(note) = &mut statement {
                note.pitch += raised;
            }
            out.sounds.push(statement);
        }
    }
}

/// The rise in pitch for step `step` of `steps`. The scale is pentatonic, so any order of steps is tuneful.
pub fn on_scale(step: usize, steps: usize) -> u8 {
    const NOTES: usize = 13;
    let note = (step * NOTES / steps.max(NOTES)).min(NOTES - 1);
    (note / 5 * 48 + [0, 8, 16, 28, 36][note % 5]) as u8
}
