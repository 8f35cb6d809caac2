//! The live machine, with enough of its past to run it again: a snapshot from some way back, and a log of
//! all that has come from outside since.

use super::debuggee::{Debuggee, Halt};
use crate::beeb::sound::chip::Registers;
use crate::input::Input;
use crate::os::files::Log;
use crate::os::{Cost, Meter, Pace};
use std::rc::Rc;

/// A recording is made in spans, and keeps the last two. A span ends at any one of these three limits.
const STEPS_A_SPAN: u64 = 10_000_000;
const LOGGED_BYTES_A_SPAN: usize = 10 << 20;
const EFFORT_A_SPAN: u64 = 3000 * FLAT_OUT_EFFORT;
/// A tick flat out takes about as long to run again as this many ticks at the 1988 pace.
pub const FLAT_OUT_EFFORT: u64 = 400;
const SNAPSHOT_COST: Cost = Cost::new(0, 20_000);

/// Something that the machine could not have worked out for itself, and so must be logged.
#[derive(Clone)]
pub enum ExternalEvent {
    Input(Input),
    Typed(Rc<[u8]>),
    Pace(Pace),
    AllKeysUp,
}

/// The machine at one instant. Every copy reads the same log, so all of them go on in the same way.
#[derive(Clone)]
pub struct Snapshot<D> {
    pub debuggee: D,
    /// The work of all its ticks so far, counted in busy ticks at the 1988 pace.
    pub effort: u64,
    /// Each event is logged with the tick that it came after.
    events: Log<(u64, ExternalEvent)>,
}

impl<D: Debuggee> Snapshot<D> {
    /// Applies the events that came since the last tick, and starts the next.
    pub fn tick(&mut self) -> Registers {
        let os = self.debuggee.os_mut();
        while let Some((tick, event)) = self.events.peek()
            && tick <= os.ticks()
        {
            self.events.pass(match &event {
                ExternalEvent::Typed(codes) => codes.len(),
                _ => 0,
            });
            match event {
                ExternalEvent::Input(input) => os.keyboard.handle_input(input, os.ticks()),
                ExternalEvent::Typed(codes) => os.keyboard.feed(&codes),
                ExternalEvent::AllKeysUp => os.keyboard.held = Default::default(),
                ExternalEvent::Pace(pace) => os.meter = Meter::new(pace),
            }
        }
        self.effort += match os.meter.pace() {
            _ if os.meter.has_time() => 0,
            Pace::FlatOut => FLAT_OUT_EFFORT,
            Pace::Original => 1,
        };
        os.tick()
    }

    /// Whether it has applied every event that has been logged.
    pub fn is_up_to_date(&self) -> bool {
        self.events.peek().is_none()
    }

    /// Cuts this copy off from the host's files, so that it can run ahead without changing them.
    pub fn isolate(&mut self) {
        self.debuggee.os_mut().drive.folder.isolate();
    }

    fn logged_bytes(&self) -> usize {
        self.events.bytes + self.debuggee.os().drive.folder.log.bytes
    }

    fn is_a_span_after(&self, earlier: &Self) -> bool {
        self.debuggee.steps() - earlier.debuggee.steps() >= STEPS_A_SPAN
            || self.effort - earlier.effort >= EFFORT_A_SPAN
            || self.logged_bytes() - earlier.logged_bytes() >= LOGGED_BYTES_A_SPAN
    }
}

/// One run of the program, or of a line typed at the prompt.
pub struct Recording<D> {
    /// The earliest instant that can still be gone back to.
    pub first: Snapshot<D>,
    /// The start of the second span, which replaces `first` when a third begins.
    second: Option<Snapshot<D>>,
    /// The debuggee's count of steps at the true start of the run, which may be before `first`.
    pub steps_before: u64,
    /// How far the live machine has got in this run.
    pub steps: u64,
    pub effort: u64,
}

