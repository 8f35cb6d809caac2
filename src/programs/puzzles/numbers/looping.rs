//! Shows factorial or Fibonacci worked out by a loop, to compare with the recursion.

use super::cards::{self, Card, result_line, value_wordings};
use crate::debug::Listing;
use crate::engine::{Status, Stepper};
use crate::puzzles::model::{Answer, Event, Verdict};
use crate::puzzles::numbers::function::{Function, answer};
use crate::puzzles::numbers::looping::Loop;
use crate::text::{plural, thousands};
use crate::ui::draw::{Flight, Rect, Scene, Style, StyledLine};
use crate::ui::traits::{Counters, Prediction, Run};
use crate::ui::tunes;

#[derive(PartialEq)]
enum Statement {
    Prepare,
    For,
    Body,
    Next,
    Return,
}

impl Run for Loop {
    fn depth(&self) -> usize {
        1
    }

    fn last_event(&self) -> Event {
        if self.passes() == 0 {
            Event::Start
        } else {
            Event::Looped
        }
    }

    fn draw(&self, scene: &mut Scene, area: Rect, _: Option<Flight>) {
        let function = self.problem.function;
        let card = |n: u64| {
            let earlier = |back: u64| function.value(n - back);
            let wordings = match function {
                _ if n < 2 => vec![cards::equation(function, n)],
                Function::Factorial => value_wordings(
                    function,
                    n,
                    &format!("{} x {n}", earlier(1)),
                    format!("times {n}"),
                ),
                Function::Fibonacci => value_wordings(
                    function,
                    n,
                    &format!("{} + {}", earlier(2), earlier(1)),
                    format!("fib({n}) done"),
                ),
            };
            Card {
                wordings,
                finished: true,
                current: n == self.reached,
            }
        };
        let cards: Vec<_> = (self.reached.min(1)..=self.reached).map(card).collect();
        let headline = cards::headline(function, self.reached);
        let places = self.problem.n as usize;
        cards::draw(scene, area, headline, &cards, places, false);
    }

    fn move_line(&self) -> Option<StyledLine> {
        let line = result_line(self.problem.function, self.reached);
        Some((line, Style::Plain))
    }

    fn stack(&self) -> (&'static str, Vec<String>) {
        let call = self.problem.function.call(self.problem.n);
        let line = format!("{call}, i = {}", self.reached);
        ("A loop: one call", vec![line])
    }

    fn listing(&self) -> Listing {
        let [prepare, body, result] = match self.problem.function {
            Function::Factorial => ["x = 1", " x = x * i", "RETURN x"],
            Function::Fibonacci => ["a = 0: b = SGN(n)", " a, b = b, a + b", "RETURN b"],
        };
        let statements = [
            (Statement::Prepare, prepare),
            (Statement::For, "FOR i = 2 TO n"),
            (Statement::Body, body),
            (Statement::Next, "NEXT"),
            (Statement::Return, result),
        ];
        let current = match (self.status(), self.last_event()) {
            (Status::Solved, _) => Statement::Return,
            (_, Event::Start) => Statement::Prepare,
            _ => Statement::Body,
        };
        Listing::pseudo_code(&statements, &[current])
    }

    fn remark(&self) -> String {
        let call = self.problem.function.call(self.reached);
        let known = format!("{call} = {}", thousands(&self.value));
        if self.status() == Status::Solved {
            known
        } else {
            format!("So far {known}")
        }
    }

    fn counters(&self) -> Counters {
        let calls = self.problem.function.calls(self.problem.n);
        Counters::new(
            "1 call, and a loop".into(),
            format!("Recursion makes {}", plural(calls, "call")),
        )
    }

    fn subject(&self) -> String {
        cards::equation(self.problem.function, self.reached)
    }

    fn root(&self) -> String {
        self.problem.n.to_string()
    }

    fn predictions(&self) -> Vec<Prediction> {
        let (function, next) = (self.problem.function, self.reached + 1);
        let why = format!("it is {}", cards::working(function, next));
        cards::shuffled(cards::value_guesses(function, next, &why), next)
    }

    fn rule(&self) -> String {
        match self.problem.function {
            Function::Factorial => "Each time round, it multiplies by the next number.",
            Function::Fibonacci => "Each time round, it adds the last two numbers.",
        }
        .into()
    }

    fn pitch(&self) -> Option<u8> {
        let (step, steps) = (self.reached as usize, self.problem.n as usize);
        Some(tunes::on_scale(step, steps))
    }

    fn answer(&self) -> Option<Answer> {
        Some(answer(Verdict::Solved(self.value.clone()), None))
    }
}
