use super::iterative::Iterative;
use super::mover::Mover;
use super::problem::Problem;
use super::recursive::Recursive;
use super::towers::Towers;
use crate::engine::{Status, Stepper};
use crate::puzzles::model::{Rules, Square, Turn, Verdict, after};
use std::collections::{HashSet, VecDeque};

fn plain_hanoi(discs: u64, [from, spare, to]: [i32; 3], moves: &mut Vec<Turn>) {
    if discs > 0 {
        plain_hanoi(discs - 1, [from, to, spare], moves);
        moves.push(Turn {
            from: Square::new(from, 0),
            to: Square::new(to, 0),
        });
        plain_hanoi(discs - 1, [spare, from, to], moves);
    }
}

fn hanoi_problem(discs: u64, rpn: bool) -> Problem {
    Problem {
        discs: discs as u32,
        rpn,
        single_move: None,
    }
}

fn moves(player: impl Mover) -> Vec<Turn> {
    player.into_turns().collect()
}

#[test]
fn both_hanoi_players_and_the_formula_make_the_textbook_moves() {
    for discs in 1..=10 {
        let (problem, mut expected) = (hanoi_problem(discs, false), Vec::new());
        plain_hanoi(discs, [0, 1, 2], &mut expected);
        let rpn = hanoi_problem(discs, true);
        assert_eq!(moves(Recursive::start(problem)), expected);
        assert_eq!(moves(Iterative::new(problem)), expected);
        assert_eq!(moves(Recursive::start(rpn)), expected);
        let at = |number| Towers::at_move(problem, number);
        let by_formula = (0..problem.total_moves()).map(|n| at(n).turn_to(&at(n + 1)));
        assert!(by_formula.eq(expected));
        let mut upside_down = Iterative::new(rpn);
        assert_eq!(upside_down.run(u64::MAX) == 6, discs >= 3);
        assert_eq!(upside_down.status() == Status::Failed, discs >= 3);
    }
}

#[test]
fn hanoi_advice_is_as_short_as_breadth_first_search_finds() {
    let key = |towers: &Towers| [0, 1, 2].map(|tower| towers.pile(tower));
    for rpn in [false, true] {
        let problem = hanoi_problem(5, rpn);
        let mut queue = VecDeque::from([(Towers::at_move(problem, 31), 0)]);
        let mut seen = HashSet::new();
        while let Some((towers, distance)) = queue.pop_front() {
            if !seen.insert(key(&towers)) {
                continue;
            }
            let Some(Verdict::Solved(plan)) = towers.adviser().think() else {
                panic!("Hanoi is never lost")
            };
            assert_eq!(towers.fewest_moves(), distance);
            assert_eq!(plan.len() as u64, distance);
            assert!(after(&towers, &plan).is_won());
            for turn in towers.legal_turns() {
                queue.push_back((after(&towers, &[turn]), distance + 1));
            }
        }
        assert_eq!(seen.len(), 243);
    }
}
