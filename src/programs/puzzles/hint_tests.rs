//! Tests of `HintFinder`. They are here because they need real puzzles.

use crate::beeb::FRAMES_A_SECOND;
use crate::puzzles::model::{Adviser, Rules, Turn, Verdict};
use crate::puzzles::tests::{queens_options, random_solitaire, ways_to_win};
use crate::puzzles::{queens, solitaire};
use crate::ui::play::hint::{Advice, HintFinder};

/// Searches exhaustively for the fewest undos that make the game winnable. `None` if no number is enough.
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
        let queens = (&queens::KIND, queens_options(random.u64(2..7)));
        let (kind, options) = if round % 2 == 0 {
            queens
        } else {
            (&solitaire::KIND, random_solitaire(&mut random))
        };
        let mut rules = (kind.setup)(&options).unwrap().rules().unwrap();
        let (mut finder, mut turns) = (HintFinder::new(rules.adviser(), &[]), Vec::new());
        for _ in 0..25 {
            let hint = finder
                .advice()
                .and_then(|advice| advice.plan().ok()?.first().copied());
            let followed = hint.filter(|_| random.bool());
            let turn = followed.or(random.choice(rules.legal_turns()));
            match turn.filter(|_| random.u8(..3) > 0) {
                Some(turn) => {
                    rules.check(turn).unwrap();
                    rules.play(turn);
                    turns.push(turn);
                }
                None if let Some(turn) = turns.pop() => rules.undo(turn),
                None => {}
            }
            finder.follow(&turns);
            for _ in 0..random.u8(..5) {
                finder.think();
            }
            let undos = match finder.advice() {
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

#[test]
fn an_adviser_that_never_decides_is_given_up_on_within_twenty_seconds() {
    struct NeverDecides;
    impl Adviser for NeverDecides {
        fn consider(&mut self, _: &[Turn]) {}

        fn think(&mut self) -> Option<Verdict<Vec<Turn>>> {
            None
        }
    }
    let mut finder = HintFinder::new(Box::new(NeverDecides), &[]);
    for _ in 0..20 * FRAMES_A_SECOND {
        finder.think();
    }
    assert!(matches!(finder.advice(), Some(Advice::Unknown)));
}
