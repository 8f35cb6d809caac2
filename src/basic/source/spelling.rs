//! Finds the keywords in a row of text, for an editor to colour; and words that would be keywords in capitals.

use super::characters::code_in_listing;
use super::keywords::{FIRST_STATEMENT, KEYWORDS, is_in_name};
use super::tokeniser::{Part, parts};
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
