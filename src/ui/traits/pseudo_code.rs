//! A method's pseudo-code, with a highlight on the lines that the last step went through.

#[derive(PartialEq, Debug)]
pub struct PseudoCode {
    pub lines: Vec<String>,
    /// The indices of the highlighted lines.
    pub lit: Vec<usize>,
}

impl PseudoCode {
    /// Each statement has a name of the program's choosing, and one or more lines of text. The first
    /// line of each statement in `lit` is highlighted.
    pub fn new<Name: PartialEq>(statements: &[(Name, &str)], lit: &[Name]) -> Self {
        let mut listing = Self {
            lines: Vec::new(),
            lit: Vec::new(),
        };
        for (name, text) in statements {
            if lit.contains(name) {
                listing.lit.push(listing.lines.len());
            }
            listing.lines.extend(text.lines().map(String::from));
        }
        listing
    }
}
