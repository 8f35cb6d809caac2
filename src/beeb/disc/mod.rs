//! Discs, and the images and loose files that they are read from.

mod adfs;
mod bytes;
mod catalogue;
mod dfs;
pub mod sidecar;

pub use adfs::LONGEST_ADFS_NAME;
pub use bytes::ending_of;
pub use catalogue::{Addresses, Boot, Directory, Disc, File, ROOT, path_of};
pub use dfs::{LONGEST_FILE, LONGEST_NAME};

use anyhow::{Result, bail};

/// The longest image that is read has 640K. The Archimedes' have 800K, and get as far as being told so.
pub const LONGEST_IMAGE: u64 = 800 << 10;

impl Disc {
    pub fn is_image_name(name: &str) -> bool {
        ["ssd", "dsd", "adf", "adl"].contains(&ending_of(name).as_str())
    }

    /// ADFS is known by its root directory. Only the name can tell a DFS image of two sides from one of one.
    pub fn read(name: &str, image: &[u8]) -> Result<Self> {
        let ending = ending_of(name);
        match ending.as_str() {
            _ if adfs::has_a_root(image) => adfs::read(image, ending == "adl"),
            _ if adfs::is_for_the_archimedes(image) => {
                bail!("it is an Archimedes' disc, which a BBC Micro cannot read")
            }
            "adf" | "adl" => bail!("it does not have an ADFS root directory"),
            "dsd" => dfs::read_two_sides(image),
            _ => dfs::read(image),
        }
    }
}
