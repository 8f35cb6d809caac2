//! Watching the computer work: its board and a panel, or its tree.

use super::panel::{Panel, WIDE_COLUMNS};
use crate::beeb::writer::Writer;
use crate::engine::stepper::{Grain, Status};
use crate::puzzles::model::method::Method;
use crate::ui::draw::scene::Scene;
use crate::ui::keys::command::{Action, Screen};
use crate::ui::link::Link;
use crate::ui::time::navigator::Navigator;
use crate::ui::time::transport::{Speed, Transport};
use crate::ui::traits::run::Run;
use crate::ui::traits::spec::Spec;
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
    spec: &'static Spec,
    pub method: Method,
    pub view: View,
    pub time: Navigator<dyn Run>,
}

impl Searching {
    pub fn new(
        spec: &'static Spec,
        run: Box<dyn Run>,
        method: Method,
        speed: Speed,
        view: View,
    ) -> Self {
        Self {
            spec,
            method,
            view,
            time: Navigator::new(run, Transport::new(speed, spec.flight_frames)),
        }
    }

    pub fn screen(&self) -> Screen {
        match self.time.run.status() {
            _ if self.time.is_asking_for_a_step() => Screen::Going,
            Status::Running => Screen::Searching,
            Status::Solved => Screen::Solved,
            Status::Failed => Screen::Failed,
        }
    }

    pub fn act(&mut self, action: Action, out: &mut Writer) {
        match action {
            Action::DeadEnd => self.run_to_a_dead_end(out),
            Action::Tree => self.view.shows_tree = !self.view.shows_tree,
            Action::NextPanel if self.view.shows_tree => self.view.shows_tree = false,
            Action::NextPanel => self.view.panel = self.view.panel.next(),
            action => self.time.act(action, self.view.panel.grain(), out),
        }
    }

    /// One is never further off than the run is deep.
    fn run_to_a_dead_end(&mut self, out: &mut Writer) {
        let Navigator { run, transport, .. } = &mut self.time;
        transport.halt();
        while run.forward(Grain::Moves) && run.status() == Status::Running && !run.is_dead_end() {}
        self.time.announce(out);
    }

    /// Adds the step and the view.
    pub fn link(&self, link: &mut Link) {
        let step = self.time.run.step_number();
        if self.time.run.has_passed_a_solution() {
            link.keys += &format!("G{step}<Return><Idle>");
        } else {
            link.option("--step", step);
        }
        let mut panel = Panel::Moves;
        while panel != self.view.panel {
            panel = panel.next();
            link.keys += "<Tab>";
        }
        let mut past = self.time.run.cloned();
        while panel.grain() == Grain::Lines && past.back(Grain::Lines) && past.step_number() == step
        {
            link.keys += "S";
        }
        if self.view.shows_tree {
            link.keys += "T";
        }
    }

    pub fn draw(&mut self, scene: &mut Scene) {
        self.time.cover();
        let [counts, fact] = self.time.run.counters();
        self.time.stops.clear();
        if self.view.shows_tree {
            let outline = self.time.survey.outline(&*self.time.run);
            self.time.stops = tree::draw(
                scene,
                &*self.time.run,
                &outline,
                self.time.survey.deepest(),
                self.spec.backtracks,
            );
        } else {
            self.draw_board_and_panel(scene, &fact);
        }
        self.time.draw(scene, &counts, &self.time.run.remark());
    }

    fn draw_board_and_panel(&self, scene: &mut Scene, fact: &str) {
        let columns = self.view.panel.columns(self.spec);
        self.time.run.draw(
            scene,
            chrome::upper_body(columns),
            self.time.transport.flight,
        );
        let screen = if self.time.is_asking_for_a_step() {
            Screen::Help
        } else {
            self.screen()
        };
        let keymap = self
            .spec
            .keymap(screen)
            .labelled(Action::Slower, &self.time.transport.present_speed().label())
            .labelled(Action::NextMethod, self.method.name);
        // A long solution, or the listing, needs the room more than a fact does.
        let is_full = self.view.panel == Panel::Listing
            || (screen == Screen::Solved && columns == WIDE_COLUMNS);
        let room = legend::panel(scene, columns, &keymap, if is_full { "" } else { fact });
        self.view.panel.draw(scene, columns, room, &*self.time.run);
        legend::panel_heading(scene, &keymap);
    }
}
