//! The filing system: one drive, the names of its files, and the files that are open.

mod channels;
mod drive;
pub mod folder;
mod log;
mod name;

pub use channels::{Access, Channels};
pub use drive::{Drive, Entry};
pub use log::Log;
pub use name::{Name, kept_names};
