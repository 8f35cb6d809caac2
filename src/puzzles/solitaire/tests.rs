use super::layout::Layout;
use super::problem::{BOARD, FINISH, VACANCY};
use super::standard::{ENGLISH, FRENCH};
use crate::puzzles::model::{Method, Options, Square};
use crate::puzzles::solitaire::KIND;
use crate::puzzles::tests::{count, random_solitaire, solve, turns, ways_to_win};
use std::collections::HashSet;

/// The (vacancy, finish) pairs that the solver solves. Each solution is replayed on a plain set of pegs.
fn solvable_pairs(layout: &Layout) -> Vec<(Square, Square)> {
    let holes = || layout.holes.iter().copied();
    let pairs = holes().flat_map(|vacancy| holes().map(move |finish| (vacancy, finish)));
    let is_solved = |&(vacancy, finish): &(Square, Square)| {
        let options = Options::default()
            .with(&BOARD, layout.name.unwrap())
            .with(&VACANCY, vacancy)
            .with(&FINISH, finish);
        let Some(jumps) = turns(solve(&KIND, &options, Method::FAST)) else {
            return false;
        };
        let mut pegs: HashSet<Square> = holes().filter(|&hole| hole != vacancy).collect();
        for jump in jumps {
            let (dx, dy) = jump.to.minus(jump.from);
            assert!(dx * dx + dy * dy == 4 && layout.holes.contains(&jump.to));
            assert!(pegs.remove(&jump.from));
            assert!(pegs.remove(&jump.from.plus((dx / 2, dy / 2))));
            assert!(pegs.insert(jump.to));
        }
        assert_eq!(pegs, HashSet::from([finish]));
        true
    };
    pairs.filter(is_solved).collect()
}

#[test]
fn the_english_pairs_that_are_solved_are_those_three_apart() {
    let pairs = solvable_pairs(&ENGLISH.layout());
    assert_eq!(pairs.len(), 125);
    for (a, b) in pairs {
        assert!((a.x - b.x) % 3 == 0 && (a.y - b.y) % 3 == 0);
    }
}

#[test]
fn sixty_four_french_pairs_are_solved() {
    let pairs = solvable_pairs(&FRENCH.layout());
    assert!(pairs.len() == 64 && pairs.contains(&(Square::new(2, 0), Square::new(4, 0))));
}

#[test]
fn drawn_boards_are_solved_and_counted_as_plain_search_does() {
    let (mut random, mut solvable) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..100 {
        let options = random_solitaire(&mut random);
        let mut rules = (KIND.setup)(&options).unwrap().rules().unwrap();
        let ways = ways_to_win(&mut *rules, u64::MAX);
        assert_eq!(count(&KIND, &options), ways);
        let solution = turns(solve(&KIND, &options, Method::FAST));
        assert_eq!(solution.is_some(), ways > 0);
        solvable += u32::from(ways > 0);
    }
    assert!(solvable > 5, "{solvable}");
}
