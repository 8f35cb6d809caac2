//! Moves through a run: stepping, running, rewinding and going to any step. It also draws the timeline
//! and the counters, which show where the run has got to.

use super::navigable::Navigable;
use super::run_index::RunIndex;
use super::seek::{FRAMES_AT_ONCE, Seek};
use super::timeline;
use super::transport::{Speed, Transport};
use crate::beeb::Writer;
use crate::engine::{Status, StepSize};
use crate::input::{Input, PointerPhase};
use crate::text::thousands;
use crate::ui::draw::{COLUMNS, Point, Rect, Scene, Style};
use crate::ui::keys::Action;
use crate::ui::moment::Details;
use crate::ui::tunes::Tune;
use crate::ui::widgets::LineEditor;
use crate::ui::widgets::chrome::{self, TIMELINE};
use anyhow::Result;

/// Any number of this many digits fits in 64 bits.
const LONGEST_NUMBER: usize = 19;
/// The seek to `--step` gets this many frames of work before the first picture, so that most finish unseen.
const FRAMES_BEFORE_STARTING: u32 = 25;
/// At a higher speed than this, the narration would change too fast to be read.
const FASTEST_NARRATED: Speed = Speed::StepsASecond(16);

/// The stages of going to a step.
enum GoTo {
    Typing(LineEditor),
    Seeking(Seek),
}

/// A run, with all that is needed to move to any step of it.
pub struct Navigator<R: ?Sized> {
    pub run: Box<R>,
    pub transport: Transport,
    pub index: RunIndex<R>,
    /// The places where a click goes to a step, as they were last drawn.
    pub targets: Vec<(Rect, u64)>,
    /// What the last key has to say, in the narration's place.
    pub aside: Option<String>,
    go_to: Option<GoTo>,
    is_dragging: bool,
    /// How far the timeline reached in the moment that is being restored, until the index has caught up.
    awaited_reach: Option<u64>,
}

impl<R: Navigable + ?Sized> Navigator<R> {
    /// The run must be at its start.
    pub fn new(run: Box<R>, transport: Transport) -> Self {
        Self {
            index: RunIndex::new(&*run),
            run,
            transport,
            targets: Vec::new(),
            aside: None,
            go_to: None,
            is_dragging: false,
            awaited_reach: None,
        }
    }

    pub fn is_asking_for_a_step(&self) -> bool {
        matches!(self.go_to, Some(GoTo::Typing(_)))
    }

    pub fn is_seeking(&self) -> bool {
        matches!(self.go_to, Some(GoTo::Seeking(_)))
    }

    pub fn is_idle(&self) -> bool {
        self.transport.is_idle() && !self.is_seeking() && self.awaited_reach.is_none()
    }

    /// The seek that brings a new run to this one's step, or to the step that this one is on its way to.
    pub fn way_here(&self, has_passed_a_solution: bool) -> Seek {
        match self.go_to {
            Some(GoTo::Seeking(seek)) if seek != Seek::Until(u64::MAX) => seek,
            _ if has_passed_a_solution => Seek::To(self.run.step_number()),
            _ => Seek::Until(self.run.step_number()),
        }
    }

    pub fn note_reach(&self, details: &mut Details) {
        if let Some(reach) = self.awaited_reach.or(self.index.reach()) {
            details.set("reach", reach);
        }
    }

    pub fn restore_reach(&mut self, details: &mut Details) -> Result<()> {
        self.awaited_reach = details.take("reach")?;
        Ok(())
    }

    /// Writes the speed of a run that has no `--speed` of its own, unless it is the usual one.
    pub fn note_pace(&self, usual: Speed, details: &mut Details) {
        if self.transport.speed != usual {
            details.set("pace", self.transport.speed);
        }
    }

    pub fn restore_pace(&mut self, details: &mut Details) -> Result<()> {
        self.transport.speed = details.take("pace")?.unwrap_or(self.transport.speed);
        Ok(())
    }

    pub fn is_moving(&self) -> bool {
        self.transport.is_running() || self.is_seeking() || self.is_dragging
    }

    /// Makes the seek that a new run starts with.
    pub fn start_with(&mut self, seek: Seek) {
        if !(0..FRAMES_BEFORE_STARTING).any(|_| seek.advance(&mut *self.run)) {
            self.go_to = Some(GoTo::Seeking(seek));
        }
    }

    /// Starts from the nearest checkpoint, so any step that the index covers is reached quickly.
    pub fn go_to(&mut self, step: u64) {
        let before = self.index.run_before(step);
        if step < self.run.step_number() || before.step_number() > self.run.step_number() {
            self.run = before;
        }
        self.seek(Seek::To(step));
    }

    fn seek(&mut self, seek: Seek) {
        self.transport.halt();
        self.go_to = (!seek.advance(&mut *self.run)).then_some(GoTo::Seeking(seek));
    }

