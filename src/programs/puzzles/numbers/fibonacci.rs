//! The recursive Fibonacci, whose picture is its tree of calls.
//!
//! The tree is never stored. Calls are numbered in the order in which they are made, so a call's
//! number says whether it has happened yet. The first n calls are all different; the rest repeat them.

use super::recursion::{Recursion, Statement};
use crate::engine::CallStepper;
use crate::puzzles::numbers::function::Function;
use crate::puzzles::numbers::recursive::Fibonacci;
use crate::text::{plural, thousands};
use crate::ui::draw::{Ink, Rect, Scene, Style};
use crate::ui::tree::marks::{self, Repeats};
use crate::ui::tree::{Lettering, Node, NodeState};

/// A call of the whole tree, whether or not it has been made yet. Laying out all of them keeps the picture still.
#[derive(Clone, Copy)]
struct Call {
    n: u64,
    number: u64,
    depth: i32,
    /// The left and right edges of the strip that its part of the tree is drawn in, in 256ths of a pixel.
    span: (i64, i64),
}

impl Call {
    fn width(self) -> i32 {
        ((self.span.1 - self.span.0) >> 8) as i32
    }

    /// Whether the smallest digits of its label fit in its strip.
    fn fits(self) -> bool {
        self.span.1 - self.span.0 >= if self.n < 10 { 1000 } else { 2000 }
    }

    fn visible_children(self) -> Option<[Self; 2]> {
        self.children()
            .filter(|children| children.iter().all(|child| child.fits()))
    }

    fn levels(self) -> i32 {
        1 + self
            .visible_children()
            .map_or(0, |[first, second]| first.levels().max(second.levels()))
    }

    /// The two calls that it makes. Each has a share of its strip, in proportion to its leaves.
    fn children(self) -> Option<[Self; 2]> {
        let (n @ 3.., (left, right)) = (self.n, self.span) else {
            return None;
        };
        let (number, depth) = (self.number, self.depth);
        let split = left + (right - left) * Fibonacci::of(n - 1) as i64 / Fibonacci::of(n) as i64;
        Some([
            Self {
                n: n - 1,
                number: number + 1,
                depth: depth + 1,
                span: (left, split),
            },
            Self {
                n: n - 2,
                number: number + 1 + Function::Fibonacci.calls(n - 1),
                depth: depth + 1,
                span: (split, right),
            },
        ])
    }
}

/// The node of a call that has been made, with those under it. The root's row is at `top`.
fn node(calls: &CallStepper<Fibonacci>, call: Call, top: i32, level_height: i32) -> Node {
    let (made, all) = (calls.calls - call.number, Function::Fibonacci.calls(call.n));
    let is_open = made <= all && (call.depth as usize) < calls.stack().len();
    let visible = call.visible_children();
    let children = visible
        .into_iter()
        .flatten()
        .filter(|child| child.number < calls.calls);
    // Every other leaf of a crowded row hangs lower, or a 2 beside a 1 would read as 21.
    let (left, right) = call.span;
    let hangs = call.n <= 2 && call.width() < 8 && left / (right - left) % 2 == 1;
    let y = top + call.depth * level_height + if hangs { level_height * 2 / 5 } else { 0 };
    let is_large = call.width() >= if call.n < 10 { 11 } else { 19 } && level_height >= 14;
    let has_a_bar = visible.is_none() && call.n > 2;
    Node {
        label: call.n.to_string(),
        state: if is_open {
            NodeState::Live
        } else {
            NodeState::Finished
        },
        is_repeat: call.number >= different_calls(calls),
        children: children
            .map(|child| node(calls, child, top, level_height))
            .collect(),
        centre: (((left + right) >> 9) as i32, y),
        lettering: if is_large {
            Lettering::Large
        } else {
            Lettering::Small
        },
        // The bar grows as the calls that it stands for are made.
        bar: i32::from(has_a_bar) * (made.min(all) * (level_height as u64 + 4) / all) as i32,
        ..Node::default()
    }
}

/// How many calls are made before the first repeat.
fn different_calls(calls: &CallStepper<Fibonacci>) -> u64 {
    calls.stack()[0].arguments.max(1)
}

impl Recursion for Fibonacci {
    const FUNCTION: Function = Function::Fibonacci;
    const RULE: &str =
        "fib(1) and fib(2) are 1. Any other calls fib(n-1), then fib(n-2), and returns their sum.";
    const LISTING: &[(Statement, &str)] = &[
        (Statement::Define, "DEF fib(n)"),
        (Statement::ReturnZero, "IF n=0: RETURN 0"),
        (Statement::ReturnOne, "IF n<=2: RETURN 1"),
        (Statement::FirstCall, "a = fib(n-1)"),
        (Statement::SecondCall, "b = fib(n-2)"),
        (Statement::ReturnResult, "RETURN a + b"),
    ];

    fn draw(calls: &CallStepper<Self>, scene: &mut Scene, area: Rect) {
        let n = calls.stack()[0].arguments;
        let span = (i64::from(area.x + 1) << 8, i64::from(area.right() - 1) << 8);
        let root = Call {
            n,
            number: 0,
            depth: 0,
            span,
        };
        let level_height = ((area.height - 34) / root.levels()).min(40);
        marks::tree(
            scene,
            &node(calls, root, area.y + 12, level_height),
            Repeats::Faint,
        );
        let (columns, rows) = area.cells();
        let (column, row) = (columns.start + 2, rows.end - 1);
        for (offset, name, repeat) in [(0, "new", false), (7, "repeated", true)] {
            let swatch = Rect::new(8 * (column + offset) as i32 - 10, 8 * row as i32, 7, 7);
            match (repeat, scene.has_colour()) {
                (false, _) => scene.fill(swatch, Ink::White),
                (true, true) => scene.fill(swatch, Ink::Deep),
                (true, false) => scene.dotted_line(
                    (swatch.x, swatch.bottom() - 1),
                    (swatch.right() - 1, swatch.y),
                    Ink::White,
                ),
            }
            scene.text(column + offset, row, name, Style::Plain);
        }
    }

    fn return_statement(n: u64) -> Statement {
        match n {
            0 => Statement::ReturnZero,
            1 | 2 => Statement::ReturnOne,
            _ => Statement::ReturnResult,
        }
    }

    fn first_counter(calls: &CallStepper<Self>) -> String {
        let repeats = thousands(calls.calls.saturating_sub(different_calls(calls)));
        format!("{}, {repeats} repeated", plural(calls.calls, "call"))
    }
}
