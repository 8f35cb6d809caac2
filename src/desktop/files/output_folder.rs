//! The output folder, where the keys `F` (save), `P` (print) and F12 (screenshot) put their files.

use super::output::{draft_in, replace};
use crate::text::check_name;
use anyhow::{Context, Result, ensure};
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
            draft.persist_noclobber(&path).map(drop).map_err(Into::into)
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
        let drafts = files.iter().map(|(_, contents)| self.draft(contents));
        let drafts = drafts.collect::<Result<Vec<_>>>()?;
        let paths = |number: u32| {
            files
                .iter()
                .map(move |(extension, _)| self.0.join(format!("{stem}-{number:03}.{extension}")))
        };
        let is_free = |&number: &u32| paths(number).all(|path| fs::symlink_metadata(path).is_err());
        let number = (1..u32::MAX)
            .find(is_free)
            .context("every number is taken")?;
        for (draft, path) in drafts.into_iter().zip(paths(number)) {
            draft
                .persist_noclobber(&path)
                .map_err(|failure| failure.error)
                .with_context(|| self.cannot_write())?;
        }
        Ok(paths(number).collect())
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
