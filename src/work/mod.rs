//! Looks after what a person has made: their programs and their games.
//!
//! Whatever holds a piece of work also holds a `Draft` of it. The `Keeper` writes each draft to a file as it
//! changes, and for good when it is dropped. So work cannot be lost by forgetting to save it, and the only
//! way to be rid of it is `Draft::clear`.

mod draft;
mod keeper;
mod store;
#[cfg(test)]
mod tests;

pub use draft::{Draft, Kind};
pub use keeper::{Keeper, Kept};
