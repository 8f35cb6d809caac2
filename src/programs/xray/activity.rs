//! The X-ray as the player drives it: its frames, its pictures, its keys and its help.

use super::moves::ByChanges;
use super::session::{Task, XRay};
use super::views::{calls, page};
use crate::beeb::Writer;
use crate::beeb::colour::{BLUE, YELLOW};
use crate::debug::{Debuggee, Recording};
use crate::engine::Stepper;
use crate::input::{Input, Key, PointerPhase};
use crate::text::{abridged, shortened, thousands};
use crate::ui::draw::{COLUMNS, Point, Rect, Scene, Style};
use crate::ui::keys::{Ability, Action, KeyContext, Keymap};
use crate::ui::player::Content;
use crate::ui::program::{Description, Io};
use crate::ui::time::Navigable;
use crate::ui::traits::{Activity, Run};
use crate::ui::widgets::help::Help;
use crate::ui::widgets::{chrome, legend};

const TITLE: &str = "X-RAY";
const FRAMES_BEFORE_STARTING: usize = 6;
const LONGEST_TITLE: usize = 27;

impl<D: Debuggee> XRay<D> {
    /// A short run is ready at once.
    pub fn new(recording: &Recording<D>) -> Self {
        let mut xray = Self::unopened(recording);
        xray.tick(&mut Writer::default());
        xray
    }

    /// Does several frames' work of opening at once, so that the first key is not taken as an interruption.
    pub fn hurry(&mut self) {
        for _ in 0..FRAMES_BEFORE_STARTING {
            if !self.is_idle() {
                self.tick(&mut Writer::default());
            }
        }
    }

    fn shown_array(&self) -> Option<u32> {
        self.watching.navigator.run.outlook.borrow().shown_array()
    }

    fn is_zoomed(&self) -> bool {
        self.choices.is_zoomed && !self.choices.shows_tree && self.shown_array().is_some()
    }

    fn draw_title(&self, scene: &mut Scene) {
        let run = &*self.watching.navigator.run;
        let subject = match self.choices.shows_tree {
            true => calls::title(run),
            false if self.is_zoomed() => run.with_board(|board| Some(board?.full_title())),
            false => None,
        };
        let title = match (subject, self.forgotten) {
            (Some(subject), _) => shortened(&format!("{TITLE}: {subject}"), LONGEST_TITLE),
            (None, 0) => TITLE.into(),
            (None, steps) => format!("{TITLE}, after {} steps", abridged(steps)),
        };
        chrome::title(scene, &title, "F8 leaves");
        let button = Rect::of_cells(COLUMNS - 11, 0, 11, 1);
        scene.buttons.push((button, Key::Function(8)));
    }

    /// Does a frame of running or seeking. Returns whether the screen has changed.
    fn move_on(&mut self, out: &mut Writer) -> bool {
        let array = self.shown_array().filter(|_| self.choices.runs_by_changes);
        let navigator = &mut self.watching.navigator;
        let Some(array) = array.filter(|_| navigator.transport.is_running()) else {
            return navigator.tick(out);
        };
        let flat_out = navigator.run.flat_out();
        let has_stepped = navigator
            .transport
            .tick(&mut ByChanges::new(&mut navigator.run, array), flat_out);
        if has_stepped {
            navigator.play_tune(out);
        }
        has_stepped || !navigator.transport.is_running()
    }
}

impl<D: Debuggee> Activity for XRay<D> {
    fn context(&self) -> KeyContext {
        match self.is_opening() {
            true => KeyContext::Opening,
            false => self.watching.question().unwrap_or(KeyContext::XRay),
        }
    }

    fn intercept(&mut self, input: Input, action: Option<Action>, out: &mut Writer) -> bool {
        self.is_opening()
            || self.task.take().is_some()
            || self.watching.intercept(input, action, out)
    }

    fn press(&mut self, input: Input, action: Option<Action>, io: &mut Io) {
        match (action, input.click()) {
            (Some(action), _) => self.act(action, &mut io.out),
            (None, Some(at)) => self.click(at, &mut io.out),
            (None, None) => {}
        }
    }

