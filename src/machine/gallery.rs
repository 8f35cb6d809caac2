//! What `--gallery` adds to the machine: it refuses what a visitor must not do, and clears up after each one.

use crate::beeb::FRAMES_A_SECOND;
use crate::ui::program::{HostReply, HostRequest, Program};

/// After this long with no key or click, the visitor is taken to have gone.
const QUIET_FRAMES: u64 = 90 * FRAMES_A_SECOND;

/// Makes the demo on a machine that no visitor has touched. It is given the frames since power-on, for its clock.
pub type FreshDemo = Box<dyn Fn(u64) -> Box<dyn Program>>;

pub struct Gallery {
    /// The sound and the look that the gallery started with, which each visitor is given.
    pub muted: bool,
    pub crt: bool,
    fresh_demo: FreshDemo,
    /// It is `None` while the demo is running untouched.
    quiet_frames: Option<u64>,
}

impl Gallery {
    pub fn new(fresh_demo: FreshDemo, starts_in_demo: bool, muted: bool, crt: bool) -> Self {
        Self {
            muted,
            crt,
            fresh_demo,
            quiet_frames: (!starts_in_demo).then_some(0),
        }
    }

    pub fn note_visitor(&mut self) {
        self.quiet_frames = Some(0);
    }

    /// Moves on by a frame. When a visitor has gone, it gives the program that is to replace all their work.
    pub fn tick(&mut self, frames: u64) -> Option<Box<dyn Program>> {
        self.quiet_frames = self.quiet_frames.map(|quiet| quiet + 1);
        self.quiet_frames.take_if(|quiet| *quiet > QUIET_FRAMES)?;
        Some((self.fresh_demo)(frames))
    }
}

/// The answer to a request, since none reaches the host.
pub fn refusal(request: &HostRequest) -> HostReply {
    HostReply::Done(
        match request {
            HostRequest::Save { .. } | HostRequest::Screenshot => "The gallery saves no files.",
            HostRequest::Print(_) => "The gallery has no printer.",
            HostRequest::Fullscreen | HostRequest::Quit => "The gallery stays as it is.",
        }
        .into(),
    )
}
