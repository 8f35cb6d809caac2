//! Watches a program run. A language tells its `Watch` of each statement, read, write, call and return, and the
//! watch works out what they mean: repeats, backtracks, success, and when each thing last happened.

mod array_record;
mod backtracks;
mod call_tree;
mod latest;
mod repeats;
mod routines;
mod step;
mod watcher;

pub use array_record::ArrayRecord;
pub use call_tree::{CallRecord, CallTree};
pub use routines::Routines;
pub use step::{Change, Location, Place, Statement, Test, Write};
pub use watcher::{Goal, Watch};
