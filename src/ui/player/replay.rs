//! Watching a solution from the start, without the search that found it.

use crate::beeb::Writer;
use crate::engine::{StepSize, Stepper};
use crate::text::thousands;
use crate::ui::draw::{Scene, Style};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::time::{Speed, Transport};
use crate::ui::traits::{GameRecord, ProgramSpec};
use crate::ui::widgets::{chrome, legend};

pub struct Replay {
    spec: &'static ProgramSpec,
    pub record: GameRecord,
    pub transport: Transport,
    /// At its end it becomes a game, where one that the search found gives way to the search.
    pub is_of_a_file: bool,
}

impl Replay {
    pub fn new(spec: &'static ProgramSpec, mut record: GameRecord) -> Self {
        record.seek(0);
        let mut transport = Transport::new(
            Speed::for_watching(record.planned().len()),
            spec.flight_frames,
        );
        transport.start();
        Self {
            spec,
            record,
            transport,
            is_of_a_file: false,
        }
    }

    /// With a step, it is stopped there.
    pub fn of_a_file(spec: &'static ProgramSpec, record: GameRecord, step: Option<u64>) -> Self {
        let mut replay = Self {
            is_of_a_file: true,
            ..Self::new(spec, record)
        };
        if let Some(step) = step {
            replay.record.seek(step);
            replay.transport.halt();
        }
        replay
    }

    pub fn is_over(&self) -> bool {
        self.record.planned().is_empty() && self.transport.flight.is_none()
    }

    pub fn act(&mut self, action: Action, out: &mut Writer) {
        match action {
            Action::Step if self.transport.step(&mut self.record, StepSize::Moves) => {
                self.record.tune().play(out)
            }
            Action::Rewind => _ = self.transport.back(&mut self.record, StepSize::Moves, out),
            Action::ToStart => {
                self.transport.halt();
                self.record.seek(0);
            }
            action => self.transport.act(action),
        }
    }

    /// Returns whether the screen has changed.
    pub fn tick(&mut self, out: &mut Writer) -> bool {
        let busy = !self.transport.is_idle();
        if self.transport.tick(&mut self.record, u64::MAX) {
            self.transport.sound(self.record.tune(), out);
        }
        busy
    }

    pub fn draw(&self, scene: &mut Scene) {
        let columns = self.spec.move_list_columns;
        let keymap = self
            .spec
            .keymap(KeyContext::Replay)
            .labelled(Action::Slower, &self.transport.speed.label());
        let room = legend::panel(scene, columns, &keymap, &self.record.board().tally());
        self.record.draw(
            scene,
            columns,
            if self.is_of_a_file {
                "SAVED"
            } else {
                "SOLUTION"
            },
            room,
            self.record.pose(self.transport.flight),
        );
        let made = self.record.chosen().len();
        let progress = format!(
            "Move {} of {}",
            thousands(made),
            thousands(made + self.record.planned().len())
        );
        chrome::counters(scene, &progress);
        chrome::message(
            scene,
            if self.is_of_a_file {
                "The saved moves, from the start."
            } else {
                "The solution, from the start."
            },
            Style::Accent,
        );
    }
}
