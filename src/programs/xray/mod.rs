//! The X-ray: a BASIC program in the player. What has happened stays as it happened, so leaving goes
//! back to the furthest moment that has been reached.

mod calls;
mod replay;
mod source;
mod words;

use crate::basic::history::{History, Recording};
use crate::basic::interpreter::{Halt, Interpreter};
use crate::beeb::colour::{BLUE, YELLOW};
use crate::beeb::vdu::mode::Mode;
use crate::beeb::{Vdu, Writer};
use crate::engine::{StepSize, Stepper};
use crate::input::{Input, Key};
use crate::text::{abridged, thousands};
use crate::ui::draw::{COLUMNS, Rect, Scene, Style};
use crate::ui::keys::{Action, KeyContext, Keymap};
use crate::ui::time::Navigable;
use crate::ui::time::{FRAMES_AT_ONCE, Navigator, Speed, Transport};
use crate::ui::widgets::{chrome, help, legend};
use replay::Replay;

const TITLE: &str = "X-RAY";
const HELP: [&str; 2] = [
    "Look inside a BASIC program.",
    "A step is one statement. You can rewind across drawing, keys and RND, and no file is written twice. \
     To give it a key, go back to BASIC: it carries on from the furthest step.",
];
const PACE: Speed = Speed::StepsASecond(4);

#[derive(Clone, Copy, PartialEq)]
enum View {
    Source,
    Tree,
}

/// What takes more than a frame.
#[derive(Clone, Copy)]
enum Errand {
    /// Living through the recording, as far as a step.
    Opening(u64),
    /// Running until the call with this number, at this depth, has returned.
    Leaving { depth: usize, number: u64 },
}

pub struct XRay {
    navigator: Navigator<Replay>,

    /// How many statements came before the first that can be seen.
    forgotten: u64,
    errand: Option<Errand>,
    view: View,
    shows_its_screen: bool,
    shows_help: bool,
    buttons: Vec<(Rect, Key)>,
}

impl XRay {
    pub fn new(recording: &Recording) -> Self {
        let replay = Replay::new(recording);
        let present = replay.step_of(recording.steps);
        let mut xray = Self {
            navigator: Navigator::new(Box::new(replay), Transport::new(PACE, 0)),
            forgotten: recording.steps - present - recording.steps_before,
            errand: Some(Errand::Opening(present)),
            view: View::Source,
            shows_its_screen: false,
            shows_help: false,
            buttons: Vec::new(),
        };
        xray.tick(&mut Writer::default());
        xray
    }

    /// If it has gone beyond the live machine, that is where the machine carries on from.
    pub fn close(mut self, history: &mut History) {
        self.navigator.update_index();
        let furthest = self.navigator.index.run_before(u64::MAX);
        let progress = |interpreter: &Interpreter| (interpreter.os.ticks(), interpreter.steps());
        if progress(furthest.interpreter()) > progress(&history.now.interpreter) {
            history.adopt(furthest.moment, furthest.halt);
        }
    }

    pub fn its_screen(&self) -> Option<&Vdu> {
        (self.shows_its_screen && !self.shows_help && !self.is_typing())
            .then(|| &self.navigator.run.interpreter().os.vdu)
    }

    pub fn is_idle(&self) -> bool {
        self.errand.is_none() && self.navigator.is_idle()
    }

    pub fn is_typing(&self) -> bool {
        self.navigator.is_asking_for_a_step()
    }

    pub fn keymap(&self) -> Keymap {
        Keymap::of(if self.is_typing() {
            KeyContext::Going
        } else {
            KeyContext::XRay
        })
    }

    /// A click on a button is that button's key, and one on the program's screen comes back from it.
    pub fn resolve(&mut self, input: Input) -> Input {
        match input.click() {
            Some(_) if self.its_screen().is_some() => Input::key_down(Key::Tab),
            Some(point)
                if let Some(&(_, key)) = self
                    .buttons
                    .iter()
                    .rfind(|(place, _)| place.contains(point)) =>
            {
                self.shows_help &= key == Key::Char(' ');
                Input::key_down(key)
            }
            _ => input,
        }
    }

