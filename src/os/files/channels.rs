//! Open files. Each is held whole in memory, and written when it is closed.

use super::drive::Drive;
use super::name::Name;
use crate::beeb::{Addresses, LONGEST_FILE};
use crate::os::error::{
    CHANNEL, DISC_FULL, END_OF_FILE, LOCKED, OPEN, READ_ONLY, Result, TOO_MANY_OPEN, require,
};
use std::rc::Rc;

const FIRST_HANDLE: u8 = 17;
/// The byte that the first read past the end of a file returns. A second read is an error.
const PAST_THE_END: u8 = 254;

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Read,
    Update,
    Create,
}

#[derive(Clone)]
pub struct Channel {
    name: Name,
    access: Access,
    is_locked: bool,
    addresses: Option<Addresses>,
    /// Copies of the machine share the contents until one of them writes.
    contents: Rc<Vec<u8>>,
    pointer: usize,
    is_changed: bool,
    has_hit_the_end: bool,
}

impl Channel {
    pub fn pointer(&self) -> usize {
        self.pointer
    }

    pub fn length(&self) -> usize {
        self.contents.len()
    }

    pub fn is_at_end(&self) -> bool {
        self.pointer >= self.length()
    }

    pub fn get(&mut self) -> Result<u8> {
        let Some(&byte) = self.contents.get(self.pointer) else {
            require(!self.has_hit_the_end, END_OF_FILE)?;
            self.has_hit_the_end = true;
            return Ok(PAST_THE_END);
        };
        self.pointer += 1;
        Ok(byte)
    }

    pub fn put(&mut self, byte: u8) -> Result<()> {
        self.set_length(self.length().max(self.pointer + 1))?;
        Rc::make_mut(&mut self.contents)[self.pointer] = byte;
        self.pointer += 1;
        Ok(())
    }

    pub fn set_length(&mut self, length: usize) -> Result<()> {
        require(self.access != Access::Read, READ_ONLY)?;
        require(!self.is_locked, LOCKED)?;
        require(length <= LONGEST_FILE, DISC_FULL)?;
        Rc::make_mut(&mut self.contents).resize(length, 0);
        self.pointer = self.pointer.min(length);
        self.is_changed = true;
        Ok(())
    }

    pub fn seek(&mut self, pointer: usize) -> Result<()> {
        if pointer > self.length() && self.access != Access::Read {
            self.set_length(pointer)?;
        }
        self.pointer = pointer;
        self.has_hit_the_end = false;
        Ok(())
    }
}

#[derive(Clone, Default)]
pub struct Channels([Option<Channel>; 5]);

impl Channels {
    /// Opens a file and returns its handle, or 0 if there is no such file.
    pub fn open(&mut self, drive: &mut Drive, text: &[u8], access: Access) -> Result<u8> {
        let name = drive.name(text)?;
        let free = self.0.iter().position(Option::is_none);
        let free = free.ok_or(TOO_MANY_OPEN)?;
        for other in self.0.iter().flatten().filter(|other| other.name == name) {
            require(other.access == Access::Read && access == Access::Read, OPEN)?;
        }
        let entry = drive.find(&name)?.filter(|_| access != Access::Create);
        let contents = match &entry {
            Some(entry) => drive.contents(entry)?.to_vec(),
            None if access == Access::Create => Vec::new(),
            None => return Ok(0),
        };
        let is_locked = entry.as_ref().is_some_and(|entry| entry.details.is_locked);
        if access != Access::Read && !is_locked {
            drive.require_room(&name, contents.len())?;
        }
        self.0[free] = Some(Channel {
            name,
            access,
            is_locked,
            addresses: entry.and_then(|entry| entry.own_addresses()),
            contents: Rc::new(contents),
            pointer: 0,
            is_changed: access == Access::Create,
            has_hit_the_end: false,
        });
        Ok(FIRST_HANDLE + free as u8)
    }

    /// Fails if the file is open, since closing it later would overwrite any other change made to it.
    pub fn require_closed(&self, name: &Name) -> Result<()> {
        let is_open = self.0.iter().flatten().any(|open| open.name == *name);
        require(!is_open, OPEN)
    }

    /// The bytes that the open files take.
    pub fn footprint(&self) -> usize {
        self.0
            .iter()
            .flatten()
            .map(|open| open.contents.capacity())
            .sum()
    }

    fn slot(&mut self, handle: u8) -> Result<&mut Option<Channel>> {
        let index = usize::from(handle.wrapping_sub(FIRST_HANDLE));
        Ok(self.0.get_mut(index).ok_or(CHANNEL)?)
    }

    pub fn get(&mut self, handle: u8) -> Result<&mut Channel> {
        Ok(self.slot(handle)?.as_mut().ok_or(CHANNEL)?)
    }

    /// Gives `None` for handle 0, which PTR# and EXT# accept without an error.
    pub fn get_or_none(&mut self, handle: u8) -> Result<Option<&mut Channel>> {
        (handle != 0).then(|| self.get(handle)).transpose()
    }

    /// Whether any open file has changes that only closing it will write.
    pub fn has_unwritten_changes(&self) -> bool {
        self.0.iter().flatten().any(|open| open.is_changed)
    }

    /// Makes closing the open files write nothing, unless they are changed again.
    pub fn forget_changes(&mut self) {
        for open in self.0.iter_mut().flatten() {
            open.is_changed = false;
        }
    }

    /// Closes a file, or every file if the handle is 0.
    pub fn close(&mut self, drive: &mut Drive, handle: u8) -> Result<()> {
        let closing = if handle == 0 {
            Vec::from_iter(self.0.iter_mut().filter_map(Option::take))
        } else {
            vec![self.slot(handle)?.take().ok_or(CHANNEL)?]
        };
        // Every file is written even if an earlier one fails, and the first error is returned.
        let mut outcome = Ok(());
        for channel in closing.iter().filter(|channel| channel.is_changed) {
            let written = drive.write(&channel.name, &channel.contents, channel.addresses);
            outcome = outcome.and(written);
        }
        outcome
    }
}
