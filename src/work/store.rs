//! One of the host's folders, as the keeper uses it. Other copies of Beebtrack may be using it too, so a name
//! is claimed in one step, and a file is replaced or removed only if it still holds what was put there.

use super::draft::Kind;
use crate::os::files::folder::Folder;
use anyhow::{Context, Result, bail};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub struct Store {
    host: Rc<dyn Folder>,
    /// The files that hold drafts which may yet change, with what was written to each. They are there in case
    /// of a crash. BASIC does not see them, so they make no difference to a program.
    provisional: RefCell<BTreeMap<String, Vec<u8>>>,
    /// Work that the host would not take. BASIC sees these as files, so that it can load them.
    rescued: RefCell<BTreeMap<String, Vec<u8>>>,
    /// The files that held this host's drafts before it last stopped. A draft with the same contents carries on in one.
    pub resumable: RefCell<Vec<String>>,
    /// The files that BASIC's writes and deletions are to leave as they are.
    pub protected: RefCell<Vec<String>>,
}

impl Store {
    pub fn new(host: Rc<dyn Folder>) -> Self {
        Self {
            host,
            provisional: RefCell::default(),
            rescued: RefCell::default(),
            resumable: RefCell::default(),
            protected: RefCell::default(),
        }
    }

    fn holds(&self, name: &str, contents: &[u8]) -> bool {
        self.host.read(name).is_ok_and(|found| found == contents)
    }

    pub fn is_provisional(&self, name: &str) -> bool {
        self.provisional.borrow().contains_key(name)
    }

    /// Whether a provisional file is still as it was written. If it is not, it is someone else's from now on.
    fn is_own(&self, name: &str) -> bool {
        let mut provisional = self.provisional.borrow_mut();
        provisional.retain(|other, written| other != name || self.holds(name, written));
        provisional.contains_key(name)
    }

    fn resume(&self, name: &str) -> bool {
        let mut resumable = self.resumable.borrow_mut();
        resumable.extract_if(.., |other| other == name).count() > 0
    }

    fn is_protected(&self, name: &str) -> bool {
        self.protected.borrow().iter().any(|other| other == name)
    }

    /// Writes a draft, in place of its `old` file if it can, and returns its name. The file is provisional,
    /// unless a lasting one had the same contents already.
    pub fn put(&self, kind: Kind, contents: &[u8], old: Option<&str>) -> Result<String> {
        let own = old.filter(|name| self.is_own(name));
        let is_taken =
            |name: &String| self.is_provisional(name) || self.rescued.borrow().contains_key(name);
        let mut claimed = None;
        // A resumable file is looked at first, since a name before it may have been freed.
        let is_resumable = |name: &&String| self.holds(name, contents);
        let resumable = self.resumable.borrow().iter().find(is_resumable).cloned();
        for name in resumable
            .into_iter()
            .chain(kind.names())
            .filter(|name| !is_taken(name))
        {
            match self.host.read(&name) {
                Ok(found) if found == contents && own.is_none() && self.resume(&name) => {
                    claimed = Some(name);
                    break;
                }
                Ok(found) if found == contents => {
                    self.withdraw(own);
                    return Ok(name);
                }
                Ok(_) => {}
                Err(_) if own.is_some() => break,
                Err(_) if self.host.create(&name, contents)? => {
                    claimed = Some(name);
                    break;
                }
                Err(_) => {}
            }
        }
        let name = match (claimed, own) {
            (Some(name), _) => name,
            (None, Some(own)) if self.holds(own, contents) => own.into(),
            (None, Some(own)) => self.host.write(own, contents).map(|()| own.into())?,
            (None, None) => bail!("every name is taken"),
        };
        self.provisional
            .borrow_mut()
            .insert(name.clone(), contents.into());
        Ok(name)
    }

    /// Makes a file lasting. It is the person's from now on, and is never changed or removed here.
    pub fn settle(&self, name: &str) {
        // The host's folder may not tell capitals from small letters.
        self.provisional
            .borrow_mut()
            .retain(|other, _| !other.eq_ignore_ascii_case(name));
    }

    /// Removes a provisional file. If that fails, the worst is a spare copy.
    pub fn withdraw(&self, name: Option<&str>) {
        if let Some(name) = name.filter(|name| self.is_own(name)) {
            self.settle(name);
            _ = self.host.remove(name);
        }
    }

    /// Holds work in memory, under a name that no file has.
    pub fn rescue(&self, kind: Kind, contents: &[u8]) -> Result<String> {
        let mut rescued = self.rescued.borrow_mut();
        let is_free = |name: &String| !rescued.contains_key(name) && self.host.read(name).is_err();
        let name = kind.names().find(is_free).context("every name is taken")?;
        rescued.insert(name.clone(), contents.into());
        Ok(name)
    }
}

impl Folder for Store {
    fn list(&self) -> Result<Vec<(String, u64)>> {
        let (mut files, rescued) = (self.host.list()?, self.rescued.borrow());
        files.retain(|(name, _)| !self.is_provisional(name) && !rescued.contains_key(name));
        files.extend(
            rescued
                .iter()
                .map(|(name, contents)| (name.clone(), contents.len() as u64)),
        );
        Ok(files)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let rescued = self.rescued.borrow().get(name).cloned();
        rescued.map_or_else(|| self.host.read(name), Ok)
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        if self.is_protected(name) {
            return Ok(());
        }
        self.host.write(name, contents)?;
        self.settle(name);
        self.rescued.borrow_mut().remove(name);
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<()> {
        match self.rescued.borrow_mut().remove(name) {
            Some(_) => Ok(()),
            None if self.is_protected(name) => Ok(()),
            None => self.host.remove(name),
        }
    }
}