    /// Returns whether it is to be left.
    pub fn input(&mut self, input: Input, out: &mut Writer) -> bool {
        if let Input::Pointer { touch, at } = input
            && !input.is_press()
        {
            self.navigator.drag(touch, at);
        }
        let action = self.keymap().action(input);
        let is_opening = matches!(self.errand, Some(Errand::Opening(_)));
        match action {
            _ if !input.is_press() => {}
            Some(Action::XRay | Action::Leave) => return true,
            _ if is_opening => {}
            _ if self.shows_help || action == Some(Action::Help) => {
                self.shows_help = !self.shows_help
            }
            _ if self.errand.take().is_some() || self.navigator.intercept(input, action, out) => {}
            Some(action) => self.act(action, out),
            None => {}
        }
        false
    }

    fn act(&mut self, action: Action, out: &mut Writer) {
        let (tree, horizon) = (self.navigator.run.tree(), self.navigator.index.horizon());
        match action {
            Action::NextPanel => self.shows_its_screen = !self.shows_its_screen,
            Action::Tree => {
                self.view = if self.view == View::Tree && !self.shows_its_screen {
                    View::Source
                } else {
                    View::Tree
                };
                self.shows_its_screen = false;
            }
            Action::StepOut if tree.depth() == 0 => out.bell(),
            Action::StepOut => {
                self.errand = Some(Errand::Leaving {
                    depth: tree.depth(),
                    number: tree.open[tree.depth()].number,
                });
                self.navigator.transport.halt();
            }
            Action::ToSolution if self.navigator.run.step_number() < horizon => {
                self.navigator.go_to(horizon)
            }
            action => self.navigator.act(action, StepSize::Moves, out),
        }
    }

    /// Returns whether the screen has changed.
    pub fn tick(&mut self, out: &mut Writer) -> bool {
        let reach = self.navigator.run.flat_out();
        let changed = match self.errand {
            _ if self.shows_help => false,
            Some(Errand::Opening(step)) => {
                let goal = step.min(self.navigator.index.horizon() + FRAMES_AT_ONCE * reach);
                self.navigator.index.cover(goal);
                if goal == step || self.navigator.index.horizon() < goal {
                    self.errand = None;
                    self.navigator.go_to(step);
                }
                true
            }
            Some(Errand::Leaving { depth, number }) => {
                let is_inside = |run: &Replay| {
                    run.halt == Halt::Limit
                        && run
                            .tree()
                            .open
                            .get(depth)
                            .is_some_and(|call| call.number == number)
                };
                let run = &mut *self.navigator.run;
                if (0..reach).any(|_| !run.forward(StepSize::Moves) || !is_inside(run)) {
                    self.errand = None;
                    self.navigator.play_tune(out);
                }
                true
            }
            None => self.navigator.tick(out),
        };
        self.navigator.update_index();
        changed
    }

    pub fn scene(&mut self, mode: Mode) -> Scene {
        let mut scene = Scene::new(mode, [BLUE, YELLOW]);
        if self.shows_help {
            help::draw(&mut scene, TITLE, HELP, &self.keymap());
        } else if let Some(Errand::Opening(step)) = self.errand {
            chrome::title(&mut scene, TITLE, "Esc leaves");
            scene.narration = format!(
                "Going over {} statements: {}%",
                thousands(step),
                100 * self.navigator.index.horizon() / step.max(1)
            );
            let text = scene.narration.clone();
            scene.centred_text(0..COLUMNS, 15, &text, Style::Accent);
        } else {
            self.draw(&mut scene);
        }
        scene.raise_backgrounds();
        self.buttons = std::mem::take(&mut scene.buttons);
        scene
    }

    fn draw(&mut self, scene: &mut Scene) {
        let replay = &*self.navigator.run;
        let title = if self.forgotten == 0 {
            TITLE.into()
        } else {
            format!("{TITLE}, after {} steps", abridged(self.forgotten))
        };
        chrome::title(scene, &title, "F8 leaves");
        scene
            .buttons
            .push((Rect::of_cells(COLUMNS - 11, 0, 11, 1), Key::Function(8)));
        self.navigator.targets = match self.view {
            View::Tree => calls::draw(scene, replay, self.navigator.index.deepest()),
            View::Source => {
                source::draw(scene, replay);
                Vec::new()
            }
        };
        let remark = if self.errand.is_some() {
            "Running to its return. Any key stops.".into()
        } else {
            words::remark(replay)
        };
        self.navigator.draw(
            scene,
            &words::counts(replay),
            &words::within(&remark, 2 * COLUMNS - 10),
        );
        let keymap = self.keymap().labelled(
            Action::Tree,
            if self.view == View::Tree {
                "list"
            } else {
                "tree"
            },
        );
        legend::panel_heading(scene, &keymap);
        legend::keys(scene, &keymap);
    }
}
