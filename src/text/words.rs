//! Formats numbers, lists and sentences for people to read.

use std::fmt::Display;

/// Groups digits, so that `8250732` becomes `8,250,732`.
pub fn thousands(number: impl Display) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// Shortens `8250732` to `8M`. Below a million million, the result has at most four characters.
pub fn abridged(number: u64) -> String {
    match number {
        ..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        1_000_000..1_000_000_000 => format!("{}M", number / 1_000_000),
        _ => format!("{}G", number / 1_000_000_000),
    }
}

/// A count with its noun, as in `1 move` or `2 moves`.
pub fn plural(count: u64, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", thousands(count))
}

/// Describes an offset, as in `1 left, 2 down`, or just `left` if it is along one axis.
pub fn direction((across, down): (i32, i32)) -> String {
    let side = if across < 0 { "left" } else { "right" };
    let level = if down < 0 { "up" } else { "down" };
    match (across, down) {
        (_, 0) => side.into(),
        (0, _) => level.into(),
        _ => format!("{} {side}, {} {level}", across.abs(), down.abs()),
    }
}

/// Formats a duration as `H:MM:SS`.
pub fn clock(seconds: u64) -> String {
    let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
    format!("{hours}:{minutes:02}:{:02}", seconds % 60)
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Makes a clause into a sentence.
pub fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}

/// Joins items as in `a, b and c`, where `last_word` is the `and`.
pub fn listed(items: impl IntoIterator<Item: Display>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {last_word} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

/// Breaks text into lines at spaces, and inside any word that is longer than a line.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split(' ') {
            for piece in word.chars().collect::<Vec<_>>().chunks(width) {
                if !line.is_empty() && line.chars().count() + 1 + piece.len() > width {
                    lines.push(std::mem::take(&mut line));
                }
                if !line.is_empty() {
                    line.push(' ');
                }
                line.extend(piece);
            }
        }
        lines.push(line);
    }
    lines
}

/// Cuts a text short, and ends it with two dots, if it is wider than some columns.
pub fn shortened(text: &str, columns: usize) -> String {
    if text.chars().count() <= columns {
        return text.into();
    }
    let start = text.chars().take(columns.saturating_sub(2));
    start.chain(['.'; 2]).take(columns).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_from_the_right() {
        let grouped = [0, 999, 1000, 8_250_732].map(thousands);
        assert_eq!(grouped, ["0", "999", "1,000", "8,250,732"]);
    }

    #[test]
    fn wrapping_keeps_paragraphs_and_splits_long_words() {
        let lines = wrap("a bb ccc\n\n1234567 8", 5);
        assert_eq!(lines, ["a bb", "ccc", "", "12345", "67 8"]);
    }
}
