//! Where a host keeps the files that programs write.

use anyhow::{Context, Result};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A host's store of files. Every name that it is given passes `check_name`.
pub trait Folder {
    /// Each file's name and length.
    fn list(&self) -> Result<Vec<(String, u64)>>;

    fn read(&self, name: &str) -> Result<Vec<u8>>;

    /// Writes the whole file, or changes nothing if it fails.
    fn write(&self, name: &str, contents: &[u8]) -> Result<()>;

    /// Writes a file unless the name is taken, and returns whether it did. A host whose folder other programs
    /// can write to at the same moment must do this in one step.
    fn create(&self, name: &str, contents: &[u8]) -> Result<bool> {
        let is_free = self.read(name).is_err();
        if is_free {
            self.write(name, contents)?;
        }
        Ok(is_free)
    }

    fn remove(&self, name: &str) -> Result<()>;
}

/// A folder held in memory. It serves a host that has no file system. It can also lie over another folder,
/// whose files then show through but are never changed.
#[derive(Default)]
pub struct MemoryFolder {
    /// A file that has been removed is `None`.
    files: RefCell<BTreeMap<String, Option<Vec<u8>>>>,
    under: Option<Rc<dyn Folder>>,
}

impl MemoryFolder {
    pub fn over(folder: Rc<dyn Folder>) -> Self {
        let (files, under) = (RefCell::default(), Some(folder));
        Self { files, under }
    }
}

impl Folder for MemoryFolder {
    fn list(&self) -> Result<Vec<(String, u64)>> {
        let files = self.files.borrow();
        let mut list = self
            .under
            .as_ref()
            .map_or(Ok(vec![]), |under| under.list())?;
        list.retain(|(name, _)| !files.contains_key(name));
        for (name, contents) in &*files {
            list.extend(
                contents
                    .as_ref()
                    .map(|bytes| (name.clone(), bytes.len() as u64)),
            );
        }
        Ok(list)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        match (self.files.borrow().get(name), &self.under) {
            (None, Some(under)) => under.read(name),
            (file, _) => file.cloned().flatten().context("there is no such file"),
        }
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        let mut files = self.files.borrow_mut();
        files.insert(name.into(), Some(contents.into()));
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<()> {
        self.files.borrow_mut().insert(name.into(), None);
        Ok(())
    }
}
