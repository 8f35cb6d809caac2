//! The steppers and the advisers, against plain recursion.

use super::hanoi::iterative::Triangle;
use super::hanoi::mover::Mover;
use super::hanoi::problem::DISCS;
use super::hanoi::recursive::Recursive;
use super::hanoi::towers::Towers;
use super::knight::problem::{CLOSED, START, WARNSDORFF};
use super::knight::tour::Tour;
use super::model::{
    Method, Options, Progress, PuzzleKind, Rules, Solution, SolveContext, Square, Turn, Verdict,
    line,
};
use super::numbers::function::N;
use super::numbers::{FACTORIAL, FIBONACCI};
use super::queens::board::Queens;
use super::queens::problem::{DISTINCT, SIZE};
use super::solitaire::board::Board;
use super::solitaire::problem::{FINISH, Finish, REORDERED};
use super::solution::{Judgement, check};
use super::{hanoi, knight, queens, solitaire};
use crate::engine::{Puzzle, Search, Status, StepSize, Stepper};
use dashu_int::UBig;
use fastrand::Rng;
use std::collections::HashMap;

pub fn solve(kind: &PuzzleKind, options: &Options, method: Method) -> Verdict<Solution> {
    let work = SolveContext {
        max_steps: None,
        progress: &Progress::default(),
    };
    (kind.setup)(options)
        .unwrap()
        .solve(method, &work)
        .unwrap()
        .verdict
}

pub fn turns(verdict: Verdict<Solution>) -> Option<Vec<Turn>> {
    match verdict {
        Verdict::Solved(Solution::Moves { turns, .. }) => Some(turns.collect()),
        Verdict::Impossible(_) => None,
        _ => panic!("the solver did not decide"),
    }
}

pub fn count(kind: &PuzzleKind, options: &Options) -> u64 {
    kind.count.unwrap()(options, &Progress::default())
        .unwrap()
        .try_into()
        .unwrap()
}

pub fn knight_options((width, height): (i32, i32), start: Option<Square>, closed: bool) -> Options {
    let mut options = Options::default().with(&knight::problem::BOARD, format!("{width}x{height}"));
    if let Some(start) = start {
        options.set(&START, start);
    }
    if closed {
        options.set(&CLOSED, "");
    }
    options
}

pub fn queens_options(size: u64) -> Options {
    Options::default().with(&SIZE, size)
}

/// The rows of a board are separated by `/`.
pub fn drawn_board(rows: &str) -> Options {
    let mut options = Options::default();
    options.set_file(
        &solitaire::problem::BOARD,
        "drawn",
        rows.replace('/', "\n").as_bytes(),
    );
    options
}

fn random_knight(random: &mut Rng) -> Options {
    let size = random
        .choice([
            (3, 4),
            (4, 4),
            (4, 5),
            (5, 4),
            (3, 7),
            (8, 3),
            (2, 5),
            (10, 3),
        ])
        .unwrap();
    knight_options(
        size,
        Some(Square::new(random.i32(0..size.0), random.i32(0..size.1))),
        size == (10, 3),
    )
}

/// Eight or nine pegs, on a 4x4 board with a few holes missing.
pub fn random_solitaire(random: &mut Rng) -> Options {
    let mut cells = *b"111111111000000 ";
    cells[random.usize(5..16)] = b' ';
    random.shuffle(&mut cells);
    let rows: Vec<_> = cells
        .chunks(4)
        .map(|row| row.escape_ascii().to_string())
        .collect();
    let options = drawn_board(&rows.join("/"));
    let layout = solitaire::problem::layout(&options).unwrap();
    let finish = if random.bool() {
        Finish::Anywhere
    } else {
        Finish::At(*random.choice(&layout.holes).unwrap())
    };
    options.with(&FINISH, finish)
}

/// The article's algorithm 2 as it wrote it. `counts` are the moves made and erased.
fn plain_search<P: Puzzle>(puzzle: &mut P, counts: &mut (u64, u64)) -> bool {
    puzzle.is_solved()
        || (0..puzzle.candidates()).any(|candidate| {
            let Some(Ok(step)) = puzzle.examine(candidate) else {
                return false;
            };
            puzzle.make(step);
            counts.0 += 1;
            let solved = plain_search(puzzle, counts);
            if !solved {
                puzzle.erase(step);
                counts.1 += 1;
            }
            solved
        })
}

fn assert_engine_agrees<P: Puzzle + Clone>(mut puzzle: P) {
    let (mut search, mut counts) = (Search::new(puzzle.clone()), (0, 0));
    let steps = if search.status() == Status::Running {
        search.run(u64::MAX)
    } else {
        0
    };
    let solved = plain_search(&mut puzzle, &mut counts);
    assert_eq!(
        (
            search.status() == Status::Solved,
            search.made,
            search.erased()
        ),
        (solved, counts.0, counts.1)
    );
    assert!(
        (0..steps).all(|_| search.back(StepSize::Moves))
            && !search.back(StepSize::Moves)
            && search.made == 0
    );
}

