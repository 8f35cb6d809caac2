//! The values that the X-ray can show.

use std::hash::{BuildHasher, Hash, Hasher};

/// A copy of a value, which stays the same when the program moves on.
#[derive(Clone)]
pub enum InspectedValue {
    Int(i32),
    Real(f64),
    /// A string, in the machine's own character codes.
    Text(Box<[u8]>),
}

/// The `fingerprint` of a string, for when it has not been copied.
pub fn fingerprint_of_text(text: &[u8]) -> u64 {
    foldhash::quality::FixedState::default().hash_one(text)
}

impl InspectedValue {
    #[inline]
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Int(integer) => Some(integer.into()),
            Self::Real(real) => Some(real),
            Self::Text(_) => None,
        }
    }

    pub fn text(&self) -> Option<&[u8]> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The number, or the length of the string.
    pub fn size(&self) -> f64 {
        self.number()
            .unwrap_or_else(|| self.text().map_or(0, <[u8]>::len) as f64)
    }

    /// Whether it is what an empty square would hold.
    pub fn is_blank(&self) -> bool {
        self.number() == Some(0.0) || matches!(self.text(), Some(b"" | b" " | b"."))
    }

    /// A number that stands for the value, so that it can be compared later without being kept.
    #[inline]
    pub fn fingerprint(&self) -> u64 {
        self.text()
            .map_or_else(|| self.size().to_bits(), fingerprint_of_text)
    }

    /// The places, counted from 0, at which a string differs from another.
    pub(super) fn letters_changed_from(&self, old: &Self) -> Vec<u8> {
        let (new, old) = (
            self.text().unwrap_or_default(),
            old.text().unwrap_or_default(),
        );
        let places = (0..=u8::MAX).take(new.len().max(old.len()));
        places
            .filter(|&place| new.get(usize::from(place)) != old.get(usize::from(place)))
            .collect()
    }

    pub(super) fn footprint(&self) -> usize {
        match self {
            Self::Text(text) => size_of::<Self>() + text.len(),
            _ => size_of::<Self>(),
        }
    }
}

/// An integer equals the real that has its value.
impl PartialEq for InspectedValue {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self.number(), self.text()) == (other.number(), other.text())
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
