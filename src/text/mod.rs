//! Plain text: decoding users' files, checking file names, and putting numbers into words.

pub mod decode;
pub mod file_name;
pub mod words;
