//! The recursive factorial: the calls pile up, and then return their values.

use super::cards::{self, Card, value_wordings};
use super::recursion::{Recursion, Statement};
use crate::engine::CallStepper;
use crate::puzzles::numbers::function::Function;
use crate::puzzles::numbers::recursive::Factorial;
use crate::text::plural;
use crate::ui::draw::{Rect, Scene};

impl Recursion for Factorial {
    const FUNCTION: Function = Function::Factorial;
    const RULE: &str = "0! and 1! are 1. Any other n! calls (n-1)! and returns n times that.";
    const LISTING: &[(Statement, &str)] = &[
        (Statement::Define, "DEF fact(n)"),
        (Statement::Test, "IF n<=1"),
        (Statement::ReturnOne, "  THEN RETURN 1"),
        (Statement::FirstCall, "x = fact(n-1)"),
        (Statement::ReturnResult, "RETURN n * x"),
    ];

    fn draw(calls: &CallStepper<Self>, scene: &mut Scene, area: Rect) {
        let (outermost, top) = (calls.stack()[0].arguments, calls.top());
        let card = |n: u64| {
            let finished = n < top.arguments || n == top.arguments && top.begun > 0;
            let wordings = match (finished, n) {
                (true, ..2) => vec![format!("{n}! = 1")],
                (true, _) => value_wordings(
                    Self::FUNCTION,
                    n,
                    &cards::working(Self::FUNCTION, n),
                    format!("{n}! returned"),
                ),
                (false, ..2) => vec![format!("{n}! = ?")],
                (false, _) => vec![format!("{n}! = {n} x {}!", n - 1)],
            };
            Card {
                wordings,
                finished,
                current: n == top.arguments,
            }
        };
        let cards: Vec<_> = (0..calls.calls)
            .map(|call| card(outermost - call))
            .collect();
        let headline = if top.begun > 0 {
            cards::headline(Self::FUNCTION, top.arguments)
        } else {
            (Self::FUNCTION.call(top.arguments), None)
        };
        cards::draw(scene, area, headline, &cards, outermost as usize, true);
    }

    fn return_statement(n: u64) -> Statement {
        if n <= 1 {
            Statement::ReturnOne
        } else {
            Statement::ReturnResult
        }
    }

    fn first_counter(calls: &CallStepper<Self>) -> String {
        plural(calls.calls, "call")
    }
}
