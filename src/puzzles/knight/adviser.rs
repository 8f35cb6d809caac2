//! Decides whether a tour that has been begun can be finished.

use super::problem::{Problem, is_leap};
use super::route::{Route, Step};
use crate::puzzles::model::{Adviser, Square, Turn, Verdict};

const STEPS_PER_SLICE: u32 = 100;
/// On a board of up to this many squares, the search never gives up.
const EXACT_SQUARES: usize = 64;
const SLICES_ON_LARGER_BOARDS: u32 = 500;

pub struct RouteAdviser {
    problem: Problem,
    /// The squares that were visited before any advice was wanted.
    opening: Vec<Square>,
    route: Route,
    slices: u32,
}

impl RouteAdviser {
    pub fn new(problem: Problem, opening: Vec<Square>) -> Self {
        Self {
            problem,
            route: route_after(problem, &opening),
            opening,
            slices: 0,
        }
    }
}

fn route_after(problem: Problem, path: &[Square]) -> Route {
    let knight = path.last().copied().unwrap_or(problem.start);
    let free = Square::all(problem.size).filter(|square| !path.contains(square));
    let is_end = |end| !problem.closed || is_leap(end, problem.start);
    Route::new(knight, free, is_end, &[])
}

impl Adviser for RouteAdviser {
    fn consider(&mut self, turns: &[Turn]) {
        let mut path = self.opening.clone();
        path.extend(turns.iter().map(|turn| turn.to));
        self.route = route_after(self.problem, &path);
        self.slices = 0;
    }

    fn think(&mut self) -> Option<Verdict<Vec<Turn>>> {
        for _ in 0..STEPS_PER_SLICE {
            match self.route.step() {
                Step::Found(path) => {
                    let turns = path.into_iter().skip(1).map(Turn::place);
                    return Some(Verdict::Solved(turns.collect()));
                }
                Step::Impossible => return Some(Verdict::exhausted()),
                Step::Unfinished => {}
            }
        }
        self.slices += 1;
        let gives_up =
            self.problem.area() > EXACT_SQUARES && self.slices == SLICES_ON_LARGER_BOARDS;
        gives_up.then(|| Verdict::Undecided("the search is too long".into()))
    }
}