    /// Takes a press that types a step's number, clicks on a step, or stops a seek. Returns whether it did.
    pub fn intercept(&mut self, input: Input, action: Option<Action>, out: &mut Writer) -> bool {
        self.is_dragging = false;
        (self.awaited_reach, self.aside) = (None, None);
        let is_clicked = |place: Rect| input.click().is_some_and(|point| place.contains(point));
        let target = self.targets.iter().rfind(|&&(place, _)| is_clicked(place));
        match (self.go_to.take(), input.click(), target) {
            (Some(GoTo::Typing(editor)), ..) => self.type_a_step(editor, input, action, out),
            (_, Some((x, _)), _) if is_clicked(TIMELINE.grown(2)) => {
                self.is_dragging = true;
                self.go_to(timeline::step_at(&self.index, x));
            }
            (.., Some(&(_, step))) => self.go_to(step),
            (stopped, ..) => return stopped.is_some(),
        }
        true
    }

    fn type_a_step(
        &mut self,
        mut editor: LineEditor,
        input: Input,
        action: Option<Action>,
        out: &mut Writer,
    ) {
        let present = self.run.step_number().to_string();
        let typed = editor.press(input.key(), action, &present, out);
        match typed.map(|text| text.replace(',', "").parse()) {
            _ if action == Some(Action::Cancel) => return,
            Some(Ok(step)) => return self.go_to(step),
            Some(Err(_)) => out.bell(),
            None => {}
        }
        self.go_to = Some(GoTo::Typing(editor));
    }

    /// Follows the pointer along the timeline. Returns whether the screen has changed.
    pub fn drag(&mut self, phase: PointerPhase, (x, _): Point) -> bool {
        if !self.is_dragging {
            return false;
        }
        self.is_dragging = phase != PointerPhase::Release;
        self.go_to(timeline::step_at(&self.index, x));
        true
    }

    /// Obeys a command that moves through the run or changes its speed. Any other is ignored.
    pub fn act(&mut self, action: Action, step_size: StepSize, out: &mut Writer) {
        match action {
            Action::Step if self.transport.step(&mut *self.run, step_size) => self.play_tune(out),
            Action::Rewind => self.rewind(step_size, out),
            Action::GoTo => {
                self.transport.halt();
                self.go_to = Some(GoTo::Typing(LineEditor::new(LONGEST_NUMBER)));
            }
            Action::ToStart => self.go_to(0),
            Action::ToSolution => {
                self.run.forward(StepSize::Moves);
                self.seek(Seek::Until(u64::MAX));
            }
            action => self.transport.act(action),
        }
    }

    /// A run that cannot undo a step is run again from a checkpoint instead.
    fn rewind(&mut self, step_size: StepSize, out: &mut Writer) {
        if !self.transport.back(&mut *self.run, step_size, out)
            && let Some(step) = self.run.step_number().checked_sub(1)
        {
            Tune::Rewind.play(out);
            self.go_to(step);
        }
    }

    /// Moves on by a frame. Returns whether the screen has changed.
    pub fn tick(&mut self, out: &mut Writer) -> bool {
        if let Some(GoTo::Seeking(seek)) = self.go_to {
            self.seek(seek);
            return true;
        }
        let was_catching_up = self.catch_up();
        let was_running = self.transport.is_running();
        let was_flying = self.transport.flight.is_some();
        let flat_out = self.run.flat_out();
        let stepped = self.transport.tick(&mut *self.run, flat_out);
        if stepped {
            self.play_tune(out);
        }
        stepped || was_flying || was_catching_up || was_running != self.transport.is_running()
    }

    /// Does a frame's work towards the awaited reach. Returns whether there was any to do.
    fn catch_up(&mut self) -> bool {
        let Some(reach) = self.awaited_reach else {
            return false;
        };
        let goal = reach.min(self.index.horizon() + FRAMES_AT_ONCE * self.run.flat_out());
        self.index.extend_to(goal);
        if goal == reach || self.index.horizon() < goal {
            self.awaited_reach = None;
        }
        true
    }

    /// Plays the sound of the last step.
    pub fn play_tune(&mut self, out: &mut Writer) {
        match self.run.closing_tune() {
            Some(tune) => tune.play(out),
            None => self.transport.sound(self.run.tune(), out),
        }
    }

    /// Extends the index to the present step.
    pub fn update_index(&mut self) {
        match self.awaited_reach {
            Some(_) => self.index.extend_to(self.run.step_number()),
            None => self.index.cover(self.run.step_number()),
        }
    }

    /// Draws the timeline, the narration and the counters.
    pub fn draw(&self, scene: &mut Scene, counts: &str, remark: &str) {
        let (step, remark) = (
            self.run.step_number(),
            self.aside.as_deref().unwrap_or(remark),
        );
        let with_step = format!("Step {}  {counts}", thousands(step));
        let has_room = with_step.len() <= COLUMNS;
        chrome::counters(scene, if has_room { &with_step } else { counts });
        timeline::draw(scene, &self.index, step, !has_room);
        let is_too_fast =
            self.transport.is_running() && self.transport.present_speed() > FASTEST_NARRATED;
        match &self.go_to {
            Some(GoTo::Typing(editor)) => {
                chrome::message(scene, "Go to which step?", Style::Plain);
                editor.draw(scene, 18, chrome::MESSAGE_ROW);
            }
            Some(GoTo::Seeking(seek)) => {
                chrome::message(scene, &seek.progress(step), Style::Accent)
            }
            None if self.run.status() != Status::Running => {
                chrome::message(scene, remark, Style::Marked)
            }
            None if is_too_fast => {
                chrome::message(scene, "Running: S or Space stops.", Style::Accent)
            }
            None => chrome::message(scene, remark, Style::Accent),
        }
    }
}