#[test]
fn the_engine_does_what_plain_recursion_does_and_rewinds_all_of_it() {
    let mut random = Rng::with_seed(1);
    for round in 0..60 {
        let method = [Method::ORIGINAL, WARNSDORFF][round % 2];
        assert_engine_agrees(Tour::started(
            knight::problem::Problem::new(&random_knight(&mut random)).unwrap(),
            method,
        ));
        let method = [Method::ORIGINAL, REORDERED][round % 2];
        assert_engine_agrees(Board::new(
            solitaire::problem::Problem::new(&random_solitaire(&mut random)).unwrap(),
            method,
        ));
        assert_engine_agrees(Queens::new(1 + round as i32 % 12));
    }
}

/// How many ways there are to win, by trying every legal move.
pub fn ways_to_win(rules: &mut dyn Rules, most: u64) -> u64 {
    let mut ways = u64::from(rules.shortfall().is_none());
    for turn in rules.legal_turns() {
        if ways < most {
            rules.play(turn);
            ways += ways_to_win(rules, most - ways);
            rules.undo(turn);
        }
    }
    ways
}

#[test]
fn advice_wins_exactly_where_exhaustive_search_does() {
    let (mut random, mut outcomes) = (Rng::with_seed(2), [0; 2]);
    for round in 0..300 {
        let (kind, options, opening) = match round % 4 {
            0 => (&knight::KIND, random_knight(&mut random), 0..8),
            1 => (&solitaire::KIND, random_solitaire(&mut random), 0..3),
            2 => (&queens::KIND, queens_options(random.u64(4..8)), 1..4),
            _ => (&solitaire::KIND, Options::default(), 24..27),
        };
        let mut rules = (kind.setup)(&options).unwrap().rules().unwrap();
        if let Some(start) = options.get(&START).unwrap() {
            rules.play(Turn::place(start));
        }
        let (mut adviser, mut played) = (rules.adviser(), Vec::new());
        // Random play on the English board is nearly always lost, so half of those games start well.
        let good = if round % 8 == 3 {
            turns(solve(kind, &options, Method::FAST)).unwrap()[..23].to_vec()
        } else {
            Vec::new()
        };
        for index in 0..random.usize(opening) {
            let Some(turn) = good
                .get(index)
                .copied()
                .or(random.choice(rules.legal_turns()))
            else {
                break;
            };
            rules.play(turn);
            played.push(turn);
        }
        adviser.consider(&played);
        let verdict = std::iter::repeat_with(|| adviser.think())
            .flatten()
            .next()
            .unwrap();
        let winnable = ways_to_win(&mut *rules, 1) > 0;
        outcomes[usize::from(winnable)] += 1;
        let Verdict::Solved(plan) = verdict else {
            assert!(
                !winnable && matches!(verdict, Verdict::Impossible(_)),
                "round {round}"
            );
            continue;
        };
        for turn in plan {
            rules.check(turn).unwrap();
            rules.play(turn);
        }
        assert_eq!(rules.shortfall(), None);
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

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

fn hanoi_problem(discs: u64, rpn: bool) -> hanoi::problem::Problem {
    hanoi::problem::Problem {
        discs: discs as u32,
        rpn,
        single_move: None,
    }
}

#[test]
fn both_hanoi_players_and_the_formula_make_the_textbook_moves() {
    for discs in 1..=10 {
        let (problem, mut expected) = (hanoi_problem(discs, false), Vec::new());
        plain_hanoi(discs, [0, 1, 2], &mut expected);
        assert!(
            Recursive::start(problem).into_turns().eq(expected.clone())
                && Triangle::new(problem).into_turns().eq(expected.clone())
        );
        let by_formula = |number| {
            Towers::at_move(problem, number).turn_to(&Towers::at_move(problem, number + 1))
        };
        assert!(
            (0..problem.total_moves())
                .map(by_formula)
                .eq(expected.clone())
        );
        assert!(
            Recursive::start(hanoi_problem(discs, true))
                .into_turns()
                .eq(expected)
        );
        let mut upside_down = Triangle::new(hanoi_problem(discs, true));
        assert_eq!(
            (
                upside_down.run(u64::MAX) == 6,
                upside_down.status() == Status::Failed
            ),
            (discs >= 3, discs >= 3)
        );
    }
}

#[test]
fn hanoi_advice_is_as_short_as_breadth_first_search_finds() {
    let key = |towers: &Towers| [0, 1, 2].map(|tower| towers.pile(tower));
    for rpn in [false, true] {
        let problem = hanoi_problem(5, rpn);
        let mut queue = std::collections::VecDeque::from([(Towers::at_move(problem, 31), 0)]);
        let mut distances = HashMap::new();
        while let Some((towers, distance)) = queue.pop_front() {
            if distances.contains_key(&key(&towers)) {
                continue;
            }
            distances.insert(key(&towers), distance);
            let Some(Verdict::Solved(plan)) = towers.adviser().think() else {
                panic!("Hanoi is never lost")
            };
            assert_eq!(
                (towers.fewest_moves(), plan.len() as u64),
                (distance, distance)
            );
            assert!(crate::puzzles::model::after(&towers, &plan).is_won());
            queue.extend(
                towers
                    .legal_turns()
                    .into_iter()
                    .map(|turn| (crate::puzzles::model::after(&towers, &[turn]), distance + 1)),
            );
        }
        assert_eq!(distances.len(), 243);
    }
}

#[test]
fn the_queens_construction_works_at_every_size() {
    for size in (4..200).chain([1, 999_998, 999_999, 1_000_000]) {
        let queens = turns(solve(&queens::KIND, &queens_options(size), Method::FAST)).unwrap();
        let lines: [fn(Square) -> i32; 4] = [
            |queen| queen.x,
            |queen| queen.y,
            |queen| queen.x + queen.y,
            |queen| queen.x - queen.y,
        ];
        for line in lines {
            assert_eq!(
                queens
                    .iter()
                    .map(|turn| line(turn.to))
                    .collect::<std::collections::HashSet<_>>()
                    .len() as u64,
                size
            );
        }
        assert!(
            queens
                .iter()
                .all(|turn| turn.to.is_within((size as i32, size as i32)))
        );
    }
}

#[test]
fn queens_counts_match_the_published_ones() {
    let all = [
        1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596, 2_279_184,
    ];
    let distinct = [
        1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45_752, 285_053,
    ];
    for (size, (all, distinct)) in (1..).zip(all.into_iter().zip(distinct)) {
        assert_eq!(count(&queens::KIND, &queens_options(size)), all);
        assert_eq!(
            count(&queens::KIND, &queens_options(size).with(&DISTINCT, "")),
            distinct
        );
    }
}

#[test]
fn every_method_gives_the_defined_values() {
    let (mut factorial, mut fibonacci) = (UBig::ONE, (UBig::ZERO, UBig::ONE));
    for n in 0..400u64 {
        for &method in FACTORIAL.methods {
            let is = |kind, expected: &UBig| {
                let verdict = solve(kind, &Options::default().with(&N, n), method);
                matches!(verdict, Verdict::Solved(Solution::Value(value)) if value == *expected)
            };
            assert!(is(&FACTORIAL, &factorial));
            assert!(method == Method::RECURSIVE && n > 20 || is(&FIBONACCI, &fibonacci.0));
        }
        factorial *= n + 1;
        fibonacci = (fibonacci.1.clone(), fibonacci.0 + fibonacci.1);
    }
}

/// Whether some moves win, by a route that shares no reading with `check`.
fn wins(rules: &mut dyn Rules, turns: &[Turn]) -> bool {
    for &turn in turns {
        if rules.check(turn).is_err() {
            return false;
        }
        rules.play(turn);
    }
    rules.shortfall().is_none()
}

/// Whole solutions are shuffled, cut and repeated, so that some still win and most do not.
#[test]
fn a_jumbled_solution_is_accepted_exactly_when_its_moves_win() {
    let (mut random, mut outcomes) = (Rng::with_seed(5), [0; 2]);
    for (kind, options) in [
        (
            &knight::KIND,
            knight_options((4, 3), Some(Square::new(0, 0)), false),
        ),
        (&solitaire::KIND, drawn_board("110101").with(&FINISH, "any")),
        (&hanoi::KIND, Options::default().with(&DISCS, 2)),
        (&queens::KIND, queens_options(4)),
    ] {
        let rules = || (kind.setup)(&options).unwrap().rules().unwrap();
        let solution = turns(solve(kind, &options, kind.best_method())).unwrap();
        for _ in 0..2000 {
            let mut jumbled = solution.clone();
            for _ in 0..random.u8(1..3) {
                let (a, b) = (random.usize(..jumbled.len()), random.usize(..jumbled.len()));
                match random.u8(..3) {
                    0 => jumbled.swap(a, b),
                    1 => jumbled.insert(a, jumbled[b]),
                    _ => _ = jumbled.remove(a),
                }
            }
            let notation = rules().notation();
            let lines = (1..)
                .zip(&jumbled)
                .map(|(number, &turn)| (number, line(notation, number, turn).to_string()));
            let checked = check(kind, &options, lines.collect(), std::iter::empty(), drop);
            let accepted = matches!(checked.unwrap().judgement, Judgement::Right { .. });
            assert_eq!(
                accepted,
                wins(&mut *rules(), &jumbled),
                "{}: {jumbled:?}",
                kind.name
            );
            outcomes[usize::from(accepted)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 500), "{outcomes:?}");
}
