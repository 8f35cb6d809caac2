//! The live machine, with enough of its past to live through it again: a copy from some way back,
//! and a log of all that has come from outside since.

use super::interpreter::{Halt, Interpreter};
use crate::beeb::sound::chip::Registers;
use crate::input::Input;
use crate::os::files::Log;
use crate::os::{Cost, Meter, Pace};
use std::rc::Rc;

/// A new copy is taken after any of these, and the last but one is dropped.
const STEPS_A_SPAN: u64 = 10_000_000;
const LOGGED_BYTES_A_SPAN: usize = 10 << 20;
const EFFORT_A_SPAN: u64 = 3000 * FLAT_OUT_EFFORT;
/// A tick flat out takes about as long to repeat as this many at the 1988 pace.
pub const FLAT_OUT_EFFORT: u64 = 400;

const COPYING: Cost = Cost::new(0, 20_000);

#[derive(Clone)]
pub enum ExternalEvent {
    Input(Input),
    Typed(Rc<[u8]>),
    Pace(Pace),
    AllKeysUp,
}

/// The machine at one moment. Copies that go on from it do just what it did.
#[derive(Clone)]
pub struct Snapshot {
    pub interpreter: Interpreter,
    /// How much work all its ticks have been.
    pub effort: u64,
    /// Each with the tick that it came after.
    events: Log<(u64, ExternalEvent)>,
}

impl Snapshot {
    /// Takes what happened since the last tick, and starts the next.
    pub fn tick(&mut self) -> Registers {
        let os = &mut self.interpreter.os;
        while let Some((_, event)) = self.events.peek().filter(|&(tick, _)| tick <= os.ticks()) {
            self.events
                .pass(if let ExternalEvent::Typed(codes) = &event {
                    codes.len()
                } else {
                    0
                });
            match event {
                ExternalEvent::Input(input) => os.keyboard.take(input, os.ticks()),
                ExternalEvent::Typed(codes) => os.keyboard.feed(&codes),
                ExternalEvent::AllKeysUp => os.keyboard.held = Default::default(),
                ExternalEvent::Pace(pace) => os.meter = Meter::new(pace),
            }
        }
        if !os.meter.has_time() {
            self.effort += if os.meter.pace() == Pace::FlatOut {
                FLAT_OUT_EFFORT
            } else {
                1
            };
        }
        os.tick()
    }

    /// Whether nothing more is known to happen to it.
    pub fn is_up_to_date(&self) -> bool {
        self.events.peek().is_none()
    }

    fn logged_bytes(&self) -> usize {
        self.events.bytes + self.interpreter.os.drive.folder.log.bytes
    }

    fn is_a_span_after(&self, earlier: &Self) -> bool {
        self.interpreter.steps() - earlier.interpreter.steps() >= STEPS_A_SPAN
            || self.effort - earlier.effort >= EFFORT_A_SPAN
            || self.logged_bytes() - earlier.logged_bytes() >= LOGGED_BYTES_A_SPAN
    }
}

/// One program's run, or one typed line's.
pub struct Recording {
    /// As far back as can be gone.
    pub first: Snapshot,
    second: Option<Snapshot>,
    /// How many statements had been begun at its true start.
    pub steps_before: u64,
    /// Where the live machine has got to in it.
    pub steps: u64,
    pub effort: u64,
}

pub struct History {
    pub now: Snapshot,
    current: Option<Recording>,
    /// The last run of the program, which a LIST or a PRINT after it does not replace.
    last: Option<Recording>,
}

impl History {
    pub fn new(interpreter: Interpreter) -> Self {
        Self {
            now: Snapshot {
                interpreter,
                effort: 0,
                events: Log::default(),
            },
            current: None,
            last: None,
        }
    }

    /// For when the machine is changed in a way that is not logged.
    pub fn forget_current(&mut self) {
        self.current = None;
    }

    /// It takes effect at the next tick.
    pub fn add(&mut self, event: ExternalEvent) {
        self.now
            .events
            .push((self.now.interpreter.os.ticks(), event));
    }

    pub fn tick(&mut self) -> Registers {
        let sound = self.now.tick();
        while self.run() != Halt::Waiting {}
        self.shorten();
        sound
    }

    /// Makes sure that whatever is running is being recorded.
    pub fn record(&mut self) {
        if self.current.is_none() && self.now.interpreter.is_running() {
            self.now.interpreter.run(0);
            self.note(Halt::Beginning);
        }
    }

    fn run(&mut self) -> Halt {
        let halt = self.now.interpreter.run(u64::MAX);
        self.note(halt);
        halt
    }

    /// Takes a copy that has gone further as the live machine.
    pub fn adopt(&mut self, moment: Snapshot, halt: Halt) {
        self.now = moment;
        self.now.interpreter.stop_watching();
        self.note(halt);
    }

    fn note(&mut self, halt: Halt) {
        let (steps, effort) = (self.now.interpreter.steps(), self.now.effort);
        if let Some(current) = &mut self.current {
            (current.steps, current.effort) = (steps, effort);
        }
        match halt {
            Halt::Ended if self.now.interpreter.has_entered_program() && self.current.is_some() => {
                self.last = self.current.take()
            }
            Halt::Ended => self.current = None,
            Halt::Beginning => {
                // A program that starts itself again and again must not be quick about it.
                self.now.interpreter.os.meter.spend(COPYING);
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

    fn shorten(&mut self) {
        if let Some(current) = &mut self.current
            && self
                .now
                .is_a_span_after(current.second.as_ref().unwrap_or(&current.first))
            && let Some(second) = current.second.replace(self.now.clone())
        {
            current.first = second;
        }
        self.last.take_if(|last| {
            self.now.logged_bytes() - last.first.logged_bytes() > 3 * LOGGED_BYTES_A_SPAN
        });
        let oldest = self
            .last
            .as_ref()
            .or(self.current.as_ref())
            .map_or(&self.now, |recording| &recording.first);
        oldest.events.forget_earlier();
        oldest.interpreter.os.drive.folder.log.forget_earlier();
    }

    /// What is running; or the last run, unless the program has changed since.
    pub fn recording(&self) -> Option<&Recording> {
        let is_unchanged =
            |last: &&Recording| last.first.interpreter.program() == self.now.interpreter.program();
        self.current
            .as_ref()
            .or(self.last.as_ref().filter(is_unchanged))
    }
}
