//! Moving through the steps of a run: stepping, running, rewinding, and going to any step.

mod navigable;
mod navigator;
mod run_index;
mod seek;
mod timeline;
mod transport;

pub use navigable::Navigable;
pub use navigator::Navigator;
#[cfg(test)]
pub use run_index::RunIndex;
pub use seek::{FRAMES_AT_ONCE, Seek};
pub use transport::{Speed, Transport};
