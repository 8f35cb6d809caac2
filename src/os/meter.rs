//! How much may be done in a hundredth of a second. Nothing here reads a real clock.

const MICROS_A_TICK: i64 = 10_000;
/// The work allowed in a tick when running flat out. It leaves an ordinary computer time to show each frame.
pub const WORK_A_TICK: i64 = 2_500_000;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Pace {
    /// The speed of a real Master 128.
    Original,
    FlatOut,
}

#[derive(Clone, Copy, Default, Debug)]
pub struct Cost {
    /// The microseconds that a Master 128 takes.
    pub micros: u32,
    /// The time that the host takes, in units of about one simple op.
    pub work: u32,
}

impl Cost {
    pub const fn new(micros: u32, work: u32) -> Self {
        Self { micros, work }
    }

    /// A cost that uses up a flat-out tick, for things that the host may be slow to do.
    pub const fn whole_tick(micros: u32) -> Self {
        Self::new(micros, WORK_A_TICK as u32)
    }

    pub fn times(self, count: usize) -> Self {
        let scaled = |part: u32| part.saturating_mul(count as u32);
        Self::new(scaled(self.micros), scaled(self.work))
    }
}

#[derive(Clone)]
pub struct Meter {
    pace: Pace,
    /// What is left of this tick's two budgets. The one that the pace does not use is too high to run out.
    micros: i64,
    work: i64,
    /// All the work that has been allowed, at either pace, less any that was lost unused.
    allowed: u64,
    /// The same for microseconds, with a whole tick more for each that ends in waiting.
    micros_allowed: u64,
}

impl Meter {
    pub fn new(pace: Pace) -> Self {
        Self {
            pace,
            micros: 0,
            work: 0,
            allowed: 0,
            micros_allowed: 0,
        }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.micros_allowed = self.micros_spent();
        (self.allowed, self.micros, self.work) = (self.work_done(), 0, 0);
        self.pace = pace;
    }

    /// The host's work so far. It is counted at the 1988 pace too, though it sets no limit there.
    pub fn work_done(&self) -> u64 {
        self.allowed.wrapping_sub(self.work as u64)
    }

    /// How long a Master 128 would have taken so far, at either pace.
    pub fn micros_spent(&self) -> u64 {
        self.micros_allowed.wrapping_sub(self.micros as u64)
    }

    /// Starts a tick's budget. Overspending is carried forward, but unused time is lost.
    pub fn refill(&mut self) {
        let waiting = if self.has_time() {
            MICROS_A_TICK as u64
        } else {
            0
        };
        let (done, spent) = (self.work_done(), self.micros_spent() + waiting);
        (self.micros, self.work) = match self.pace {
            Pace::Original => (self.micros.min(0) + MICROS_A_TICK, i64::MAX),
            Pace::FlatOut => (i64::MAX, self.work.min(0) + WORK_A_TICK),
        };
        self.allowed = done.wrapping_add(self.work as u64);
        self.micros_allowed = spent.wrapping_add(self.micros as u64);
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
