//! Draws a search tree or a tree of calls. Whatever has a tree describes it as `Node`s, and then shows it
//! whole, or folded along its live path.

pub mod folded;
pub mod marks;
mod node;
pub mod whole;

pub use node::{ClickTargets, Lettering, Node, NodeState};
