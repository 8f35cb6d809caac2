//! The activity of watching the computer work on a puzzle: its board and a panel, or its tree.

use super::panel::Panel;
use super::search_tree;
use crate::beeb::Writer;
use crate::engine::{Status, StepSize};
use crate::input::{Input, PointerPhase};
use crate::puzzles::model::{Ideas, Method, Options};
use crate::ui::draw::{Point, Rect, Scene};
use crate::ui::keys::{Action, KeyContext};
use crate::ui::lessons::{Commentary, Commentator};
use crate::ui::moment::{Details, Moment};
use crate::ui::player::watching::Watching;
use crate::ui::program::{Description, Io};
use crate::ui::time::{Seek, Speed, Transport};
use crate::ui::traits::{Activity, ProgramSpec, Run};
use crate::ui::widgets::chrome::{self, WIDE_COLUMNS};
use crate::ui::widgets::legend;
use anyhow::Result;

pub struct Searching {
    pub watching: Watching<dyn Run>,
    /// The tree covers the board and the panel, and the same panel comes back when it is put away.
    pub shows_tree: bool,
    panel: Panel,
    spec: &'static ProgramSpec,
    method: Method,
    /// The order of the candidates, if it is a person's own.
    order: Option<String>,
    ideas: Ideas,
    commentator: Commentator,
}

impl Searching {
    pub fn new(spec: &'static ProgramSpec, options: &Options, speed: Speed) -> Result<Self> {
        let method = spec.method(options);
        let run = (spec.start)(options, method)?;
        let transport = Transport::new(speed, spec.flight_frames);
        Ok(Self {
            watching: Watching::new(run, transport, (spec.kind.setup)(options)?.title()),
            shows_tree: false,
            panel: Panel::Moves,
            spec,
            method,
            order: spec.own_order(options),
            ideas: spec.ideas(options),
            commentator: Commentator::default(),
        })
    }

    /// Starts again with other options, but the same view and speed.
    pub fn restart(&mut self, options: &Options) -> Result<()> {
        *self = Self {
            shows_tree: self.shows_tree,
            panel: self.panel,
            ..Self::new(self.spec, options, self.speed())?
        };
        Ok(())
    }

    pub fn run(&self) -> &(dyn Run + 'static) {
        &*self.watching.navigator.run
    }

    pub fn speed(&self) -> Speed {
        self.watching.navigator.transport.speed
    }

    pub fn shows_listing(&self) -> bool {
        self.panel == Panel::Listing
    }

    /// This needs no `Seek`, since a dead end is never more steps away than the search is deep.
    fn run_to_a_dead_end(&mut self, out: &mut Writer) {
        let navigator = &mut self.watching.navigator;
        let run = &mut navigator.run;
        while run.forward(StepSize::Moves) && run.status() == Status::Running && !run.is_dead_end()
        {
        }
        navigator.transport.halt();
        navigator.play_tune(out);
    }

    pub fn note(&self, moment: &mut Moment) {
        // `--step` stops at the first solution, so it cannot name a step beyond that.
        match self.watching.note(&mut moment.details) {
            Seek::Until(0) => {}
            Seek::Until(step) => moment.option("--step", step),
            Seek::To(step) => moment.details.set("step", step),
        }
        let details = &mut moment.details;
        self.watching.navigator.note_reach(details);
        details.set_flag("tree", self.shows_tree);
        if self.panel != Panel::Moves {
            details.set("panel", self.panel.name());
        }
    }

    pub fn restore(&mut self, details: &mut Details) -> Result<()> {
        self.shows_tree = details.take_flag("tree")?;
        self.panel = details
            .take_with("panel", Panel::named)?
            .unwrap_or(self.panel);
        if let Some(step) = details.take("step")? {
            self.watching.navigator.start_with(Seek::To(step));
        }
        self.watching.navigator.restore_reach(details)?;
        self.watching.restore(details)?;
        self.watching.arrive();
        Ok(())
    }

