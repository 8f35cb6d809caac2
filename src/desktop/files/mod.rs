//! The user's real files: reading them within limits, and writing them whole or not at all.

pub mod host_folder;
pub mod input_file;
pub mod output;
pub mod output_folder;
pub mod printer;
