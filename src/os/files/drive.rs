//! The drives: discs that are only read, with the host's folder laid over them all to take what is written.

use super::entry::{Entry, HostFile, fault};
use super::folder::Folder;
use super::log::LoggedFolder;
use super::name::{BACK, Name, Place, fits};
use crate::beeb::{
    Addresses, Disc, File, LONGEST_ADFS_NAME, LONGEST_FILE, LONGEST_NAME, ROOT, sidecar,
};
use crate::os::error::{
    ALREADY_EXISTS, BAD_NAME, CATALOGUE_FULL, DISC_FULL, Error, LOCKED, NOT_FOUND, Result, require,
};
use crate::text::check_name;
use anyhow::anyhow;
use std::rc::Rc;

const MOST_FILES: usize = 100;
const LONGEST_HOST_NAME: usize = 30;
const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Drive {
    /// Drive 0's disc, which can be swapped, and drive 1's, which holds the examples.
    pub(super) discs: [Rc<Disc>; 2],
    /// What `*DRIVE` and `*DIR` have chosen.
    pub place: Place,
    /// Where `*BACK` goes.
    pub earlier_place: Place,
    pub folder: LoggedFolder,
    /// How many times the drive has been used since the system last charged for it.
    pub uses: usize,
    /// The file that the editor saved last, and what it put there.
    pub edited: Option<(Name, Rc<[u8]>)>,
    /// That text, once something else has been written over it. It waits here to be kept.
    pub displaced: Option<Rc<[u8]>>,
}

/// Finds a file. Case is ignored, but a host's folder may hold names that differ only in that. Then the name
/// must be given exactly, since a guess could replace the wrong file.
fn position(entries: &[Entry], name: &Name) -> Result<Option<usize>> {
    let namesakes =
        Vec::from_iter((0..entries.len()).filter(|&index| entries[index].name == *name));
    let exact = namesakes
        .iter()
        .find(|&&index| entries[index].name.path() == name.path());
    match (exact, &namesakes[..]) {
        (None, &[first, second, ..]) => {
            let [first, second] = [first, second].map(|index| &entries[index].name.leaf);
            Err(Error::new(
                BAD_NAME.0,
                &format!("Bad name: say {first} or {second}"),
            ))
        }
        _ => Ok(exact.or(namesakes.first()).copied()),
    }
}

/// Fails if a new file would take the place of one in the host's folder. That can be so because a sidecar has given
/// the file some other name, or is left over from one that has gone.
fn require_free_in_folder(entries: &[Entry], name: &Name) -> Result<()> {
    for HostFile { name: host, .. } in entries.iter().flat_map(|entry| &entry.in_folder) {
        if Name::from_folder(sidecar::owner(host).unwrap_or(host)).0 == *name {
            return Err(fault(anyhow!("the folder's {host} is in the way")));
        }
    }
    Ok(())
}

impl Drive {
    pub fn new(discs: [Disc; 2], folder: Rc<dyn Folder>) -> Self {
        Self {
            discs: discs.map(Rc::new),
            place: Place::default(),
            earlier_place: Place::default(),
            folder: LoggedFolder::new(folder),
            uses: 0,
            edited: None,
            displaced: None,
        }
    }

    pub fn insert(&mut self, disc: Disc) {
        self.discs[0] = disc.into();
        (self.place, self.earlier_place) = Default::default();
    }

    /// BREAK takes DFS back to its root, but not ADFS. It also leaves a second side chosen, so that a program
    /// there still finds its files.
    pub fn reset(&mut self) {
        if !self.disc().is_adfs() {
            self.place = Place {
                drive: if self.place.drive == BACK { BACK } else { 0 },
                ..Place::default()
            };
        }
    }

    pub(super) fn disc_in(&self, drive: usize) -> Option<&Disc> {
        match drive {
            BACK => self.discs[0].back.as_deref(),
            _ => self.discs.get(drive).map(Rc::as_ref),
        }
    }

    /// The disc in a drive that a name has been parsed for. A second side may have been ejected since.
    pub fn disc_at(&self, drive: usize) -> &Disc {
        self.disc_in(drive).unwrap_or(&self.discs[0])
    }

    pub fn disc(&self) -> &Disc {
        self.disc_at(self.place.drive)
    }

    fn folder_entries(&mut self) -> Result<Vec<Entry>> {
        self.uses += 1;
        Entry::all_in(&mut self.folder)
    }

