//! The parts of a BBC Micro that the programs use: its display and its sound.

pub mod dfs;
pub mod dump;
pub mod font;
pub mod picture;
pub mod sheet;
pub mod sound;
pub mod teletext;
pub mod tti;
pub mod vdu;
pub mod writer;

pub const FRAMES_A_SECOND: u64 = 50;
