//! Draws a search tree or a tree of calls. Whatever has a tree describes it as `Node`s, and then shows it
//! whole, folded along its live path, or as an indented list.

pub mod folded;
pub mod list;
pub mod marks;
mod node;
pub mod whole;

pub use node::{ClickTargets, Lettering, Node, NodeState};
