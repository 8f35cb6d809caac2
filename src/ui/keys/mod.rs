//! The meaning of every key, in one table. Key handling, clicks, the rows of keys and the help all read it.

mod command;
mod keymap;
mod table;
mod topics;

pub use command::{Ability, Action, Command, KeyContext, Place, command, hidden};
pub use keymap::{Binding, Keymap};
#[cfg(test)]
pub use table::COMMANDS;
pub use topics::{Topic, main_actions};
