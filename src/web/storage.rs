//! BASIC's files, in the browser's storage.

use crate::os::files::folder::Folder;
use std::rc::Rc;

#[cfg(not(target_family = "wasm"))]
pub fn folder() -> Rc<dyn Folder> {
    Rc::new(crate::os::files::folder::MemoryFolder::default())
}

#[cfg(target_family = "wasm")]
pub fn folder() -> Rc<dyn Folder> {
    Rc::new(page::Storage)
}

#[cfg(target_family = "wasm")]
mod page {
    use super::Folder;
    use anyhow::{Context, Result, ensure};
    use wasm_bindgen::prelude::wasm_bindgen;

    // These are in `web/script/storage.js`.
    #[wasm_bindgen(js_namespace = StoredFiles)]
    extern "C" {
        fn names() -> Vec<String>;
        fn read(name: &str) -> Option<Vec<u8>>;
        fn write(name: &str, contents: &[u8]) -> bool;
        fn remove(name: &str);
    }

    pub struct Storage;

    impl Folder for Storage {
        fn list(&self) -> Result<Vec<(String, u64)>> {
            let entry = |name: String| Ok((name.clone(), self.read(&name)?.len() as u64));
            names().into_iter().map(entry).collect()
        }

        fn read(&self, name: &str) -> Result<Vec<u8>> {
            read(name).context("there is no such file")
        }

        fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
            ensure!(
                write(name, contents),
                "the browser's storage is full or turned off"
            );
            Ok(())
        }

        fn remove(&self, name: &str) -> Result<()> {
            remove(name);
            Ok(())
        }
    }
}
