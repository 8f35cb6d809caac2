//! The parts of a BBC Micro that the programs use: its display, its sound and its disc formats.

mod disc;
pub mod dump;
pub mod font;
mod picture;
pub mod sheet;
pub mod sound;
pub mod teletext;
pub mod tti;
pub mod vdu;
mod writer;

pub use disc::{
    Addresses, Boot, Directory, Disc, File, LONGEST_ADFS_NAME, LONGEST_FILE, LONGEST_IMAGE,
    LONGEST_NAME, ROOT, ending_of, path_of, sidecar,
};
pub use picture::{BITMAP_SIZE, Picture, colour};
pub use sound::{SoundQueues, SoundStatement};
pub use vdu::{Revision, Vdu};
pub use writer::{NEW_PAGE, Writer};

pub const FRAMES_A_SECOND: u64 = 50;
