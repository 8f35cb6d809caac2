//! Cuts a line of a solution into numbers, words and marks.

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Token<'a> {
    Number(u64),
    Word(&'a str),
    /// A letter and a number that touch, as in `d4`. The letter is in lower case.
    Cell(char, u64),
    Comma,
    /// A dash or an arrow, of any length.
    Dash,
    Mark(char),
}

pub fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '−')
}

fn is_in_arrow(character: char) -> bool {
    is_dash(character) || matches!(character, '=' | '>' | '→' | '⇒' | '⟶' | '➔' | '➜')
}

/// Splits a text after its longest prefix whose characters all pass `belongs`.
fn run(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|next| !belongs(next)).unwrap_or(text.len()))
}

/// Splits off the leading digits as a number. One that is too large to hold becomes `u64::MAX`.
fn number(text: &str) -> (u64, &str) {
    let (digits, rest) = run(text, |next| next.is_ascii_digit());
    (digits.parse().unwrap_or(u64::MAX), rest)
}

pub fn tokens(line: &str) -> Vec<Token<'_>> {
    // In `1,2, 3,4` the commas with a space after them are between pairs, not in them.
    let has_tight_comma = line
        .as_bytes()
        .windows(2)
        .any(|pair| pair[0] == b',' && pair[1].is_ascii_digit());
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    let mut touches_a_number = false;
    while let Some(first) = rest.chars().next() {
        let after_first = &rest[first.len_utf8()..];
        let (token, after) = match first {
            '0'..='9' => {
                let (value, after) = number(rest);
                (Token::Number(value), after)
            }
            'a'..='z' | 'A'..='Z'
                if !touches_a_number
                    && after_first.starts_with(|next: char| next.is_ascii_digit()) =>
            {
                let (value, after) = number(after_first);
                (Token::Cell(first.to_ascii_lowercase(), value), after)
            }
            _ if first.is_alphabetic() => {
                let (word, after) = run(rest, char::is_alphabetic);
                (Token::Word(word), after)
            }
            _ if is_in_arrow(first) => (Token::Dash, run(rest, is_in_arrow).1),
            ',' if has_tight_comma && after_first.starts_with(' ') && follows_a_pair(&tokens) => {
                (Token::Mark(';'), after_first)
            }
            ',' => (Token::Comma, after_first),
            _ => (Token::Mark(first), after_first),
        };
        tokens.push(token);
        rest = after.trim_start();
        touches_a_number = matches!(token, Token::Number(_)) && rest.len() == after.len();
    }
    tokens
}

fn follows_a_pair(tokens: &[Token]) -> bool {
    matches!(
        tokens,
        [.., Token::Number(_), Token::Comma, Token::Number(_)]
    )
}

impl Token<'_> {
    pub fn is_separator(&self) -> bool {
        matches!(self, Self::Comma | Self::Dash | Self::Mark(_))
    }

    pub fn has_digits(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Cell(..))
    }

    /// Whether it is one of some words, in any case.
    pub fn is_any(&self, words: &[&str]) -> bool {
        matches!(self, Self::Word(own) if words.iter().any(|word| own.eq_ignore_ascii_case(word)))
    }
}
