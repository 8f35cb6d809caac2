//! The Towers of Hanoi. *RPN*, a name from the 1989 program Faulty Towers, is the variant in which the pile
//! is upside down and a disc may rest only on a smaller one.

pub mod iterative;
pub mod mover;
pub mod notation;
pub mod problem;
mod reader;
pub mod recursive;
pub mod towers;

use super::model::{
    Answer, Method, PuzzleKind, Rules, Setup, Solution, SolveContext, Verdict, line,
};
use crate::engine::Stepper;
use crate::text::plural;
use anyhow::Result;
use iterative::Iterative;
use mover::Mover;
use notation::{NOTATION, tower_name};
use problem::{DISCS, MOVE, Problem, RPN};
use recursive::Recursive;
use serde_json::json;
use towers::Towers;

pub static KIND: PuzzleKind = PuzzleKind {
    name: "hanoi",
    flags: &[DISCS, RPN, MOVE],
    methods: &[Method::RECURSIVE, Method::ITERATIVE],
    examples: &[
        "run hanoi --discs 4 --play",
        "capture hanoi --discs 3 --keys 'C<Idle>' --gif hanoi.gif --wav hanoi.wav --text -",
        "solve hanoi --discs 64 --move 1000000",
        "trace hanoi --discs 3 --format dot",
    ],
    setup: |options| Ok(Box::new(Problem::new(options)?)),
    count: None,
    read: Some(reader::read),
};

const MAX_DISCS_LISTED: u64 = 40;

impl Setup for Problem {
    fn name(&self) -> &'static str {
        "Towers of Hanoi"
    }

    fn summary(&self) -> String {
        plural(self.discs.into(), "disc") + if self.rpn { ", RPN" } else { "" }
    }

    fn command(&self) -> String {
        let rpn = if self.rpn { " --rpn" } else { "" };
        format!("hanoi --discs {}{rpn}", self.discs)
    }

    fn safer_method(&self) -> Option<Method> {
        self.rpn.then_some(Method::RECURSIVE)
    }

    fn uses_step_limit(&self, _: Method) -> bool {
        self.single_move.is_none()
    }

    fn solve(&self, method: Method, context: &SolveContext) -> Result<Answer> {
        let wanted = self.single_move.unwrap_or(self.total_moves());
        if method == Method::ITERATIVE && self.rpn {
            // A dry run comes first, so that no moves are listed for a game that goes wrong. Such a game
            // fails early.
            let mut dry_run = Iterative::new(*self);
            dry_run.run(wanted);
            if let Some(fault) = dry_run.fault() {
                let reason = format!("{fault}. --method recursive finishes");
                return Ok(Verdict::MethodFails(reason).into());
            }
        }
        let solution = if let Some(number) = self.single_move {
            one_move(*self, number)
        } else if context.max_steps.is_some_and(|limit| limit < wanted) {
            return Ok(context.stopped().into());
        } else {
            let instead = "--move K for any one move";
            context.require(self.discs.into(), MAX_DISCS_LISTED, "discs", instead)?;
            match method {
                Method::RECURSIVE => {
                    Solution::moves(NOTATION, Recursive::start(*self).into_turns())
                }
                _ => Solution::moves(NOTATION, Iterative::new(*self).into_turns()),
            }
        };
        Ok(Verdict::Solved(solution).into())
    }

    fn rules(&self) -> Option<Box<dyn Rules>> {
        Some(Box::new(Towers::new(*self)))
    }
}

/// The answer for `--move`: that one move, and then the discs on X, Y and Z from the bottom up.
fn one_move(problem: Problem, number: u64) -> Solution {
    let after = Towers::at_move(problem, number);
    let turn = Towers::at_move(problem, number - 1).turn_to(&after);
    let [x, y, z] = [0, 1, 2].map(|tower| after.pile(tower));
    let towers = [turn.from, turn.to].map(tower_name);

    Solution::Report {
        text: format!("{}\n\n{}", line(NOTATION, number, turn), after.diagram()),
        fields: vec![
            ("solution", json!([towers])),
            ("move", json!(number)),
            ("position", json!({ "X": x, "Y": y, "Z": z })),
        ],
    }
}

#[cfg(test)]
mod tests;
