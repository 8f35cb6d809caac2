//! Watching the computer work: its board and a panel, or its tree.

use super::panel::{Panel, WIDE_COLUMNS};
use crate::beeb::Writer;
use crate::engine::{Status, StepSize};
use crate::puzzles::model::Method;
use crate::ui::draw::Scene;
use crate::ui::keys::{Action, KeyContext};
use crate::ui::link::Link;
use crate::ui::time::{Navigator, Speed, Transport};
use crate::ui::traits::{ProgramSpec, Run};
use crate::ui::tree;
use crate::ui::widgets::{chrome, legend};

/// How the search is being looked at. It outlasts a change of method.
#[derive(Clone, Copy)]
pub struct View {
    pub panel: Panel,
    pub shows_tree: bool,
}

impl View {
    pub const USUAL: Self = Self {
        panel: Panel::Moves,
        shows_tree: false,
    };
}

pub struct Searching {
    spec: &'static ProgramSpec,
    pub method: Method,
    pub view: View,
    pub navigator: Navigator<dyn Run>,
}

impl Searching {
    pub fn new(
        spec: &'static ProgramSpec,
        run: Box<dyn Run>,
        method: Method,
        speed: Speed,
        view: View,
    ) -> Self {
        Self {
            spec,
            method,
            view,
            navigator: Navigator::new(run, Transport::new(speed, spec.flight_frames)),
        }
    }

    pub fn screen(&self) -> KeyContext {
        match self.navigator.run.status() {
            _ if self.navigator.is_asking_for_a_step() => KeyContext::Going,
            Status::Running => KeyContext::Searching,
            Status::Solved => KeyContext::Solved,
            Status::Failed => KeyContext::Failed,
        }
    }

    pub fn act(&mut self, action: Action, out: &mut Writer) {
        match action {
            Action::DeadEnd => self.run_to_a_dead_end(out),
            Action::Tree => self.view.shows_tree = !self.view.shows_tree,
            Action::NextPanel if self.view.shows_tree => self.view.shows_tree = false,
            Action::NextPanel => self.view.panel = self.view.panel.next(),
            action => self.navigator.act(action, self.view.panel.step_size(), out),
        }
    }

    /// One is never further off than the run is deep.
    fn run_to_a_dead_end(&mut self, out: &mut Writer) {
        let Navigator { run, transport, .. } = &mut self.navigator;
        transport.halt();
        while run.forward(StepSize::Moves) && run.status() == Status::Running && !run.is_dead_end()
        {
        }
        self.navigator.play_tune(out);
    }

    /// Adds the step and the view.
    pub fn link(&self, link: &mut Link) {
        let step = self.navigator.run.step_number();
        if self.navigator.run.has_passed_a_solution() {
            link.keys += &format!("G{step}<Return><Idle>");
        } else {
            link.option("--step", step);
        }
        let mut panel = Panel::Moves;
        while panel != self.view.panel {
            panel = panel.next();
            link.keys += "<Tab>";
        }
        let mut past = self.navigator.run.clone();
        while panel.step_size() == StepSize::Lines
            && past.back(StepSize::Lines)
            && past.step_number() == step
        {
            link.keys += "S";
        }
        if self.view.shows_tree {
            link.keys += "T";
        }
    }

    pub fn draw(&mut self, scene: &mut Scene) {
        self.navigator.update_index();
        let counters = self.navigator.run.counters();
        self.navigator.targets.clear();
        if self.view.shows_tree {
            let outline = self.navigator.index.outline(&*self.navigator.run);
            self.navigator.targets = tree::draw(
                scene,
                &*self.navigator.run,
                &outline,
                self.navigator.index.deepest(),
                self.spec.backtracks,
            );
        } else {
            self.draw_board_and_panel(scene, &counters.fact_in_full('\n'));
        }
        self.navigator
            .draw(scene, &counters.counts, &self.navigator.run.remark());
    }

    fn draw_board_and_panel(&self, scene: &mut Scene, fact: &str) {
        let columns = self.view.panel.columns(self.spec);
        self.navigator.run.draw(
            scene,
            chrome::upper_body(columns),
            self.navigator.transport.flight,
        );
        let screen = if self.navigator.is_asking_for_a_step() {
            KeyContext::Help
        } else {
            self.screen()
        };
        let keymap = self
            .spec
            .keymap(screen)
            .labelled(
                Action::Slower,
                &self.navigator.transport.present_speed().label(),
            )
            .labelled(Action::NextMethod, self.method.name);
        // A long solution, or the listing, needs the room more than a fact does.
        let is_full = self.view.panel == Panel::Listing
            || (screen == KeyContext::Solved && columns == WIDE_COLUMNS);
        let room = legend::panel(scene, columns, &keymap, if is_full { "" } else { fact });
        self.view
            .panel
            .draw(scene, columns, room, &*self.navigator.run);
        legend::panel_heading(scene, &keymap);
    }
}
