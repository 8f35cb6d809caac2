//! The parts of the commands' help that come from the puzzles.

use crate::programs::puzzles::registry;
use crate::puzzles::model::PuzzleKind;
use anyhow::Context;
use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use std::ffi::OsStr;
use std::path::PathBuf;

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

/// A parser that takes any path, but offers the puzzles' names to the help and to a shell's completion.
#[derive(Clone)]
pub struct PuzzleOrFile;

impl TypedValueParser for PuzzleOrFile {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        PathBufValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            registry::puzzles()
                .into_iter()
                .map(|kind| PossibleValue::new(kind.name)),
        ))
    }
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
