//! The viewer's attempts at one puzzle, with what each costs, drawn as bars on a log scale.

use super::attempt::Attempt;
use crate::engine::Status;
use crate::puzzles::model::Options;
use crate::text::{abridged, clock, thousands};
use crate::ui::draw::{COLUMNS, HALF_TONE, Ink, Point, Rect, Scene, Style, sprites};
use crate::ui::time::Seek;
use crate::ui::traits::Run;
use std::cmp::Reverse;

/// The column and the row of the first rung.
pub const COLUMN: usize = 14;
pub const FIRST_ROW: usize = 13;
pub const MOST_RUNGS: usize = 6;
/// A trial is given up after this many frames, which for a search with no ideas is 200 million steps.
const MOST_FRAMES: u32 = 100;
/// The room after the longest bar, for its clock.
const CLOCK_WIDTH: i32 = 44;

/// What a search has come to so far.
#[derive(Clone, Copy)]
pub struct Cost {
    pub status: Status,
    pub made: u64,
    pub seconds_in_1988: Option<u64>,
    pub has_met_a_limit: bool,
}

impl Cost {
    fn of(run: &dyn Run) -> Self {
        Self {
            status: run.status(),
            // Each step made a move or erased one, and those that stand are the difference.
            made: (run.step_number() + run.depth() as u64 - 1) / 2,
            seconds_in_1988: run.seconds_in_1988(),
            has_met_a_limit: run.warning().is_some(),
        }
    }
}

pub struct Rung {
    pub attempt: Attempt,
    pub cost: Cost,
    /// The search, which is run only to count its moves, and how many frames it has had.
    trial: Option<(Box<dyn Run>, u32)>,
}

impl Rung {
    pub fn is_counting(&self) -> bool {
        self.trial.is_some()
    }

    fn count(&mut self) {
        if let Some((run, frames)) = &mut self.trial {
            *frames += 1;
            let is_over = Seek::Until(u64::MAX).advance(&mut **run) || *frames == MOST_FRAMES;
            self.cost = Cost::of(&**run);
            self.trial.take_if(|_| is_over);
        }
    }

    fn is_finished(&self) -> bool {
        self.cost.status != Status::Running
    }

    /// The count, in full if there is room. It has a `+` unless the search has finished.
    fn figure(&self, room: usize) -> String {
        let more = if self.is_finished() { "" } else { "+" };
        let full = thousands(self.cost.made) + more;
        if full.len() <= room {
            full
        } else {
            abridged(self.cost.made) + more
        }
    }
}

/// The first rung is the article's own search. The rest are in the order in which they were tried.
#[derive(Default)]
pub struct Ladder(Vec<Rung>);

impl Ladder {
    /// Starts to count an attempt, unless it is here already. The oldest makes room, unless it is the best.
    pub fn add(&mut self, attempt: &Attempt, puzzle: &Options) {
        let (spec, options) = (attempt.spec, attempt.options(puzzle));
        if self.rung(attempt).is_none()
            && let Ok(run) = (spec.start)(&options, spec.method(&options))
        {
            if self.0.len() == MOST_RUNGS {
                let is_best = self
                    .best()
                    .is_some_and(|best| best.attempt == self.0[1].attempt);
                self.0.remove(1 + usize::from(is_best));
            }
            self.0.push(Rung {
                attempt: attempt.clone(),
                cost: Cost::of(&*run),
                trial: Some((run, 0)),
            });
        }
    }

    /// Takes an attempt off if it is still being counted, unless it is the article's.
    pub fn abandon(&mut self, attempt: &Attempt) {
        let is_abandoned = |rung: &Rung| rung.attempt == *attempt && rung.is_counting();
        if let Some(index @ 1..) = self.0.iter().position(is_abandoned) {
            self.0.remove(index);
        }
    }

    pub fn rung(&self, attempt: &Attempt) -> Option<&Rung> {
        self.0.iter().find(|rung| rung.attempt == *attempt)
    }

