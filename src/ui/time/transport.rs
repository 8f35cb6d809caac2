//! Runs a stepper in time: single steps, a steady speed or flat out.

use crate::beeb::{FRAMES_A_SECOND, Writer};
use crate::engine::{Status, StepSize, Stepper};
use crate::text::abridged;
use crate::ui::draw::Flight;
use crate::ui::keys::Action;
use crate::ui::tunes::Tune;
use std::fmt;
use std::str::FromStr;

const FASTEST: u64 = 1_000_000_000;
const SPEEDS: [u64; 11] = [1, 2, 4, 8, 16, 50, 200, 1_000, 10_000, 100_000, 1_000_000];
/// Notes that came closer together than this would merge into a buzz.
const FRAMES_A_NOTE: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Speed {
    StepsASecond(u64),
    Max,
}

impl Speed {
    /// A speed that is slow enough to follow, unless so many moves would then take more than about ten seconds.
    pub fn for_watching(moves: usize) -> Self {
        Self::StepsASecond((moves as u64 / 10).max(3))
    }

    fn faster(self) -> Self {
        let mut speeds = SPEEDS.into_iter().map(Self::StepsASecond);
        speeds.find(|&speed| speed > self).unwrap_or(Self::Max)
    }

    fn slower(self) -> Self {
        let mut speeds = SPEEDS.into_iter().map(Self::StepsASecond);
        speeds.rfind(|&speed| speed < self).unwrap_or(self)
    }

    pub fn label(self) -> String {
        match self {
            Self::StepsASecond(steps) => format!("{}/s", abridged(steps)),
            Self::Max => "flat out".into(),
        }
    }
}

/// A speed as `--speed` takes it.
impl fmt::Display for Speed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::StepsASecond(steps) => steps.fmt(out),
            Self::Max => out.write_str("max"),
        }
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(steps @ 1..=FASTEST) => Ok(Self::StepsASecond(steps)),
            _ if text.eq_ignore_ascii_case("max") => Ok(Self::Max),
            _ => Err(
                "a speed is 1988, max, or a whole number of steps a second from 1 to 1,000,000,000",
            ),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Stopped,
    /// Running at the chosen speed.
    Running,
    /// Running flat out until the next stop, whatever the chosen speed.
    Sprinting,
}

/// The play, pause and speed controls of a run, named after those of a tape recorder.
pub struct Transport {
    pub speed: Speed,
    /// The piece that the last step moved, while it is in the air.
    pub flight: Option<Flight>,
    flight_frames: u32,
    motion: Motion,
    /// The part of a step that earlier frames left over, in fiftieths.
    credit: u64,
    frames_since_note: u32,
}

impl Transport {
    pub fn new(speed: Speed, flight_frames: u32) -> Self {
        Self {
            speed,
            flight: None,
            flight_frames,
            motion: Motion::Stopped,
            credit: 0,
            frames_since_note: FRAMES_A_NOTE,
        }
    }

    pub fn is_running(&self) -> bool {
        self.motion != Motion::Stopped
    }

    pub fn is_idle(&self) -> bool {
        !self.is_running() && self.flight.is_none()
    }

    pub fn present_speed(&self) -> Speed {
        match self.motion {
            Motion::Sprinting => Speed::Max,
            _ => self.speed,
        }
    }

    fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        if self.is_running() {
            self.start();
        }
    }

    /// Obeys a command that only starts, stops or paces it. Any other is ignored.
    pub fn act(&mut self, action: Action) {
        match action {
            Action::Pause if self.is_running() => _ = self.stop(),
            Action::Continue | Action::Pause => self.start(),
            Action::Sprint => self.motion = Motion::Sprinting,
            Action::Faster => self.set_speed(self.present_speed().faster()),
            Action::Slower => self.set_speed(self.present_speed().slower()),
            _ => {}
        }
    }

    /// Stops, and lands any piece that is in the air at once.
    pub fn halt(&mut self) {
        self.stop();
        self.flight = None;
    }

    pub fn start(&mut self) {
        self.motion = Motion::Running;
    }

    /// Stops, but lets a piece that is in the air land. Returns whether it was running.
    pub fn stop(&mut self) -> bool {
        self.credit = 0;
        std::mem::replace(&mut self.motion, Motion::Stopped) != Motion::Stopped
    }

    pub fn step(&mut self, stepper: &mut (impl Stepper + ?Sized), step_size: StepSize) -> bool {
        self.stop();
        let stepped = stepper.forward(step_size);
        self.launch_piece(if stepped { u32::MAX } else { 0 });
        stepped
    }

    pub fn back(
        &mut self,
        stepper: &mut (impl Stepper + ?Sized),
        step_size: StepSize,
        out: &mut Writer,
    ) -> bool {
        self.halt();
        let has_gone = stepper.back(step_size);
        if has_gone {
            Tune::Rewind.play(out);
        }
        has_gone
    }

    /// Puts the piece that has just moved into the air, for no longer than there is before the next step.
    fn launch_piece(&mut self, most_frames: u32) {
        let frames = self.flight_frames.min(most_frames);
        self.flight = Flight { frame: 0, frames }.next();
    }

    /// Moves on by a frame. Returns whether that took any step.
    pub fn tick(&mut self, stepper: &mut (impl Stepper + ?Sized), flat_out: u64) -> bool {
        self.frames_since_note = self.frames_since_note.saturating_add(1);
        self.flight = self.flight.and_then(Flight::next);
        if !self.is_running() {
            return false;
        }
        let (due, frames_a_step) = match self.present_speed() {
            Speed::Max => (flat_out, 0),
            Speed::StepsASecond(steps) => {
                let credit = self.credit + steps;
                self.credit = credit % FRAMES_A_SECOND;
                let due = flat_out.min(credit / FRAMES_A_SECOND);
                (due, (FRAMES_A_SECOND / steps) as u32)
            }
        };
        if due == 0 {
            return false;
        }
        let stepped = stepper.run(due) > 0;
        self.launch_piece(frames_a_step);
        if stepper.status() != Status::Running {
            self.stop();
        }
        stepped
    }

    /// Plays a step's note, unless a run is going too fast for it.
    pub fn sound(&mut self, tune: Tune, out: &mut Writer) {
        if !self.is_running() || self.frames_since_note >= FRAMES_A_NOTE {
            self.frames_since_note = 0;
            tune.play(out);
        }
    }
}
