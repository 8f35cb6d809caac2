//! The `disc` folder, which is all that BASIC can reach. Symbolic links are refused, as they could lead out.

use super::input_file;
use super::output_folder::OutputFolder;
use crate::os::files::folder;
use crate::text::check_name;
use anyhow::{Result, ensure};
use std::fs;
use std::path::PathBuf;

const LONGEST_FILE: u64 = 1 << 18;
/// Listing gives up after this many files, since the user may have a large, unrelated folder called `disc`.
const MOST_LISTED: usize = 1000;

pub struct DiscFolder(OutputFolder);

impl DiscFolder {
    pub fn inside(outer: &OutputFolder) -> Self {
        Self(OutputFolder(outer.0.join("disc")))
    }

    fn path(&self, name: &str) -> Result<PathBuf> {
        check_name(name)?;
        ensure!(!self.0.0.is_symlink(), "disc is a link");
        let path = self.0.0.join(name);
        // Only plain files are allowed, since opening a pipe could block for ever.
        let is_special = fs::symlink_metadata(&path).is_ok_and(|found| !found.is_file());
        ensure!(!is_special, "{name} is not a plain file");
        Ok(path)
    }
}

impl folder::Folder for DiscFolder {
    fn list(&self) -> Result<Vec<(String, u64)>> {
        let mut files = Vec::new();
        if !fs::symlink_metadata(&self.0.0).is_ok_and(|found| found.is_dir()) {
            return Ok(files);
        }
        for (index, entry) in fs::read_dir(&self.0.0)?.enumerate() {
            ensure!(
                index < MOST_LISTED,
                "disc has more than {MOST_LISTED} files"
            );
            let entry = entry?;
            if let (Ok(name), Ok(found)) = (entry.file_name().into_string(), entry.metadata())
                && found.is_file()
                && !name.starts_with('.')
                && check_name(&name).is_ok()
            {
                files.push((name, found.len()));
            }
        }
        files.sort();
        Ok(files)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        input_file::read(&self.path(name)?, LONGEST_FILE)
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        self.path(name)?;
        self.0.save(name, contents, true).map(drop)
    }

    fn remove(&self, name: &str) -> Result<()> {
        Ok(fs::remove_file(self.path(name)?)?)
    }
}
