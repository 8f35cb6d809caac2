//! Asks an adviser about a position and, if it is lost, about the positions before it.
//!
//! Every position before a winnable one is winnable, so the last of them is found by halving.

use crate::puzzles::answer::Verdict;
use crate::puzzles::rules::{Adviser, Turn};
use crate::words::plural;

pub enum Advice {
    /// The rest of the game.
    Win(Vec<Turn>),
    Undo(usize),
    /// Lost even after one undo fewer than this; the adviser cannot tell how many more are needed.
    UndoAtLeast(usize),
    LostFromTheStart,
    Unknown,
}

impl Advice {
    /// The plan, or what to say in its place.
    pub fn into_plan(self) -> Result<Vec<Turn>, String> {
        let moves = |count: usize| plural(count as u64, "move");
        match self {
            Self::Win(plan) => Ok(plan),
            Self::Undo(count) => Err(format!("This is lost: undo {}.", moves(count))),
            Self::UndoAtLeast(count) => Err(format!("This is lost: undo at least {}.", moves(count))),
            Self::LostFromTheStart => Err("This is lost: it was from the start.".into()),
            Self::Unknown => Err("I don't know if this can be won.".into()),
        }
    }
}

/// Positions are named by how many of the turns have been played.
pub struct Enquiry {
    turns: Vec<Turn>,
    asked: usize,
    /// The positions before this one can be won.
    first_open: usize,
    /// This position is lost, and so are those after it.
    first_lost: Option<usize>,
}

impl Enquiry {
    pub fn new(adviser: &mut dyn Adviser, turns: &[Turn]) -> Self {
        adviser.consider(turns);
        Self { turns: turns.to_vec(), asked: turns.len(), first_open: 0, first_lost: None }
    }

    /// Does one frame's work.
    pub fn think(&mut self, adviser: &mut dyn Adviser) -> Option<Advice> {
        let undos = |first_lost: usize| self.turns.len() + 1 - first_lost;
        match (adviser.think()?, self.first_lost) {
            (Verdict::Solved(plan), None) => return Some(Advice::Win(plan)),
            (Verdict::Undecided(_), None) => return Some(Advice::Unknown),
            (Verdict::Undecided(_), Some(lost)) => return Some(Advice::UndoAtLeast(undos(lost))),
            (Verdict::Solved(_), Some(_)) => self.first_open = self.asked + 1,
            (Verdict::Impossible(_), _) => self.first_lost = Some(self.asked),
        }
        match self.first_lost? {
            0 => Some(Advice::LostFromTheStart),
            lost if lost == self.first_open => Some(Advice::Undo(undos(lost))),
            lost => {
                self.asked = self.first_open.midpoint(lost);
                adviser.consider(&self.turns[..self.asked]);
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::Kind;
    use crate::puzzles::options::Options;
    use crate::puzzles::tests::{random_solitaire, ways_to_win};

    #[test]
    fn a_lost_game_is_told_the_fewest_undos_that_exhaustive_search_needs() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..200 {
            let queens = (Kind::Queens, Options { size: Some(random.u64(2..8)), ..Options::default() });
            let (kind, options) =
                if round % 2 == 0 { queens } else { (Kind::Solitaire, random_solitaire(&mut random)) };
            let mut rules = kind.setup(&options).unwrap().rules().unwrap();
            let (mut adviser, mut turns) = (rules.adviser(), Vec::new());
            while let Some(turn) = random.choice(rules.legal_turns()) {
                rules.play(turn);
                turns.push(turn);
            }
            let mut enquiry = Enquiry::new(&mut *adviser, &turns);
            let undos = match std::iter::repeat_with(|| enquiry.think(&mut *adviser)).flatten().next() {
                Some(Advice::Win(_)) => Some(0),
                Some(Advice::Undo(count)) => Some(count),
                Some(Advice::LostFromTheStart) => None,
                _ => panic!("these puzzles are always decided"),
            };
            let is_winnable = |_: &usize| {
                let winnable = ways_to_win(&mut *rules, 1) > 0;
                turns.pop().into_iter().for_each(|turn| rules.undo(turn));
                winnable
            };
            assert_eq!(undos, (0..=enquiry.turns.len()).find(is_winnable));
        }
    }
}
