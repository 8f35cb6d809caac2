//! A message that is shown over BASIC's screen for a few seconds.

use crate::beeb::{FRAMES_A_SECOND, Vdu};

/// The pace at which a long notice can be read.
const CHARACTERS_A_SECOND: u64 = 13;

pub struct Notice {
    pub text: String,
    /// A copy of the program's screen with the text on it, since the program's own must not change. There is
    /// none while the X-ray's scene is shown.
    pub screen: Option<Vdu>,
    frames_left: u64,
}

impl Notice {
    /// An empty text makes no notice.
    pub fn new(text: &str, under: Option<&Vdu>) -> Option<Self> {
        (!text.is_empty()).then(|| Self {
            text: text.into(),
            screen: under.map(|screen| screen.captioned(text)),
            frames_left: (text.len() as u64 / CHARACTERS_A_SECOND).max(2) * FRAMES_A_SECOND,
        })
    }

    /// The notice a frame later, over the screen as it then is, unless its time is up.
    pub fn aged(self, under: Option<&Vdu>) -> Option<Self> {
        Some(Self {
            frames_left: self.frames_left.checked_sub(1)?,
            ..Self::new(&self.text, under)?
        })
    }
}
