//! The "Tractable or not?" chart of each program's steps against its size, worked out while it is shown.

use crate::beeb::colour::{BLUE, YELLOW};
use crate::beeb::vdu::mode::Mode;
use crate::engine::Status;
use crate::input::Input;
use crate::programs::puzzles::registry::PROGRAMS;
use crate::programs::screen::{Drawing, Outcome, Screen};
use crate::puzzles::model::Method;
use crate::text::capitalised;
use crate::ui::draw::{Ink, Point, Rect, Scene, Style, sprites};
use crate::ui::keys::{KeyContext, Keymap};
use crate::ui::moment::Moment;
use crate::ui::program::Io;
use crate::ui::traits::{Growth, ProgramSpec, Run};
use crate::ui::widgets::{chrome, legend};
use jiff::civil::DateTime;

pub const NAME: &str = "growth";
/// The scale has this many powers of ten. A run is given up at its top.
const DECADES: u32 = 7;
const MOST_STEPS: u64 = 10u64.pow(DECADES);
/// A frame here takes this many times the steps of an ordinary flat-out frame.
const EFFORT: u64 = 4;
/// How many plots there are in each row.
const ACROSS: usize = 3;

/// One method's line on a plot.
struct Series {
    method: Method,
    /// The steps at each size so far. The last is `MOST_STEPS` if it was given up.
    steps: Vec<u64>,
}

/// One program's graph.
struct Plot {
    spec: &'static ProgramSpec,
    growth: &'static Growth,
    series: Vec<Series>,
}

pub struct Chart {
    plots: Vec<Plot>,
    /// The run for the first point that is not yet known.
    run: Option<Box<dyn Run>>,
}

impl Chart {
    pub fn new() -> Self {
        let plot = |&spec: &&'static ProgramSpec| {
            let series = spec.methods().into_iter().map(|method| Series {
                method,
                steps: Vec::new(),
            });
            Some(Plot {
                spec,
                growth: spec.growth.as_ref()?,
                series: series.collect(),
            })
        };
        Self {
            plots: PROGRAMS.iter().filter_map(plot).collect(),
            run: None,
        }
    }

    /// The next point to work out: the index of its plot, the index of its series, and its size.
    fn next_point(&self) -> Option<(usize, usize, u64)> {
        for (index, plot) in self.plots.iter().enumerate() {
            for (line, series) in plot.series.iter().enumerate() {
                let size = plot.growth.sizes.start() + series.steps.len() as u64;
                if plot.growth.sizes.contains(&size) && series.steps.last() != Some(&MOST_STEPS) {
                    return Some((index, line, size));
                }
            }
        }
        None
    }
}

impl Screen for Chart {
    fn input(&mut self, input: Input, _: &mut Io) -> Outcome {
        if input.is_press() {
            Outcome::ToMagazine
        } else {
            Outcome::Unchanged
        }
    }

    fn tick(&mut self, _: &mut Io) -> Outcome {
        let Some((index, line, size)) = self.next_point() else {
            return Outcome::Unchanged;
        };
        let plot = &mut self.plots[index];
        let start = || {
            (plot.spec.start)(&(plot.growth.options)(size), plot.series[line].method)
                .expect("a chart's sizes are all allowed")
        };
        let run = self.run.get_or_insert_with(start);
        if run.status() == Status::Running {
            run.run((EFFORT * run.steps_a_frame_flat_out()).min(MOST_STEPS - run.step_number()));
        }
        if run.status() == Status::Running && run.step_number() < MOST_STEPS {
            return Outcome::Unchanged;
        }
        plot.series[line].steps.push(run.step_number());
        self.run = None;
        Outcome::Changed
    }

    fn draw(&mut self, mode: Mode, _: DateTime) -> Drawing {
        let mut scene = Scene::new(mode, [BLUE, YELLOW]);
        chrome::title(&mut scene, "TRACTABLE OR NOT?", "steps by size");
        for (index, plot) in self.plots.iter().enumerate().take(2 * ACROSS) {
            plot.draw(&mut scene, 2 + index % ACROSS * 13, 2 + index / ACROSS * 12);
        }
        let message = if self.is_idle() {
            "A straight climb here is exponential."
        } else {
            "Running each program at each size..."
        };
        chrome::message(&mut scene, message, Style::Accent);
        chrome::counters(&mut scene, "Each rung is ten times as many steps.");
        legend::keys(&mut scene, &Keymap::of(KeyContext::Chart));
        Drawing::Scene(scene)
    }

    fn note(&self, moment: &mut Moment) {
        moment.word(NAME);
    }

    fn is_idle(&self) -> bool {
        self.next_point().is_none()
    }
}

impl Plot {
    fn draw(&self, scene: &mut Scene, column: usize, row: usize) {
        let title = capitalised(self.spec.kind.name);
        scene.text(column, row, &title, Style::Accent);
        let height = 7 * DECADES as i32 + 1;
        let area = Rect::new(8 * column as i32, 8 * row as i32 + 12, 84, height);
        let baseline = area.bottom() - 1;
        for decade in 0..=DECADES {
            let y = baseline - 7 * decade as i32;
            if scene.has_colour() {
                scene.line((area.x, y), (area.right(), y), Ink::Deep)
            } else {
                for x in (area.x..area.right()).step_by(7) {
                    scene.fill(Rect::new(x, y, 1, 1), Ink::White);
                }
            }
            if decade % 3 == 0 {
                let label = ["1", "1k", "1M"][decade as usize / 3];
                sprites::tag(scene, (area.x - 8, y), label, false, Ink::White, None);
            }
        }
        scene.line((area.x, area.y), (area.x, baseline), Ink::White);
        scene.line((area.x, baseline), (area.right(), baseline), Ink::White);
        let sizes = &self.growth.sizes;
        for (x, size) in [(area.x + 3, sizes.start()), (area.right() - 3, sizes.end())] {
            sprites::tag(scene, (x, area.bottom() + 4), size, false, Ink::White, None);
        }
        scene.centred_text(column..column + 11, row + 8, self.growth.unit, Style::Plain);
        for (line, series) in self.series.iter().enumerate() {
            let point = |(index, &steps): (usize, &u64)| {
                // This is 7 pixels for each power of ten, since that adds about ten bits to the cube. Integer
                // arithmetic gives the same picture on every host.
                let height = (steps.max(1) as u128).pow(3).ilog2() as i32 * 7 / 10;
                let across = index as i32 * area.width / (sizes.end() - sizes.start()) as i32;
                (area.x + across, baseline - height)
            };
            let points: Vec<Point> = series.steps.iter().enumerate().map(point).collect();
            if let (Some(&(x, y)), Some(&MOST_STEPS)) = (points.last(), series.steps.last()) {
                // An arrowhead shows that the run was given up, and that the line goes on off the scale.
                for side in [-3, 3] {
                    scene.line((x, y - 3), (x + side, y), Ink::White);
                }
            }
            let key_y = 8 * (row + 9 + line) as i32 + 3;
            let key = [(area.x - 10, key_y), (area.x - 3, key_y)];
            for pair in points.windows(2).chain([&key[..]]) {
                if line == 0 {
                    scene.bold_line(pair[0], pair[1], Ink::Bright)
                } else {
                    scene.line(pair[0], pair[1], Ink::White)
                }
            }
            let is_hidden = line > 0 && series.steps == self.series[0].steps;
            let name = if is_hidden {
                "(the same)"
            } else {
                series.method.name
            };
            scene.text(column, row + 9 + line, name, Style::Plain);
        }
    }
}
