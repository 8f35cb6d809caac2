//! The SN76489 sound chip: makes samples, at any rate, of three square waves and a noise source.

use std::f64::consts::{PI, TAU};

/// The operating system sets the chip from its 100 Hz timer.
const TICKS_A_SECOND: u32 = 100;
/// The attenuation that turns a channel off.
pub const SILENCE: u8 = 15;
/// The chip's 4 MHz clock, which it divides by 32.
const TONE_CLOCK: f64 = 125_000.0;
/// With this gain, four channels at full volume do not clip.
const CHANNEL_GAIN: f64 = 0.18;
/// A change of volume is spread over this long, since a sudden one would click.
const RAMP_SECONDS: f64 = 0.004;
/// The top bit of the chip's 15-bit shift register.
const NOISE_SEED: u16 = 1 << 14;
const NOISE_BAND_HERTZ: (f64, f64) = (30.0, 6_000.0);

/// What the chip is set to for one hundredth of a second. Channel 0 is the noise.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Registers {
    pub dividers: [u16; 3],
    /// Bit 2 chooses white noise over periodic; bits 0 and 1 choose its rate.
    pub noise: u8,
    /// Each channel's attenuation, in steps of 2 dB; 15 is silence.
    pub attenuation: [u8; 4],
}

impl Registers {
    pub const SILENT: Self = Self {
        dividers: [1; 3],
        noise: 0,
        attenuation: [SILENCE; 4],
    };

    #[cfg(feature = "sound")]
    pub fn is_silent(&self) -> bool {
        self.attenuation == Self::SILENT.attenuation
    }
}

pub struct Chip {
    rate: u32,
    /// The part of a sample that the last tick left over, in hundredths.
    remainder: u32,
    volumes: [f64; 4],
    /// Each channel's frequency. It is kept while a note fades, so that the tail stays in tune.
    hertz: [f64; 4],
    phases: [f64; 4],
    shift_register: u16,
    /// The noise through a fast and a slow low-pass filter. Their difference has no DC.
    noise_filters: (f64, f64),
}

impl Chip {
    pub fn new(rate: u32) -> Self {
        Self {
            rate,
            remainder: 0,
            volumes: [0.0; 4],
            hertz: [1.0; 4],
            phases: [0.0; 4],
            shift_register: NOISE_SEED,
            noise_filters: (0.0, 0.0),
        }
    }

    /// Returns the samples for one hundredth of a second.
    pub fn play(&mut self, registers: Registers) -> Vec<f32> {
        let due = self.rate + self.remainder;
        self.remainder = due % TICKS_A_SECOND;
        let mut samples = vec![0.0; (due / TICKS_A_SECOND) as usize];
        let ramp = CHANNEL_GAIN / (RAMP_SECONDS * f64::from(self.rate));
        for (channel, attenuation) in registers.attenuation.into_iter().enumerate() {
            let mut target = 0.0;
            if attenuation < SILENCE {
                target = CHANNEL_GAIN * 10f64.powf(-0.1 * f64::from(attenuation));
                self.hertz[channel] = TONE_CLOCK / f64::from(divider(registers, channel).max(1));
            }
            for sample in &mut samples {
                self.volumes[channel] += (target - self.volumes[channel]).clamp(-ramp, ramp);
                if self.volumes[channel] == 0.0 {
                    break;
                }
                let wave = if channel == 0 {
                    self.noise(registers.noise & 4 != 0)
                } else {
                    self.tone(channel)
                };
                *sample += (wave * self.volumes[channel]) as f32;
            }
        }
        samples
    }

    /// The next sample of a square wave, summed from only those harmonics that will not alias at this rate.
    fn tone(&mut self, channel: usize) -> f64 {
        let cycles = self.hertz[channel] / f64::from(self.rate);
        self.phases[channel] = (self.phases[channel] + cycles).fract();
        let mut sine = (self.phases[channel] * TAU).sin();
        let twice_cosine_of_double = 2.0 - 4.0 * sine * sine;
        let (mut earlier, mut harmonic, mut sum) = (-sine, 1.0, 0.0);
        while harmonic * cycles < 0.45 {
            sum += sine / harmonic;
            (earlier, sine) = (sine, twice_cosine_of_double * sine - earlier);
            harmonic += 2.0;
        }
        sum * 4.0 / PI
    }

