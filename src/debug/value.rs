//! The values that the X-ray can show.

use std::hash::{Hash, Hasher};

/// A copy of a value, which stays the same when the program moves on.
#[derive(Clone)]
pub enum InspectedValue {
    Int(i32),
    Real(f64),
    /// A string, in the machine's own character codes.
    Text(Box<[u8]>),
}

impl InspectedValue {
    pub(super) fn footprint(&self) -> usize {
        match self {
            Self::Text(text) => size_of::<Self>() + text.len(),
            _ => size_of::<Self>(),
        }
    }
}

impl Hash for InspectedValue {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self {
            Self::Int(integer) => integer.hash(hasher),
            Self::Real(real) => real.to_bits().hash(hasher),
            Self::Text(text) => text.hash(hasher),
        }
    }
}
