//! Follows a game, and works out whether it can be won and, if not, how far back it was lost.
//!
//! Every position before a winnable one is winnable, so the last of them is found by halving. What
//! has been learnt stays true for as long as the moves that led there stand.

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
    pub fn plan(&self) -> Result<&[Turn], String> {
        let moves = |count: &usize| plural(*count as u64, "move");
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
pub struct Counsel {
    adviser: Box<dyn Adviser>,
    turns: Vec<Turn>,
    /// The position that the adviser is working on.
    asked: Option<usize>,
    /// The positions before this one can be won.
    first_open: usize,
    /// This position is lost, and so are those after it.
    first_lost: Option<usize>,
    advice: Option<Advice>,
}

impl Counsel {
    pub fn new(adviser: Box<dyn Adviser>, turns: &[Turn]) -> Self {
        Self { adviser, turns: turns.to_vec(), asked: None, first_open: 0, first_lost: None, advice: None }
    }

    /// `None` until it has thought for long enough.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// Takes in moves that have been made or undone.
    pub fn follow(&mut self, turns: &[Turn]) {
        let shared = self.turns.iter().zip(turns).take_while(|(old, new)| old == new).count();
        self.advice = match self.advice.take() {
            Some(Advice::Win(plan)) if shared == self.turns.len() => {
                plan.strip_prefix(&turns[shared..]).map(|rest| Advice::Win(rest.to_vec()))
            }
            _ => None,
        };
        self.first_open = if self.advice.is_some() { turns.len() + 1 } else { self.first_open.min(shared + 1) };
        self.first_lost = self.first_lost.filter(|&lost| lost <= shared);
        self.asked = self.asked.filter(|_| self.first_lost.is_some());
        self.turns = turns.to_vec();
    }

    /// Does one frame's work, if there is any to do.
    pub fn think(&mut self) {
        self.advice = self.advice.take().or_else(|| self.conclusion()).or_else(|| self.enquire());
    }

    fn undos(&self) -> Option<usize> {
        self.first_lost.map(|lost| self.turns.len() + 1 - lost)
    }

    fn conclusion(&self) -> Option<Advice> {
        match self.first_lost? {
            0 => Some(Advice::LostFromTheStart),
            lost => self.undos().filter(|_| lost == self.first_open).map(Advice::Undo),
        }
    }

    fn enquire(&mut self) -> Option<Advice> {
        let asked = *self.asked.get_or_insert_with(|| {
            let position = self.first_lost.map_or(self.turns.len(), |lost| self.first_open.midpoint(lost));
            self.adviser.consider(&self.turns[..position]);
            position
        });
        let verdict = self.adviser.think()?;
        self.asked = None;
        match verdict {
            Verdict::Undecided(_) => return Some(self.undos().map_or(Advice::Unknown, Advice::UndoAtLeast)),
            Verdict::Impossible(_) => self.first_lost = Some(asked),
            Verdict::Solved(plan) => {
                self.first_open = asked + 1;
                if self.first_lost.is_none() {
                    return Some(Advice::Win(plan));
                }
            }
        }
        self.conclusion()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::Kind;
    use crate::puzzles::options::Options;
    use crate::puzzles::rules::Rules;
    use crate::puzzles::tests::{random_solitaire, ways_to_win};

    /// `None` if no number of undos is enough.
    fn fewest_undos(rules: &mut dyn Rules, turns: &[Turn]) -> Option<usize> {
        if ways_to_win(rules, 1) > 0 {
            return Some(0);
        }
        let (&last, earlier) = turns.split_last()?;
        rules.undo(last);
        let undos = fewest_undos(rules, earlier);
        rules.play(last);
        undos.map(|undos| undos + 1)
    }

    #[test]
    fn advice_agrees_with_exhaustive_search_through_moves_undos_and_unfinished_thoughts() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..60 {
            let queens = (Kind::Queens, Options { size: Some(random.u64(2..7)), ..Options::default() });
            let (kind, options) =
                if round % 2 == 0 { queens } else { (Kind::Solitaire, random_solitaire(&mut random)) };
            let mut rules = kind.setup(&options).unwrap().rules().unwrap();
            let (mut counsel, mut turns) = (Counsel::new(rules.adviser(), &[]), Vec::new());
            for _ in 0..25 {
                let hint = counsel.advice().and_then(|advice| advice.plan().ok()?.first().copied());
                match hint
                    .filter(|_| random.bool())
                    .or(random.choice(rules.legal_turns()))
                    .filter(|_| random.u8(..3) > 0)
                {
                    Some(turn) => {
                        rules.check(turn).unwrap();
                        rules.play(turn);
                        turns.push(turn);
                    }
                    None => turns.pop().into_iter().for_each(|turn| rules.undo(turn)),
                }
                counsel.follow(&turns);
                (0..random.u8(..5)).for_each(|_| counsel.think());
                let undos = match counsel.advice() {
                    Some(Advice::Win(_)) => Some(0),
                    Some(Advice::Undo(count)) => Some(*count),
                    Some(Advice::LostFromTheStart) => None,
                    Some(_) => panic!("these puzzles are always decided"),
                    None => continue,
                };
                assert_eq!(undos, fewest_undos(&mut *rules, &turns));
            }
        }
    }
}
