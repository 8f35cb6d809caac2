//! SOUND and ENVELOPE: four queues of notes, which set the chip a hundred times a second.

mod channel;
pub mod chip;
mod envelope;
pub mod note;

use channel::{Channel, QUEUE_LENGTH};
use chip::Registers;
use envelope::Envelope;
use note::Note;

/// Channel 1's dividers for the lowest octave, at four pitches to a semitone. They were recorded from
/// OS 1.20: see `tests/data/pitch.csv`.
const LOWEST_OCTAVE: [u16; 48] = [
    1008, 994, 980, 966, 951, 938, 925, 912, 898, 886, 874, 862, 847, 835, 823, 811, 800, 789, 778,
    767, 755, 745, 735, 725, 712, 702, 692, 682, 672, 663, 654, 645, 635, 626, 617, 608, 599, 591,
    583, 575, 565, 557, 549, 541, 534, 527, 520, 513,
];

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum SoundStatement {
    Sound(Note),
    /// The fourteen parameters of BASIC's ENVELOPE.
    Envelope([i16; 14]),
}

/// The operating system's side of sound: it queues notes, applies envelopes and sets the chip's registers.
#[derive(Clone, Default)]
pub struct SoundQueues {
    channels: [Channel; 4],
    envelopes: [Envelope; 16],
    /// How many more channels a chord is waiting for.
    awaited: Option<u8>,
}

impl SoundQueues {
    /// Defines an envelope or queues a note. A note is dropped if its channel's queue is full.
    pub fn obey(&mut self, statement: SoundStatement) {
        match statement {
            SoundStatement::Envelope([number, parameters @ ..]) => {
                self.envelopes[number.wrapping_sub(1) as usize & 15] =
                    Envelope(parameters.map(|parameter| parameter as u8));
            }
            SoundStatement::Sound(note) => {
                if note.flushes() {
                    self.flush(note.voice());
                }
                if self.room(note.voice()) > 0 {
                    let channel = &mut self.channels[note.voice()];
                    channel.queue.push_back(note);
                    channel.is_in_use = true;
                }
            }
        }
    }

    /// How many more notes a channel can queue.
    pub fn room(&self, voice: usize) -> usize {
        QUEUE_LENGTH - self.channels[voice].queue.len()
    }

    pub fn flush(&mut self, voice: usize) {
        self.channels[voice].flush();
        self.awaited = None;
        for channel in &mut self.channels {
            channel.is_synchronising = false;
        }
    }

    /// Whether all sound has finished, apart from any that would go on for ever.
    pub fn is_quiet(&self) -> bool {
        let is_playing = |channel: &Channel| channel.has_more_to_play(&self.envelopes);
        self.awaited != Some(0) && !self.channels.iter().any(is_playing)
    }

    /// Moves on by a hundredth of a second, and returns the chip's settings for that time.
    pub fn tick(&mut self) -> Registers {
        let chord_is_ready = self.awaited.take_if(|awaited| *awaited == 0).is_some();
        let mut registers = Registers::SILENT;
        for voice in (0..self.channels.len()).rev() {
            if self.channels[voice].is_in_use {
                if self.channels[voice].is_between_notes() {
                    self.next_note(voice, chord_is_ready);
                }
                if self.channels[voice].count_down() {
                    self.next_note(voice, chord_is_ready);
                }
                self.channels[voice].follow_envelope(&self.envelopes);
            }
            let channel = &self.channels[voice];
            registers.attenuation[voice] = channel.attenuation();
            match voice {
                0 => registers.noise = channel.pitch() & 7,
                _ => registers.dividers[voice - 1] = divider(voice, channel.pitch()),
            }
        }
        registers
    }

    fn next_note(&mut self, voice: usize, chord_is_ready: bool) {
        let channel = &mut self.channels[voice];
        channel.release();
        match channel.queue.front().map(|note| note.partners()) {
            Some(0) => channel.start_next(),
            Some(_) if channel.is_synchronising && chord_is_ready => {
                channel.is_synchronising = false;
                channel.start_next();
            }
            Some(partners) if !channel.is_synchronising => {
                channel.is_synchronising = true;
                let still_awaited = self.awaited.and_then(|awaited| awaited.checked_sub(1));
                self.awaited = Some(still_awaited.unwrap_or(partners));
                channel.rest();
            }
            _ => channel.rest(),
        }
    }
}

/// The divider for a pitch. The operating system adds one for each later channel, so that unisons beat.
fn divider(channel: usize, pitch: u8) -> u16 {
    (LOWEST_OCTAVE[usize::from(pitch % 48)] >> (pitch / 48)) + channel as u16 - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pitch_has_the_recorded_divider() {
        let table = include_str!("../../../tests/data/pitch.csv");
        for pitch in 0..=255 {
            let [one, two, three] = [1, 2, 3].map(|channel| divider(channel, pitch));
            let recorded = table.lines().nth(usize::from(pitch) + 1).unwrap();
            assert_eq!(recorded, format!("{pitch},{one},{two},{three}"));
        }
    }
}
