//! The `*` commands, such as `*CAT` and `*FX`.

pub mod arguments;
pub mod catalogue;
pub mod file_commands;
pub mod file_views;
pub mod fx;
pub mod table;
