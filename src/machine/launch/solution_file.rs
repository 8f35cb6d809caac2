//! Checks a solution file, using the options on its `Puzzle:` line wherever none were given.

use super::puzzle_arguments::{PuzzleArguments, ReadFile, first_line};
use crate::programs::puzzles::registry;
use crate::puzzles::model::{EMBEDDED_LINE, EMBEDDED_NAME, PUZZLE_LINE, PuzzleKind};
use crate::puzzles::solution::{
    Checked, Judgement, MAX_SAVED_MOVES, SavedGame, check, is_dash, next_part,
};
use crate::text::{decode, thousands};
use anyhow::{Context, Result, bail, ensure};
use std::io::Read;

pub fn check_file(
    kind: &PuzzleKind,
    mut arguments: PuzzleArguments,
    source: impl Read,
    read_file: ReadFile,
    note: impl FnMut(String),
) -> Result<Checked> {
    let mut lines = decode::lines(source)?;
    let mut first_part = next_part(&mut lines)?;
    let is_json = first_part
        .first()
        .is_some_and(|(_, line)| line.starts_with("{\"") || line.trim() == "{");
    ensure!(!is_json, "that looks like JSON; check reads the text form");
    let enclosed = first_part
        .iter()
        .filter_map(|(_, line)| line.trim_start().strip_prefix(EMBEDDED_LINE));
    let enclosed: String = enclosed.flat_map(|line| [line, "\n"]).collect();
    let (mut named_at, mut enclosed_flag) = (None, None);
    for (number, text) in &mut first_part {
        let Some((named, mut saved)) = puzzle_line(text)
            .with_context(|| format!("line {number} has options that are not understood"))?
        else {
            continue;
        };
        if let Some(earlier) = named_at.replace(*number) {
            bail!("lines {earlier} and {number} each name a puzzle; check reads one solution");
        }
        ensure!(
            named.name == kind.name,
            "line {number} says that it is a solution of {}",
            named.name
        );
        if !enclosed.is_empty() {
            enclosed_flag = saved.take_file(kind);
        }
        arguments
            .inherit(saved, kind)
            .with_context(|| format!("line {number}"))?;
        text.clear();
    }
    let mut options = arguments.resolve(kind, read_file)?;
    if let Some(flag) = enclosed_flag.filter(|flag| !options.has(flag)) {
        options.set_file(flag, EMBEDDED_NAME, enclosed.as_bytes());
    }
    check(kind, &options, first_part, lines, note)
}

/// The puzzle that a file says it is for.
pub fn kind_named_in(file: &[u8]) -> Option<&'static PuzzleKind> {
    let mut lines = decode::lines(file).ok()?.map_while(Result::ok);
    lines.find_map(|(_, line)| Some(puzzle_line(&line).ok()??.0))
}

pub fn read_game(
    kind: &PuzzleKind,
    arguments: PuzzleArguments,
    file: &[u8],
    read_file: ReadFile,
    note: fn(String),
) -> Result<SavedGame> {
    let checked = check_file(kind, arguments, file, read_file, note)?;
    match (checked.game, checked.judgement) {
        (Some(game), _) => Ok(game),
        (None, Judgement::Wrong(why)) => bail!(why),
        _ => bail!(
            "the limit on the screen is {} moves",
            thousands(MAX_SAVED_MOVES)
        ),
    }
}

/// Parses a `Puzzle:` line. `None` for any other line, including a person's own title that starts the same.
fn puzzle_line(text: &str) -> Result<Option<(&'static PuzzleKind, PuzzleArguments)>> {
    let start = text.trim_start_matches(['"', ' ', '\t']);
    let prefix = start.get(..PUZZLE_LINE.len());
    if !prefix.is_some_and(|prefix| prefix.eq_ignore_ascii_case(PUZZLE_LINE)) {
        return Ok(None);
    }
    let rest = start[PUZZLE_LINE.len()..]
        .trim_end_matches(['"', ',', ';', ' ', '\t'])
        .to_lowercase()
        .replace(", ", ",");
    let words: Vec<String> = rest.split_whitespace().map(with_plain_dashes).collect();
    let is_option = |word: &String| word.starts_with('-') && word.contains(char::is_alphabetic);
    let has_options = words.iter().any(is_option);
    let Some(spec) = words.first().and_then(|name| registry::named(name)) else {
        ensure!(!has_options, "it names no puzzle that is known");
        return Ok(None);
    };
    match PuzzleArguments::parse(&Vec::from_iter(words[1..].iter().map(String::as_str))) {
        Ok(arguments) => Ok(Some((spec.kind, arguments))),
        Err(error) => {
            let is_flag = |word: &String| spec.kind.flag(&format!("--{word}")).is_some();
            let names_a_flag = words.iter().any(is_flag);
            ensure!(!has_options && !names_a_flag, "{}", first_line(&error));
            Ok(None)
        }
    }
}

/// Restores an option's `--`, which a word processor may have turned into one long dash.
fn with_plain_dashes(word: &str) -> String {
    let name = word.trim_start_matches(is_dash);
    if name.len() < word.len() && name.len() > 1 {
        format!("--{name}")
    } else {
        word.into()
    }
}
