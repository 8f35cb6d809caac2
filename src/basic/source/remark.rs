//! Something that is said about one row of a text listing: why it is refused, or why it is in doubt.

use std::fmt;

#[derive(Clone, Debug)]
pub struct Remark {
    /// The row's place in the text, counted from 1.
    pub row: usize,
    /// The start of the row, if that will help a person to find it.
    pub quotation: Option<String>,
    /// What follows the row's name in a sentence, such as " is a second line 10".
    pub ending: String,
}

impl Remark {
    /// `predicate` is the rest of a sentence whose subject is the row.
    pub fn new(row: usize, predicate: impl fmt::Display) -> Self {
        Self {
            row,
            quotation: None,
            ending: format!(" {predicate}"),
        }
    }

    /// `reason` is a whole clause.
    pub fn because(row: usize, reason: impl fmt::Display) -> Self {
        Self {
            ending: format!(": {reason}"),
            ..Self::new(row, "")
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {} of the text", self.row)?;
        if let Some(quotation) = &self.quotation {
            write!(out, " ({quotation})")?;
        }
        out.write_str(&self.ending)
    }
}

impl std::error::Error for Remark {}
