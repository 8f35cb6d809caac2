//! The virtual machine: the 64K memory, the stacks, the ops, and the loop that runs them.

mod call_tree;
mod calls;
mod code;
mod execute;
pub mod inspect;
mod loops;
mod memory;
mod op;
mod position;
mod program_area;
mod state;

pub use call_tree::{CallRecord, CallTree};
pub use calls::CallSite;
pub use code::Code;
pub use execute::{Stop, execute};
pub use memory::{Memory, StorageType, TYPED_LINE};
pub use op::{ControlRequest, Op, Operand, Routine, Vector};
pub use position::CodePosition;
pub use state::{NextLine, State};
