//! Where a host keeps the files that programs write.

use anyhow::{Context, Result};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// A host's store of files. Every name that it is given passes `check_name`.
pub trait Folder {
    /// Each file's name and length.
    fn list(&self) -> Result<Vec<(String, u64)>>;

    fn read(&self, name: &str) -> Result<Vec<u8>>;

    /// Writes the whole file, or changes nothing if it fails.
    fn write(&self, name: &str, contents: &[u8]) -> Result<()>;

    fn remove(&self, name: &str) -> Result<()>;
}

/// A folder held in memory, for a host that has no file system.
#[derive(Default)]
pub struct MemoryFolder(RefCell<BTreeMap<String, Vec<u8>>>);

impl Folder for MemoryFolder {
    fn list(&self) -> Result<Vec<(String, u64)>> {
        let files = self.0.borrow();
        let entry = |(name, contents): (&String, &Vec<u8>)| (name.clone(), contents.len() as u64);
        Ok(files.iter().map(entry).collect())
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let contents = self.0.borrow().get(name).cloned();
        contents.context("there is no such file")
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
