//! The time of day that teletext shows. It is counted in frames from power-on.

use crate::beeb::FRAMES_A_SECOND;
use jiff::SignedDuration;
use jiff::civil::{DateTime, datetime};

/// The evening of the day on which the article was broadcast, for pictures that must always be the same.
pub const BROADCAST_TIME: DateTime = datetime(1989, 7, 14, 19, 30, 0, 0);

pub struct TeletextClock {
    start: DateTime,
    pub frames: u64,
}

impl TeletextClock {
    pub fn new(start: DateTime) -> Self {
        Self { start, frames: 0 }
    }

    pub fn now(&self) -> DateTime {
        let elapsed = SignedDuration::from_secs((self.frames / FRAMES_A_SECOND) as i64);
        self.start.saturating_add(elapsed)
    }
}
