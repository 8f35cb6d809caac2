//! Source text with the present statement marked: part of a person's program, or a method's pseudo-code.

use std::ops::Range;

#[derive(PartialEq, Debug)]
pub struct ListingLine {
    pub number: Option<u32>,
    pub text: String,
    /// The columns of the statement that the run is at, if it is on this line.
    pub marked: Option<Range<usize>>,
}

#[derive(PartialEq, Debug)]
pub struct Listing(pub Vec<ListingLine>);

impl Listing {
    /// Each statement has a name of the caller's choosing, and one or more lines of text. The first line of
    /// each statement that is named in `marked` is marked.
    pub fn pseudo_code<Name: PartialEq>(statements: &[(Name, &str)], marked: &[Name]) -> Self {
        let mut lines = Vec::new();
        for (name, text) in statements {
            lines.extend(text.lines().enumerate().map(|(index, line)| ListingLine {
                number: None,
                text: line.into(),
                marked: (index == 0 && marked.contains(name)).then_some(0..line.len()),
            }));
        }
        Self(lines)
    }
}
