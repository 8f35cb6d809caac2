//! The X-ray's two screens: the page of listing, array and stack, and the tree of calls.

mod call_nodes;
pub mod calls;
mod listing;
pub mod page;
pub mod stack;
