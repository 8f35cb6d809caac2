//! Where the discs are.
//!
//! A disc is known by its *rank*, its place from the top of the first pile. A disc may rest only
//! on one of higher rank, whichever way up the pile is; RPN changes only the sizes.

use super::notation::{NOTATION, tower_name};
use super::problem::Problem;
use crate::puzzles::model::{Adviser, InstantAdviser, Notation, Rules, Square, Turn};
use crate::text::plural;

const GOAL: usize = 2;

pub fn turn(from: usize, to: usize) -> Turn {
    Turn {
        from: Square::new(from as i32, 0),
        to: Square::new(to as i32, 0),
    }
}

/// The tower that is neither `a` nor `b`.
pub fn third(a: usize, b: usize) -> usize {
    3 - a - b
}

#[derive(Clone)]
pub struct Towers {
    pub problem: Problem,
    pub moves: u64,
    /// For each tower, a mask with a bit for the rank of each disc on it.
    piles: [u64; 3],
}

impl Towers {
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            moves: 0,
            piles: [problem.total_moves(), 0, 0],
        }
    }

    /// The position after some moves of the shortest game. Each bit of the number says whether a
    /// disc has crossed yet, and so which half of the recursion the discs above it are in.
    pub fn at_move(problem: Problem, moves: u64) -> Self {
        let (mut piles, mut from, mut to) = ([0; 3], 0, GOAL);
        for rank in (0..problem.discs).rev() {
            if (moves >> rank) & 1 == 0 {
                piles[from] |= 1 << rank;
                to = third(from, to);
            } else {
                piles[to] |= 1 << rank;
                from = third(from, to);
            }
        }
        Self {
            problem,
            moves,
            piles,
        }
    }

    /// The move that leads to a position one move away.
    pub fn turn_to(&self, next: &Self) -> Turn {
        let from = (0..3).find(|&tower| next.piles[tower] < self.piles[tower]);
        let to = (0..3).find(|&tower| next.piles[tower] > self.piles[tower]);
        turn(from.unwrap_or_default(), to.unwrap_or_default())
    }

    fn size(&self, rank: u32) -> u32 {
        if self.problem.rpn {
            self.problem.discs - rank
        } else {
            rank + 1
        }
    }

    /// The sizes of a tower's discs, from the bottom up.
    pub fn pile(&self, tower: usize) -> Vec<u32> {
        let ranks = (0..self.problem.discs)
            .rev()
            .filter(|rank| (self.piles[tower] >> rank) & 1 == 1);
        ranks.map(|rank| self.size(rank)).collect()
    }

    /// The size of a tower's top disc.
    pub fn top(&self, tower: usize) -> Option<u32> {
        (self.piles[tower] != 0).then(|| self.size(self.piles[tower].trailing_zeros()))
    }

    pub fn tower_of(&self, rank: u32) -> usize {
        let has_the_disc = |pile: &u64| (pile >> rank) & 1 == 1;
        self.piles.iter().position(has_the_disc).unwrap_or_default()
    }

    pub fn allows(&self, Turn { from, to }: Turn) -> bool {
        self.piles[from.x as usize].trailing_zeros() < self.piles[to.x as usize].trailing_zeros()
    }

    pub fn is_won(&self) -> bool {
        self.piles[GOAL] == self.problem.total_moves()
    }

    fn shift(&mut self, from: Square, to: Square) {
        let pile = self.piles[from.x as usize];
        let top = pile & pile.wrapping_neg();
        self.piles[from.x as usize] ^= top;
        self.piles[to.x as usize] ^= top;
    }

    /// The discs that are out of place for the shortest finish, from the lowest up, each with its move.
    /// Before such a disc can move, all those of lower rank must go to the third tower.
    fn crossings(&self) -> impl Iterator<Item = (u32, Turn)> {
        let mut wanted = GOAL;
        (0..self.problem.discs).rev().filter_map(move |rank| {
            let tower = self.tower_of(rank);
            (tower != wanted).then(|| {
                let crossing = turn(tower, wanted);
                wanted = third(tower, wanted);
                (rank, crossing)
            })
        })
    }

    pub fn fewest_moves(&self) -> u64 {
        self.crossings().map(|(rank, _)| 1 << rank).sum()
    }

    fn shortest_finish(mut self) -> Option<Vec<Turn>> {
        let next = || {
            let (_, turn) = self.crossings().last()?;
            self.play(turn);
            Some(turn)
        };
        Some(std::iter::from_fn(next).collect())
    }
}

impl Rules for Towers {
    fn notation(&self) -> &'static dyn Notation {
        NOTATION
    }

    fn grid(&self) -> (i32, i32) {
        (3, 1)
    }

    fn check_piece(&self, from: Square) -> Result<(), String> {
        self.top(from.x as usize)
            .map(drop)
            .ok_or_else(|| format!("tower {} is empty", tower_name(from)))
    }

    fn check(&self, turn: Turn) -> Result<(), String> {
        self.check_piece(turn.from)?;
        let [moving, under] =
            [turn.from, turn.to].map(|tower| self.top(tower.x as usize).unwrap_or_default());
        if turn.from == turn.to {
            Err("a disc must go to another tower".into())
        } else if self.allows(turn) {
            Ok(())
        } else if self.problem.rpn {
            Err(format!("disc {moving} cannot rest on the larger {under}"))
        } else {
            Err(format!("disc {moving} cannot rest on the smaller {under}"))
        }
    }

    fn piece(&self, turn: Turn) -> Option<u64> {
        self.top(turn.from.x as usize).map(u64::from)
    }

    fn diagram(&self) -> String {
        let line = |tower: usize| {
            let pile = self.pile(tower);
            let discs: String = pile.iter().map(|disc| format!(" {disc}")).collect();
            format!("{}:{discs}", tower_name(Square::new(tower as i32, 0)))
        };
        [0, 1, 2].map(line).join("\n") + "\n\nEach tower is from the bottom up. All must end on Z."
    }

    fn play(&mut self, turn: Turn) {
        self.shift(turn.from, turn.to);
        self.moves += 1;
    }

    fn undo(&mut self, turn: Turn) {
        self.shift(turn.to, turn.from);
        self.moves -= 1;
    }

    fn why_unsolved(&self) -> Option<String> {
        let missing = self.problem.discs - self.piles[GOAL].count_ones();
        (missing > 0).then(|| format!("tower Z is {} short", plural(missing.into(), "disc")))
    }

    fn adviser(&self) -> Box<dyn Adviser> {
        InstantAdviser::boxed(self, Self::shortest_finish)
    }
}
