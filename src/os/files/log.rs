//! What came from outside, kept so that a copy of the machine can live through it again.

use super::folder::Folder;
use anyhow::{Result, anyhow};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

struct Entries<T> {
    forgotten: usize,
    kept: VecDeque<T>,
}

/// Copies share the entries, and each has its own place in them.
pub struct Log<T> {
    entries: Rc<RefCell<Entries<T>>>,
    next: usize,
    /// Roughly, of all that this copy has passed.
    pub bytes: usize,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self {
            entries: Rc::new(RefCell::new(Entries {
                forgotten: 0,
                kept: VecDeque::new(),
            })),
            next: 0,
            bytes: 0,
        }
    }
}

impl<T> Clone for Log<T> {
    fn clone(&self) -> Self {
        Self {
            entries: Rc::clone(&self.entries),
            ..*self
        }
    }
}

impl<T: Clone> Log<T> {
    pub fn peek(&self) -> Option<T> {
        let entries = self.entries.borrow();
        entries.kept.get(self.next - entries.forgotten).cloned()
    }

    pub fn push(&self, entry: T) {
        self.entries.borrow_mut().kept.push_back(entry);
    }

    /// Moves past an entry that holds so many bytes besides itself.
    pub fn pass(&mut self, bytes: usize) {
        self.next += 1;
        self.bytes += size_of::<T>() + bytes;
    }

    /// No copy may be further back than this one.
    pub fn forget_earlier(&self) {
        let mut entries = self.entries.borrow_mut();
        let count = self.next - std::mem::replace(&mut entries.forgotten, self.next);
        entries.kept.drain(..count);
    }
}

#[derive(Clone, Default)]
pub struct FolderReply {
    files: Vec<(String, u64)>,
    contents: Rc<[u8]>,
}

/// The folder is asked only by the first copy to get there, so no file is written twice.
#[derive(Clone)]
pub struct LoggedFolder {
    folder: Rc<dyn Folder>,
    pub log: Log<Result<FolderReply, String>>,
}

impl LoggedFolder {
    pub fn new(folder: Rc<dyn Folder>) -> Self {
        Self {
            folder,
            log: Log::default(),
        }
    }

    fn ask(
        &mut self,
        question: impl FnOnce(&dyn Folder) -> Result<FolderReply>,
    ) -> Result<FolderReply> {
        let answer = self.log.peek().unwrap_or_else(|| {
            let answer = question(&*self.folder).map_err(|error| format!("{error:#}"));
            self.log.push(answer.clone());
            answer
        });
        self.log.pass(
            answer
                .as_ref()
                .map_or(0, |answer| answer.contents.len() + 64 * answer.files.len()),
        );
        answer.map_err(|message| anyhow!(message))
    }

    pub fn list(&mut self) -> Result<Vec<(String, u64)>> {
        Ok(self
            .ask(|folder| {
                Ok(FolderReply {
                    files: folder.list()?,
                    ..FolderReply::default()
                })
            })?
            .files)
    }

    pub fn read(&mut self, name: &str) -> Result<Rc<[u8]>> {
        Ok(self
            .ask(|folder| {
                Ok(FolderReply {
                    contents: folder.read(name)?.into(),
                    ..FolderReply::default()
                })
            })?
            .contents)
    }

    pub fn write(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        self.ask(|folder| {
            folder
                .write(name, contents)
                .map(|()| FolderReply::default())
        })
        .map(drop)
    }

    pub fn remove(&mut self, name: &str) -> Result<()> {
        self.ask(|folder| folder.remove(name).map(|()| FolderReply::default()))
            .map(drop)
    }
}