    fn drag(&mut self, phase: PointerPhase, at: Point, _: &mut Writer) -> bool {
        self.watching.navigator.drag(phase, at)
    }

    fn tick(&mut self, out: &mut Writer) -> bool {
        let was_behind = self.is_behind();
        let navigator = &mut self.watching.navigator;
        // What the last frame had no time for comes first: the timeline, and the end of a step.
        navigator.update_index();
        if navigator.run.is_out_of_time() {
            navigator.run.run(0);
        }
        let changed = self.task.is_some() || self.move_on(out);
        self.task = self.task.filter(|&task| match task {
            Task::Opening { step, reach } => !self.open_towards(step, reach),
            Task::Moving(journey) => !self.travel(journey, out),
        });
        let has_arrived = self.task.is_none() && !self.is_behind() && self.watching.arrive();
        self.watching.navigator.update_index();
        self.note_furthest();
        self.watching.navigator.run.start_a_frame();
        changed || was_behind || has_arrived
    }

    fn is_idle(&self) -> bool {
        self.task.is_none() && self.watching.is_idle() && !self.is_behind()
    }

    fn describe(&self, description: &mut Description) {
        self.watching.describe(description);
        description.board = self.watching.navigator.run.diagrams(1).concat();
    }

    fn draw(&mut self, scene: &mut Scene) {
        self.draw_title(scene);
        let (keymap, is_zoomed) = (self.keymap(self.context()), self.is_zoomed());
        let navigator = &mut self.watching.navigator;
        let run = &*navigator.run;
        let remark = match (self.task, &self.watching.quiz) {
            (Some(Task::Opening { reach: step, .. }), _) => {
                let percent = 100 * navigator.index.horizon() / step.max(1);
                let progress = shortened(
                    &format!("Going over {} statements: {percent}%", thousands(step)),
                    COLUMNS,
                );
                scene.centred_text(0..COLUMNS, 15, &progress, Style::Accent);
                return scene.narration = progress;
            }
            (_, Some(quiz)) => return quiz.draw(scene, run),
            (Some(Task::Moving(journey)), _) => journey.description().into(),
            (None, None) => run.remark(),
        };
        (navigator.targets, self.targets) = Default::default();
        if self.choices.shows_tree {
            navigator.targets = calls::draw(scene, run);
            legend::panel_heading(scene, &keymap);
        } else if is_zoomed {
            self.targets = page::draw_zoomed(scene, run);
        } else {
            self.targets = page::draw(scene, run, &keymap);
        }
        navigator.draw(scene, &run.counters().counts, &remark);
    }
}

impl<D: Debuggee> Content for XRay<D> {
    fn palette(&self) -> [u8; 2] {
        [BLUE, YELLOW]
    }

    fn help(&self) -> Help {
        let language = self.furthest.inspector().language();
        Help {
            title: TITLE,
            aim: format!("Look inside a {language} program."),
            explanation: format!(
                "A step is one statement. Click a line to run to it, or a cell to go back to its last write. \
                 To give it a key, go back to {language}: it carries on from the furthest step."
            ),
        }
    }

    fn keymap(&self, context: KeyContext) -> Keymap {
        let outlook = self.watching.navigator.run.outlook.borrow();
        let has_board = outlook.shape().is_some() && !self.choices.shows_tree;
        let keymap = Keymap::new(context, &[], |ability| match ability {
            Ability::Board => has_board,
            Ability::NoBoard => !has_board,
            Ability::Zoomed => self.is_zoomed(),
            Ability::NotZoomed => !self.is_zoomed(),
            Ability::SeveralArrays => outlook.array_count() > 1,
            Ability::Helpers => self.choices.shows_tree && outlook.next_detail().is_some(),
            _ => false,
        });
        match self.choices.shows_tree {
            true => keymap.labelled(Action::Tree, "list"),
            false => keymap,
        }
    }
}