    fn best(&self) -> Option<&Rung> {
        let finished = self.0.iter().filter(|rung| rung.is_finished());
        finished.min_by_key(|rung| rung.cost.made)
    }

    /// The attempts that are the viewer's own, oldest first.
    pub fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.0.iter().skip(1).map(|rung| &rung.attempt)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_counting(&self) -> bool {
        self.0.iter().any(Rung::is_counting)
    }

    /// Does a frame's counting, for the present attempt before any other.
    pub fn count(&mut self, present: &Attempt) {
        let waiting = self.0.iter_mut().filter(|rung| rung.is_counting());
        if let Some(rung) = waiting.min_by_key(|rung| rung.attempt != *present) {
            rung.count();
        }
    }

    /// The rungs from the costliest down, each with its place.
    fn placed(&self) -> impl Iterator<Item = (&Rung, usize, Rect)> {
        let mut rungs = Vec::from_iter(&self.0);
        // One that has not finished might cost anything.
        rungs.sort_by_key(|rung| rung.is_finished().then_some(Reverse(rung.cost.made)));
        let place = move |row| Rect::of_cells(COLUMN, row, COLUMNS - COLUMN, 2);
        (rungs.into_iter().zip((FIRST_ROW..).step_by(2)))
            .map(move |(rung, row)| (rung, row, place(row)))
    }

    pub fn attempt_at(&self, point: Point) -> Option<Attempt> {
        let (rung, ..) = self.placed().find(|(.., place)| place.contains(point))?;
        Some(rung.attempt.clone())
    }

    pub fn in_words(&self) -> String {
        let line = |(rung, ..): (&Rung, _, _)| {
            format!("{}: {}.\n", rung.attempt.name(), rung.figure(usize::MAX))
        };
        self.placed().map(line).collect()
    }

    pub fn draw(&self, scene: &mut Scene, present: &Attempt) {
        let most = self.0.iter().map(|rung| rung.cost.made).max().unwrap_or(0);
        let decades = most.max(1).ilog10() as i32 + 1;
        let (left, columns) = (8 * COLUMN as i32, COLUMNS - COLUMN);
        let decade = (8 * columns as i32 - CLOCK_WIDTH) / decades;
        for (rung, row, place) in self.placed() {
            let (name, is_present) = (rung.attempt.name(), rung.attempt == *present);
            let style = if is_present {
                Style::Accent
            } else {
                Style::Plain
            };
            let figure = rung.figure(columns - name.len() - 1);
            scene.text(COLUMN, row, &name, style);
            scene.text(COLUMNS - figure.len(), row, &figure, style);
            let length = libm::log10(rung.cost.made.max(1) as f64) * f64::from(decade);
            let bar = Rect::new(left, place.y + 9, length as i32 + 1, 5);
            match is_present {
                true => scene.fill(bar, Ink::Bright),
                false => scene.wash(bar, HALF_TONE),
            }
            let time = match (rung.is_finished(), rung.is_counting()) {
                (true, _) => rung.cost.seconds_in_1988.map(clock),
                (false, true) => Some("trying".into()),
                (false, false) => Some("given up".into()),
            };
            if let Some(time) = time {
                let x = bar.right() + 2 + sprites::tag_size(&time, false).0 / 2;
                sprites::tag(scene, (x, bar.centre().1), time, false, Ink::White, None);
            }
        }
        let y = 8 * (FIRST_ROW + 2 * MOST_RUNGS) as i32;
        scene.line((left, y), (left + decades * decade, y), Ink::White);
        for power in 0..=decades {
            let x = left + power * decade;
            scene.line((x, y), (x, y + 2), Ink::White);
            let label = format!(
                "{}{}",
                10u32.pow(power as u32 % 3),
                ["", "k", "M", "G"][power as usize / 3]
            );
            sprites::tag(scene, (x, y + 7), label, false, Ink::White, None);
        }
    }
}
