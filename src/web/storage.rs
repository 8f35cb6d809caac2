//! BASIC's files and the games that are kept, in the browser's storage.

use crate::os::files::folder::Folder;
use std::rc::Rc;

/// The starts of the storage's keys. A file's name follows.
pub const BASICS_FILES: &str = "beebtrack/disc/";
pub const GAMES: &str = "beebtrack/games/";

#[cfg(not(target_family = "wasm"))]
pub fn folder(_prefix: &'static str) -> Rc<dyn Folder> {
    Rc::new(crate::os::files::folder::MemoryFolder::default())
}

#[cfg(target_family = "wasm")]
pub fn folder(prefix: &'static str) -> Rc<dyn Folder> {
    Rc::new(page::Storage { prefix })
}

#[cfg(target_family = "wasm")]
mod page {
    use super::Folder;
    use anyhow::{Context, Result, ensure};
    use wasm_bindgen::prelude::wasm_bindgen;

    // These are in `web/script/storage.js`.
    #[wasm_bindgen(js_namespace = StoredFiles)]
    extern "C" {
        fn names(prefix: &str) -> Vec<String>;
        fn read(key: &str) -> Option<Vec<u8>>;
        fn write(key: &str, contents: &[u8]) -> bool;
        fn remove(key: &str);
    }

    pub struct Storage {
        pub prefix: &'static str,
    }

    impl Storage {
        fn key(&self, name: &str) -> String {
            format!("{}{name}", self.prefix)
        }
    }

    impl Folder for Storage {
        fn list(&self) -> Result<Vec<(String, u64)>> {
            let entry = |name: String| Ok((name.clone(), self.read(&name)?.len() as u64));
            names(self.prefix).into_iter().map(entry).collect()
        }

        fn read(&self, name: &str) -> Result<Vec<u8>> {
            read(&self.key(name)).context("there is no such file")
        }

        fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
            ensure!(
                write(&self.key(name), contents),
                "the browser's storage is full or turned off"
            );
            Ok(())
        }

        fn remove(&self, name: &str) -> Result<()> {
            remove(&self.key(name));
            Ok(())
        }
    }
}
