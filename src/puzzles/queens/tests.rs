use super::problem::DISTINCT;
use crate::puzzles::model::{Method, Square};
use crate::puzzles::queens::KIND;
use crate::puzzles::tests::{count, queens_options, solve, turns};
use std::collections::HashSet;

#[test]
fn the_queens_construction_works_at_every_size() {
    for size in (4..200).chain([1, 999_998, 999_999, 1_000_000]) {
        let queens = turns(solve(&KIND, &queens_options(size), Method::FAST)).unwrap();
        let lines: [fn(Square) -> i32; 4] = [
            |queen| queen.x,
            |queen| queen.y,
            |queen| queen.x + queen.y,
            |queen| queen.x - queen.y,
        ];
        for line in lines {
            let taken: HashSet<i32> = queens.iter().map(|turn| line(turn.to)).collect();
            assert_eq!(taken.len() as u64, size);
        }
        let board = (size as i32, size as i32);
        assert!(queens.iter().all(|turn| turn.to.is_within(board)));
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
        let options = queens_options(size);
        assert_eq!(count(&KIND, &options), all);
        assert_eq!(count(&KIND, &options.with(&DISTINCT, "")), distinct);
    }
}
