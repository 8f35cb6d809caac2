use super::problem::Problem;
use super::tour::Tour;
use crate::engine::{Search, Status, Stepper};
use crate::puzzles::knight::KIND;
use crate::puzzles::model::{Method, Square};
use crate::puzzles::tests::{count, knight_options, solve, turns};

/// Whether a tour exists, by the published theorems, written out independently of the solver.
fn has_tour((width, height): (i32, i32), start: Square, closed: bool) -> bool {
    if width > height {
        return has_tour((height, width), start.transposed(), closed);
    }
    let (x, y) = (start.x + 1, start.y + 1);
    match (width, height) {
        (1 | 2 | 4, _) | (3, 4 | 6 | 8) if closed => false,
        _ if width * height % 2 == 1 && (closed || (x + y) % 2 == 1) => false,
        (1, 2..) | (2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (4, _) => x == 1 || x == 4,
        (3, 4) => y == 1 || y == 4,
        (3, 7) => (x, y) != (2, 4),
        (3, 8) => (x, y) != (2, 3) && (x, y) != (2, 6),
        _ => true,
    }
}

fn assert_solved_rightly(size: (i32, i32), start: Square, closed: bool) {
    let options = knight_options(size, Some(start), closed);
    let tour = turns(solve(&KIND, &options, Method::FAST));
    let case = format!("{size:?} from {start}, closed {closed}");
    assert_eq!(tour.is_some(), has_tour(size, start, closed), "{case}");
    let Some(tour) = tour else { return };
    let mut squares: Vec<Square> = tour.iter().map(|turn| turn.to).collect();
    let is_leap = |a: Square, b: Square| ((a.x - b.x) * (a.y - b.y)).abs() == 2;
    assert!(squares[0] == start && squares.windows(2).all(|pair| is_leap(pair[0], pair[1])));
    assert!(!closed || is_leap(start, squares[squares.len() - 1]));
    squares.sort_unstable_by_key(|square| (square.y, square.x));
    assert!(squares.into_iter().eq(Square::all(size)));
}

#[test]
fn every_start_on_every_board_up_to_14x14_is_solved_or_refuted() {
    for size in Square::all((14, 14)).map(|corner| (corner.x + 1, corner.y + 1)) {
        for start in Square::all(size) {
            assert_solved_rightly(size, start, false);
            assert_solved_rightly(size, start, true);
        }
    }
}

#[test]
fn random_large_and_narrow_boards_are_solved() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..600 {
        let width = random.i32(if round % 4 == 0 { 8..150 } else { 3..8 });
        let mut size = (width, random.i32(15..300));
        if !random.bool() {
            size = (size.1, size.0);
        }
        let start = Square::new(random.i32(0..size.0), random.i32(0..size.1));
        assert_solved_rightly(size, start, round % 3 == 0);
    }
}

#[test]
fn the_1988_search_makes_the_reference_counts() {
    for (size, start, end, made, erased) in [
        ((4, 3), "4,1", Some("4,2"), 61, 50),
        ((3, 3), "1,1", None, 14, 14),
        ((4, 4), "1,1", None, 2_222, 2_222),
        ((5, 5), "3,3", Some("1,1"), 9_908, 9_884),
        ((5, 5), "2,1", None, 1_829_420, 1_829_420),
        ((6, 6), "6,1", Some("6,6"), 248_168, 248_133),
        ((8, 8), "8,1", Some("1,1"), 8_250_732, 8_250_669),
    ] {
        let problem = Problem::new(&knight_options(size, start.parse().ok(), false)).unwrap();
        let mut search = Search::new(Tour::started(problem, Method::ORIGINAL));
        search.run(u64::MAX);
        let found = (search.status() == Status::Solved).then(|| search.puzzle.knight().to_string());
        assert_eq!(found.as_deref(), end);
        assert_eq!((search.made, search.erased()), (made, erased));
    }
}

#[test]
fn counts_match_the_known_ones() {
    for (size, closed, tours) in [
        ((1, 1), false, 1),
        ((2, 9), false, 0),
        ((3, 4), false, 16),
        ((7, 3), false, 104),
        ((3, 8), false, 792),
        ((4, 5), false, 164),
        ((6, 4), false, 1_488),
        ((5, 5), false, 1_728),
        ((5, 6), false, 37_568),
        ((6, 6), false, 6_637_920),
        ((5, 5), true, 0),
        ((3, 10), true, 16),
        ((6, 5), true, 8),
        ((6, 6), true, 9_862),
        ((7, 6), true, 1_067_638),
        ((6, 8), true, 55_488_142),
    ] {
        let options = knight_options(size, None, closed);
        assert_eq!(count(&KIND, &options), tours, "{size:?}, closed {closed}");
    }
}

#[test]
fn counts_from_one_start_match_a_complete_search() {
    for size in [(1, 1), (4, 3), (3, 8), (7, 3), (5, 4), (5, 5)] {
        for start in Square::all(size) {
            let options = knight_options(size, Some(start), false);
            let problem = Problem::new(&options).unwrap();
            let mut search = Search::new(Tour::started(problem, Method::ORIGINAL));
            while search.run(u64::MAX) > 0 {}
            let counted = count(&KIND, &options);
            assert_eq!(counted, search.solutions, "{size:?} from {start}");
        }
    }
}
