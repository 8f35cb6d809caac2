//! The one list of programs. The commands, their options and their help all follow from it.

use super::{hanoi, knight, numbers, queens, solitaire};
use crate::puzzles::model::PuzzleKind;
use crate::ui::traits::ProgramSpec;

pub static PROGRAMS: &[&ProgramSpec] = &[
    &knight::BKNIGHT,
    &knight::PKNIGHT,
    &solitaire::PSOL,
    &hanoi::HANOI,
    &queens::QUEENS,
    &numbers::FACTORIAL,
    &numbers::FIBONACCI,
    #[cfg(test)]
    &crate::toy::program::ROOKS,
];

/// Finds a program by its own name or its puzzle's, ignoring case.
pub fn named(name: &str) -> Option<&'static ProgramSpec> {
    let answers_to = |spec: &&ProgramSpec| {
        name.eq_ignore_ascii_case(spec.name) || name.eq_ignore_ascii_case(spec.kind.name)
    };
    PROGRAMS.iter().copied().find(answers_to)
}

/// Each puzzle once, though it may have several programs.
pub fn puzzles() -> Vec<&'static PuzzleKind> {
    let mut kinds: Vec<&PuzzleKind> = Vec::new();
    for spec in PROGRAMS {
        if kinds.iter().all(|kind| kind.name != spec.kind.name) {
            kinds.push(spec.kind);
        }
    }
    kinds
}
