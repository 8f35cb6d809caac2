//! How much may be done in a hundredth of a second. Nothing here reads a real clock.

const MICROS_A_TICK: i64 = 10_000;
/// Flat out, this leaves an ordinary computer time to show each frame.
const WORK_A_TICK: i64 = 2_500_000;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Pace {
    /// A Master 128's.
    Original,
    FlatOut,
}

#[derive(Clone, Copy, Default, Debug)]
pub struct Cost {
    /// What a Master 128 takes.
    pub micros: u32,
    /// What we take, in about the time of one simple instruction.
    pub work: u32,
}

impl Cost {
    pub const fn new(micros: u32, work: u32) -> Self {
        Self { micros, work }
    }

    /// For what the host may be slow to do, so that a frame has little of it.
    pub const fn whole_tick(micros: u32) -> Self {
        Self::new(micros, WORK_A_TICK as u32)
    }

    pub fn times(self, count: usize) -> Self {
        Self::new(
            self.micros.saturating_mul(count as u32),
            self.work.saturating_mul(count as u32),
        )
    }
}

#[derive(Clone)]
pub struct Meter {
    pace: Pace,
    /// What is left of the tick. The one that does not apply is kept too high to run out.
    micros: i64,
    work: i64,
}

impl Meter {
    pub fn new(pace: Pace) -> Self {
        Self {
            pace,
            micros: 0,
            work: 0,
        }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// A debt is carried on, but time that was not used is lost.
    pub fn refill(&mut self) {
        (self.micros, self.work) = match self.pace {
            Pace::Original => (self.micros.min(0) + MICROS_A_TICK, i64::MAX),
            Pace::FlatOut => (i64::MAX, self.work.min(0) + WORK_A_TICK),
        };
    }

    #[inline]
    pub fn has_time(&self) -> bool {
        self.micros > 0 && self.work > 0
    }

    #[inline]
    pub fn spend(&mut self, cost: Cost) {
        self.micros -= i64::from(cost.micros);
        self.work -= i64::from(cost.work);
    }
}
