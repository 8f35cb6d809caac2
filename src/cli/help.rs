//! The parts of the commands' help that come from the puzzles.

use crate::programs::puzzles::registry;
use crate::puzzles::model::PuzzleKind;
use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// A parser for the PUZZLE argument, which accepts the names of the puzzles for which `is_able` is true.
pub fn puzzle_parser(
    is_able: fn(&PuzzleKind) -> bool,
) -> impl TypedValueParser<Value = &'static PuzzleKind> {
    let puzzles = registry::puzzles().into_iter();
    let names = puzzles.filter(|kind| is_able(kind)).map(|kind| kind.name);
    let kind = |name: String| {
        let spec = registry::named(&name);
        spec.map(|spec| spec.kind).context("no such puzzle")
    };
    PossibleValuesParser::new(names).try_map(kind)
}

pub fn example_list<'a>(examples: impl IntoIterator<Item = &'a str>) -> String {
    let line = |example| format!("\n  beebtrack {example}");
    let lines: String = examples.into_iter().map(line).collect();
    format!("Examples:{lines}")
}

/// The examples in a command's help: first `own`, and then those that each puzzle has for that command.
pub fn examples(command: &str, own: &[&'static str]) -> String {
    let puzzles = registry::puzzles();
    let all = puzzles.iter().flat_map(|kind| kind.examples);
    let relevant = all.filter(|example| example.starts_with(command));
    example_list(own.iter().chain(relevant).copied())
}
