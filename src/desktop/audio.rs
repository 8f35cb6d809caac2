//! Plays the sound chip through rodio. Without a device, the machine carries on in silence.

use super::warning::warn;
use crate::beeb::sound::chip::{Chip, Registers};
use anyhow::Result;
use rodio::cpal::{BufferSize, Error, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, Source};
use std::collections::VecDeque;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// The most ticks (hundredths of a second) that are queued before the oldest are dropped. It covers the time
/// that a device takes to open.
const LONGEST_QUEUE: usize = 50;
/// A note starts only once this many ticks are queued, since the device takes several at a time.
const PREBUFFER_TICKS: usize = 4;
/// A note is held for this many ticks if the machine is late.
const LONGEST_HOLD: u32 = 5;
const PAUSE: Duration = Duration::from_millis(100);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
const BUFFER_FRAMES: u32 = 1024;

type Queue = Arc<Mutex<VecDeque<Registers>>>;

#[derive(Default)]
pub struct Audio {
    queue: Queue,
    started: bool,
}

impl Audio {
    /// Queues a frame's sound. The first sound opens the device, on another thread so that no frame waits.
    pub fn play(&mut self, ticks: [Registers; 2]) {
        if !self.started && ticks.iter().all(Registers::is_silent) {
            return;
        }
        if let Ok(mut queue) = self.queue.lock() {
            queue.extend(ticks);
            let excess = queue.len().saturating_sub(LONGEST_QUEUE);
            queue.drain(..excess);
        }
        if !std::mem::replace(&mut self.started, true) {
            let queue = self.queue.clone();
            thread::spawn(move || keep_playing(&queue));
        }
    }
}

/// The audio thread. Plugging headphones in or out loses the device, so the next sound opens it again.
fn keep_playing(queue: &Queue) {
    #[cfg(target_os = "linux")]
    super::alsa::silence();
    let mut has_warned = false;
    loop {
        if play_until_lost(queue.clone()).is_err() {
            if !std::mem::replace(&mut has_warned, true) {
                warn("no sound (no audio device could be opened); carrying on without it");
            }
            thread::sleep(PAUSE_AFTER_FAILURE);
        }
        thread::sleep(PAUSE);
        while queue
            .lock()
            .is_ok_and(|queue| queue.iter().all(Registers::is_silent))
        {
            thread::sleep(PAUSE);
        }
    }
}

/// Plays the queue until the device is lost. Fails if no device can be opened.
fn play_until_lost(queue: Queue) -> Result<()> {
    let (lost, loss) = mpsc::channel();
    let mut sink = DeviceSinkBuilder::from_default_device()?
        .with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES))
        .with_error_callback(move |error| report_loss(&lost, error))
        .open_sink_or_fallback()?;
    sink.log_on_drop(false);
    let rate = sink.config().sample_rate();
    sink.mixer().add(Speaker {
        queue,
        rate,
        chip: Chip::new(rate.get()),
        samples: Vec::new().into_iter(),
        registers: Registers::SILENT,
        held: 0,
    });
    _ = loss.recv();
    Ok(())
}

/// Signals that the device is lost, unless the error is one from which it recovers.
fn report_loss(lost: &Sender<()>, error: Error) {
    use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
    if !matches!(error.kind(), Xrun | DeviceChanged | RealtimeDenied) {
        _ = lost.send(());
    }
}

struct Speaker {
    queue: Queue,
    rate: SampleRate,
    chip: Chip,
    samples: std::vec::IntoIter<f32>,
    registers: Registers,
    held: u32,
}

impl Speaker {
    /// Takes the next tick. The machine's clock drifts from the device's, so silences stretch or shrink.
    fn next_tick(&self) -> Option<Registers> {
        let mut queue = self.queue.lock().ok()?;
        if self.registers.is_silent() {
            while queue.pop_front_if(|tick| tick.is_silent()).is_some() {}
            if queue.len() < PREBUFFER_TICKS {
                return None;
            }
        }
        queue.pop_front()
    }
}

impl Iterator for Speaker {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples.len() == 0 {
            (self.registers, self.held) = match self.next_tick() {
                Some(registers) => (registers, 0),
                None if self.held < LONGEST_HOLD => (self.registers, self.held + 1),
                None => (Registers::SILENT, self.held),
            };
            self.samples = self.chip.play(self.registers).into_iter();
        }
        self.samples.next()
    }
}

impl Source for Speaker {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
