//! The meaning of every key, in one table. Key handling, clicks, the rows of keys and the help all read it.

pub mod command;
pub mod keymap;
pub mod table;
