//! The parts of the commands' help that come from the puzzles.

use crate::programs::puzzles::registry;
use crate::puzzles::model::PuzzleKind;
use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Takes the name of any puzzle that has an ability.
pub fn puzzle_parser(
    is_able: fn(&PuzzleKind) -> bool,
) -> impl TypedValueParser<Value = &'static PuzzleKind> {
    let names = registry::puzzles()
        .into_iter()
        .filter(|kind| is_able(kind))
        .map(|kind| kind.name);
    let kind = |name: String| {
        registry::named(&name)
            .map(|spec| spec.kind)
            .context("no such puzzle")
    };
    PossibleValuesParser::new(names).try_map(kind)
}

pub fn example_list<'a>(examples: impl IntoIterator<Item = &'a str>) -> String {
    let lines = examples
        .into_iter()
        .map(|example| format!("\n  beebtrack {example}"));
    format!("Examples:{}", lines.collect::<String>())
}

/// Every puzzle's examples of one command, after any of its own.
pub fn examples(command: &str, own: &[&'static str]) -> String {
    let all = registry::puzzles()
        .into_iter()
        .flat_map(|kind| kind.examples);
    example_list(
        own.iter()
            .chain(all.filter(|example| example.starts_with(command)))
            .copied(),
    )
}