    /// The lines at the foot of the panel.
    fn facts(&self, commentary: &Commentary) -> String {
        let mut lines = commentary.forecast.clone();
        lines.extend(self.order.iter().map(|order| format!("O: {order}")));
        if !self.ideas.is_empty() {
            lines.push(format!("I: {}", self.ideas.names().join(", ")));
        }
        lines.extend((!lines.is_empty()).then(String::new));
        lines.push(self.run().counters().fact_in_full('\n'));
        lines.join("\n")
    }

    /// Returns the area that the board is in.
    fn draw_board_and_panel(&self, scene: &mut Scene, commentary: &Commentary) -> Rect {
        let (columns, transport) = (
            self.panel.columns(self.spec),
            &self.watching.navigator.transport,
        );
        let area = chrome::upper_body(columns);
        self.run().draw(scene, area, transport.flight);
        let keymap = self.spec.keymap(self.context());
        let keymap = keymap.labelled(Action::Slower, &transport.present_speed().label());
        let mut method = String::from(
            self.order
                .as_ref()
                .map_or(self.method.name, |_| "your order"),
        );
        // A long solution or the listing needs the room of most of the facts.
        let facts = if self.shows_listing() {
            commentary.forecast.join("\n")
        } else if self.context() == KeyContext::Solved && columns == WIDE_COLUMNS {
            method.extend((!self.ideas.is_empty()).then_some(", ideas"));
            String::new()
        } else {
            self.facts(commentary)
        };
        let keymap = keymap.labelled(Action::NextMethod, &method);
        let room = legend::panel(scene, columns, &keymap, &facts);
        self.panel.draw(scene, columns, room, self.run());
        legend::panel_heading(scene, &keymap);
        area
    }
}

impl Activity for Searching {
    fn context(&self) -> KeyContext {
        self.watching
            .question()
            .unwrap_or(match self.run().status() {
                Status::Running => KeyContext::Searching,
                Status::Solved => KeyContext::Solved,
                Status::Failed => KeyContext::Failed,
            })
    }

    fn intercept(&mut self, input: Input, action: Option<Action>, out: &mut Writer) -> bool {
        self.watching.intercept(input, action, out)
    }

    fn press(&mut self, _: Input, action: Option<Action>, io: &mut Io) {
        match action {
            Some(Action::DeadEnd) => self.run_to_a_dead_end(&mut io.out),
            Some(Action::Tree) => self.shows_tree = !self.shows_tree,
            Some(Action::NextPanel) if self.shows_tree => self.shows_tree = false,
            Some(Action::NextPanel) => self.panel = self.panel.next(),
            Some(action) => self
                .watching
                .act(action, self.panel.step_size(), &mut io.out),
            None => {}
        }
    }

    fn drag(&mut self, phase: PointerPhase, at: Point, _: &mut Writer) -> bool {
        self.watching.navigator.drag(phase, at)
    }

    fn tick(&mut self, out: &mut Writer) -> bool {
        self.watching.navigator.tick(out) | self.watching.arrive()
    }

    fn is_idle(&self) -> bool {
        self.watching.is_idle()
    }

    fn describe(&self, description: &mut Description) {
        self.watching.describe(description);
        description
            .board
            .extend(self.run().record().map(|record| record.board().in_words()));
    }

    fn draw(&mut self, scene: &mut Scene) {
        if let Some(quiz) = &self.watching.quiz {
            return quiz.draw(scene, self.run());
        }
        let navigator = &mut self.watching.navigator;
        navigator.update_index();
        navigator.targets.clear();
        let commentary = self.commentator.comment(navigator, self.panel.step_size());
        let board = if self.shows_tree {
            let (run, index) = (&*navigator.run, &mut navigator.index);
            let (outline, backtracks) = (index.outline(run), self.spec.backtracks);
            let key = search_tree::key(backtracks, !self.ideas.is_empty());
            navigator.targets = search_tree::draw(scene, run, &outline, index.deepest(), &key);
            search_tree::BOARD
        } else {
            self.draw_board_and_panel(scene, &commentary)
        };
        if self.shows_tree || !self.spec.text_only {
            let targets = commentary.draw(scene, self.run(), board);
            self.watching.navigator.targets.extend(targets);
        }
        let remark = commentary.remark.unwrap_or_else(|| self.run().remark());
        let counts = self.run().counters().counts;
        self.watching.navigator.draw(scene, &counts, &remark);
    }
}
