//! The virtual machine: the 64K memory, the stacks, the ops, and the loop that runs them.

pub mod call_tree;
pub mod calls;
pub mod code;
pub mod execute;
pub mod inspect;
pub mod loops;
pub mod memory;
pub mod op;
pub mod position;
pub mod state;
