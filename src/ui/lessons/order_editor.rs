//! The article's challenge: reorder the moves that a search tries (its candidates), and see what it costs.

use crate::beeb::Writer;
use crate::engine::Status;
use crate::input::{Input, Key};
use crate::puzzles::model::{Options, Square};
use crate::text::{capitalised, direction, plural};
use crate::ui::draw::{COLUMNS, Grid, Ink, Rect, Scene, Style, sprites};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::moment::{Details, wrong};
use crate::ui::program::{Description, Io};
use crate::ui::time::Seek;
use crate::ui::traits::{Activity, Order, ProgramSpec, Run};
use crate::ui::tunes::{self, Tune};
use crate::ui::widgets::chrome::{self, WIDE_COLUMNS};
use anyhow::{Context, Result, bail};

/// The trial of an order is given up after this many steps.
const MOST_STEPS: u64 = 200_000_000;
const PICTURE: Rect = Rect::new(8, 20, 152, 152);
const BEST_ROW: usize = 22;

/// The cheapest order that has been tried on a puzzle.
#[derive(Clone)]
pub struct BestOrder {
    order: String,
    steps: u64,
    fact: String,
}

impl BestOrder {
    /// Makes an order the best, if its search has found a solution sooner than any other.
    fn consider(best: &mut Option<Self>, order: String, trial: &dyn Run) {
        let steps = trial.step_number();
        if trial.status() == Status::Solved && best.as_ref().is_none_or(|best| steps < best.steps) {
            let fact = trial.counters().fact_in_full(' ');
            *best = Some(Self { order, steps, fact });
        }
    }
}

pub struct OrderEditor {
    spec: &'static ProgramSpec,
    order: &'static Order,
    options: Options,
    /// The candidates, as indices into `order.names`, in the order in which they are to be tried.
    candidates: Vec<usize>,
    selected: usize,
    /// How many candidates have been put at the front by choosing them one after another.
    chosen: usize,
    /// The search with the present order, which is run only to count its steps.
    trial: Box<dyn Run>,
    is_counting: bool,
    pub best: Option<BestOrder>,
    /// The order that a link says is the best so far, with its search. It is run before it is believed.
    claimed: Option<(String, Box<dyn Run>)>,
}

impl OrderEditor {
    pub fn new(
        spec: &'static ProgramSpec,
        order: &'static Order,
        options: &Options,
        best: Option<BestOrder>,
    ) -> Result<Self> {
        let mut options = options.clone();
        options.method = order.flag.method;
        let names = options.text(order.flag).unwrap_or(order.names);
        let candidates = names
            .to_uppercase()
            .chars()
            .filter_map(|name| order.names.find(name))
            .collect();
        let trial = (spec.start)(&options, spec.method(&options))?;
        Ok(Self {
            spec,
            order,
            options,
            candidates,
            selected: 0,
            chosen: 0,
            trial,
            is_counting: true,
            best,
            claimed: None,
        })
    }

    pub fn note(&self, details: &mut Details) {
        details.set("ordering", self.names());
        details.set_list("selected", [self.selected, self.chosen]);
        let claimed = self.claimed.as_ref().map(|(order, _)| order);
        let best = claimed.or(self.best.as_ref().map(|best| &best.order));
        if let Some(order) = best.filter(|&order| *order != self.names()) {
            details.set("best", order);
        }
    }

    /// The editor that the details hold, if they hold one.
    pub fn restored(
        spec: &'static ProgramSpec,
        options: &Options,
        details: &mut Details,
    ) -> Result<Option<Self>> {
        let Some(order) = &spec.order else {
            return Ok(None);
        };
        let mut editor_of = |name| {
            let editor = |names: String| {
                Self::new(spec, order, &options.clone().with(order.flag, names), None)
            };
            details
                .take(name)?
                .map(editor)
                .transpose()
                .with_context(|| wrong(name))
        };
        let Some(mut editor) = editor_of("ordering")? else {
            return Ok(None);
        };
        editor.claimed = editor_of("best")?.map(|best| (best.names(), best.trial));
        let count = editor.candidates.len();
        match details.take_list("selected")?[..] {
            [] => {}
            [selected, chosen] if selected < count && chosen <= count => {
                (editor.selected, editor.chosen) = (selected, chosen)
            }
            _ => bail!(wrong("selected")),
        }
        Ok(Some(editor))
    }

