//! Two methods, or two orders, side by side and step for step.

use crate::beeb::Writer;
use crate::engine::{Status, StepSize, Stepper};
use crate::puzzles::model::Options;
use crate::text::{capitalised, plural, thousands, wrap};
use crate::ui::draw::{COLUMNS, Ink, Rect, Scene, Style, StyledLine};
use crate::ui::keys::Action;
use crate::ui::time::{Speed, Transport};
use crate::ui::traits::{Navigable, ProgramSpec, Run};
use crate::ui::tunes::Tune;
use crate::ui::widgets::chrome;
use anyhow::Result;

const LANE_COLUMNS: usize = COLUMNS / 2;
const STEPS_ROW: usize = 22;

struct Lane {
    name: String,
    run: Box<dyn Run>,
}

/// A lane that has finished waits for the other.
struct Lanes([Lane; 2]);

impl Stepper for Lanes {
    fn forward(&mut self, _: StepSize) -> bool {
        self.run(1) == 1
    }

    fn run(&mut self, limit: u64) -> u64 {
        let before = self.step_number();
        for Lane { run, .. } in &mut self.0 {
            if run.status() == Status::Running {
                run.run(limit);
            }
        }
        self.step_number() - before
    }

    fn back(&mut self, _: StepSize) -> bool {
        let step = self.step_number();
        for Lane { run, .. } in self
            .0
            .iter_mut()
            .filter(|lane| lane.run.step_number() == step)
        {
            run.back(StepSize::Moves);
        }
        step > 0
    }

    fn step_number(&self) -> u64 {
        self.0[0].run.step_number().max(self.0[1].run.step_number())
    }

    fn status(&self) -> Status {
        if self
            .0
            .iter()
            .any(|lane| lane.run.status() == Status::Running)
        {
            Status::Running
        } else {
            Status::Solved
        }
    }
}

pub struct Race {
    /// The first is the article's own. It races each of the others in turn.
    entrants: Vec<Lane>,
    rival: usize,
    backtracks: bool,
    lanes: Lanes,
    pub transport: Transport,
}

impl Lane {
    fn cloned(&self) -> Self {
        Self {
            name: self.name.clone(),
            run: self.run.cloned(),
        }
    }
}

impl Race {
    /// The first rival is whatever the options have chosen, unless that is the article's own.
    pub fn new(spec: &'static ProgramSpec, options: &Options, speed: Speed) -> Result<Self> {
        let mut plain = options.clone();
        let mut own = None;
        if let Some(order) = &spec.order
            && let Some(chosen) = options.text(order.flag)
        {
            plain.remove(order.flag);
            own = order
                .flag
                .method
                .filter(|_| !chosen.eq_ignore_ascii_case(order.names))
                .map(|method| (chosen.to_uppercase(), method));
        }
        let mut entrants = Vec::new();
        for method in spec.methods() {
            entrants.push(Lane {
                name: method.name.into(),
                run: (spec.start)(&plain, method)?,
            });
        }
        let mut rival = spec
            .methods()
            .iter()
            .position(|&method| method == spec.method(options))
            .unwrap_or(0);
        if let Some((name, method)) = own {
            if method == spec.method(options) {
                rival = entrants.len();
            }
            entrants.push(Lane {
                name,
                run: (spec.start)(options, method)?,
            });
        }
        let rival = rival.max(1);
        let lanes = Lanes([entrants[0].cloned(), entrants[rival].cloned()]);
        Ok(Self {
            entrants,
            rival,
            lanes,
            backtracks: spec.backtracks,
            transport: Transport::new(speed, spec.flight_frames),
        })
    }

    fn restart(&mut self) {
        self.transport.halt();
        self.lanes = Lanes([
            self.entrants[0].cloned(),
            self.entrants[self.rival].cloned(),
        ]);
    }

    pub fn act(&mut self, action: Action, out: &mut Writer) {
        match action {
            Action::Step if self.transport.step(&mut self.lanes, StepSize::Moves) => {
                self.announce(out)
            }
            Action::Rewind => _ = self.transport.back(&mut self.lanes, StepSize::Moves, out),
            Action::ToStart => self.restart(),
            Action::NextMethod => {
                self.rival = self.rival % (self.entrants.len() - 1) + 1;
                self.restart();
            }
            action => self.transport.act(action),
        }
    }

