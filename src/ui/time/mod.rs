//! Moving through the steps of a run: stepping, running, rewinding, and going to any step.

pub mod navigator;
pub mod run_index;
pub mod seek;
pub mod timeline;
pub mod transport;
