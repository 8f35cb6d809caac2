//! The options that say how the picture looks, in a window or a file.

use super::puzzle_arguments::ReadFile;
use crate::beeb::font::{Font, OS_ROM_BYTES};
use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use std::path::PathBuf;

pub const LARGEST_SCALE: usize = 8;

#[derive(clap::Args, Default)]
pub struct LookOptions {
    /// Enlarge the picture, 1 to 8 times [default: what suits the screen; in a file, 1]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=LARGEST_SCALE as u64))]
    pub scale: Option<usize>,
    /// Scan lines and a glow
    #[arg(long)]
    pub crt: bool,
    /// Take the 8x8 font from your own OS 1.20 ROM image
    #[arg(long, value_name = "FILE")]
    pub os_rom: Option<PathBuf>,
}

impl LookOptions {
    pub fn file_scale(&self) -> usize {
        self.scale.unwrap_or(1)
    }

    pub fn font(&self, read_file: ReadFile) -> Result<Font> {
        let Some(path) = &self.os_rom else {
            return Ok(Font::default());
        };
        let font = read_file(path, OS_ROM_BYTES as u64).and_then(|rom| Font::from_os_rom(&rom));
        font.with_context(|| format!("cannot use {} as an OS 1.20 ROM image", path.display()))
    }
}
