//! What the X-ray needs of any language: a program that can be stopped and looked at, its past, and its
//! tree of calls. Nothing here draws, and nothing here knows BASIC.

mod call_tree;
mod debuggee;
mod history;
mod listing;
mod rerun;
mod snapshot;
mod value;

pub use call_tree::{CallRecord, CallTree};
pub use debuggee::{Debuggee, Halt, OpenCall, ProgramError, Variable};
pub use history::{History, Recording};
pub use listing::{Listing, ListingLine};
pub use rerun::{Rerun, Standstill};
pub use snapshot::ExternalEvent;
pub use value::InspectedValue;
