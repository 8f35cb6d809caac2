//! The commands that read, write and remove files.

use super::arguments::CommandTail;
use crate::os::error::{
    BAD_ADDRESS, BAD_COMMAND, BAD_DIRECTORY, BAD_DRIVE, EXISTS, NO_MACHINE_CODE, NOT_FOUND, Result,
    require,
};
use crate::os::files::Access;
use crate::os::system::Os;
use std::rc::Rc;

/// What `*LOAD` and `*SAVE` may do to the memory of the language that called them.
pub trait LanguageMemory {
    fn copy(&self, address: u16, length: u16) -> Vec<u8>;

    fn overwrite(&mut self, address: u16, bytes: &[u8]);
}

pub fn load(
    os: &mut Os,
    arguments: &mut CommandTail,
    memory: &mut dyn LanguageMemory,
) -> Result<()> {
    let name = os.drive.name(arguments.word()?)?;
    let entry = os.drive.find(&name)?.ok_or(NOT_FOUND)?;
    let address = if arguments.is_empty() {
        entry.load_address.ok_or(BAD_ADDRESS)? as u16
    } else {
        arguments.address()?
    };
    memory.overwrite(address, &os.drive.contents(&entry)?);
    Ok(())
}

/// `*SAVE name start end`, or `+length`; then an address to run from, and one to load at.
pub fn save(
    os: &mut Os,
    arguments: &mut CommandTail,
    memory: &mut dyn LanguageMemory,
) -> Result<()> {
    let name = os.closed_name(arguments.word()?)?;
    let start = arguments.address()?;
    let length = if arguments.skip(b'+') {
        arguments.address()?
    } else {
        arguments.address()?.checked_sub(start).ok_or(BAD_ADDRESS)?
    };
    let mut next_address = || {
        if arguments.is_empty() {
            Ok(start)
        } else {
            arguments.address()
        }
    };
    let (_, load_address) = (next_address()?, next_address()?);
    os.drive
        .write(&name, &memory.copy(start, length), Some(load_address))
        .map(drop)
}

pub fn run(os: &mut Os, arguments: &mut CommandTail) -> Result<()> {
    let name = os.drive.name(arguments.word()?).ok();
    let entry = name
        .and_then(|name| os.drive.find(&name).ok()?)
        .ok_or(BAD_COMMAND)?;
    let job = (os.loader)(&os.drive.contents(&entry)?).ok_or(NO_MACHINE_CODE)?;
    os.start(job);
    Ok(())
}

pub fn exec(os: &mut Os, arguments: &mut CommandTail) -> Result<()> {
    let text = if arguments.is_empty() {
        Rc::default()
    } else {
        os.drive.read(arguments.word()?)?
    };
    os.keyboard.feed(&text);
    Ok(())
}

pub fn spool(os: &mut Os, arguments: &mut CommandTail) -> Result<()> {
    if let Some(handle) = os.spool {
        os.close(handle)?;
    }
    if !arguments.is_empty() {
        os.spool = Some(os.open(arguments.word()?, Access::Create)?);
    }
    Ok(())
}

pub fn delete(os: &mut Os, arguments: &mut CommandTail) -> Result<()> {
    let name = os.closed_name(arguments.word()?)?;
    let entry = os.drive.find(&name)?.ok_or(NOT_FOUND)?;
    os.drive.remove(&entry)
}

pub fn rename(os: &mut Os, arguments: &mut CommandTail) -> Result<()> {
    let (old, new) = (
        os.closed_name(arguments.word()?)?,
        os.closed_name(arguments.word()?)?,
    );
    let entry = os.drive.find(&old)?.ok_or(NOT_FOUND)?;
    require(os.drive.find(&new)?.is_none(), EXISTS)?;
    entry.require_removable()?;
    let contents = os.drive.contents(&entry)?;
    os.drive.write(
        &new,
        &contents,
        entry.load_address.map(|address| address as u16),
    )?;
    os.drive.remove(&entry)
}

pub fn directory(os: &mut Os, arguments: &mut CommandTail) -> Result<()> {
    match arguments.word()? {
        [] | [b':', b'0'] => {}
        [directory] | [b':', b'0', b'.', directory] if directory.is_ascii_graphic() => {
            os.drive.directory = char::from(*directory)
        }
        _ => return Err(BAD_DIRECTORY.into()),
    }
    Ok(())
}

pub fn drive(_: &mut Os, arguments: &mut CommandTail) -> Result<()> {
    require(arguments.byte().is_ok_and(|drive| drive == 0), BAD_DRIVE)
}
