//! Finds the keywords in a row of text, for an editor to colour; words that would be keywords in capitals; and
//! names that the caps lock has spoilt.

use super::characters::code_in_listing;
use super::keywords::{FIRST_STATEMENT, KEYWORDS, is_in_name};
use super::program::lines;
use super::tokeniser::{Part, parts};
use std::collections::BTreeSet;
use std::ops::Range;

/// The parts of a row, as the tokeniser divides it. Their ranges count characters.
pub fn parts_of_row(row: &str) -> Vec<(Range<usize>, Part)> {
    parts(&codes(row))
}

fn codes(row: &str) -> Vec<u8> {
    let code = |character| {
        code_in_listing(character)
            .filter(u8::is_ascii)
            .unwrap_or(b'?')
    };
    row.chars().map(code).collect()
}

/// Gives back their small letters to the words of a typed line that are names in a program. So `60 mode%=4`
/// sets the program's `mode%`, while `list` is still LIST. `pressed` is the line as it would be with no caps lock.
pub fn restore_names(program: &[u8], pressed: &[u8], line: &mut [u8]) {
    let mut names = BTreeSet::new();
    for text in lines(program, 0).map(|line| line.text()) {
        names.extend(words(&text).map(|word| text[word].to_vec()));
    }
    for word in words(pressed) {
        let (before, after) = (&pressed[..word.start], &pressed[word.end..]);
        let mut name = pressed[word.clone()].to_vec();
        let is_hexadecimal_or_abbreviated = before.ends_with(b"&") || after.starts_with(b".");
        if is_hexadecimal_or_abbreviated || is_a_command(before, &name, after) {
            continue;
        }
        let routine = [&b"PROC"[..], b"FN"]
            .into_iter()
            .find(|keyword| line[word.start..].starts_with(keyword));
        if let Some(keyword) = routine.filter(|_| !names.contains(&name)) {
            name[..keyword.len()].copy_from_slice(keyword);
        }
        if names.contains(&name) {
            line[word].copy_from_slice(&name);
        }
    }
}

/// The places in a line that may be the names of variables, with any `%` or `$`, or of routines.
fn words(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    parts(text)
        .into_iter()
        .filter_map(|(Range { start, end }, part)| {
            let is_a_word = matches!(part, Part::Other | Part::Routine) && is_in_name(text[start]);
            let has_a_type = matches!(text.get(end), Some(b'%' | b'$'));
            is_a_word.then_some(start..end + usize::from(has_a_type))
        })
}

/// Whether a word is a keyword that starts a statement, as `next` is even in a program with a variable of that name.
fn is_a_command(before: &[u8], word: &[u8], after: &[u8]) -> bool {
    let is_first = before
        .trim_ascii_end()
        .last()
        .is_none_or(|&last| last == b':' || last.is_ascii_digit());
    let is_keyword = KEYWORDS
        .iter()
        .any(|(keyword, ..)| word.eq_ignore_ascii_case(keyword.as_bytes()));
    is_first && is_keyword && !matches!(after.trim_ascii_start().first(), Some(b'=' | b'('))
}

/// A word that is not all in capitals, and the keyword that it starts with if it is.
pub struct SmallKeyword {
    pub written: String,
    pub keyword: &'static str,
    /// Whether it stands where only a keyword could. Anywhere else, it may be meant as a variable.
    pub is_certain: bool,
}

pub fn small_keywords(row: &str) -> Vec<SmallKeyword> {
    let codes = codes(row);
    let (mut found, mut is_at_statement) = (Vec::new(), true);
    for (range, part) in parts(&codes) {
        let (word, rest) = (&codes[range.clone()], &codes[range.end..]);
        if part == Part::Other
            && let Some((keyword, token)) = keyword_in_capitals(word, rest)
        {
            let next = rest.trim_ascii_start().first().unwrap_or(&b':');
            let is_assigned = b"=(%$?!".contains(next);
            found.push(SmallKeyword {
                written: word[..keyword.len().min(word.len())]
                    .escape_ascii()
                    .to_string(),
                keyword,
                is_certain: is_at_statement && token >= FIRST_STATEMENT && !is_assigned,
            });
        }
        if word != b" " && part != Part::LineNumber {
            is_at_statement = matches!(word, b":" | b"THEN" | b"ELSE");
        }
    }
    found
}

fn keyword_in_capitals(word: &[u8], rest: &[u8]) -> Option<(&'static str, u8)> {
    if !is_in_name(word[0]) || rest.starts_with(b"%") {
        return None;
    }
    let capitals = word.to_ascii_uppercase();
    let is_meant = |name: &str| {
        let stem = name.trim_end_matches(['(', '$']);
        let has_its_ending = rest.starts_with(&name.as_bytes()[stem.len()..]);
        match name {
            "PROC" | "FN" => capitals.starts_with(name.as_bytes()),
            _ => capitals == stem.as_bytes() && has_its_ending,
        }
    };
    let &(name, token, _) = KEYWORDS.iter().find(|(name, ..)| is_meant(name))?;
    Some((name.trim_end_matches(['(', '$']), token))
}
