//! The X-ray: a person's own program, in the player. It works on any `Debuggee`.
//!
//! What has happened stays as it happened, so leaving goes on from the furthest step that has been reached.

mod calls;
mod names;
mod run;
mod source;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod visit_tests;

use crate::beeb::colour::{BLUE, YELLOW};
use crate::beeb::{Vdu, Writer};
use crate::debug::{Debuggee, History, Recording, Rerun};
use crate::engine::{Status, StepSize, Stepper};
use crate::input::{Input, Key, PointerPhase};
use crate::text::{abridged, thousands};
use crate::ui::draw::{COLUMNS, Point, Rect, Scene, Style};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::moment::{Details, Moment};
use crate::ui::player::{Content, Watching};
use crate::ui::program::Io;
use crate::ui::time::{FRAMES_AT_ONCE, Navigable, Speed, Transport};
use crate::ui::traits::{Activity, Run};
use crate::ui::widgets::help::Help;
use crate::ui::widgets::{chrome, legend};
use anyhow::Result;

const TITLE: &str = "X-RAY";
const PACE: Speed = Speed::StepsASecond(4);

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Source,
    Tree,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Page(Page),
    /// The program's own screen, and the page to go back to from it.
    Output(Page),
}

/// Work that takes more than one frame.
#[derive(Clone, Copy)]
enum Task {
    /// Running the recording again to index it, as far as `reach`, before going to `step`. Both are where the
    /// live machine is, unless a moment is being restored.
    Opening { step: u64, reach: u64 },
    /// Running until the open call at this index, which has this number, has returned.
    SteppingOut { index: usize, number: u64 },
}

pub struct XRay<D> {
    watching: Watching<Rerun<D>>,
    /// The furthest that the viewer has been. What happened on the way there has really happened.
    furthest: Rerun<D>,
    /// How many statements came before the first that can still be seen.
    forgotten: u64,
    task: Option<Task>,
    view: View,
}

impl<D: Debuggee> XRay<D> {
    pub fn new(recording: &Recording<D>) -> Self {
        let run = Rerun::new(recording);
        let steps = recording.end.instant.steps;
        let step = run.step_of(steps);
        run.start_a_frame();
        let title = format!("A {} program", D::LANGUAGE);
        let mut xray = Self {
            furthest: run.clone(),
            watching: Watching::new(run.into(), Transport::new(PACE, 0), title),
            forgotten: steps - step - recording.steps_before,
            task: Some(Task::Opening { step, reach: step }),
            view: View::Page(Page::Source),
        };
        xray.tick(&mut Writer::default());
        xray
    }

    pub fn note(&self, moment: &mut Moment) {
        let seek = self.watching.note(&mut moment.details);
        let (step, reach) = match self.task {
            Some(Task::Opening { step, reach }) => (step, reach),
            _ => (seek.target(), self.furthest.step_number()),
        };
        moment.option("--step", self.forgotten + step);
        let details = &mut moment.details;
        if reach > step {
            details.set("reach", self.forgotten + reach);
        }
        let (View::Page(page) | View::Output(page)) = self.view;
        details.set_flag("tree", page == Page::Tree);
        details.set_flag("output", self.view == View::Output(page));
        self.watching.navigator.note_pace(PACE, details);
    }

    /// Brings an X-ray that is at the start of a run to a moment.
    pub fn restore(&mut self, step: u64, details: &mut Details) -> Result<()> {
        let reach = details.take("reach")?.unwrap_or(0).max(step);
        self.task = Some(Task::Opening { step, reach });
        let page = match details.take_flag("tree")? {
            true => Page::Tree,
            false => Page::Source,
        };
        self.view = match details.take_flag("output")? {
            true => View::Output(page),
            false => View::Page(page),
        };
        self.watching.navigator.restore_pace(details)?;
        self.watching.restore(details)
    }

    /// The copy of the machine that is being shown, unless the X-ray is still opening.
    pub fn present(&self) -> Option<&D> {
        (self.context() != KeyContext::Opening).then(|| self.watching.navigator.run.debuggee())
    }

    /// The copy of the machine that has gone furthest.
    pub fn furthest(&self) -> &D {
        self.furthest.debuggee()
    }

    /// If the X-ray has gone beyond the live machine, the machine carries on from there.
    pub fn close(self, history: &mut History<D>) {
        self.furthest.hand_back(history);
    }

    /// The program's own screen at the present step, if the viewer has asked for it.
    pub fn output(&self) -> Option<&Vdu> {
        let is_shown = matches!(self.view, View::Output(_)) && self.context() == KeyContext::XRay;
        is_shown.then(|| &self.watching.navigator.run.debuggee().os().vdu)
    }

    /// Whether a frame's work ran out before the step was finished, or before the timeline had reached it.
    fn is_behind(&self) -> bool {
        let navigator = &self.watching.navigator;
        navigator.run.is_out_of_time() || navigator.index.horizon() < navigator.run.step_number()
    }

