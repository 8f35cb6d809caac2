//! When something last happened, so that going back to it needs no search.

/// The last two steps at which it happened. Two are enough, since the run may now be at the later one.
#[derive(Clone, Copy, Default)]
pub struct Latest {
    /// Each is one more than its step, or 0 for never.
    last: u64,
    earlier: u64,
}

impl Latest {
    pub(super) fn note(&mut self, step: u64) {
        if self.last != step + 1 {
            (self.earlier, self.last) = (self.last, step + 1);
        }
    }

    pub fn last(self) -> Option<u64> {
        self.last.checked_sub(1)
    }

    /// The last time before the present step.
    pub fn before(self, present: u64) -> Option<u64> {
        let step = if self.last <= present {
            self.last
        } else {
            self.earlier
        };
        step.checked_sub(1)
    }
}
