//! Which patterns the frontier can have, square by square.
//!
//! A pass forwards lists the patterns that can be reached, and a pass backwards drops those that lead
//! nowhere. Each choice keeps patterns in order, so levels are sorted lists and are matched by merging.

use super::ends::Role;
use super::pattern::{Choice, OUTSIDE, filled, slot, with_any, with_one, with_two};
use crate::puzzles::knight::problem::{LEAPS, Problem};
use crate::puzzles::model::{Progress, Square};
use rayon::prelude::*;

const FORWARD_LEAPS: [(i32, i32); 4] = [(-2, 1), (2, 1), (-1, 2), (1, 2)];
const PATTERNS_PER_TASK: usize = 4096;

/// The patterns that the frontier can have just before one square chooses its leaps.
pub struct Level {
    pub patterns: Vec<u64>,
    /// That square's choices, each of which leads to the next level.
    pub choices: Vec<Choice>,
}

impl Level {
    /// Calls `visit(index here, index in targets)` for each pattern that `choice` turns into a target.
    pub fn for_each_source(
        &self,
        choice: &Choice,
        targets: &[u64],
        visit: impl FnMut(usize, usize),
    ) {
        for_each_match(&self.patterns, targets, |target| choice.undo(target), visit);
    }
}

/// Calls `visit(index in sorted, index in keys)` for each key whose image is in `sorted`. It merges the two
/// lists, so `image` must preserve order.
fn for_each_match(
    sorted: &[u64],
    keys: &[u64],
    image: impl Fn(u64) -> Option<u64>,
    mut visit: impl FnMut(usize, usize),
) {
    let mut cursor = None;
    for (index, &key) in keys.iter().enumerate() {
        let Some(wanted) = image(key) else { continue };
        let at = cursor.get_or_insert_with(|| sorted.partition_point(|&pattern| pattern < wanted));
        while sorted.get(*at).is_some_and(|&pattern| pattern < wanted) {
            *at += 1;
        }
        if sorted.get(*at) == Some(&wanted) {
            visit(*at, index);
        }
    }
}

/// Goes through the squares of a board to list each level's patterns.
pub struct Sweep {
    problem: Problem,
    /// The final pattern. It is empty, except that in an open tour the outside has both its leaps.
    last: u64,
}

impl Sweep {
    pub fn new(problem: Problem) -> Self {
        let last = if problem.closed { 0 } else { 2 * slot(OUTSIDE) };
        Self { problem, last }
    }

    fn choices(&self, square: Square) -> Vec<Choice> {
        let (size, role) = (self.problem.size, Role::of(square, self.problem));
        let leaps = FORWARD_LEAPS
            .into_iter()
            .filter(|&leap| square.plus(leap).is_within(size));
        // List every subset of the slots that this square can leap to.
        let mut sets = vec![0u64];
        for (dx, dy) in leaps {
            let target = slot((dy * size.0 + dx - 1) as u32);
            sets.extend(sets.clone().into_iter().map(|set| set + target));
        }
        let mut choices = Vec::new();
        for set in sets {
            if role.may_pass && set.count_ones() <= 2 {
                choices.push(Choice::new(set, 1));
            }
            if role.ends > 0 && set.count_ones() <= 1 {
                choices.push(Choice::new(set + slot(OUTSIDE), role.ends));
            }
        }
        choices
    }

    /// Every level, with only the patterns that lie on some path from the empty board to the full one.
    pub fn levels(&self, progress: &Progress) -> Vec<Level> {
        let area = self.problem.area();
        progress.expect(2 * area as u64);
        let mut levels = Vec::new();
        let mut patterns = vec![0];
        for (index, square) in Square::all(self.problem.size).enumerate() {
            let choices = self.choices(square);
            let level = Level { patterns, choices };
            patterns = self.successors(&level, index + 1);
            levels.push(level);
            progress.advance(1);
        }
        patterns.retain(|&pattern| pattern == self.last);
        levels.push(Level {
            patterns,
            choices: Vec::new(),
        });
        for index in (0..area).rev() {
            levels[index].patterns = leading_to(&levels[index], &levels[index + 1].patterns);
            progress.advance(1);
        }
        levels
    }

    /// The slots that must have a leap by now, and those that must have two, since too few of their
    /// neighbours are still to choose. `done` squares have chosen.
    fn needs(&self, done: usize) -> (u64, u64) {
        let size = self.problem.size;
        let is_to_come =
            |other: Square| other.is_within(size) && (other.y * size.0 + other.x) as usize >= done;
        let (mut need_one, mut need_two) = (0, 0);
        for (number, square) in (0..OUTSIDE).zip(Square::all(size).skip(done)) {
            let neighbours = LEAPS.map(|leap| square.plus(leap));
            let leaps = neighbours.into_iter().filter(|&to| is_to_come(to)).count();
            let chances = leaps + usize::from(Role::of(square, self.problem).ends > 0);
            if chances < 2 {
                need_one |= slot(number);
            }
            if chances < 1 {
                need_two |= slot(number);
            }
        }
        (need_one, need_two)
    }

    fn successors(&self, level: &Level, done: usize) -> Vec<u64> {
        let squares_left = self.problem.area() - done;
        let (need_one, need_two) = self.needs(done);
        // With no loose end the cycle has closed, which is right only if it has taken in everything.
        let complete =
            (squares_left <= OUTSIDE as usize).then(|| self.last | filled(squares_left as u32));
        let viable = |&pattern: &u64| {
            let starved = (need_one & !with_any(pattern)) | (need_two & !with_two(pattern));
            starved == 0 && (with_one(pattern) != 0 || Some(pattern) == complete)
        };
        let runs = level
            .patterns
            .par_chunks(PATTERNS_PER_TASK)
            .map(|patterns| {
                let mut run = Vec::new();
                for choice in &level.choices {
                    let reached = patterns.iter().filter_map(|&pattern| choice.apply(pattern));
                    run.extend(reached.filter(viable));
                }
                run.sort();
                run.dedup();
                run
            });
        let mut next = runs.collect::<Vec<_>>().concat();
        next.par_sort();
        next.dedup();
        next.shrink_to_fit();
        next
    }
}

/// The patterns of a level from which some choice leads into the next.
fn leading_to(level: &Level, next: &[u64]) -> Vec<u64> {
    let runs = level
        .patterns
        .par_chunks(PATTERNS_PER_TASK)
        .map(|patterns| {
            let mut kept = vec![false; patterns.len()];
            for choice in &level.choices {
                let apply = |pattern| choice.apply(pattern);
                for_each_match(next, patterns, apply, |_, index| kept[index] = true);
            }
            patterns
                .iter()
                .zip(kept)
                .filter_map(|(&pattern, kept)| kept.then_some(pattern))
                .collect::<Vec<_>>()
        });
    runs.collect::<Vec<_>>().concat()
}
