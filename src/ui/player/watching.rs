//! What can be done with any run, whether it is a puzzle's search or a person's own program: moving through
//! it, being quizzed on it, and printing a worksheet of it.

use crate::beeb::Writer;
use crate::engine::{Status, StepSize};
use crate::input::Input;
use crate::ui::keys::{Action, KeyContext};
use crate::ui::lessons::{Quiz, worksheet};
use crate::ui::time::{Navigator, Transport};
use crate::ui::traits::Run;

pub struct Watching<R: ?Sized> {
    pub navigator: Navigator<R>,
    /// While there is a quiz, it has the screen and all the keys.
    pub quiz: Option<Quiz>,
    /// The heading of a worksheet.
    title: String,
}

impl<R: Run + ?Sized> Watching<R> {
    /// The run must be at its start.
    pub fn new(run: Box<R>, transport: Transport, title: String) -> Self {
        Self {
            navigator: Navigator::new(run, transport),
            quiz: None,
            title,
        }
    }

    /// The context of the question that the viewer is being asked, if there is one.
    pub fn question(&self) -> Option<KeyContext> {
        let is_asking = self.navigator.is_asking_for_a_step();
        let quiz = self.quiz.as_ref().map(Quiz::context);
        quiz.or(is_asking.then_some(KeyContext::AskingForStep))
    }

    /// Takes a press that belongs to the quiz or to the navigator. Returns whether it did.
    pub fn intercept(&mut self, input: Input, action: Option<Action>, out: &mut Writer) -> bool {
        match (&mut self.quiz, action) {
            (None, _) => return self.navigator.intercept(input, action, out),
            (Some(_), Some(Action::BackToSearch)) => self.quiz = None,
            (Some(quiz), Some(action)) => quiz.act(action, &mut *self.navigator.run, out),
            (Some(_), None) => {}
        }
        true
    }

    pub fn act(&mut self, action: Action, step_size: StepSize, out: &mut Writer) {
        let navigator = &mut self.navigator;
        // At the end there is nothing left to guess.
        let is_a_lesson = matches!(action, Action::Quiz | Action::Worksheet);
        if is_a_lesson && navigator.run.status() != Status::Running {
            navigator.go_to(0);
        }
        match action {
            Action::Quiz => {
                navigator.transport.halt();
                self.quiz = Some(Quiz::new(&mut *navigator.run));
            }
            Action::Worksheet => {
                navigator.transport.halt();
                out.print_out(&worksheet(&*navigator.run, &self.title));
            }
            action => navigator.act(action, step_size, out),
        }
    }
}
