//! Plain text: decoding users' files, checking file names, and putting numbers into words.

pub mod decode;
mod file_name;
mod words;

pub use file_name::check_name;
pub use words::{
    abridged, capitalised, clock, direction, listed, plural, sentence, shortened, thousands, wrap,
};