    /// Returns whether the screen has changed.
    pub fn tick(&mut self, out: &mut Writer) -> bool {
        let busy = !self.transport.is_idle();
        let running = self
            .lanes
            .0
            .iter()
            .filter(|lane| lane.run.status() == Status::Running);
        let flat_out = running
            .map(|lane| lane.run.steps_a_frame_flat_out())
            .min()
            .unwrap_or(1);
        if self.transport.tick(&mut self.lanes, flat_out) {
            self.announce(out);
        }
        busy
    }

    fn announce(&mut self, out: &mut Writer) {
        let step = self.lanes.step_number();
        let moving = || {
            self.lanes
                .0
                .iter()
                .map(|lane| &lane.run)
                .filter(|run| run.step_number() == step)
        };
        if moving().any(|run| run.status() == Status::Solved) {
            Tune::Fanfare.play(out);
        } else if let Some(run) = moving().next() {
            self.transport.sound(run.tune(), out);
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        for (left, Lane { name, run }) in [0, LANE_COLUMNS].into_iter().zip(&self.lanes.0) {
            let columns = left..left + LANE_COLUMNS - 1;
            let style = if run.status() == Status::Solved {
                Style::Marked
            } else {
                Style::Heading
            };
            scene.text(
                left,
                2,
                &format!("{name:^width$}", width = columns.len()),
                style,
            );
            let flight = self
                .transport
                .flight
                .filter(|_| run.step_number() == self.lanes.step_number());
            run.draw(
                scene,
                Rect::new(8 * left as i32, 28, 8 * columns.len() as i32, 142),
                flight,
            );
            scene.centred_text(
                columns.clone(),
                STEPS_ROW,
                &plural(run.step_number(), "step"),
                Style::Accent,
            );
            // Searches are compared by the clock, and the others by their work.
            let [work, clock] = run.counters();
            let caption = if self.backtracks {
                clock.split(" (").next().unwrap_or_default()
            } else {
                &work
            };
            for (row, line) in (STEPS_ROW + 2..STEPS_ROW + 4).zip(wrap(caption, columns.len() - 3))
            {
                scene.centred_text(columns.clone(), row, &line, Style::Plain);
            }
        }
        scene.dotted_line((155, 28), (155, 206), Ink::White);
        chrome::counters(
            scene,
            &format!(
                "Step {}  Speed {}",
                thousands(self.lanes.step_number()),
                self.transport.present_speed().label()
            ),
        );
        let (message, style) = self.standing();
        chrome::message(scene, &message, style);
    }

    fn standing(&self) -> StyledLine {
        let mut lanes = self.lanes.0.each_ref();
        lanes.sort_by_key(|lane| (lane.run.status() != Status::Solved, lane.run.step_number()));
        let [first, second] = lanes.map(|lane| (lane.run.status(), lane.run.step_number()));
        let name = capitalised(&lanes[0].name);
        let verdict = match (first, second) {
            ((Status::Solved, steps), (Status::Solved, others)) if steps == others => {
                format!("A dead heat, at {}.", plural(steps, "step"))
            }
            ((Status::Solved, steps), (Status::Solved, others))
                if others >= 10 * steps && steps > 0 =>
            {
                format!("{name} wins, {} times over.", thousands(others / steps))
            }
            ((Status::Solved, steps), (Status::Solved, others)) => {
                format!("{name} wins by {}.", plural(others - steps, "step"))
            }
            ((Status::Solved, _), (Status::Running, _)) => {
                format!("{name} is home. N runs the rest.")
            }
            ((Status::Solved, _), _) => format!("{name} wins: the other fails."),
            ((Status::Failed, _), (Status::Failed, _)) => "Neither finds a solution.".into(),
            _ if self.entrants.len() > 2 => {
                return ("Step for step. M changes the rival.".into(), Style::Accent);
            }
            _ => {
                return (
                    format!(
                        "{} against {}.",
                        capitalised(&self.lanes.0[0].name),
                        self.lanes.0[1].name
                    ),
                    Style::Accent,
                );
            }
        };
        (verdict, Style::Marked)
    }
}
