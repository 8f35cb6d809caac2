//! A file that appears whole or not at all.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

const READ_ONLY: &str = "it is read-only";

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// A closed pipe is no error: whoever closed it has all that they want.
pub fn until_pipe_closes(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// These may lead to an ordinary file, but one that a shell has opened and expects to be added to.
fn is_open_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd"]
        .iter()
        .any(|name| path.starts_with(name))
}

/// A hidden file in a folder, which is removed unless it is given a name.
pub fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Opened as any other file is, so that it gets the usual permissions and not a private mode.
    let create = |path: &Path| {
        File::options()
            .read(true)
            .write(true)
            .create_new(true)
            .open(path)
    };
    tempfile::Builder::new()
        .prefix(".beebtrack-")
        .make_in(folder, create)
}

/// Puts a draft in the place of any file of that name, keeping that file's permissions.
pub fn replace(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    if let Some(old) = fs::symlink_metadata(path)
        .ok()
        .filter(fs::Metadata::is_file)
    {
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, READ_ONLY));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft
        .persist(path)
        .map(drop)
        .map_err(|failure| failure.error)
}

enum Draft {
    /// Beside the real path, to be renamed.
    Beside(NamedTempFile, PathBuf),
    /// For standard output, a pipe or a device, which can only be written to.
    Spooled(File),
}

pub struct Output {
    path: PathBuf,
    draft: Draft,
}

impl Output {
    /// Fails now, before any work is done, if the path cannot be written.
    pub fn create(path: &Path) -> Result<Self> {
        let draft = || -> Result<Draft> {
            let spelling = path.to_string_lossy();
            let names_a_folder = spelling
                .trim_end_matches('.')
                .ends_with(std::path::is_separator);
            ensure!(
                !names_a_folder,
                "that names a folder; add a file's name to it"
            );
            let existing = fs::metadata(path)
                .ok()
                .filter(|_| !is_standard_stream(path));
            ensure!(
                !existing.as_ref().is_some_and(fs::Metadata::is_dir),
                "it is a folder"
            );
            ensure!(
                !existing
                    .as_ref()
                    .is_some_and(|metadata| metadata.permissions().readonly()),
                READ_ONLY
            );
            if is_standard_stream(path)
                || existing.is_some_and(|metadata| !metadata.is_file())
                || is_open_stream(path)
            {
                return Ok(Draft::Spooled(tempfile::tempfile()?));
            }
            let real = real_path(path)?;
            Ok(Draft::Beside(
                draft_in(real.parent().unwrap_or(&real))?,
                real,
            ))
        };
        Ok(Self {
            path: path.into(),
            draft: draft().with_context(|| cannot_write(path))?,
        })
    }

    pub fn file(&self) -> &File {
        match &self.draft {
            Draft::Beside(draft, _) => draft.as_file(),
            Draft::Spooled(file) => file,
        }
    }

    /// Names this output in the error of a write to it.
    pub fn blame<T>(&self, result: Result<T, impl Into<anyhow::Error>>) -> Result<T> {
        result.map_err(|error| error.into().context(cannot_write(&self.path)))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.blame(self.file().write_all(bytes))
    }

    /// Streams go first, since they are the likelier to fail, and a file cannot be put back.
    pub fn commit_all(outputs: impl IntoIterator<Item = Self>) -> Result<()> {
        let mut outputs = Vec::from_iter(outputs);
        outputs.sort_by_key(|output| matches!(output.draft, Draft::Beside(..)));
        outputs.into_iter().try_for_each(Self::commit)
    }

    pub fn commit(self) -> Result<()> {
        let send = |mut file: File| {
            file.rewind()?;
            if is_standard_stream(&self.path) {
                io::copy(&mut file, &mut io::stdout().lock())?;
                io::stdout().flush()
            } else {
                io::copy(
                    &mut file,
                    &mut File::options().append(true).open(&self.path)?,
                )
                .map(drop)
            }
        };
        match self.draft {
            Draft::Beside(draft, real) => replace(draft, &real),
            Draft::Spooled(file) => until_pipe_closes(send(file)),
        }
        .with_context(|| cannot_write(&self.path))
    }
}

/// With links followed, so that two names for one file compare equal. The file need not exist.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| {
        let path = std::path::absolute(path)?;
        let (folder, name) = path
            .parent()
            .zip(path.file_name())
            .ok_or(io::ErrorKind::InvalidFilename)?;
        Ok(fs::canonicalize(folder)?.join(name))
    })
}

fn cannot_write(path: &Path) -> String {
    if is_standard_stream(path) {
        "cannot write to standard output".into()
    } else {
        format!("cannot write {}", path.display())
    }
}
