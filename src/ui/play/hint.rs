//! Follows a game, and works out whether it can be won and, if not, how far back it was lost.
//!
//! Every position before a winnable one is winnable, so a binary search finds the last of them. What is
//! known of a position is kept until a move that led to it is undone.

use crate::puzzles::model::{Adviser, Turn, Verdict};
use crate::text::plural;

pub enum Advice {
    /// The game can be won with these moves.
    Win(Vec<Turn>),
    Undo(usize),
    /// Fewer undos than this leave the game lost, and the adviser cannot tell whether this many is enough.
    UndoAtLeast(usize),
    LostFromTheStart,
    Unknown,
}

impl Advice {
    /// The winning moves, or a message that says why there are none.
    pub fn plan(&self) -> Result<&[Turn], String> {
        let moves = |count: &usize| plural(*count as u64, "move");
        match self {
            Self::Win(plan) => Ok(plan),
            Self::Undo(count) => Err(format!("This is lost: undo {}.", moves(count))),
            Self::UndoAtLeast(count) => {
                Err(format!("This is lost: undo at least {}.", moves(count)))
            }
            Self::LostFromTheStart => Err("This is lost: it was from the start.".into()),
            Self::Unknown => Err("I don't know if this can be won.".into()),
        }
    }
}

/// The search for advice gives up after fifteen seconds, however many positions it has to examine.
const MOST_FRAMES: u32 = 750;

/// Finds advice a frame at a time, with the puzzle's `Adviser`. Position n is the one after n of `turns`.
pub struct HintFinder {
    adviser: Box<dyn Adviser>,
    turns: Vec<Turn>,
    /// The position that the adviser is working on.
    asked: Option<usize>,
    /// The positions before this one can be won.
    first_unknown: usize,
    /// This position is lost, and so are those after it.
    first_lost: Option<usize>,
    advice: Option<Advice>,
    /// How many frames have been spent on advice for the present position.
    frames: u32,
}

impl HintFinder {
    pub fn new(adviser: Box<dyn Adviser>, turns: &[Turn]) -> Self {
        Self {
            adviser,
            turns: turns.to_vec(),
            asked: None,
            first_unknown: 0,
            first_lost: None,
            advice: None,
            frames: 0,
        }
    }

    /// Returns `None` until `think` has been called often enough.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// This can be true before `advice` knows how many moves to undo.
    pub fn knows_it_is_lost(&self) -> bool {
        self.first_lost.is_some()
    }

    pub fn was_lost_from_the_start(&self) -> bool {
        self.first_lost == Some(0)
    }

    /// Catches up with the game after a move or an undo, and keeps whatever is still known.
    pub fn follow(&mut self, turns: &[Turn]) {
        let pairs = self.turns.iter().zip(turns);
        let shared = pairs.take_while(|(old, new)| old == new).count();
        self.advice = match self.advice.take() {
            Some(Advice::Win(plan)) if shared == self.turns.len() => plan
                .strip_prefix(&turns[shared..])
                .map(|rest| Advice::Win(rest.to_vec())),
            _ => None,
        };
        self.first_unknown = if self.advice.is_some() {
            turns.len() + 1
        } else {
            self.first_unknown.min(shared + 1)
        };
        self.first_lost = self.first_lost.filter(|&lost| lost <= shared);
        self.asked = self.asked.filter(|_| self.first_lost.is_some());
        self.turns = turns.to_vec();
        self.frames = 0;
    }

    /// Does one frame's work, if there is any to do.
    pub fn think(&mut self) {
        if self.advice.is_none() {
            self.advice = self.conclusion().or_else(|| self.ask_adviser());
        }
    }

    fn undos(&self) -> Option<usize> {
        self.first_lost.map(|lost| self.turns.len() + 1 - lost)
    }

    fn conclusion(&self) -> Option<Advice> {
        match self.first_lost? {
            0 => Some(Advice::LostFromTheStart),
            lost if lost == self.first_unknown => self.undos().map(Advice::Undo),
            _ => None,
        }
    }

    fn ask_adviser(&mut self) -> Option<Advice> {
        let asked = *self.asked.get_or_insert_with(|| {
            let position = self
                .first_lost
                .map_or(self.turns.len(), |lost| self.first_unknown.midpoint(lost));
            self.adviser.consider(&self.turns[..position]);
            position
        });
        self.frames += 1;
        let too_long = || (self.frames >= MOST_FRAMES).then(|| Verdict::Undecided(String::new()));
        let verdict = self.adviser.think().or_else(too_long)?;
        self.asked = None;
        match verdict {
            Verdict::Undecided(_) | Verdict::MethodFails(_) => {
                return Some(self.undos().map_or(Advice::Unknown, Advice::UndoAtLeast));
            }
            Verdict::Impossible(_) => self.first_lost = Some(asked),
            Verdict::Solved(plan) => {
                self.first_unknown = asked + 1;
                if self.first_lost.is_none() {
                    return Some(Advice::Win(plan));
                }
            }
        }
        self.conclusion()
    }
}
