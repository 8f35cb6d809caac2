//! Making a machine from the arguments of `run`, which a command line or a link supplies.

mod arguments;
mod basic_arguments;
mod look;
mod puzzle_arguments;
mod solution_file;

pub use arguments::{HostServices, LONGEST_GAME, RunArguments};
pub use look::{LARGEST_SCALE, LookOptions};
pub use puzzle_arguments::{PuzzleArguments, first_line, only_for};
pub use solution_file::{check_file, kind_named_in};
