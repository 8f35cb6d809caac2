//! Moving about in the time of a search or a BASIC program: stepping, running, rewinding and going
//! to any step, with the counters and the timeline that show where that is.

use super::run_index::RunIndex;
use super::seek::Seek;
use super::timeline;
use super::transport::{Speed, Transport};
use crate::beeb::Writer;
use crate::engine::{Status, StepSize};
use crate::input::{Input, PointerPhase};
use crate::text::thousands;
use crate::ui::draw::{COLUMNS, Point, Rect, Scene, Style};
use crate::ui::keys::Action;
use crate::ui::traits::Navigable;
use crate::ui::tunes::Tune;
use crate::ui::widgets::LineEditor;
use crate::ui::widgets::chrome::{self, TIMELINE};

/// A step's number fits in 64 bits.
const LONGEST_NUMBER: usize = 19;
/// So much of the seek to `--step` is made before anything is shown.
const FRAMES_BEFORE_STARTING: u32 = 25;
/// Any faster, and the narration could not be read.
const FASTEST_NARRATED: Speed = Speed::StepsASecond(16);

pub struct Navigator<R: ?Sized> {
    pub run: Box<R>,
    pub transport: Transport,
    pub index: RunIndex<R>,
    /// The places where a click goes to a step, as they were last drawn.
    pub stops: Vec<(Rect, u64)>,
    /// The step number that is being typed.
    going: Option<LineEditor>,
    seek: Option<Seek>,
    is_dragging: bool,
}

impl<R: Navigable + ?Sized> Navigator<R> {
    /// The run must be at its start.
    pub fn new(run: Box<R>, transport: Transport) -> Self {
        Self {
            index: RunIndex::new(&*run),
            run,
            transport,
            stops: Vec::new(),
            going: None,
            seek: None,
            is_dragging: false,
        }
    }

    pub fn is_asking_for_a_step(&self) -> bool {
        self.going.is_some()
    }

    pub fn is_idle(&self) -> bool {
        self.transport.is_idle() && self.seek.is_none()
    }

    pub fn is_moving(&self) -> bool {
        self.transport.is_running() || self.seek.is_some() || self.is_dragging
    }

    pub fn start_at(&mut self, step: u64) {
        let seek = Seek::Until(step);
        if !(0..FRAMES_BEFORE_STARTING).any(|_| seek.advance(&mut *self.run)) {
            self.seek = Some(seek);
        }
    }

    /// The index's checkpoints make any step that it has passed a short way off.
    pub fn go_to(&mut self, step: u64) {
        let before = self.index.run_before(step);
        if step < self.run.step_number() || before.step_number() > self.run.step_number() {
            self.run = before;
        }
        self.travel(Seek::To(step));
    }

    fn travel(&mut self, seek: Seek) {
        self.transport.halt();
        self.seek = (!seek.advance(&mut *self.run)).then_some(seek);
    }

    /// Returns whether a press was taken: by a seek that it stops, a number that is being typed, or
    /// a place that stands for a step.
    pub fn intercept(&mut self, input: Input, action: Option<Action>, out: &mut Writer) -> bool {
        self.is_dragging = false;
        let is_clicked = |place: Rect| input.click().is_some_and(|point| place.contains(point));
        if let Some(editor) = self.going.take() {
            self.type_a_step(editor, input, action, out);
        } else if let Some((x, _)) = input.click().filter(|_| is_clicked(TIMELINE.grown(2))) {
            self.is_dragging = true;
            self.go_to(timeline::step_at(&self.index, x));
        } else if let Some(&(_, step)) = self.stops.iter().rfind(|&&(place, _)| is_clicked(place)) {
            self.go_to(step);
        } else {
            return self.seek.take().is_some();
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
        match editor
            .press(input.key(), action, &present, out)
            .map(|text| text.replace(',', "").parse())
        {
            _ if action == Some(Action::Cancel) => {}
            Some(Ok(step)) => self.go_to(step),
            Some(Err(_)) => {
                out.bell();
                self.going = Some(editor);
            }
            None => self.going = Some(editor),
        }
    }

    /// Follows the pointer along the timeline. Returns whether the screen has changed.
    pub fn drag(&mut self, touch: PointerPhase, (x, _): Point) -> bool {
        if !self.is_dragging {
            return false;
        }
        self.is_dragging = touch != PointerPhase::Release;
        self.go_to(timeline::step_at(&self.index, x));
        true
    }

    pub fn act(&mut self, action: Action, step_size: StepSize, out: &mut Writer) {
        match action {
            Action::Step => {
                self.transport.step(&mut *self.run, step_size);
                self.announce(out);
            }
            Action::Rewind => self.rewind(step_size, out),
            Action::GoTo => {
                self.transport.halt();
                self.going = Some(LineEditor::new(LONGEST_NUMBER));
            }
            Action::ToStart => self.go_to(0),
            Action::ToSolution => {
                self.run.forward(StepSize::Moves);
                self.travel(Seek::Until(u64::MAX));
            }
            action => self.transport.act(action),
        }
    }

    /// What cannot undo a step is run again from a checkpoint.
    fn rewind(&mut self, step_size: StepSize, out: &mut Writer) {
        if !self.transport.back(&mut *self.run, step_size, out)
            && let Some(step) = self.run.step_number().checked_sub(1)
        {
            Tune::Rewind.play(out);
            self.go_to(step);
        }
    }

    /// Returns whether the screen has changed.
    pub fn tick(&mut self, out: &mut Writer) -> bool {
        if let Some(seek) = self.seek {
            self.travel(seek);
            return true;
        }
        let (was_running, was_flying) =
            (self.transport.is_running(), self.transport.flight.is_some());
        let flat_out = self.run.flat_out();
        let stepped = self.transport.tick(&mut *self.run, flat_out);
        if stepped {
            self.announce(out);
        }
        stepped || was_flying || was_running != self.transport.is_running()
    }

    pub fn announce(&mut self, out: &mut Writer) {
        match self.run.status() {
            Status::Solved => Tune::Fanfare.play(out),
            Status::Failed => Tune::Failure.play(out),
            Status::Running => self.transport.sound(self.run.tune(), out),
        }
    }

    /// Brings the index up to the present step.
    pub fn cover(&mut self) {
        self.index.cover(self.run.step_number());
    }

    /// The timeline, the narration and the counters.
    pub fn draw(&self, scene: &mut Scene, counts: &str, remark: &str) {
        let step = self.run.step_number();
        let with_step = format!("Step {}  {counts}", thousands(step));
        let has_room = with_step.len() <= COLUMNS;
        chrome::counters(scene, if has_room { &with_step } else { counts });
        timeline::draw(scene, &self.index, step, !has_room);
        if let Some(editor) = &self.going {
            chrome::message(scene, "Go to which step?", Style::Plain);
            editor.draw(scene, 18, chrome::MESSAGE_ROW);
        } else if let Some(seek) = self.seek {
            chrome::message(scene, &seek.progress(step), Style::Accent);
        } else if self.run.status() != Status::Running {
            chrome::message(scene, remark, Style::Marked);
        } else if self.transport.is_running() && self.transport.present_speed() > FASTEST_NARRATED {
            chrome::message(scene, "Running: S or Space stops.", Style::Accent);
        } else {
            chrome::message(scene, remark, Style::Accent);
        }
    }
}
