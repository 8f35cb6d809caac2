//! One of the choices for the quiz's question, "what happens next?".

use crate::puzzles::model::Square;

pub struct Prediction {
    pub text: String,
    pub is_right: bool,
    /// A clause that explains why this choice is right or wrong.
    pub why: String,
    /// The square that the choice is about, if any.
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
