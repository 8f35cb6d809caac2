//! The keyboard: keys waiting to be read, keys held down, and the line being typed.

mod answers;
mod buffer;
mod held_keys;
mod line;
mod reader;

pub use answers::Answers;
pub use buffer::{Keyboard, LONGEST_FEED, Typed};
pub use held_keys::{CONTROL, SHIFT};
pub use line::{END_OF_INPUT, LineInput, Respelling};
pub use reader::InputReader;
