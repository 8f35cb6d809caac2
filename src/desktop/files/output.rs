//! Writes a file so that it appears whole or not at all, by way of a temporary file called a draft.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

const READ_ONLY: &str = "it is read-only";

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Treats a broken pipe as success, since the reader that closed it has all that it wants.
pub fn ignore_broken_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Whether a path names an open descriptor. That must be appended to, even if it leads to an ordinary file.
fn is_open_stream(path: &Path) -> bool {
    let streams = ["/dev/stdout", "/dev/stderr", "/dev/fd"];
    streams.iter().any(|name| path.starts_with(name))
}

/// Creates a hidden temporary file in a folder. It is removed when dropped, unless it has been renamed.
pub fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // `tempfile` would make the file private. Creating it here gives it the usual permissions.
    let create = |path: &Path| File::create_new(path);
    tempfile::Builder::new()
        .prefix(".beebtrack-")
        .make_in(folder, create)
}

/// Puts a draft in the place of any file of that name, keeping that file's permissions.
pub fn replace(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    if let Ok(old) = fs::symlink_metadata(path)
        && old.is_file()
    {
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, READ_ONLY));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Gives a draft a name, and fails with `AlreadyExists` if the name is taken.
pub fn claim(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    // Some volumes cannot rename without replacing, but all can create a file only if it is new.
    drop(File::create_new(path)?);
    let renamed = draft
        .persist(path)
        .inspect_err(|_| _ = fs::remove_file(path));
    renamed.map(drop).map_err(|failure| failure.error)
}

enum Draft {
    /// A draft in the same folder as the real path, to which it will be renamed.
    Beside(NamedTempFile, PathBuf),
    /// A draft to be copied to standard output, a pipe or a device, since renaming cannot replace those.
    Spooled(File),
}

impl Draft {
    fn new(path: &Path) -> Result<Self> {
        let spelling = path.to_string_lossy();
        let names_a_folder = spelling
            .trim_end_matches('.')
            .ends_with(std::path::is_separator);
        ensure!(
            !names_a_folder,
            "that names a folder; add a file's name to it"
        );
        let mut is_stream = is_standard_stream(path);
        if !is_stream && let Ok(existing) = fs::metadata(path) {
            ensure!(!existing.is_dir(), "it is a folder");
            ensure!(!existing.permissions().readonly(), READ_ONLY);
            is_stream = !existing.is_file();
        }
        if is_stream || is_open_stream(path) {
            return Ok(Self::Spooled(tempfile::tempfile()?));
        }
        let real = real_path(path)?;
        let draft = draft_in(real.parent().unwrap_or(&real))?;
        Ok(Self::Beside(draft, real))
    }
}

/// A file or stream that is being written. Nothing reaches it until `commit`.
pub struct Output {
    path: PathBuf,
    draft: Draft,
}

impl Output {
    /// Fails now, before any work is done, if the path cannot be written.
    pub fn create(path: &Path) -> Result<Self> {
        Ok(Self {
            path: path.into(),
            draft: Draft::new(path).with_context(|| cannot_write(path))?,
        })
    }

    pub fn file(&self) -> &File {
        match &self.draft {
            Draft::Beside(draft, _) => draft.as_file(),
            Draft::Spooled(file) => file,
        }
    }

    /// Adds this output's name to the error of a failed write.
    pub fn in_context<T>(&self, result: Result<T, impl Into<anyhow::Error>>) -> Result<T> {
        result.map_err(|error| error.into().context(cannot_write(&self.path)))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.in_context(self.file().write_all(bytes))
    }

    /// Commits several outputs. Streams go first, since they fail more often and a replaced file is gone.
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
                let mut stream = File::options().append(true).open(&self.path)?;
                io::copy(&mut file, &mut stream).map(drop)
            }
        };
        match self.draft {
            Draft::Beside(draft, real) => replace(draft, &real),
            Draft::Spooled(file) => ignore_broken_pipe(send(file)),
        }
        .with_context(|| cannot_write(&self.path))
    }
}

/// A path with its links followed, so that two names for one file compare equal. The file need not exist.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| {
        let path = std::path::absolute(path)?;
        let parts = path.parent().zip(path.file_name());
        let (folder, name) = parts.ok_or(io::ErrorKind::InvalidFilename)?;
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