    /// Averages the shift register's output over the sample, then filters it.
    fn noise(&mut self, white: bool) -> f64 {
        let shifts = self.hertz[0] / f64::from(self.rate);
        let (mut left, mut high) = (shifts, 0.0);
        while left > 0.0 {
            let part = left.min(1.0 - self.phases[0]);
            high += part * f64::from(self.shift_register & 1);
            left -= part;
            self.phases[0] += part;
            if left > 0.0 {
                self.phases[0] = 0.0;
                self.shift_register = shifted(self.shift_register, white);
            }
        }
        let mean = if white { 0.5 } else { 1.0 / 15.0 };
        let level = 2.0 * (high / shifts - mean);
        let follow = |hertz: f64| (TAU * hertz / f64::from(self.rate)).min(1.0);
        let (fast, slow) = &mut self.noise_filters;
        *fast += (level - *fast) * follow(NOISE_BAND_HERTZ.1);
        *slow += (level - *slow) * follow(NOISE_BAND_HERTZ.0);
        *fast - *slow
    }
}

/// A channel's clock divider. The noise has three rates of its own, and a fourth that follows channel 1.
fn divider(registers: Registers, channel: usize) -> u16 {
    match (channel, registers.noise & 3) {
        (0, 3) => registers.dividers[0],
        (0, rate) => 16 << rate,
        _ => registers.dividers[channel - 1],
    }
}

/// The noise shift register after one shift.
fn shifted(register: u16, white: bool) -> u16 {
    let feedback = if white {
        register ^ (register >> 1)
    } else {
        register
    };
    (register >> 1) | ((feedback & 1) << 14)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_second(divider: u16, attenuation: u8) -> Vec<f32> {
        let mut chip = Chip::new(44_100);
        let registers = Registers {
            dividers: [divider; 3],
            noise: 0,
            attenuation: [15, attenuation, 15, 15],
        };
        chip.play(registers);
        (0..100).flat_map(|_| chip.play(registers)).collect()
    }

    fn strength(samples: &[f32], hertz: f64) -> f64 {
        let (mut real, mut imaginary) = (0.0, 0.0);
        for (index, &sample) in samples.iter().enumerate() {
            let (sine, cosine) = (TAU * hertz * index as f64 / 44_100.0).sin_cos();
            real += f64::from(sample) * cosine;
            imaginary += f64::from(sample) * sine;
        }
        real.hypot(imaginary)
    }

    #[test]
    fn a_tone_is_a_square_wave_with_no_offset_or_alias() {
        let samples = one_second(40, 0);
        let share = |hertz| strength(&samples, hertz) / strength(&samples, 3125.0);
        assert!((share(3.0 * 3125.0) - 1.0 / 3.0).abs() < 1e-3);
        assert!(share(0.0) < 1e-4);
        assert!(share(44_100.0 - 9.0 * 3125.0) < 1e-4);
    }

    #[test]
    fn attenuation_is_two_decibels_a_step() {
        let ratio = strength(&one_second(125, 5), 1000.0) / strength(&one_second(125, 0), 1000.0);
        assert!((20.0 * ratio.log10() + 10.0).abs() < 0.01);
        assert!(one_second(125, 15).iter().all(|&sample| sample == 0.0));
    }

    #[test]
    fn noise_repeats_at_the_lengths_of_a_fifteen_bit_register() {
        for (white, period) in [(true, 32_767), (false, 15)] {
            let next = |&state: &u16| Some(shifted(state, white));
            let mut states = std::iter::successors(next(&NOISE_SEED), next);
            let repeat = states.position(|state| state == NOISE_SEED);
            assert_eq!(repeat, Some(period - 1));
        }
    }
}