    /// Does a frame's part of a task. Returns whether the task is over.
    fn work_on(&mut self, task: Task, out: &mut Writer) -> bool {
        let navigator = &mut self.watching.navigator;
        let (reach, run) = (navigator.run.flat_out(), &mut *navigator.run);
        match task {
            Task::Opening { step, reach: last } => {
                let goal = last.min(navigator.index.horizon() + FRAMES_AT_ONCE * reach);
                navigator.index.cover(goal);
                let frontier = navigator.index.frontier();
                if frontier.step_number() < last && frontier.status() == Status::Running {
                    return false;
                }
                navigator.go_to(step);
            }
            Task::SteppingOut { index, number } => {
                let is_inside = |run: &Rerun<D>| {
                    let call = run.tree().open.get(index);
                    run.status() == Status::Running
                        && call.is_some_and(|call| call.number == number)
                };
                for _ in 0..reach {
                    if run.is_out_of_time() || !is_inside(run) || !run.forward(StepSize::Moves) {
                        break;
                    }
                }
                if is_inside(run) {
                    return false;
                }
                navigator.play_tune(out);
            }
        }
        true
    }

    fn draw_title(&self, scene: &mut Scene) {
        let title = match self.forgotten {
            0 => TITLE.into(),
            steps => format!("{TITLE}, after {} steps", abridged(steps)),
        };
        chrome::title(scene, &title, "F8 leaves");
        let button = Rect::of_cells(COLUMNS - 11, 0, 11, 1);
        scene.buttons.push((button, Key::Function(8)));
    }
}

impl<D: Debuggee> Activity for XRay<D> {
    fn context(&self) -> KeyContext {
        match self.task {
            Some(Task::Opening { .. }) => KeyContext::Opening,
            _ => self.watching.question().unwrap_or(KeyContext::XRay),
        }
    }

    fn intercept(&mut self, input: Input, action: Option<Action>, out: &mut Writer) -> bool {
        matches!(self.task, Some(Task::Opening { .. }))
            || self.task.take().is_some()
            || self.watching.intercept(input, action, out)
    }

    fn press(&mut self, _: Input, action: Option<Action>, io: &mut Io) {
        let navigator = &mut self.watching.navigator;
        let (open, horizon) = (&navigator.run.tree().open, navigator.index.horizon());
        match (action, self.view) {
            (Some(Action::NextPanel), View::Page(page)) => self.view = View::Output(page),
            (Some(Action::NextPanel), View::Output(page)) => self.view = View::Page(page),
            (Some(Action::Tree), View::Page(Page::Tree)) => self.view = View::Page(Page::Source),
            (Some(Action::Tree), _) => self.view = View::Page(Page::Tree),
            (Some(Action::StepOut), _) if let Some(call) = open.last() => {
                let (index, number) = (open.len() - 1, call.number);
                self.task = Some(Task::SteppingOut { index, number });
                navigator.transport.halt();
            }
            (Some(Action::StepOut), _) => io.out.bell(),
            (Some(Action::ToSolution), _) if navigator.run.step_number() < horizon => {
                navigator.go_to(horizon)
            }
            (Some(action), _) => self.watching.act(action, StepSize::Moves, &mut io.out),
            (None, _) => {}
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
        let changed = self.task.is_some() || navigator.tick(out);
        self.task = self.task.filter(|&task| !self.work_on(task, out));
        let has_arrived = self.task.is_none() && !self.is_behind() && self.watching.arrive();
        let navigator = &mut self.watching.navigator;
        navigator.update_index();
        for run in [&*navigator.run, navigator.index.frontier()] {
            if run.is_further_than(&self.furthest) {
                self.furthest = run.clone();
            }
        }
        navigator.run.start_a_frame();
        changed || was_behind || has_arrived
    }

    fn is_idle(&self) -> bool {
        self.task.is_none() && self.watching.is_idle() && !self.is_behind()
    }

    fn draw(&mut self, scene: &mut Scene) {
        self.draw_title(scene);
        let navigator = &mut self.watching.navigator;
        let run = &*navigator.run;
        let remark = match (self.task, &self.watching.quiz) {
            (Some(Task::Opening { reach: step, .. }), _) => {
                let percent = 100 * navigator.index.horizon() / step.max(1);
                let progress = format!("Going over {} statements: {percent}%", thousands(step));
                scene.centred_text(0..COLUMNS, 15, &progress, Style::Accent);
                return scene.narration = progress;
            }
            (_, Some(quiz)) => return quiz.draw(scene, run),
            (Some(Task::SteppingOut { .. }), _) => "Running to its return. Any key stops.".into(),
            (None, None) => run.remark(),
        };
        navigator.targets.clear();
        match self.view {
            View::Page(Page::Tree) | View::Output(Page::Tree) => {
                navigator.targets = calls::draw(scene, run, navigator.index.deepest())
            }
            _ => source::draw(scene, run, COLUMNS),
        }
        navigator.draw(scene, &run.counters().counts, &remark);
        legend::panel_heading(scene, &Keymap::of(self.context()));
    }
}

impl<D: Debuggee> Content for XRay<D> {
    fn palette(&self) -> [u8; 2] {
        [BLUE, YELLOW]
    }

    fn help(&self) -> Help {
        let language = D::LANGUAGE;
        Help {
            title: TITLE,
            aim: format!("Look inside a {language} program."),
            explanation: format!(
                "A step is one statement. You can rewind across drawing, keys and RND, and no file is written \
                 twice. To give it a key, go back to {language}: it carries on from the furthest step."
            ),
        }
    }

    fn keymap(&self, context: KeyContext) -> Keymap {
        match self.view {
            View::Page(Page::Tree) => Keymap::of(context).labelled(Action::Tree, "list"),
            _ => Keymap::of(context),
        }
    }
}
