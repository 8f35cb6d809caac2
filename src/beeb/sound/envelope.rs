//! ENVELOPE: how a note's pitch and loudness change as it plays.

/// An envelope's levels run from 0 to this. Eight levels make one step of the chip's volume.
pub const LOUDEST: i32 = 127;

/// The 13 parameters of BASIC's ENVELOPE that follow the envelope's number, as bytes.
#[derive(Clone, Copy, Default)]
pub struct Envelope(pub [u8; 13]);

impl Envelope {
    fn ticks_a_step(&self) -> u8 {
        self.0[0] & 127
    }

    fn pitch_repeats(&self) -> bool {
        self.0[0] < 128
    }

    /// For one of the three pitch sections: the change of pitch in each step, and the number of steps.
    fn section(&self, section: usize) -> (u8, u8) {
        (self.0[1 + section], self.0[4 + section])
    }

    /// For one phase of loudness: the change of level in each step, and the level that ends the phase.
    fn slope(&self, phase: usize) -> (i8, i32) {
        let target = self.0.get(11 + phase).copied().unwrap_or(0);
        (self.0[7 + phase] as i8, i32::from(target) + 1)
    }
}

const RELEASE: usize = 3;
const OVER: usize = 4;
const SECTIONS: usize = 3;

/// How far a note has got through its envelope. It holds only the number, as ENVELOPE may change mid-note.
#[derive(Clone, Default)]
pub struct EnvelopeState {
    pub number: usize,
    /// What to add to the note's pitch.
    pub heard_bend: u8,
    /// The running pitch offset. A repeat zeroes it, but `heard_bend` follows only at the next pitch step.
    bend: u8,
    ticks_to_step: u8,
    /// The phases are numbered from 0: attack, decay, sustain, release, and over.
    phase: usize,
    sections_begun: usize,
    steps_in_section: u8,
    bend_a_step: u8,
}

impl EnvelopeState {
    pub fn new(number: usize) -> Self {
        Self {
            number,
            ..Self::default()
        }
    }

    pub fn release(&mut self) {
        self.phase = self.phase.max(RELEASE);
    }

    pub fn is_over(&self) -> bool {
        self.phase == OVER
    }

    /// Whether the release, left alone, comes to silence.
    pub fn is_fading(&self, envelope: &Envelope) -> bool {
        !self.is_over() && envelope.slope(RELEASE).0 < 0
    }

    pub fn tick(&mut self, envelope: &Envelope, level: &mut i32) {
        self.ticks_to_step = self.ticks_to_step.saturating_sub(1);
        if self.ticks_to_step == 0 {
            self.ticks_to_step = envelope.ticks_a_step();
            self.step_level(envelope, level);
            self.step_pitch(envelope);
        }
    }

    fn step_level(&mut self, envelope: &Envelope, level: &mut i32) {
        if self.is_over() {
            return;
        }
        let (rate, target) = envelope.slope(self.phase);
        *level = (*level + i32::from(rate)).clamp(0, LOUDEST);
        // The real machine compares signs to see if the target is passed, so a rate of 0 counts as falling.
        if ((*level - target) as i8 ^ rate.wrapping_sub(1)) >= 0 {
            *level = target.min(LOUDEST);
            self.phase += 1;
        }
    }

    fn step_pitch(&mut self, envelope: &Envelope) {
        if self.steps_in_section == 0 {
            if self.sections_begun == SECTIONS {
                if !envelope.pitch_repeats() {
                    return;
                }
                self.sections_begun = 0;
                self.bend = 0;
            }
            (self.bend_a_step, self.steps_in_section) = envelope.section(self.sections_begun);
            self.sections_begun += 1;
        }
        if self.steps_in_section > 0 {
            self.steps_in_section -= 1;
            self.heard_bend = self.bend.wrapping_add(self.bend_a_step);
            self.bend = self.heard_bend;
        }
    }
}