pub struct History<D> {
    /// The live machine.
    pub now: Snapshot<D>,
    current: Option<Recording<D>>,
    /// The last finished run of the program. A LIST or a PRINT typed after it does not replace it.
    last: Option<Recording<D>>,
}

impl<D: Debuggee> History<D> {
    pub fn new(debuggee: D) -> Self {
        Self {
            now: Snapshot {
                debuggee,
                effort: 0,
                events: Log::default(),
            },
            current: None,
            last: None,
        }
    }

    /// Lends out the live machine for a change that is not logged, and so drops the recording in progress.
    pub fn change_unlogged(&mut self) -> &mut D {
        self.current = None;
        &mut self.now.debuggee
    }

    /// Logs an event, which takes effect at the next tick.
    pub fn add(&mut self, event: ExternalEvent) {
        let tick = self.now.debuggee.os().ticks();
        self.now.events.push((tick, event));
    }

    /// Runs the live machine for a hundredth of a second, and returns its sound.
    pub fn tick(&mut self) -> Registers {
        let sound = self.now.tick();
        loop {
            let halt = self.now.debuggee.run(u64::MAX);
            self.note(halt);
            if halt == Halt::Waiting {
                self.forget_the_oldest();
                return sound;
            }
        }
    }

    /// Makes sure that whatever is running is being recorded.
    pub fn record(&mut self) {
        if self.current.is_none() && self.now.debuggee.is_running() {
            self.now.debuggee.run(0);
            self.note(Halt::Beginning);
        }
    }

    /// Makes a copy the live machine, if it has gone further. `halt` is why the copy stopped.
    pub fn adopt_if_later(&mut self, copy: Snapshot<D>, halt: Halt) {
        let progress = |debuggee: &D| (debuggee.os().ticks(), debuggee.steps());
        if progress(&copy.debuggee) > progress(&self.now.debuggee) {
            self.now = copy;
            *self.now.debuggee.call_tree_mut() = None;
            self.note(halt);
        }
    }

    /// Starts, extends or ends the recording, according to why the live machine has stopped.
    fn note(&mut self, halt: Halt) {
        let (steps, effort) = (self.now.debuggee.steps(), self.now.effort);
        if let Some(current) = &mut self.current {
            (current.steps, current.effort) = (steps, effort);
        }
        match halt {
            Halt::Ended if self.now.debuggee.has_entered_program() && self.current.is_some() => {
                self.last = self.current.take()
            }
            Halt::Ended => self.current = None,
            Halt::Beginning => {
                // The snapshot is charged for, or a program that keeps starting itself would hold up the frame.
                self.now.debuggee.os_mut().meter.spend(SNAPSHOT_COST);
                self.current = Some(Recording {
                    first: self.now.clone(),
                    second: None,
                    steps_before: steps,
                    steps,
                    effort,
                });
            }
            Halt::Waiting | Halt::Limit => {}
        }
    }

    /// Drops the snapshots and the log entries that are more than two spans old.
    fn forget_the_oldest(&mut self) {
        let now = &self.now;
        if let Some(current) = &mut self.current
            && now.is_a_span_after(current.second.as_ref().unwrap_or(&current.first))
            && let Some(second) = current.second.replace(now.clone())
        {
            current.first = second;
        }
        self.last.take_if(|last| {
            now.logged_bytes() - last.first.logged_bytes() > 3 * LOGGED_BYTES_A_SPAN
        });
        let oldest = self.last.as_ref().or(self.current.as_ref());
        let oldest = oldest.map_or(now, |recording| &recording.first);
        oldest.events.forget_earlier();
        oldest.debuggee.os().drive.folder.log.forget_earlier();
    }

    /// The run that is going on; or else the last run, unless the program has changed since.
    pub fn recording(&self) -> Option<&Recording<D>> {
        let is_unchanged =
            |last: &&Recording<D>| last.first.debuggee.program() == self.now.debuggee.program();
        let last = self.last.as_ref().filter(is_unchanged);
        self.current.as_ref().or(last)
    }
}
