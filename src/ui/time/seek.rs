//! Going to a step that may be far away. The work is spread over frames, so that a key can stop it.

use super::navigable::Navigable;
use crate::engine::Status;

/// A seek draws nothing on its way, so it can take this many frames' flat-out steps in each frame.
pub const FRAMES_AT_ONCE: u64 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Seek {
    /// Go to this step, passing any solutions on the way.
    To(u64),
    /// Go to this step or to a solution, whichever is first, just as pressing `S` so many times would.
    Until(u64),
}

impl Seek {
    pub fn target(self) -> u64 {
        let (Self::To(target) | Self::Until(target)) = self;
        target
    }

    /// Does one frame's work. Returns whether the run has arrived, or can go no further.
    pub fn advance(self, run: &mut (impl Navigable + ?Sized)) -> bool {
        let target = self.target();
        let reach = target.min(run.step_number() + FRAMES_AT_ONCE * run.flat_out());
        match self {
            Self::To(_) => run.seek(reach),
            Self::Until(_) if run.status() == Status::Running => {
                _ = run.run(reach - run.step_number())
            }
            Self::Until(_) => {}
        }
        let is_held = matches!(self, Self::Until(_)) && run.status() != Status::Running;
        is_held || !run.is_out_of_time() && (reach == target || run.step_number() < reach)
    }

    pub fn progress(self, step: u64) -> String {
        match self {
            Self::Until(u64::MAX) => "Looking for the end. Any key stops.".into(),
            Self::To(target) | Self::Until(target) => format!(
                "{}% of the way. Any key stops.",
                u128::from(step) * 100 / u128::from(target.max(1))
            ),
        }
    }
}