    fn name(&self, candidate: usize) -> &'static str {
        &self.order.names[candidate..=candidate]
    }

    fn names(&self) -> String {
        String::from_iter(self.candidates.iter().map(|&index| self.name(index)))
    }

    pub fn options(&self) -> Options {
        self.options.clone().with(self.order.flag, self.names())
    }

    fn grid(&self) -> Grid {
        let side = PICTURE.width / 5;
        Grid {
            first: Rect::new(PICTURE.x, PICTURE.y, side, side),
            size: (5, 5),
            mark_depth: side / 2,
            is_labelled: false,
        }
    }

    fn square(&self, candidate: usize) -> Square {
        Square::new(2, 2).plus(self.order.offsets[candidate])
    }

    fn shift(&mut self, from: usize, to: usize) {
        let candidate = self.candidates.remove(from);
        self.candidates.insert(to, candidate);
        self.selected = to;
        self.chosen = 0;
    }

    /// Draws the piece, with a line to each candidate square and a tile there with its place in the order.
    fn draw_picture(&self, scene: &mut Scene) {
        let (grid, middle) = (self.grid(), Square::new(2, 2));
        grid.draw_chessboard(scene);
        for (place, &candidate) in self.candidates.iter().enumerate() {
            let (centre, start) = (grid.centre(self.square(candidate)), grid.centre(middle));
            let tile = Rect::around(centre, 28, 17);
            let suffix = ["st", "nd", "rd"].get(place).unwrap_or(&"th");
            let ordinal = format!("{}{suffix}", place + 1);
            if place == self.selected {
                scene.bold_line(start, centre, Ink::Bright);
                scene.rounded(tile, Ink::Bright);
                scene.label(centre, &ordinal, Ink::Black);
            } else {
                scene.line(start, centre, Ink::White);
                scene.rounded(tile, Ink::White);
                scene.rounded(tile.grown(-1), Ink::Black);
                scene.label(centre, &ordinal, Ink::White);
            }
        }
        let inks = [Ink::White, Ink::Bright];
        sprites::draw(scene, self.order.sprite, grid.rect(middle), inks);
    }
}

impl Activity for OrderEditor {
    fn context(&self) -> KeyContext {
        KeyContext::Ordering
    }

    fn press(&mut self, input: Input, action: Option<Action>, io: &mut Io) {
        let (last, before) = (self.candidates.len() - 1, self.candidates.clone());
        let clicked = input.click().and_then(|point| self.grid().square_at(point));
        let is_meant = |&candidate: &usize| {
            let name = self.order.names.chars().nth(candidate).map(Key::Char);
            clicked == Some(self.square(candidate)) || name == input.key().map(Key::upper)
        };
        match (action, self.candidates.iter().position(is_meant)) {
            (Some(Action::SelectPrevious), _) => self.selected = self.selected.saturating_sub(1),
            (Some(Action::SelectNext), _) => self.selected = last.min(self.selected + 1),
            (Some(Action::TrySooner), _) => {
                self.shift(self.selected, self.selected.saturating_sub(1))
            }
            (Some(Action::TryLater), _) => self.shift(self.selected, last.min(self.selected + 1)),
            (_, Some(place)) => {
                // Choosing one that is already placed starts a new order with it.
                let next = if place < self.chosen { 0 } else { self.chosen };
                self.shift(place, next);
                self.chosen = next + 1;
            }
            _ => return,
        }
        Tune::Move(tunes::on_scale(self.selected, self.candidates.len())).play(&mut io.out);
        if self.candidates != before
            && let Ok(trial) = (self.spec.start)(&self.options(), self.spec.method(&self.options))
        {
            self.trial = trial;
            self.is_counting = true;
        }
    }

    fn tick(&mut self, _: &mut Writer) -> bool {
        let is_over = |trial: &mut Box<dyn Run>| Seek::Until(MOST_STEPS).advance(&mut **trial);
        if let Some((order, trial)) = self.claimed.take_if(|(_, trial)| is_over(trial)) {
            BestOrder::consider(&mut self.best, order, &*trial);
        }
        if !self.is_counting || self.claimed.is_some() {
            return false;
        }
        self.is_counting = !is_over(&mut self.trial);
        let order = self.names();
        BestOrder::consider(&mut self.best, order, &*self.trial);
        true
    }

    fn is_idle(&self) -> bool {
        !self.is_counting
    }

    fn describe(&self, description: &mut Description) {
        let way = direction(self.order.offsets[self.candidates[self.selected]]);
        let (place, count) = (self.selected + 1, self.candidates.len());
        let chosen = format!("{} is tried {place} of {count}. ", capitalised(&way));
        description.narration.insert_str(0, &chosen);
    }

    fn draw(&mut self, scene: &mut Scene) {
        self.draw_picture(scene);
        let mut lines = Vec::new();
        for (place, &candidate) in self.candidates.iter().enumerate() {
            let way = direction(self.order.offsets[candidate]);
            let style = if place == self.selected {
                Style::Marked
            } else {
                Style::Plain
            };
            lines.push((format!("{}: {way}", self.name(candidate)), style));
            lines.push((String::new(), Style::Plain));
        }
        let heading = format!("ORDER {}", self.names());
        chrome::panel(scene, WIDE_COLUMNS, &heading, lines);
        for (row, line) in (BEST_ROW - 2..).zip(["Click them in turn,", "or use the arrows."]) {
            scene.text(COLUMNS - WIDE_COLUMNS, row, line, Style::Accent);
        }
        if let Some(best) = &self.best {
            let line = format!(" Best: {}, {}", best.order, plural(best.steps, "step"));
            scene.text_to_edge(0, BEST_ROW + 1, &line, Style::Heading);
            scene.text_to_edge(0, BEST_ROW + 2, &format!(" {}", best.fact), Style::Heading);
        }
        let steps = plural(self.trial.step_number(), "step");
        let message = match self.trial.status() {
            _ if self.is_counting => format!("Trying it: {steps} so far."),
            Status::Solved => format!("This order takes {steps}."),
            Status::Failed => format!("No solution, after {steps}."),
            Status::Running => format!("Given up after {steps}."),
        };
        chrome::counters(scene, &self.trial.counters().fact_in_full(' '));
        chrome::message(scene, &message, Style::Accent);
    }
}
