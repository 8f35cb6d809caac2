//! The recursive Fibonacci and its call tree.
//!
//! The tree is never stored. Calls are numbered in the order in which they are made, so a call's
//! number says whether it has happened yet. The first n calls are all different; the rest repeat them.

use super::recursion::{Recursion, Statement};
use crate::engine::CallStepper;
use crate::puzzles::numbers::function::Function;
use crate::puzzles::numbers::recursive::Fibonacci;
use crate::text::{plural, thousands};
use crate::ui::draw::{HALF_TONE, Ink, Point, Rect, Scene, Style, sprites};

#[derive(Clone, Copy)]
struct Call {
    n: u64,
    number: u64,
    depth: i32,
    /// The edges of the strip that its part of the tree has, in 256ths of a pixel.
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

    /// The two calls that it makes. They share its strip as they share its leaves.
    fn children(self) -> Option<[Self; 2]> {
        let Self {
            n: n @ 3..,
            number,
            depth,
            span: (left, right),
        } = self
        else {
            return None;
        };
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

struct Tree<'a> {
    calls: &'a CallStepper<Fibonacci>,
    top: i32,
    level_height: i32,
}

impl Tree<'_> {
    fn centre(&self, call: Call) -> Point {
        // Every other leaf of a crowded row hangs lower, or a 2 beside a 1 would read as 21.
        let (left, right) = call.span;
        let hangs = call.n <= 2 && call.width() < 8 && left / (right - left) % 2 == 1;
        let drop = if hangs { self.level_height * 2 / 5 } else { 0 };
        (
            ((left + right) >> 9) as i32,
            self.top + call.depth * self.level_height + drop,
        )
    }

    fn is_made(&self, call: Call) -> bool {
        call.number < self.calls.calls
    }

    fn is_repeat(&self, call: Call) -> bool {
        call.number >= self.calls.stack()[0].arguments.max(1)
    }

    /// Whether the latest call was made from inside it, and it is still on the stack.
    fn is_active(&self, call: Call) -> bool {
        let inside = call.number..call.number + Function::Fibonacci.calls(call.n);
        inside.contains(&(self.calls.calls - 1)) && (call.depth as usize) < self.calls.stack().len()
    }

    fn draw(&self, scene: &mut Scene, call: Call) {
        let centre = self.centre(call);
        match call.visible_children() {
            Some(children) => {
                for child in children.into_iter().filter(|&child| self.is_made(child)) {
                    if self.is_active(child) {
                        scene.bold_line(centre, self.centre(child), Ink::Bright);
                    } else if self.is_repeat(child) {
                        repeat_line(scene, centre, self.centre(child));
                    } else {
                        scene.line(centre, self.centre(child), Ink::White);
                    }
                    self.draw(scene, child);
                }
            }
            None if call.n > 2 => self.draw_bundle(scene, call),
            None => {}
        }
        self.draw_label(scene, call);
    }

    /// Calls too crowded to draw hang below their caller as a bar, which grows as they are made.
    fn draw_bundle(&self, scene: &mut Scene, call: Call) {
        let ((x, y), all) = (self.centre(call), Function::Fibonacci.calls(call.n));
        let length = ((self.calls.calls - call.number).min(all) * (self.level_height as u64 + 4)
            / all) as i32;
        let bar = Rect::new(x - 1, y, 3, length);
        if self.is_active(call) {
            scene.fill(bar, Ink::Bright)
        } else {
            scene.wash(bar, HALF_TONE)
        }
    }

    fn draw_label(&self, scene: &mut Scene, call: Call) {
        let (ink, plate) = match (self.is_active(call), self.is_repeat(call)) {
            (true, _) => (Ink::Black, Ink::Bright),
            (false, false) => (Ink::Black, Ink::White),
            (false, true) => (
                Ink::White,
                if scene.has_colour() {
                    Ink::Deep
                } else {
                    Ink::Black
                },
            ),
        };
        let large = call.width() >= if call.n < 10 { 11 } else { 19 } && self.level_height >= 14;
        sprites::tag(
            scene,
            self.centre(call),
            call.n as usize,
            large,
            ink,
            Some(plate),
        );
    }
}

fn repeat_line(scene: &mut Scene, from: Point, to: Point) {
    if scene.has_colour() {
        scene.line(from, to, Ink::Deep)
    } else {
        scene.dotted_line(from, to, Ink::White)
    }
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
        Tree {
            calls,
            top: area.y + 12,
            level_height,
        }
        .draw(scene, root);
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
        let repeats = calls
            .calls
            .saturating_sub(calls.stack()[0].arguments.max(1));
        format!(
            "{}, {} repeated",
            plural(calls.calls, "call"),
            thousands(repeats)
        )
    }
}
