//! The filing system: one drive, the names of its files, and the files that are open.

pub mod channels;
pub mod drive;
pub mod folder;
pub mod log;
pub mod name;
