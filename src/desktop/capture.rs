//! Runs a key script with no window or loudspeaker, and records what happens.

use super::console::Console;
use super::files::output::Output;
use super::gif::Animation;
use super::interrupt;
use super::warning::warn;
use crate::beeb::sound::chip::{Chip, Registers};
use crate::input::{Script, ScriptStep};
use crate::machine::frame::{Appearance, Machine};
use crate::machine::render::enlarged;
use crate::text::thousands;
use anyhow::{Result, ensure};
use hound::{SampleFormat, WavSpec, WavWriter};
use std::fs::File;
use std::io::BufWriter;

const SAMPLE_RATE: u32 = 44_100;
/// This is about eleven hours. A WAV file cannot be longer than 4 GB.
const MAX_WAV_FRAMES: u64 = 2_000_000;

pub struct Outputs {
    pub png: Option<Output>,
    pub text: Option<Output>,
    pub gif: Option<Output>,
    pub wav: Option<Output>,
    pub vdu: Option<Output>,
}

#[derive(PartialEq)]
pub enum Ending {
    Finished,
    /// The program was still busy when an `<Idle>` reached the limit on frames.
    NeverIdle,
}

pub fn run(
    mut console: Console,
    mut script: Script,
    max_frames: u64,
    scale: usize,
    outputs: Outputs,
) -> Result<Ending> {
    if outputs.wav.is_some() {
        check_wav_length(script.minimum_frames())?;
    }
    let mut recorder = Recorder::new(&outputs, scale)?;
    let ending = follow(&mut console, &mut script, max_frames, &mut recorder);
    let ending = ending.and_then(|ending| recorder.finish(&console.machine).map(|()| ending));
    // What a script typed can be typed again, so unsaved work is kept only if it quits or is interrupted.
    let keeps_drafts = console.has_quit() || interrupt::check().is_err();
    console.switch_off(keeps_drafts).into_iter().for_each(warn);
    let ending = ending?;
    interrupt::check()?;
    let Outputs {
        png,
        text,
        gif,
        wav,
        vdu,
    } = outputs;
    Output::commit_all([png, text, gif, wav, vdu].into_iter().flatten())?;
    Ok(ending)
}

fn follow(
    console: &mut Console,
    script: &mut Script,
    max_frames: u64,
    recorder: &mut Recorder,
) -> Result<Ending> {
    while !console.has_quit() {
        interrupt::check()?;
        match console.machine.follow(script) {
            Some(ScriptStep::Busy(frames)) if frames >= max_frames => return Ok(Ending::NeverIdle),
            // Even a script with nothing to wait for has one frame.
            None if recorder.frames > 0 => break,
            _ => {}
        }
        let sound = console.frame();
        console.finish_printing();
        recorder.record(&console.machine, sound)?;
    }
    Ok(Ending::Finished)
}

fn check_wav_length(frames: u64) -> Result<()> {
    ensure!(
        frames <= MAX_WAV_FRAMES,
        "the limit for --wav is {} frames",
        thousands(MAX_WAV_FRAMES)
    );
    Ok(())
}

struct Recorder<'a> {
    outputs: &'a Outputs,
    scale: usize,
    frames: u64,
    animation: Option<(Animation, Appearance)>,
    sound: Option<(WavWriter<BufWriter<File>>, Chip)>,
}

impl<'a> Recorder<'a> {
    fn new(outputs: &'a Outputs, scale: usize) -> Result<Self> {
        let spec = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut sound = None;
        if let Some(wav) = &outputs.wav {
            let file = BufWriter::new(wav.file().try_clone()?);
            let writer = wav.in_context(WavWriter::new(file, spec))?;
            sound = Some((writer, Chip::new(SAMPLE_RATE)));
        }
        Ok(Self {
            outputs,
            scale,
            frames: 0,
            animation: None,
            sound,
        })
    }

    fn record(&mut self, machine: &Machine, ticks: [Registers; 2]) -> Result<()> {
        self.frames += 1;
        if let Some(vdu) = &self.outputs.vdu {
            vdu.write(machine.vdu_bytes())?;
        }
        if let (Some(wav), Some((writer, chip))) = (&self.outputs.wav, &mut self.sound) {
            check_wav_length(self.frames)?;
            for sample in ticks.into_iter().flat_map(|registers| chip.play(registers)) {
                wav.in_context(writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
            }
        }
        if let Some(gif) = &self.outputs.gif {
            gif.in_context(self.animate(gif, machine))?;
        }
        Ok(())
    }

    fn animate(&mut self, gif: &Output, machine: &Machine) -> Result<()> {
        let bitmap = || enlarged(&machine.picture(), self.scale, machine.crt);
        let mut animation = match self.animation.take() {
            Some((animation, shown)) if shown == machine.appearance() => animation,
            Some((animation, _)) => animation.show(bitmap(), self.scale)?,
            None => {
                let first = bitmap();
                Animation::new(gif.file().try_clone()?, first.size())?.show(first, self.scale)?
            }
        };
        animation.hold()?;
        self.animation = Some((animation, machine.appearance()));
        Ok(())
    }

    fn finish(self, machine: &Machine) -> Result<()> {
        if let Some(png) = &self.outputs.png {
            png.write(&enlarged(&machine.picture(), self.scale, machine.crt).to_png()?)?;
        }
        if let Some(text) = &self.outputs.text {
            text.write(machine.text().as_bytes())?;
        }
        if let (Some(gif), Some((animation, _))) = (&self.outputs.gif, self.animation) {
            gif.in_context(animation.finish())?;
        }
        if let (Some(wav), Some((writer, _))) = (&self.outputs.wav, self.sound) {
            wav.in_context(writer.finalize())?;
        }
        Ok(())
    }
}
