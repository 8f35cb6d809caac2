//! What is known of a run as a whole, from the copy that has gone furthest, and what the viewer has chosen to see.
//!
//! A picture that depended only on the present step would change its size and its subject as the run went on.

use super::board::Shape;
use crate::debug::{Debuggee, Rerun, Routines};
use crate::engine::Stepper;

/// A new X-ray runs a copy this many steps ahead, unseen, to learn what the program does.
const FIRST_LOOK: u64 = 100_000;

/// Which calls the tree has.
#[derive(Clone, Copy, PartialEq, PartialOrd, Default)]
pub enum Detail {
    #[default]
    MainRecursion,
    /// Helpers that are recursive themselves are shown too.
    AllRecursion,
    AllCalls,
}

pub const DETAILS: [Detail; 3] = [
    Detail::MainRecursion,
    Detail::AllRecursion,
    Detail::AllCalls,
];

#[derive(Default)]
pub struct Outlook {
    /// The step that it has been learnt from.
    step: Option<u64>,
    shapes: Vec<Shape>,
    pub routines: Routines,
    pub recursion_start: Option<u64>,
    pub has_printed: bool,
    /// The number of the array that the viewer has chosen, if they have.
    pub chosen_array: Option<u32>,
    pub detail: Detail,
}

impl Outlook {
    pub fn new<D: Debuggee>(start: &Rerun<D>) -> Self {
        let (mut outlook, mut ahead) = (Self::default(), start.clone());
        ahead.run_apart();
        // The first look gets only one frame's work, so that the X-ray opens at once.
        ahead.start_a_frame();
        ahead.run(FIRST_LOOK);
        outlook.learn(&ahead);
        outlook
    }

    /// Learns from a copy, if it has gone further than any other.
    pub fn learn<D: Debuggee>(&mut self, run: &Rerun<D>) {
        if Some(run.step_number()) <= self.step {
            return;
        }
        self.step = Some(run.step_number());
        let shapes = Shape::all(run.inspector(), run.watch());
        // CLEAR takes the arrays away, but the steps before it still have them.
        if !shapes.is_empty() {
            self.shapes = shapes;
        }
        self.routines = run.tree().routines.clone();
        (self.recursion_start, self.has_printed) =
            (run.tree().recursion_start, run.watch().has_printed);
    }

    pub fn array_count(&self) -> usize {
        self.shapes.len()
    }

    fn place_of_array(&self) -> usize {
        let is_chosen = |shape: &Shape| Some(shape.array.id) == self.chosen_array;
        self.shapes.iter().position(is_chosen).unwrap_or(0)
    }

    /// The array that is shown.
    pub fn shape(&self) -> Option<&Shape> {
        self.shapes.get(self.place_of_array())
    }

    pub fn shown_array(&self) -> Option<u32> {
        self.shape().map(|shape| shape.array.id)
    }

    /// The array that is shown, and then the others.
    pub fn shapes_from_shown(&self) -> impl Iterator<Item = &Shape> {
        let (before, after) = self.shapes.split_at(self.place_of_array());
        after.iter().chain(before)
    }

    pub fn choose_next_array(&mut self) {
        let next = self
            .shapes
            .get(self.place_of_array() + 1)
            .or(self.shapes.first());
        self.chosen_array = next.map(|shape| shape.array.id);
    }

    fn routines_at(&self, detail: Detail) -> Vec<u32> {
        let routines = match detail {
            Detail::MainRecursion => self.routines.main_recursion(),
            Detail::AllRecursion => self.routines.recursive(),
            Detail::AllCalls => Vec::new(),
        };
        // A program with no recursion still has a tree.
        if routines.is_empty() {
            self.routines.called()
        } else {
            routines
        }
    }

    /// The routines whose calls are in the tree.
    pub fn shown_routines(&self) -> Vec<u32> {
        self.routines_at(self.detail)
    }

    /// The next level of detail that would show different routines, if there is one.
    pub fn next_detail(&self) -> Option<Detail> {
        let shown = self.shown_routines();
        let mut in_turn = DETAILS
            .into_iter()
            .filter(|&detail| detail > self.detail)
            .chain(DETAILS);
        in_turn.find(|&detail| self.routines_at(detail) != shown)
    }
}
