//! The output folder, where the keys `F` (save), `P` (print) and F12 (screenshot) put their files.

use super::output::{claim, draft_in, replace};
use crate::text::check_name;
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use tempfile::NamedTempFile;

#[derive(Clone)]
pub struct OutputFolder(pub PathBuf);

impl OutputFolder {
    /// Saves a file and returns its path, or `None` if the name is taken and `replacing` is false.
    pub fn save(&self, name: &str, contents: &[u8], replacing: bool) -> Result<Option<PathBuf>> {
        check_name(name)?;
        let path = self.0.join(name);
        ensure!(!path.is_dir(), "{name} is a folder");
        if !replacing && path.exists() {
            return Ok(None);
        }
        let draft = self.draft(contents)?;
        let saved = if replacing {
            replace(draft, &path)
        } else {
            claim(draft, &path)
        };
        match saved {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(None),
            saved => saved
                .map(|()| Some(path))
                .with_context(|| format!("cannot write {name}")),
        }
    }

    /// Saves files that belong together as `STEM-NNN.EXTENSION`, under the first number that is free.
    pub fn save_numbered(&self, stem: &str, files: &[(&str, &[u8])]) -> Result<Vec<PathBuf>> {
        for number in 1..u32::MAX {
            let name = |extension| self.0.join(format!("{stem}-{number:03}.{extension}"));
            let paths = Vec::from_iter(files.iter().map(|(extension, _)| name(extension)));
            if paths.iter().any(|path| fs::symlink_metadata(path).is_ok()) {
                continue;
            }
            let drafts = files.iter().map(|(_, contents)| self.draft(contents));
            let drafts = drafts.collect::<Result<Vec<_>>>()?;
            match drafts
                .into_iter()
                .zip(&paths)
                .try_for_each(|(draft, path)| claim(draft, path))
            {
                // Another copy of Beebtrack has just taken the number.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                claimed => return claimed.map(|()| paths).with_context(|| self.cannot_write()),
            }
        }
        bail!("every number is taken")
    }

    fn draft(&self, contents: &[u8]) -> Result<NamedTempFile> {
        ensure!(!self.0.is_file(), "{} is not a folder", self.0.display());
        let write = || {
            fs::create_dir_all(&self.0)?;
            let draft = draft_in(&self.0)?;
            draft.as_file().write_all(contents)?;
            draft.as_file().sync_all().map(|()| draft)
        };
        write().with_context(|| self.cannot_write())
    }

    fn cannot_write(&self) -> String {
        format!("cannot write in {}", self.0.display())
    }
}
