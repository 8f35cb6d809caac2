//! The browser's host. The page's script owns the clock, the canvas and the loudspeaker; all that
//! can be decided without them is decided here.

pub mod address;
mod desk;
mod downloads;
mod files;
mod host;
mod keys;
mod marks;
mod shared_folder;
mod storage;
#[cfg(test)]
mod tests;
mod workplace;
