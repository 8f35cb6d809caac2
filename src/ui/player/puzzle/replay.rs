//! Plays a solution's moves from the start, without the search that found it.

use crate::beeb::Writer;
use crate::engine::{StepSize, Stepper};
use crate::input::Input;
use crate::text::thousands;
use crate::ui::draw::{Scene, Style};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::program::Io;
use crate::ui::time::{Navigator, Speed, Transport};
use crate::ui::traits::{Activity, GameRecord, ProgramSpec};
use crate::ui::widgets::{chrome, legend};

/// Where a replay's moves came from, which decides what follows it.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The search found them, and is shown again afterwards.
    Search,
    /// They were loaded, and become a game afterwards.
    File,
}

pub struct Replay {
    spec: &'static ProgramSpec,
    pub origin: Origin,
    pub navigator: Navigator<GameRecord>,
}

impl Replay {
    /// The replay starts running at once, unless it is given a step to wait at.
    pub fn new(
        spec: &'static ProgramSpec,
        mut record: GameRecord,
        origin: Origin,
        step: Option<u64>,
    ) -> Self {
        record.seek(0);
        let speed = Speed::for_watching(record.planned().len());
        let mut navigator =
            Navigator::new(record.into(), Transport::new(speed, spec.flight_frames));
        match step {
            Some(step) => navigator.go_to(step),
            None => navigator.transport.start(),
        }
        Self {
            spec,
            origin,
            navigator,
        }
    }

    pub fn is_over(&self) -> bool {
        self.navigator.run.planned().is_empty() && self.navigator.transport.flight.is_none()
    }
}

impl Activity for Replay {
    fn context(&self) -> KeyContext {
        KeyContext::Replay
    }

    fn press(&mut self, _: Input, action: Option<Action>, io: &mut Io) {
        if let Some(action) = action {
            self.navigator.act(action, StepSize::Moves, &mut io.out);
        }
    }

    fn tick(&mut self, out: &mut Writer) -> bool {
        self.navigator.tick(out)
    }

    fn is_idle(&self) -> bool {
        self.navigator.is_idle()
    }

    fn draw(&mut self, scene: &mut Scene) {
        let (record, transport) = (&self.navigator.run, &self.navigator.transport);
        let (heading, message) = match self.origin {
            Origin::Search => ("SOLUTION", "The solution, from the start."),
            Origin::File => ("SAVED", "The saved moves, from the start."),
        };
        let columns = self.spec.move_list_columns;
        let keymap = self.spec.keymap(KeyContext::Replay);
        let keymap = keymap.labelled(Action::Slower, &transport.speed.label());
        let room = legend::panel(scene, columns, &keymap, &record.board().remaining());
        record.draw(scene, columns, heading, room, record.pose(transport.flight));
        let made = record.chosen().len();
        let all = thousands(made + record.planned().len());
        chrome::counters(scene, &format!("Move {} of {all}", thousands(made)));
        chrome::message(scene, message, Style::Accent);
    }
}
