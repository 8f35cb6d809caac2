//! Making a machine from the arguments of `run`, which a command line or a link supplies.

pub mod arguments;
pub mod basic_arguments;
pub mod look;
pub mod puzzle_arguments;
pub mod solution_file;
