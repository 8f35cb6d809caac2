//! The narration of one puzzle's search, and the quiz's guesses at its next step.

use super::board::BoardView;
use super::objection::Objection;
use super::prediction::Prediction;
use super::run::FLAT_OUT;
use crate::engine::{Puzzle, Search, Stepper};
use crate::puzzles::model::Turn;
use crate::text::{clock, thousands};
use crate::ui::draw::{Rect, Scene};

/// What a backtracking puzzle supplies so that `Backtracking` can show and explain its search.
pub trait Narrated: Puzzle + BoardView + Clone + 'static {
    /// What a solution is called.
    const SOLUTION: &str;

    fn turn(&self, step: Self::Move) -> Turn;

    /// A move that was made before the search began.
    fn opening(&self) -> Option<Turn> {
        None
    }

    /// Three phrases for the pseudo-code: what the loop runs over, and the two lines of the test that refuses
    /// a candidate.
    fn listing_words(&self) -> [&'static str; 3];

    /// The move that was tried, and why it was refused.
    fn refusal(&self, refusal: Self::Refusal) -> (Turn, String);

    /// Why no move can be made: a clause, to follow "Stuck:".
    fn why_stuck(&self) -> String;

    /// Explains the order in which the search tries its candidates.
    fn rule(&self) -> String;

    /// What the ideas that are switched on have against a legal move, after `now` steps.
    fn objection(&self, _step: Self::Move, _now: u64) -> Option<Objection> {
        None
    }

    /// What any idea that needs no memory would have against a legal move, if none had against an earlier one.
    fn foresight(&self, _step: Self::Move) -> Option<Objection> {
        None
    }

    /// What the ideas that are switched on look for: a clause, to follow "It skips a move that".
    fn ideas_rule(&self) -> String {
        String::new()
    }

    /// How long the search would have taken so far in 1988, if the article has this puzzle.
    fn seconds_in_1988(_search: &Search<Self>) -> Option<u64> {
        None
    }

    /// The figure that the panel shows.
    fn fact(search: &Search<Self>) -> String {
        match Self::seconds_in_1988(search) {
            Some(seconds) => format!("1988 clock {}", clock(seconds)),
            None => format!("Solutions {}", thousands(search.solutions)),
        }
    }

    /// A second figure, if that helps.
    fn aside(_search: &Search<Self>) -> Option<String> {
        None
    }

    /// The narration for a solution that has just been found.
    fn victory(search: &Search<Self>) -> String;

    /// Draws what is special about a solution, and returns the area that is left for the board.
    fn celebrate(_search: &Search<Self>, _scene: &mut Scene, area: Rect) -> Rect {
        area
    }

    fn steps_a_frame_flat_out(&self) -> u64 {
        FLAT_OUT
    }
}

/// The quiz's choices: up to three moves, which are the right one if there is one and then wrong ones of each
/// sort, followed by "Backtrack".
pub fn predictions<P: Narrated>(search: &Search<P>) -> Vec<Prediction> {
    let (puzzle, next) = (&search.puzzle, search.next_candidate());
    let name = |turn| puzzle.notation().name(turn).to_string();
    let wrong = |turn: Turn, why: String| Prediction::wrong(name(turn), why).at(turn.to);
    let right = search
        .next_move()
        .map(|(candidate, step)| (candidate, puzzle.turn(step)));
    let (mut later, mut tried, mut pruned, mut refused) = (None, None, None, Vec::new());
    for candidate in 0..puzzle.candidates() {
        match (puzzle.examine(candidate), right) {
            (Some(Ok(step)), _) if candidate < next => {
                let why = match puzzle.has_ideas() {
                    true => "the search has already been past that",
                    false => "that has been tried, and erased",
                };
                tried = Some(wrong(puzzle.turn(step), why.into()));
            }
            (Some(Ok(step)), _)
                if let Some(objection) = puzzle.objection(step, search.step_number()) =>
            {
                let why = format!("that is pruned: {}", objection.why);
                pruned.get_or_insert(wrong(puzzle.turn(step), why));
            }
            (Some(Ok(step)), Some((first, first_turn))) if candidate > first && later.is_none() => {
                let why = format!("legal, but {} is tried first", name(first_turn));
                later = Some(wrong(puzzle.turn(step), why));
            }
            (Some(Err(refusal)), _) => {
                let (turn, why) = puzzle.refusal(refusal);
                if turn.to.is_within(puzzle.grid()) {
                    refused.push(wrong(turn, why));
                }
            }
            _ => {}
        }
    }
    let why = match pruned {
        Some(_) => "it is the first that is not pruned",
        None => "it is the next legal move to try",
    };
    let mut guesses =
        Vec::from_iter(right.map(|(_, turn)| Prediction::right(name(turn), why).at(turn.to)));
    guesses.extend(pruned.into_iter().chain(tried).chain(later).chain(refused));
    guesses.truncate(3);
    // The moves are sorted by name, so that their order does not give the answer away.
    guesses.sort_by(|a, b| a.text.cmp(&b.text));
    guesses.push(match right {
        Some(_) => Prediction::wrong("Backtrack", "there is still a legal move to try"),
        None => Prediction::right("Backtrack", "nothing is left to try from here"),
    });
    guesses
}
