//! BBC BASIC IV. A program and its variables lie in a 64K memory, as they did; each statement is
//! compiled when it is first reached, and the code is run by a loop that can stop before any statement.

mod arithmetic;
pub mod call_tree;
mod calls;
mod code;
mod compiler;
pub mod computer;
mod decimal;
mod execute;
mod faults;
pub mod history;
pub mod inspect;
mod keywords;
pub mod listing;
mod loops;
mod memory;
mod op;
mod position;
pub mod program;
mod random;
mod real;
mod routines;
mod state;
mod tokeniser;
mod value;
