//! The browser's host. The page's script owns the clock, the canvas and the loudspeaker; all that
//! can be decided without them is decided here.

pub mod address;
mod downloads;
mod host;
mod keys;
mod storage;
#[cfg(test)]
mod tests;
