//! Implements `Run` once for both recursive functions, factorial and Fibonacci.

use super::cards::{equation, result_line, shuffled, value_guesses, working};
use crate::debug::Listing;
use crate::engine::{CallFrame, CallStepper, Procedure, Status, StepSize, Stepper};
use crate::puzzles::model::{Answer, Event, Verdict};
use crate::puzzles::numbers::function::{Function, answer};
use crate::text::{plural, thousands};
use crate::ui::draw::{Flight, Rect, Scene, Style, StyledLine};
use crate::ui::traits::{Counters, FLAT_OUT, Fork, Prediction, READY, Run};
use crate::ui::tunes;

/// The statements that the two listings have between them.
#[derive(PartialEq)]
pub enum Statement {
    Define,
    Test,
    ReturnZero,
    ReturnOne,
    FirstCall,
    SecondCall,
    ReturnResult,
}

/// What differs between the two recursive functions on the screen.
pub trait Recursion: Procedure<Arguments = u64> + Clone + Default + 'static {
    const FUNCTION: Function;
    /// The function's definition, in words.
    const RULE: &str;
    const LISTING: &[(Statement, &str)];

    fn draw(calls: &CallStepper<Self>, scene: &mut Scene, area: Rect);

    /// The statement by which the call for `n` returns.
    fn return_statement(n: u64) -> Statement;

    fn first_counter(calls: &CallStepper<Self>) -> String;
}

impl<P: Recursion> Run for CallStepper<P> {
    fn depth(&self) -> usize {
        CallStepper::stack(self).len()
    }

    fn last_event(&self) -> Event {
        match (self.top().begun, self.caller()) {
            (0, None) => Event::Start,
            (0, Some(_)) => Event::Called,
            _ => Event::Returned,
        }
    }

    fn draw(&self, scene: &mut Scene, area: Rect, _: Option<Flight>) {
        P::draw(self, scene, area);
    }

    fn move_line(&self) -> Option<StyledLine> {
        let n = self.top().arguments;
        Some(match self.last_event() {
            Event::Returned => (result_line(P::FUNCTION, n), Style::Accent),
            _ => (format!("call {}", P::FUNCTION.call(n)), Style::Plain),
        })
    }

    fn stack(&self) -> (&'static str, Vec<String>) {
        let frames = CallStepper::stack(self);
        let line = |(depth, frame): (usize, &CallFrame<u64>)| {
            let (n, begun) = (frame.arguments, frame.begun as u64);
            let state = match begun {
                _ if depth < frames.len() => format!("on {}", P::FUNCTION.call(n - begun)),
                0 => "(new)".into(),
                _ => "(returns)".into(),
            };
            format!("{:<8} {state}", P::FUNCTION.call(n))
        };
        ("Call     Waiting", (1..).zip(frames).map(line).collect())
    }

    fn listing(&self) -> Listing {
        let current = match self.caller() {
            _ if self.top().begun > 0 => P::return_statement(self.top().arguments),
            Some(CallFrame { begun: 1, .. }) => Statement::FirstCall,
            Some(_) => Statement::SecondCall,
            None => Statement::Define,
        };
        Listing::pseudo_code(P::LISTING, &[current])
    }

    fn remark(&self) -> String {
        let n = self.top().arguments;
        let (call, value) = (P::FUNCTION.call(n), thousands(P::FUNCTION.value(n)));
        match (self.status(), self.caller()) {
            (Status::Solved, _) => format!("{call} = {value}"),
            _ if self.top().begun > 0 => format!("{call} returns {value}."),
            (_, Some(caller)) => format!(
                "{} calls {call} and waits.",
                P::FUNCTION.call(caller.arguments)
            ),
            (_, None) => READY.into(),
        }
    }

    fn counters(&self) -> Counters {
        let passes = CallStepper::stack(self)[0].arguments.saturating_sub(1);
        Counters::new(
            P::first_counter(self),
            format!("A loop needs {}", plural(passes, "step")),
        )
    }

    fn subject(&self) -> String {
        let n = self.top().arguments;
        if self.last_event() == Event::Returned {
            equation(P::FUNCTION, n)
        } else {
            P::FUNCTION.call(n)
        }
    }

    fn root(&self) -> String {
        CallStepper::stack(self)[0].arguments.to_string()
    }

    fn forks(&self, path: &[usize]) -> Vec<Fork> {
        let fork = |(candidate, n): (usize, u64)| Fork {
            candidate,
            label: n.to_string(),
            is_refused: false,
        };
        self.calls_at(path).into_iter().map(fork).collect()
    }

    fn is_dead_end(&self) -> bool {
        self.last_event() == Event::Called && self.calls_at(&self.path()).is_empty()
    }

    fn predictions(&self) -> Vec<Prediction> {
        let mut after = self.clone();
        after.forward(StepSize::Moves);
        let (function, n) = (P::FUNCTION, after.top().arguments);
        let call = |n| format!("call {}", function.call(n));
        let is_call = after.last_event() == Event::Called;
        let guesses = match after.caller().map(|frame| frame.arguments) {
            Some(caller) if is_call => {
                let why = format!("{} needs {} first", function.call(caller), function.call(n));
                let mut guesses = vec![
                    Prediction::right(call(n), &why),
                    Prediction::wrong(call(caller), "the same job again would never end"),
                    Prediction::wrong(format!("{} returns", function.call(caller)), &why),
                ];
                let path = after.path();
                for (_, other) in after.calls_at(&path[..path.len() - 1]) {
                    if other > n {
                        let why = format!("{} has returned already", function.call(other));
                        guesses.push(Prediction::wrong(call(other), why));
                    } else if other < n {
                        guesses.push(Prediction::wrong(call(other), &why));
                    }
                }
                guesses
            }
            _ => {
                let is_base = after.calls_at(&after.path()).is_empty();
                let why = if is_base {
                    "a base case answers at once".into()
                } else {
                    format!("it has all it needs: {}", working(function, n))
                };
                let mut guesses = value_guesses(function, n, &why);
                guesses.push(Prediction::wrong(call(n.saturating_sub(1)), why));
                guesses
            }
        };
        shuffled(guesses, self.step_number())
    }

    fn rule(&self) -> String {
        P::RULE.into()
    }

    fn pitch(&self) -> Option<u8> {
        let outermost = CallStepper::stack(self)[0].arguments;
        Some(tunes::on_scale(self.depth(), outermost as usize))
    }

    fn steps_a_frame_flat_out(&self) -> u64 {
        FLAT_OUT / 2
    }

    fn answer(&self) -> Option<Answer> {
        Some(answer(
            Verdict::Solved(P::FUNCTION.value(self.top().arguments)),
            Some(self.calls),
        ))
    }
}
