//! The browser's storage, as texts under keys and as folders of files.

use crate::os::files::folder::Folder;
use anyhow::{Context, Result, ensure};
use std::hash::BuildHasher;

pub const BASICS_FILES: StoredFolder = StoredFolder("beebtrack/disc/");
pub const GAMES: StoredFolder = StoredFolder("beebtrack/games/");
pub const DISCS: StoredFolder = StoredFolder("beebtrack/discs/");

#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    /// What every tab shares, and which outlasts them all.
    Browser,
    /// What is one tab's own. It outlasts a reload, and leaving the page and coming back.
    Tab,
}

impl Storage {
    /// Whether what is written will outlast the page. In a sandboxed frame it is held only in memory.
    pub fn is_lasting() -> bool {
        backend::is_lasting()
    }

    pub fn read(self, key: &str) -> Option<String> {
        backend::read(self == Self::Tab, key)
    }

    pub fn write(self, key: &str, text: &str) -> Result<()> {
        ensure!(
            backend::write(self == Self::Tab, key, text),
            "the browser's storage is full"
        );
        Ok(())
    }

    pub fn remove(self, key: &str) {
        backend::remove(self == Self::Tab, key);
    }
}

/// A short text that changes when a file's contents do.
pub fn fingerprint(contents: &[u8]) -> String {
    let hash = foldhash::quality::FixedState::default().hash_one(contents);
    format!("{hash:x}")
}

/// The files whose keys start with a prefix. Each byte is stored as the character with that code.
#[derive(Clone, Copy, PartialEq)]
pub struct StoredFolder(&'static str);

impl StoredFolder {
    /// A file's key in the storage.
    pub fn key(self, name: &str) -> String {
        format!("{}{name}", self.0)
    }

    pub fn names(self) -> Vec<String> {
        let keys = backend::keys();
        let mut names = Vec::from_iter(
            keys.iter()
                .filter_map(|key| Some(key.strip_prefix(self.0)?.into())),
        );
        names.sort();
        names
    }

    /// Each file's name and contents.
    pub fn files(self) -> impl Iterator<Item = (String, Vec<u8>)> {
        let names = self.names().into_iter();
        names.filter_map(move |name| Some((name.clone(), self.read(&name).ok()?)))
    }
}

impl Folder for StoredFolder {
    fn list(&self) -> Result<Vec<(String, u64)>> {
        Ok(self
            .files()
            .map(|(name, contents)| (name, contents.len() as u64))
            .collect())
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let text = Storage::Browser
            .read(&self.key(name))
            .context("there is no such file")?;
        Ok(text.chars().map(|character| character as u8).collect())
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        let text = String::from_iter(contents.iter().copied().map(char::from));
        Storage::Browser.write(&self.key(name), &text)
    }

    fn remove(&self, name: &str) -> Result<()> {
        Storage::Browser.remove(&self.key(name));
        Ok(())
    }
}

#[cfg(target_family = "wasm")]
mod backend {
    #[wasm_bindgen::prelude::wasm_bindgen(raw_module = "../../web/script/storage.js")]
    extern "C" {
        #[wasm_bindgen(js_name = isLasting)]
        pub fn is_lasting() -> bool;
        pub fn keys() -> Vec<String>;
        pub fn read(is_for_tab: bool, key: &str) -> Option<String>;
        pub fn write(is_for_tab: bool, key: &str, text: &str) -> bool;
        pub fn remove(is_for_tab: bool, key: &str);
    }
}

/// Outside a browser each thread has a storage of its own, so that a test can close a page and open it again.
#[cfg(not(target_family = "wasm"))]
mod backend {
    use std::cell::RefCell;
    use std::collections::BTreeMap;

    thread_local! {
        static TEXTS: RefCell<[BTreeMap<String, String>; 2]> = RefCell::default();
    }

    fn with<T>(is_for_tab: bool, act: impl FnOnce(&mut BTreeMap<String, String>) -> T) -> T {
        TEXTS.with_borrow_mut(|texts| act(&mut texts[usize::from(is_for_tab)]))
    }

    pub fn is_lasting() -> bool {
        true
    }

    pub fn keys() -> Vec<String> {
        with(false, |texts| texts.keys().cloned().collect())
    }

    pub fn read(is_for_tab: bool, key: &str) -> Option<String> {
        with(is_for_tab, |texts| texts.get(key).cloned())
    }

    pub fn write(is_for_tab: bool, key: &str, text: &str) -> bool {
        with(is_for_tab, |texts| texts.insert(key.into(), text.into()));
        true
    }

    pub fn remove(is_for_tab: bool, key: &str) {
        with(is_for_tab, |texts| texts.remove(key));
    }
}