    /// Lists every file on a drive. A file in the folder hides one of the same name on the disc.
    pub fn entries(&mut self, drive: usize) -> Result<Vec<Entry>> {
        let mut entries = self.folder_entries()?;
        entries.retain(|entry| entry.name.is_on_the_back() == (drive == BACK));
        let hiders = Vec::from_iter(entries.iter().map(|entry| entry.name.path()));
        // A name in the folder may start with directories, if this disc has them.
        for (entry, path) in entries
            .iter_mut()
            .zip(&hiders)
            .filter(|_| self.disc_at(drive).is_adfs())
        {
            let (place, leaf) = self.follow(Place::default(), path);
            entry.name = Name {
                place,
                leaf: leaf.into(),
            };
        }
        let is_visible = |entry: &Entry| {
            let path = entry.name.path();
            !hiders.iter().any(|hider| hider.eq_ignore_ascii_case(&path))
        };
        entries.extend(
            self.disc_at(drive)
                .files
                .iter()
                .map(|file| Entry::on_disc(file, drive))
                .filter(is_visible),
        );
        for entry in &mut entries {
            entry.name.place.drive = drive;
        }
        Ok(entries)
    }

    /// Fails unless the disc's filing system would give a new file this name.
    fn check(&self, name: &Name) -> Result<()> {
        let disc = self.disc_at(name.place.drive);
        if !disc.is_adfs() {
            return name.check(LONGEST_NAME);
        }
        require(!name.leaf.contains('.'), NOT_FOUND)?;
        require(!name.leaf.contains(['#', '*']), BAD_NAME)?;
        let mut directories = disc.directories.iter();
        require(
            !directories.any(|other| other.path.eq_ignore_ascii_case(&name.path())),
            ALREADY_EXISTS,
        )?;
        name.check(LONGEST_ADFS_NAME)
    }

    pub fn find(&mut self, name: &Name) -> Result<Option<Entry>> {
        let mut entries = self.entries(name.place.drive)?;
        let mut index = position(&entries, name)?;
        if index.is_none() && self.disc_at(name.place.drive).is_adfs() {
            let is_meant =
                |entry: &Entry| entry.name.is_in(&name.place) && fits(&name.leaf, &entry.name.leaf);
            index = entries.iter().position(is_meant);
        } else if index.is_none() {
            name.check(LONGEST_NAME)?;
        }
        Ok(index.map(|index| entries.swap_remove(index)))
    }

    pub fn contents(&mut self, entry: &Entry) -> Result<Rc<[u8]>> {
        match &entry.in_folder {
            Some(file) => self.folder.read(&file.name).map_err(fault),
            None if entry.details.is_cut_short() => Err(fault(anyhow!(
                "the image ends before {} does",
                entry.name.leaf
            ))),
            None => Ok(Rc::clone(&entry.details.contents)),
        }
    }

    /// Finds a file that is to be read. If no drive is named and the chosen one lacks it, the other is tried.
    pub fn find_to_read(&mut self, text: &[u8]) -> Result<Entry> {
        let mut name = self.name(text)?;
        let mut entry = self.find(&name)?;
        if entry.is_none() && !text.trim_ascii().starts_with(b":") {
            let other = self.place_on(usize::from(name.place.drive != 1))?;
            let directory = if name.is_in(&self.place) {
                &other.directory
            } else {
                &name.place.directory
            };
            let mut files = self.disc_at(other.drive).files.iter();
            entry = files
                .find(|file| Name::of(file, 0) == Name::new(directory, &name.leaf))
                .map(|file| Entry::on_disc(file, other.drive));
        }
        // A person is told to LOAD "KEPT1", and that must work after *DIR.
        name.place = Place::default();
        if entry.is_none() && !text.contains(&b'.') && name.is_for_kept_work() {
            entry = self.find(&name)?;
        }
        Ok(entry.ok_or(NOT_FOUND)?)
    }

    pub fn read(&mut self, text: &[u8]) -> Result<Rc<[u8]>> {
        let entry = self.find_to_read(text)?;
        self.contents(&entry)
    }

    /// Fails unless a file of this name and length could be written. Returns the file that it would replace.
    pub fn require_room(&mut self, name: &Name, length: usize) -> Result<Option<Entry>> {
        let mut others = self.folder_entries()?;
        let old = position(&others, name)?.map(|index| others.remove(index));
        let mut files = self.disc_at(name.place.drive).files.iter();
        let namesake = old
            .as_ref()
            .map(|old| &old.details)
            .or(files.find(|file| Name::of(file, name.place.drive) == *name));
        match namesake {
            Some(file) => require(!file.is_locked, LOCKED)?,
            None => self.check(name)?,
        }
        if old.is_none() {
            require_free_in_folder(&others, name)?;
        }
        // Kept programs must not use up a person's room. BASIC's own writes under those names are still limited.
        others.retain(|entry| name.is_for_kept_work() || !entry.name.is_for_kept_work());
        require(old.is_some() || others.len() < MOST_FILES, CATALOGUE_FULL)?;
        let used: u64 = others.iter().map(|entry| entry.details.length as u64).sum();
        let fits = length <= LONGEST_FILE && used + length as u64 <= MOST_BYTES;
        require(fits, DISC_FULL)?;
        Ok(old)
    }

