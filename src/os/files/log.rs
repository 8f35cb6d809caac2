//! Logs what comes from outside the machine, so that a copy of it can be given the same things again.

use super::folder::{Folder, MemoryFolder};
use anyhow::{Result, anyhow};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

#[derive(Clone)]
struct Entries<T> {
    /// How many entries have been dropped from the front.
    forgotten: usize,
    kept: VecDeque<T>,
}

/// A list that is read from front to back. Its copies share the entries, but each has its own place in them.
#[derive(Clone)]
pub struct Log<T> {
    entries: Rc<RefCell<Entries<T>>>,
    next: usize,
    /// Roughly how much memory is taken by all the entries that this copy has passed.
    pub bytes: usize,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        let (forgotten, kept) = (0, VecDeque::new());
        Self {
            entries: Rc::new(RefCell::new(Entries { forgotten, kept })),
            next: 0,
            bytes: 0,
        }
    }
}

impl<T: Clone> Log<T> {
    /// The next entry, or `None` if this copy has passed them all.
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

    /// Gives this copy entries of its own, so that no other sees what it adds.
    fn unshare(&mut self) {
        Rc::make_mut(&mut self.entries);
    }

    /// Drops the entries that this copy has passed. No copy that is still in use may be further back.
    pub fn forget_earlier(&self) {
        let mut entries = self.entries.borrow_mut();
        let count = self.next - std::mem::replace(&mut entries.forgotten, self.next);
        entries.kept.drain(..count);
    }
}

/// The host's answer to any one of the four things that a folder can be asked.
#[derive(Clone, Default)]
pub struct FolderReply {
    files: Vec<(String, u64)>,
    contents: Rc<[u8]>,
}

/// The host's folder, with its answers logged. Only the first copy of the machine to reach a request asks the
/// folder, and later copies read the log, so no file is written twice.
#[derive(Clone)]
pub struct LoggedFolder {
    folder: Rc<dyn Folder>,
    pub log: Log<Result<FolderReply, String>>,
}

impl LoggedFolder {
    pub fn new(folder: Rc<dyn Folder>) -> Self {
        let log = Log::default();
        Self { folder, log }
    }

    /// From now on, nothing that this copy does reaches the host's files or the other copies' log.
    pub fn isolate(&mut self) {
        self.folder = Rc::new(MemoryFolder::over(Rc::clone(&self.folder)));
        self.log.unshare();
    }

    /// Gives the next logged answer, or else calls `request`, which fills in a reply, and logs that.
    fn ask(
        &mut self,
        request: impl FnOnce(&dyn Folder, &mut FolderReply) -> Result<()>,
    ) -> Result<FolderReply> {
        let answer = self.log.peek().unwrap_or_else(|| {
            let mut reply = FolderReply::default();
            let answer = request(&*self.folder, &mut reply).map(|()| reply);
            let answer = answer.map_err(|error| format!("{error:#}"));
            self.log.push(answer.clone());
            answer
        });
        let size = |reply: &FolderReply| reply.contents.len() + 64 * reply.files.len();
        self.log.pass(answer.as_ref().map_or(0, size));
        answer.map_err(|message| anyhow!(message))
    }

    pub fn list(&mut self) -> Result<Vec<(String, u64)>> {
        let reply = self.ask(|folder, reply| folder.list().map(|files| reply.files = files));
        Ok(reply?.files)
    }

    pub fn read(&mut self, name: &str) -> Result<Rc<[u8]>> {
        let reply =
            self.ask(|folder, reply| folder.read(name).map(|file| reply.contents = file.into()));
        Ok(reply?.contents)
    }

    pub fn write(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        self.ask(|folder, _| folder.write(name, contents)).map(drop)
    }

    pub fn remove(&mut self, name: &str) -> Result<()> {
        self.ask(|folder, _| folder.remove(name)).map(drop)
    }
}
