//! Beebtrack: a BBC Micro recreation of a 1988 CEEFAX article on recursion and backtracking.
//!
//! The product is the `beebtrack` command. The library's one promise is [`main`]; scripts should use
//! the command line and its JSON output.

mod beeb;
mod cli;
mod engine;
mod host;
mod input;
mod machine;
mod programs;
mod puzzles;
mod ui;
mod words;

/// Runs the `beebtrack` command with this process's arguments, and returns its exit status.
pub fn main() -> std::process::ExitCode {
    cli::main()
}
