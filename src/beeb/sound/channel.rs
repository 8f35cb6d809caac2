//! One sound channel: its queue of notes, and the note that it is playing.

use super::chip::SILENCE;
use super::envelope::{Envelope, EnvelopeState};
use super::note::{FOR_EVER, Note};
use std::collections::VecDeque;

pub const QUEUE_LENGTH: usize = 5;
/// A tick is a hundredth of a second, and SOUND gives durations in twentieths.
const TICKS_A_DURATION: u8 = 5;
const LEVELS_A_STEP: i32 = 8;

#[derive(Clone, Default)]
pub struct Channel {
    pub queue: VecDeque<Note>,
    /// Whether the next note is part of a chord, and is waiting for the other channels.
    pub is_synchronising: bool,
    /// Whether the channel has notes, or the release of a note, still to play.
    pub is_in_use: bool,
    duration: u8,
    ticks: u8,
    pitch: u8,
    level: i32,
    envelope: Option<EnvelopeState>,
}

impl Channel {
    pub fn flush(&mut self) {
        self.queue.clear();
        self.duration = 0;
        self.level = 0;
        self.is_in_use = false;
    }

    /// Counts a hundredth of a second off the note. Returns whether the note is over.
    pub fn count_down(&mut self) -> bool {
        if self.duration != 0 && self.duration != FOR_EVER {
            self.ticks = (self.ticks + 1) % TICKS_A_DURATION;
            self.duration -= u8::from(self.ticks == 0);
        }
        self.is_between_notes()
    }

    pub fn is_between_notes(&self) -> bool {
        self.duration == 0
    }

    pub fn release(&mut self) {
        if let Some(progress) = &mut self.envelope {
            progress.release();
        }
    }

    /// Called when there is no note to start. An envelope plays on to its end; any other sound stops now.
    pub fn rest(&mut self) {
        match &self.envelope {
            Some(progress) if !progress.is_over() => return,
            _ => self.level = 0,
        }
        self.is_in_use = !self.queue.is_empty();
    }

    pub fn start_next(&mut self) {
        let Some(note) = self.queue.pop_front() else {
            return;
        };
        self.duration = note.duration;
        if note.holds() {
            self.rest();
            self.is_in_use = true;
            return;
        }
        self.ticks = 0;
        self.pitch = note.pitch;
        let number = note.amplitude.wrapping_sub(1);
        let low_bits = (number & 15) as u8;
        self.envelope = (number >= 0).then(|| EnvelopeState::new(low_bits.into()));
        if self.envelope.is_none() {
            self.level = i32::from(SILENCE - low_bits + 1) * LEVELS_A_STEP - 1;
        }
    }

    pub fn follow_envelope(&mut self, envelopes: &[Envelope; 16]) {
        if let Some(progress) = &mut self.envelope {
            progress.tick(&envelopes[progress.number], &mut self.level);
        }
    }

    /// Whether the channel is still to make a sound that will stop by itself.
    pub fn has_more_to_play(&self, envelopes: &[Envelope; 16]) -> bool {
        let is_fading = |progress: &EnvelopeState| progress.is_fading(&envelopes[progress.number]);
        match self.duration {
            FOR_EVER => false,
            0 if self.queue.is_empty() || self.is_synchronising => {
                self.level > 0 && self.envelope.as_ref().is_none_or(is_fading)
            }
            _ => true,
        }
    }

    pub fn pitch(&self) -> u8 {
        let bend = |progress: &EnvelopeState| progress.heard_bend;
        let bend = self.envelope.as_ref().map_or(0, bend);
        self.pitch.wrapping_add(bend)
    }

    pub fn attenuation(&self) -> u8 {
        SILENCE - (self.level / LEVELS_A_STEP) as u8
    }
}
