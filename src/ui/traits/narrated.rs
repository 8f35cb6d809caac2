//! The narration of one puzzle's search, and the quiz's guesses at its next step.

use super::board::BoardView;
use super::prediction::Prediction;
use super::run::FLAT_OUT;
use crate::engine::{Puzzle, Search};
use crate::puzzles::model::Turn;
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

    /// The figure that the panel shows, such as the time on the 1988 clock.
    fn fact(search: &Search<Self>) -> String;

    /// The same figure in other terms, if that helps.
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
    let right = puzzle
        .next_legal(next)
        .map(|(candidate, step)| (candidate, puzzle.turn(step)));
    let (mut later, mut tried, mut refused) = (None, None, Vec::new());
    for candidate in 0..puzzle.candidates() {
        match (puzzle.examine(candidate), right) {
            (Some(Ok(step)), _) if candidate < next => {
                let why = "that has been tried, and erased";
                tried = Some(wrong(puzzle.turn(step), why.into()));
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
    let mut guesses = Vec::from_iter(right.map(|(_, turn)| {
        Prediction::right(name(turn), "it is the first legal move left").at(turn.to)
    }));
    guesses.extend(tried.into_iter().chain(later).chain(refused));
    guesses.truncate(3);
    // The moves are sorted by name, so that their order does not give the answer away.
    guesses.sort_by(|a, b| a.text.cmp(&b.text));
    guesses.push(match right {
        Some(_) => Prediction::wrong("Backtrack", "there is still a legal move to try"),
        None => Prediction::right("Backtrack", "nothing is left to try from here"),
    });
    guesses
}
