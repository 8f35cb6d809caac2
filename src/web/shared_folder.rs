//! BASIC's folder as one tab uses it. Every tab has the same files, so a file that another has written is
//! copied before this one replaces it. What is added to the printer's file is noted too, to be downloaded.

use super::storage::{BASICS_FILES, Storage, fingerprint};
use crate::os::PRINTER_FILE;
use crate::os::files::folder::Folder;
use crate::os::files::{Name, kept_names};
use anyhow::{Context, Result};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// The key under which a tab remembers what it has seen, as JSON, so that a reload does not forget.
pub const SEEN_KEY: &str = "beebtrack/seen";

#[derive(Default)]
pub struct SharedFolder {
    /// The fingerprint of each file as this tab last saw it.
    seen: RefCell<BTreeMap<String, String>>,
    /// What the person has yet to be told.
    pub notices: RefCell<Vec<String>>,
    /// What has been printed, and not yet taken.
    pub printed: RefCell<Vec<u8>>,
}

impl SharedFolder {
    pub fn new() -> Self {
        let remembered = Storage::Tab.read(SEEN_KEY).unwrap_or_default();
        let seen = serde_json::from_str(&remembered).unwrap_or_else(|_| {
            let files = BASICS_FILES.files();
            files
                .map(|(name, contents)| (name, fingerprint(&contents)))
                .collect()
        });
        let folder = Self {
            seen: RefCell::new(seen),
            notices: RefCell::default(),
            printed: RefCell::default(),
        };
        folder.remember();
        folder
    }

    fn remember(&self) {
        // If this fails, the worst is a spare copy of a file after a reload.
        _ = Storage::Tab.write(
            SEEN_KEY,
            &serde_json::json!(*self.seen.borrow()).to_string(),
        );
    }

    fn has_seen(&self, name: &str, contents: &[u8]) -> bool {
        self.seen.borrow().get(name) == Some(&fingerprint(contents))
    }

    pub fn see(&self, name: &str, contents: &[u8]) {
        if !self.has_seen(name, contents) {
            self.seen
                .borrow_mut()
                .insert(name.into(), fingerprint(contents));
            self.remember();
        }
    }

    /// Copies a file that is about to be lost, unless this tab has seen it as it now is.
    fn keep_if_unseen(&self, name: &str, present: &[u8]) -> Result<()> {
        if self.has_seen(name, present) {
            return Ok(());
        }
        let is_free = |name: &String| BASICS_FILES.read(name).is_err();
        let copy = kept_names().find(is_free).context("every name is taken")?;
        self.write(&copy, present)?;
        let name = Name::from_folder(name).0.leaf;
        let notice = format!("Another tab had saved {name}. Its file is kept as {copy}.");
        self.notices.borrow_mut().push(notice);
        Ok(())
    }
}

impl Folder for SharedFolder {
    fn list(&self) -> Result<Vec<(String, u64)>> {
        BASICS_FILES.list()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let contents = BASICS_FILES.read(name)?;
        self.see(name, &contents);
        Ok(contents)
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        let present = BASICS_FILES.read(name).ok();
        if let Some(present) = present.as_ref().filter(|&present| present != contents) {
            self.keep_if_unseen(name, present)?;
        }
        BASICS_FILES.write(name, contents)?;
        self.see(name, contents);
        // A printout has no carriage returns, which tells it from a program that is saved under that name.
        if name.eq_ignore_ascii_case(PRINTER_FILE)
            && let Some(added) = contents.strip_prefix(&*present.unwrap_or_default())
            && !added.contains(&b'\r')
        {
            self.printed.borrow_mut().extend(added);
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<()> {
        if let Ok(present) = BASICS_FILES.read(name) {
            self.keep_if_unseen(name, &present)?;
        }
        BASICS_FILES.remove(name)
    }
}
