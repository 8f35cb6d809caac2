//! Reads and writes single-sided `.ssd` disc images, in the format of Acorn's Disc Filing System (DFS).
//!
//! The first two sectors are the catalogue. Each has eight bytes about the disc, and then eight
//! about each file: its name in the first sector, and its addresses and length in the second.

use anyhow::{Context, Result, ensure};
use std::rc::Rc;

const SECTOR: usize = 256;
const CATALOGUE_SECTORS: usize = 2;
const ENTRY: usize = 8;
/// A disc has eighty tracks of ten sectors.
const SECTORS: usize = 800;
pub const LONGEST_FILE: usize = (SECTORS - CATALOGUE_SECTORS) * SECTOR;
/// The catalogue's sector numbers have ten bits, so no file can start beyond this many bytes.
pub const LONGEST_IMAGE: u64 = 1024 * SECTOR as u64;
pub const LONGEST_NAME: usize = 7;
pub const ROOT: char = '$';
const MOST_FILES: usize = 31;
const LOCKED: u8 = 0x80;

/// What Shift-BREAK does with the file `!BOOT`.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Boot {
    Off,
    Load,
    Run,
    Exec,
}

#[derive(Clone, PartialEq, Debug)]
pub struct File {
    pub directory: char,
    pub name: String,
    pub is_locked: bool,
    /// This address, like the next, has 18 bits.
    pub load_address: u32,
    pub run_address: u32,
    /// The sector at which the file started in the image that was read. `Disc::write` ignores it.
    pub sector: usize,
    pub contents: Rc<[u8]>,
}

/// A whole disc in memory: its catalogue, and the contents of its files.
#[derive(Clone, PartialEq, Debug)]
pub struct Disc {
    pub title: String,
    /// How many times the disc has been written to, in binary-coded decimal.
    pub cycle: u8,
    pub boot: Boot,
    pub files: Vec<File>,
}

/// Drops control codes, since titles were often padded with NULs, and names hidden with other codes.
fn printable(bytes: &[u8]) -> String {
    let characters = bytes.iter().map(|byte| char::from(byte & 0x7F));
    characters.filter(|c| !c.is_ascii_control()).collect()
}

impl Disc {
    pub fn read(image: &[u8]) -> Result<Self> {
        ensure!(
            image.len() >= CATALOGUE_SECTORS * SECTOR,
            "it is too short to hold a DFS catalogue"
        );
        let (names, details) = image.split_at(SECTOR);
        let sectors = usize::from(details[6] & 7) << 8 | usize::from(details[7]);
        let end = usize::from(details[5]);
        ensure!(
            end.is_multiple_of(ENTRY) && sectors >= CATALOGUE_SECTORS,
            "it does not start with a DFS catalogue"
        );
        let entries = (ENTRY..=end).step_by(ENTRY);
        Ok(Self {
            title: printable(&[&names[..8], &details[..4]].concat()),
            cycle: details[4],
            boot: [Boot::Off, Boot::Load, Boot::Run, Boot::Exec][usize::from(details[6] >> 4 & 3)],
            files: entries
                .map(|at| File::read(&names[at..][..ENTRY], &details[at..][..ENTRY], image))
                .collect::<Result<_>>()?,
        })
    }
    /// Makes an image of eighty tracks, whose catalogue lists the files from the last to the first.
    pub fn write(&self) -> Result<Vec<u8>> {
        ensure!(
            self.files.len() <= MOST_FILES,
            "a disc holds only {MOST_FILES} files"
        );
        let mut image = vec![0; CATALOGUE_SECTORS * SECTOR];
        let title = format!("{:\0<12.12}", self.title).into_bytes();
        image[..ENTRY].copy_from_slice(&title[..ENTRY]);
        image[SECTOR..][..4].copy_from_slice(&title[ENTRY..]);
        let [high, low] = (SECTORS as u16).to_be_bytes();
        let catalogue_end = (self.files.len() * ENTRY) as u8;
        let options = (self.boot as u8) << 4 | high;
        image[SECTOR + 4..][..4].copy_from_slice(&[self.cycle, catalogue_end, options, low]);
        for (index, file) in self.files.iter().enumerate() {
            let (at, sector) = (ENTRY * (self.files.len() - index), image.len() / SECTOR);
            image[at..][..ENTRY]
                .copy_from_slice(format!("{:7}{}", file.name, file.directory).as_bytes());
            image[at + LONGEST_NAME] |= LOCKED * u8::from(file.is_locked);
            image[SECTOR + at..][..ENTRY].copy_from_slice(&file.details(sector));
            image.extend(&*file.contents);
            image.resize(image.len().next_multiple_of(SECTOR), 0);
            ensure!(
                image.len() <= SECTORS * SECTOR,
                "{} does not fit: a disc holds 200K",
                file.name
            );
        }
        image.resize(SECTORS * SECTOR, 0);
        Ok(image)
    }
}

impl File {
    pub fn new(name: &str, contents: &[u8]) -> Self {
        Self {
            directory: ROOT,
            name: name.into(),
            is_locked: false,
            load_address: 0,
            run_address: 0,
            sector: 0,
            contents: contents.into(),
        }
    }

    /// The file's entry in the second sector of the catalogue, if its contents start at `sector`.
    fn details(&self, sector: usize) -> [u8; ENTRY] {
        let load = self.load_address.to_le_bytes();
        let run = self.run_address.to_le_bytes();
        let length = (self.contents.len() as u32).to_le_bytes();
        let top_bits = run[2] << 6 | length[2] << 4 | load[2] << 2 | (sector >> 8) as u8;
        [
            load[0],
            load[1],
            run[0],
            run[1],
            length[0],
            length[1],
            top_bits,
            sector as u8,
        ]
    }
    fn read(name: &[u8], details: &[u8], image: &[u8]) -> Result<Self> {
        // Byte 6 holds the top two bits of the start sector, load address, length and run address.
        let top = |shift: u8| u32::from(details[6] >> shift & 3);
        let number = |at: usize, shift| {
            top(shift) << 16 | u32::from(u16::from_le_bytes([details[at], details[at + 1]]))
        };
        let start = (top(0) << 8 | u32::from(details[7])) as usize * SECTOR;
        let length = number(4, 4) as usize;
        let directory = name[LONGEST_NAME];
        let name = printable(&name[..LONGEST_NAME]).trim_end().to_string();
        let contents = if length == 0 {
            Some(&[][..])
        } else {
            image.get(start..start + length)
        };
        let contents =
            contents.with_context(|| format!("its file {name} runs past the end of the image"))?;
        Ok(Self {
            contents: contents.into(),
            directory: printable(&[directory]).chars().next().unwrap_or(' '),
            name,
            is_locked: directory & LOCKED != 0,
            sector: start / SECTOR,
            load_address: number(0, 2),
            run_address: number(2, 6),
        })
    }
}
