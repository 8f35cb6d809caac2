//! Going to a step that may be far away: a frame's way at a time, so that it can be stopped.

use crate::engine::Status;
use crate::ui::traits::Navigable;

/// A frame of a seek takes as many steps as this many frames flat out. Nothing is drawn between them.
pub const FRAMES_AT_ONCE: u64 = 8;

#[derive(Clone, Copy)]
pub enum Seek {
    /// Through any solutions on the way.
    To(u64),
    /// To a step or a solution, whichever is first. `S` never passes a solution, and so neither does `--step`.
    Until(u64),
}

impl Seek {
    /// Goes one frame's way. Returns whether it has arrived, or can go no further.
    pub fn advance(self, run: &mut (impl Navigable + ?Sized)) -> bool {
        let (Self::To(target) | Self::Until(target)) = self;
        let reach = target.min(run.step_number() + FRAMES_AT_ONCE * run.flat_out());
        match self {
            Self::To(_) => run.seek(reach),
            Self::Until(_) if run.status() == Status::Running => {
                _ = run.run(reach - run.step_number())
            }
            Self::Until(_) => {}
        }
        let is_held = matches!(self, Self::Until(_)) && run.status() != Status::Running;
        is_held || reach == target || run.step_number() < reach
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
