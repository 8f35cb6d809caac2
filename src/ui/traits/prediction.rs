//! One answer to "what happens next?".

use crate::puzzles::model::Square;

pub struct Prediction {
    pub text: String,
    pub is_right: bool,
    /// Why it happens, or why it does not: a clause.
    pub why: String,
    /// Where it is on the board.
    pub square: Option<Square>,
}

impl Prediction {
    pub fn right(text: impl ToString, why: impl ToString) -> Self {
        Self {
            is_right: true,
            ..Self::wrong(text, why)
        }
    }

    pub fn wrong(text: impl ToString, why: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            is_right: false,
            why: why.to_string(),
            square: None,
        }
    }

    pub fn at(self, square: Square) -> Self {
        Self {
            square: Some(square),
            ..self
        }
    }
}
