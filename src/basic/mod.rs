//! BBC BASIC IV. A program and its variables lie in a 64K memory, as they did; each statement is
//! compiled when it is first reached, and the code is run by a loop that can stop before any statement.

mod compiler;
mod explanations;
mod faults;
pub mod interpreter;
mod routines;
pub mod source;
mod values;
mod vm;
