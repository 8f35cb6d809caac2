//! What can be done with any run, whether it is a puzzle's search or a person's own program: moving through
//! it, being quizzed on it, and printing a worksheet of it.

use crate::beeb::Writer;
use crate::engine::{Status, StepSize};
use crate::input::Input;
use crate::ui::keys::{Action, KeyContext};
use crate::ui::lessons::{Quiz, Score, worksheet};
use crate::ui::moment::Details;
use crate::ui::program::Description;
use crate::ui::time::{Navigator, Seek, Transport};
use crate::ui::traits::Run;
use anyhow::Result;

/// The part of a moment that cannot be restored until the run has come to its step.
#[derive(Clone, Copy, Default)]
struct Arrival {
    /// How many lines of the listing have been stepped through since that step.
    lines: u16,
    quiz: Option<Score>,
}

pub struct Watching<R: ?Sized> {
    pub navigator: Navigator<R>,
    /// While there is a quiz, it has the screen and all the keys.
    pub quiz: Option<Quiz>,
    /// The heading of a worksheet.
    title: String,
    awaited: Option<Arrival>,
}

impl<R: Run + ?Sized> Watching<R> {
    /// The run must be at its start.
    pub fn new(run: Box<R>, transport: Transport, title: String) -> Self {
        Self {
            navigator: Navigator::new(run, transport),
            quiz: None,
            title,
            awaited: None,
        }
    }

    /// Writes all but the step into a moment, and returns the seek that leads to that.
    pub fn note(&self, details: &mut Details) -> Seek {
        let (navigator, quiz) = (&self.navigator, self.quiz.as_ref());
        let arrival = self.awaited.unwrap_or_else(|| Arrival {
            lines: self.lines_since_step(),
            quiz: quiz.map(|quiz| quiz.score),
        });
        if arrival.lines > 0 {
            details.set("lines", arrival.lines);
        }
        if let Some(score) = arrival.quiz {
            score.note(details);
        }
        match (
            navigator.way_here(navigator.run.has_passed_a_solution()),
            quiz,
        ) {
            (Seek::To(_), Some(quiz)) => Seek::To(quiz.asked_at),
            (Seek::Until(_), Some(quiz)) => Seek::Until(quiz.asked_at),
            (seek, None) => seek,
        }
    }

    fn lines_since_step(&self) -> u16 {
        let mut past = dyn_clone::clone_box(&*self.navigator.run);
        let (step, mut lines) = (past.step_number(), 0);
        while past.back(StepSize::Lines) && past.step_number() == step {
            lines += 1;
        }
        lines
    }

    /// Takes back what `note` wrote. It has its effect at `arrive`.
    pub fn restore(&mut self, details: &mut Details) -> Result<()> {
        let lines = details.take("lines")?.unwrap_or(0);
        let quiz = Score::restored(details)?;
        self.awaited = (lines > 0 || quiz.is_some()).then_some(Arrival { lines, quiz });
        Ok(())
    }

    pub fn is_idle(&self) -> bool {
        self.navigator.is_idle() && self.awaited.is_none()
    }

    /// Finishes restoring a moment, unless the run is still on its way. Returns whether it did.
    pub fn arrive(&mut self) -> bool {
        let Some(arrival) = self.awaited.take_if(|_| !self.navigator.is_seeking()) else {
            return false;
        };
        let run = &mut *self.navigator.run;
        for _ in 0..arrival.lines {
            run.forward(StepSize::Lines);
        }
        self.quiz = arrival.quiz.map(|score| Quiz::resumed(run, score));
        true
    }

    /// The context of the question that the viewer is being asked, if there is one.
    pub fn question(&self) -> Option<KeyContext> {
        let is_asking = self.navigator.is_asking_for_a_step();
        let quiz = self.quiz.as_ref().map(Quiz::context);
        quiz.or(is_asking.then_some(KeyContext::AskingForStep))
    }

    /// Takes a press that belongs to the quiz or to the navigator. Returns whether it did.
    pub fn intercept(&mut self, input: Input, action: Option<Action>, out: &mut Writer) -> bool {
        self.awaited = None;
        match (&mut self.quiz, action) {
            (None, _) => return self.navigator.intercept(input, action, out),
            (Some(quiz), Some(Action::BackToSearch | Action::Cancel)) => {
                self.navigator.aside = quiz.score.verdict();
                self.quiz = None;
            }
            (Some(quiz), Some(action)) => quiz.act(action, &mut *self.navigator.run, out),
            (Some(_), None) => {}
        }
        true
    }

    pub fn describe(&self, description: &mut Description) {
        description.is_running = self.navigator.transport.is_running();
        if let Some(quiz) = &self.quiz {
            description
                .buttons
                .retain(|button| !quiz.lacks_an_answer_for(button.key));
        }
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
