//! Helpers for every puzzle's tests, and tests of the engine, the advisers and `check` on several puzzles.

use super::hanoi::problem::DISCS;
use super::knight::problem::{CLOSED, START, WARNSDORFF};
use super::knight::tour::Tour;
use super::model::{
    Method, Options, Progress, PuzzleKind, Rules, Solution, SolveContext, Square, Turn, Verdict,
    line,
};
use super::queens::board::Queens;
use super::queens::problem::SIZE;
use super::solitaire::board::Board;
use super::solitaire::problem::{FINISH, Finish, REORDERED};
use super::solution::{Judgement, check};
use super::{hanoi, knight, queens, solitaire};
use crate::engine::{Puzzle, Search, Status, StepSize, Stepper};
use fastrand::Rng;

pub fn solve(kind: &PuzzleKind, options: &Options, method: Method) -> Verdict<Solution> {
    let context = SolveContext {
        max_steps: None,
        progress: &Progress::default(),
    };
    let setup = (kind.setup)(options).unwrap();
    setup.solve(method, &context).unwrap().verdict
}

pub fn turns(verdict: Verdict<Solution>) -> Option<Vec<Turn>> {
    match verdict {
        Verdict::Solved(Solution::Moves { turns, .. }) => Some(turns.collect()),
        Verdict::Impossible(_) => None,
        _ => panic!("the solver did not decide"),
    }
}

pub fn count(kind: &PuzzleKind, options: &Options) -> u64 {
    let count = kind.count.unwrap()(options, &Progress::default());
    count.unwrap().try_into().unwrap()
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

/// Options for a solitaire board that is drawn in a file. `rows` has a `/` between rows.
pub fn drawn_board(rows: &str) -> Options {
    let text = rows.replace('/', "\n");
    let mut options = Options::default();
    options.set_file(&solitaire::problem::BOARD, "drawn", text.as_bytes());
    options
}

fn random_knight(random: &mut Rng) -> Options {
    let sizes = [
        (3, 4),
        (4, 4),
        (4, 5),
        (5, 4),
        (3, 7),
        (8, 3),
        (2, 5),
        (10, 3),
    ];
    let size = random.choice(sizes).unwrap();
    let start = Square::new(random.i32(0..size.0), random.i32(0..size.1));
    knight_options(size, Some(start), size == (10, 3))
}

/// A random game of eight or nine pegs, on a 4x4 board with a few holes missing.
pub fn random_solitaire(random: &mut Rng) -> Options {
    let mut cells = *b"111111111000000 ";
    cells[random.usize(5..16)] = b' ';
    random.shuffle(&mut cells);
    let rows = cells.chunks(4).map(|row| row.escape_ascii().to_string());
    let options = drawn_board(&Vec::from_iter(rows).join("/"));
    let layout = solitaire::problem::layout(&options).unwrap();
    let finish = if random.bool() {
        Finish::Anywhere
    } else {
        Finish::At(*random.choice(&layout.holes).unwrap())
    };
    options.with(&FINISH, finish)
}

/// The article's algorithm 2, as plain recursion. `counts` holds the numbers of moves made and erased.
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
    assert_eq!(search.status() == Status::Solved, solved);
    assert_eq!((search.made, search.erased()), counts);
    assert!((0..steps).all(|_| search.back(StepSize::Moves)));
    assert!(!search.back(StepSize::Moves));
    assert_eq!(search.made, 0);
}

#[test]
fn the_engine_does_what_plain_recursion_does_and_rewinds_all_of_it() {
    let mut random = Rng::with_seed(1);
    for round in 0..60 {
        let method = [Method::ORIGINAL, WARNSDORFF][round % 2];
        let problem = knight::problem::Problem::new(&random_knight(&mut random));
        assert_engine_agrees(Tour::started(problem.unwrap(), method));
        let method = [Method::ORIGINAL, REORDERED][round % 2];
        let problem = solitaire::problem::Problem::new(&random_solitaire(&mut random));
        assert_engine_agrees(Board::new(problem.unwrap(), method));
        assert_engine_agrees(Queens::new(1 + round as i32 % 12));
    }
}

/// Counts the ways to win by trying every legal move, and stops once it has found `most`.
pub fn ways_to_win(rules: &mut dyn Rules, most: u64) -> u64 {
    let mut ways = u64::from(rules.why_unsolved().is_none());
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
            let random_turn = random.choice(rules.legal_turns());
            let Some(turn) = good.get(index).copied().or(random_turn) else {
                break;
            };
            rules.play(turn);
            played.push(turn);
        }
        adviser.consider(&played);
        let verdict = (0..).find_map(|_| adviser.think()).unwrap();
        let winnable = ways_to_win(&mut *rules, 1) > 0;
        outcomes[usize::from(winnable)] += 1;
        let Verdict::Solved(plan) = verdict else {
            assert!(!winnable, "round {round}");
            assert!(matches!(verdict, Verdict::Impossible(_)), "round {round}");
            continue;
        };
        for turn in plan {
            rules.check(turn).unwrap();
            rules.play(turn);
        }
        assert_eq!(rules.why_unsolved(), None);
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

/// Whether some moves win. It plays them directly, so it shares no parsing with `check`.
fn wins(rules: &mut dyn Rules, turns: &[Turn]) -> bool {
    for &turn in turns {
        if rules.check(turn).is_err() {
            return false;
        }
        rules.play(turn);
    }
    rules.why_unsolved().is_none()
}

/// Whole solutions are shuffled, cut and repeated, so that some still win and most do not.
#[test]
fn a_jumbled_solution_is_accepted_exactly_when_its_moves_win() {
    let (mut random, mut outcomes) = (Rng::with_seed(5), [0; 2]);
    let corner = Some(Square::new(0, 0));
    for (kind, options) in [
        (&knight::KIND, knight_options((4, 3), corner, false)),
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
            let expected = wins(&mut *rules(), &jumbled);
            assert_eq!(accepted, expected, "{}: {jumbled:?}", kind.name);
            outcomes[usize::from(accepted)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 500), "{outcomes:?}");
}
