//! A tour in progress, for the engine and for a person.

use super::adviser::RouteAdviser;
use super::{LEAPS, Problem, is_leap};
use crate::engine::backtrack::Puzzle;
use crate::puzzles::notation::Notation;
use crate::puzzles::options::Method;
use crate::puzzles::rules::{Adviser, Rules, Turn};
use crate::puzzles::square::Square;
use crate::words::plural;

/// The board is stored inside a margin this wide, so that no leap needs a range check.
const MARGIN: i32 = 2;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Refusal {
    OffTheBoard(Square),
    Visited(Square),
    /// Warnsdorff's method keeps one square next to the start for the end of a closed tour.
    LastWayHome(Square),
}

#[derive(Clone)]
pub struct Tour {
    pub problem: Problem,
    pub warnsdorff: bool,
    stride: i32,
    offsets: [i32; 8],
    free: Vec<bool>,
    /// Cells of `free`, from the start square on.
    path: Vec<u32>,
}

impl Tour {
    /// An empty board: the first turn must put the knight on its start.
    pub fn new(problem: Problem) -> Self {
        let stride = problem.size.0 + MARGIN;
        let mut tour = Self {
            problem,
            warnsdorff: false,
            stride,
            offsets: LEAPS.map(|(dx, dy)| dy * stride + dx),
            free: vec![false; (stride * (problem.size.1 + 2 * MARGIN) + MARGIN) as usize],
            path: Vec::new(),
        };
        for square in Square::all(problem.size) {
            let cell = tour.cell(square);
            tour.free[cell as usize] = true;
        }
        tour
    }

    pub fn started(problem: Problem, method: Method) -> Self {
        let mut tour = Self { warnsdorff: method == Method::Warnsdorff, ..Self::new(problem) };
        tour.play(Turn::place(problem.start));
        tour
    }

    fn cell(&self, square: Square) -> u32 {
        ((square.y + MARGIN) * self.stride + square.x + MARGIN) as u32
    }

    pub fn square(&self, cell: u32) -> Square {
        Square::new(cell as i32 % self.stride - MARGIN, cell as i32 / self.stride - MARGIN)
    }

    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator {
        self.path.iter().map(|&cell| self.square(cell))
    }

    pub fn turns(&self) -> Vec<Turn> {
        self.squares().map(Turn::place).collect()
    }

    pub fn knight(&self) -> Square {
        self.squares().next_back().unwrap_or(self.problem.start)
    }

    pub fn is_free(&self, square: Square) -> bool {
        square.is_within(self.problem.size) && self.free[self.cell(square) as usize]
    }

    /// A bit for each leap from a cell that lands on a free square.
    #[inline]
    fn free_leaps(&self, cell: u32) -> u32 {
        let free = |leap: usize| u32::from(self.free[cell.wrapping_add_signed(self.offsets[leap]) as usize]);
        (0..8).fold(0, |bits, leap| bits | free(leap) << leap)
    }

    /// The moves that would be left from a square. In a closed tour, going home is one.
    pub fn onward(&self, square: Square) -> u32 {
        self.free_leaps(self.cell(square)).count_ones()
            + u32::from(self.problem.closed && is_leap(square, self.problem.start))
    }

    /// The squares to try, in order. Warnsdorff takes the fewest onward moves first, then the
    /// square farthest from the centre.
    fn targets(&self) -> [Square; 8] {
        let knight = self.knight();
        let targets = LEAPS.map(|leap| knight.plus(leap));
        if !self.warnsdorff {
            return targets;
        }
        let (width, height) = self.problem.size;
        let mut ranked: [_; 8] = std::array::from_fn(|leap| {
            let square = targets[leap];
            let (dx, dy) = (i64::from(2 * square.x + 1 - width), i64::from(2 * square.y + 1 - height));
            if self.is_free(square) { (self.onward(square), -dx * dx - dy * dy, leap) } else { (u32::MAX, 0, leap) }
        });
        ranked.sort_unstable();
        ranked.map(|(.., leap)| targets[leap])
    }

    fn judge(&self, square: Square) -> Result<u32, Refusal> {
        let Problem { size, start, closed, .. } = self.problem;
        if !square.is_within(size) {
            Err(Refusal::OffTheBoard(square))
        } else if !self.is_free(square) {
            Err(Refusal::Visited(square))
        } else if self.warnsdorff && closed && self.left() > 1 && is_leap(square, start) && self.onward(start) == 1 {
            Err(Refusal::LastWayHome(square))
        } else {
            Ok(self.cell(square))
        }
    }

    fn left(&self) -> usize {
        self.problem.area() - self.path.len()
    }

    #[inline(never)]
    fn next_by_warnsdorff(&self, from: usize) -> Option<(usize, u32)> {
        let targets = self.targets();
        (from..8).find_map(|candidate| Some((candidate, self.judge(targets[candidate]).ok()?)))
    }
}

impl Puzzle for Tour {
    type Move = u32;
    type Refusal = Refusal;

    fn candidates(&self) -> usize {
        LEAPS.len()
    }

    fn examine(&self, candidate: usize) -> Option<Result<u32, Refusal>> {
        Some(self.judge(self.targets()[candidate]))
    }

    #[inline]
    fn next_legal(&self, from: usize) -> Option<(usize, u32)> {
        if self.warnsdorff {
            return self.next_by_warnsdorff(from);
        }
        let here = *self.path.last()?;
        let candidate = (self.free_leaps(here) >> from << from).trailing_zeros() as usize;
        Some((candidate, here.wrapping_add_signed(*self.offsets.get(candidate)?)))
    }

    #[inline]
    fn make(&mut self, cell: u32) {
        self.free[cell as usize] = false;
        self.path.push(cell);
    }

    #[inline]
    fn erase(&mut self, cell: u32) {
        self.free[cell as usize] = true;
        self.path.pop();
    }

    #[inline]
    fn is_solved(&self) -> bool {
        self.left() == 0 && (!self.problem.closed || is_leap(self.knight(), self.problem.start))
    }
}

impl Rules for Tour {
    fn notation(&self) -> Notation {
        Notation::Squares
    }

    fn grid(&self) -> (i32, i32) {
        self.problem.size
    }

    fn given(&self) -> usize {
        1
    }

    fn check(&self, Turn { to, .. }: Turn) -> Result<(), String> {
        let knight = self.knight();
        if !to.is_within(self.problem.size) {
            Err(format!("{to} is off the board"))
        } else if self.path.is_empty() {
            if to == knight { Ok(()) } else { Err(format!("the tour must start at {knight}")) }
        } else if !self.is_free(to) {
            Err(format!("{to} has been visited"))
        } else if !is_leap(knight, to) {
            Err(format!("{to} is not a knight's move from {knight}"))
        } else {
            Ok(())
        }
    }

    fn play(&mut self, turn: Turn) {
        self.make(self.cell(turn.to));
    }

    fn undo(&mut self, turn: Turn) {
        self.erase(self.cell(turn.to));
    }

    fn shortfall(&self) -> Option<String> {
        (!self.is_solved()).then(|| match self.left() {
            0 => format!("the tour is not closed: {} is not a knight's move from the start", self.knight()),
            left => format!("the knight has missed {}", plural(left as u64, "square")),
        })
    }

    fn adviser(&self) -> Box<dyn Adviser> {
        Box::new(RouteAdviser::new(self))
    }
}
