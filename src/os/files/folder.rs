//! Where a host keeps the files that programs write.

use anyhow::{Context, Result};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// Every name that it is given passes `check_name`.
pub trait Folder {
    /// Each file's name and length.
    fn list(&self) -> Result<Vec<(String, u64)>>;

    fn read(&self, name: &str) -> Result<Vec<u8>>;

    /// Whole, or not at all.
    fn write(&self, name: &str, contents: &[u8]) -> Result<()>;

    fn remove(&self, name: &str) -> Result<()>;
}

/// For a host with no files of its own.
#[derive(Default)]
pub struct MemoryFolder(RefCell<BTreeMap<String, Vec<u8>>>);

impl Folder for MemoryFolder {
    fn list(&self) -> Result<Vec<(String, u64)>> {
        let files = self.0.borrow();
        Ok(files
            .iter()
            .map(|(name, contents)| (name.clone(), contents.len() as u64))
            .collect())
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        self.0
            .borrow()
            .get(name)
            .cloned()
            .context("there is no such file")
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        self.0.borrow_mut().insert(name.into(), contents.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }
}