    /// Makes an empty file with a name such as `results.txt`, which the disc would refuse, unless there is one.
    /// It can then be used like any that was put in the folder by hand.
    pub fn admit_long_name(&mut self, text: &[u8]) -> Result<()> {
        let name = self.name(text)?;
        let is_plain =
            |character: char| character.is_ascii_alphanumeric() || "._-".contains(character);
        let is_admitted = self.check(&name).is_err()
            && (name.place.directory == ROOT || self.disc_at(name.place.drive).is_adfs())
            && (1..=LONGEST_HOST_NAME).contains(&name.leaf.len())
            && name.leaf.chars().all(is_plain)
            && check_name(&name.leaf).is_ok();
        let mut others = self.entries(name.place.drive)?;
        if !is_admitted || others.iter().any(|other| other.name == name) {
            return Ok(());
        }
        require_free_in_folder(&others, &name)?;
        others.retain(|entry| entry.in_folder.is_some() && !entry.name.is_for_kept_work());
        require(others.len() < MOST_FILES, CATALOGUE_FULL)?;
        self.folder.write(&name.in_folder(None), &[]).map_err(fault)
    }

    /// Writes a file to the host's folder. Its name there holds a load address, and a sidecar holds any more.
    pub fn write(
        &mut self,
        name: &Name,
        contents: &[u8],
        addresses: Option<Addresses>,
    ) -> Result<()> {
        let load_address = addresses.map(|addresses| addresses.load as u16);
        let fits_as_it_is = |file: &HostFile| {
            file.sidecar.is_some() || Name::from_folder(&file.name).1 == load_address
        };
        let mut outdated = self
            .require_room(name, contents.len())?
            .and_then(|old| old.in_folder);
        let file = outdated
            .take_if(|file| fits_as_it_is(file))
            .unwrap_or(HostFile {
                name: name.in_folder(load_address),
                sidecar: None,
            });
        self.folder.write(&file.name, contents).map_err(fault)?;
        let is_lost =
            |(edited, text): &mut (Name, Rc<[u8]>)| edited == name && !contents.starts_with(text);
        if let Some((_, text)) = self.edited.take_if(is_lost) {
            self.displaced = Some(text);
        }
        if file.sidecar.is_some()
            || addresses.is_some_and(|both| both.run as u16 != both.load as u16)
        {
            let details = File {
                addresses: addresses.unwrap_or(Addresses::usual_for(contents)),
                length: contents.len(),
                ..File::default()
            };
            self.write_sidecar(name, &file, details)?;
        }
        outdated.map_or(Ok(()), |old| self.remove(&old))
    }

    fn write_sidecar(&mut self, name: &Name, file: &HostFile, details: File) -> Result<()> {
        let text = sidecar::write(&File {
            directory: match &name.place.directory {
                directory if directory.len() == 1 => directory.clone(),
                _ => ROOT.into(),
            },
            name: name.leaf.clone(),
            ..details
        });
        let sidecar = file
            .sidecar
            .clone()
            .unwrap_or(file.name.clone() + sidecar::ENDING);
        self.folder.write(&sidecar, text.as_bytes()).map_err(fault)
    }

    /// A file's addresses. One in the folder that has none is taken to have those that the machine would give it.
    pub fn addresses(&mut self, entry: &Entry) -> Result<Addresses> {
        match entry.has_addresses || entry.details.length > LONGEST_FILE {
            true => Ok(entry.details.addresses),
            false => Ok(Addresses::usual_for(&self.contents(entry)?)),
        }
    }

    /// A lock on a disc's own file lasts only while the disc is in the drive.
    pub fn set_lock(&mut self, entry: &Entry, is_locked: bool) -> Result<()> {
        match &entry.in_folder {
            _ if entry.details.is_locked == is_locked => Ok(()),
            Some(file) => {
                let details = File {
                    is_locked,
                    addresses: self.addresses(entry)?,
                    ..entry.details.clone()
                };
                self.write_sidecar(&entry.name, file, details)
            }
            None => {
                let drive = entry.name.place.drive;
                let disc = Rc::make_mut(&mut self.discs[drive % BACK]);
                let files = match &mut disc.back {
                    Some(back) if drive == BACK => &mut Rc::make_mut(back).files,
                    _ => &mut disc.files,
                };
                for file in files
                    .iter_mut()
                    .filter(|file| Name::of(file, drive) == entry.name)
                {
                    file.is_locked = is_locked;
                }
                Ok(())
            }
        }
    }

    pub fn remove(&mut self, file: &HostFile) -> Result<()> {
        let mut names = std::iter::once(&file.name).chain(&file.sidecar);
        names
            .try_for_each(|name| self.folder.remove(name))
            .map_err(fault)
    }
}
