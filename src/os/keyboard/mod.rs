//! The keyboard: keys waiting to be read, keys held down, and the line being typed.

pub mod buffer;
pub mod held_keys;
pub mod line;
