//! Acorn's Disc Filing System, as a single-sided `.ssd` image holds it.
//!
//! The first two sectors are the catalogue. Each has eight bytes about the disc, and then eight
//! about each file: its name in the first sector, and its addresses and length in the second.

use anyhow::{Context, Result, ensure};
use std::rc::Rc;

const SECTOR: usize = 256;
const CATALOGUE_SECTORS: usize = 2;
const ENTRY: usize = 8;
/// Eighty tracks of ten sectors.
const SECTORS: usize = 800;
pub const LONGEST_FILE: usize = (SECTORS - CATALOGUE_SECTORS) * SECTOR;
/// The catalogue cannot name a sector beyond this.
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
    /// Of 18 bits.
    pub load_address: u32,
    pub run_address: u32,
    /// Where it was read from. Writing chooses afresh.
    pub sector: usize,
    pub contents: Rc<[u8]>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Disc {
    pub title: String,
    /// How many times it has been written to, in binary-coded decimal.
    pub cycle: u8,
    pub boot: Boot,
    pub files: Vec<File>,
}

/// Titles were often padded with NULs, and names hidden with control codes.
fn printable(bytes: &[u8]) -> String {
    let characters = bytes.iter().map(|byte| char::from(byte & 0x7F));
    characters
        .filter(|character| !character.is_ascii_control())
        .collect()
}

impl Disc {
    pub fn read(image: &[u8]) -> Result<Self> {
        ensure!(
            image.len() >= CATALOGUE_SECTORS * SECTOR,
            "it is too short to hold a DFS catalogue"
        );
        let (names, facts) = image.split_at(SECTOR);
        let sectors = usize::from(facts[6] & 7) << 8 | usize::from(facts[7]);
        let end = usize::from(facts[5]);
        ensure!(
            end.is_multiple_of(ENTRY) && sectors >= CATALOGUE_SECTORS,
            "it does not start with a DFS catalogue"
        );
        let entries = (ENTRY..=end).step_by(ENTRY);
        Ok(Self {
            title: printable(&[&names[..8], &facts[..4]].concat()),
            cycle: facts[4],
            boot: [Boot::Off, Boot::Load, Boot::Run, Boot::Exec][usize::from(facts[6] >> 4 & 3)],
            files: entries
                .map(|at| File::read(&names[at..][..ENTRY], &facts[at..][..ENTRY], image))
                .collect::<Result<_>>()?,
        })
    }
    /// An image of eighty tracks. The catalogue lists the files from the last to the first.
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
        image[SECTOR + 4..][..4].copy_from_slice(&[
            self.cycle,
            (self.files.len() * ENTRY) as u8,
            (self.boot as u8) << 4 | high,
            low,
        ]);
        for (index, file) in self.files.iter().enumerate() {
            let (at, sector) = (ENTRY * (self.files.len() - index), image.len() / SECTOR);
            image[at..][..ENTRY]
                .copy_from_slice(format!("{:7}{}", file.name, file.directory).as_bytes());
            image[at + LONGEST_NAME] |= LOCKED * u8::from(file.is_locked);
            image[SECTOR + at..][..ENTRY].copy_from_slice(&file.facts(sector));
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

    fn facts(&self, sector: usize) -> [u8; ENTRY] {
        let [load, run, length] = [
            self.load_address,
            self.run_address,
            self.contents.len() as u32,
        ]
        .map(u32::to_le_bytes);
        let tops = run[2] << 6 | length[2] << 4 | load[2] << 2 | (sector >> 8) as u8;
        [
            load[0],
            load[1],
            run[0],
            run[1],
            length[0],
            length[1],
            tops,
            sector as u8,
        ]
    }
    fn read(name: &[u8], facts: &[u8], image: &[u8]) -> Result<Self> {
        // One byte has the top two bits of each of four numbers.
        let top = |shift: u8| u32::from(facts[6] >> shift & 3);
        let number = |at: usize, shift| {
            top(shift) << 16 | u32::from(u16::from_le_bytes([facts[at], facts[at + 1]]))
        };
        let (start, length) = (
            (top(0) << 8 | u32::from(facts[7])) as usize * SECTOR,
            number(4, 4) as usize,
        );
        let directory = name[LONGEST_NAME];
        let name = printable(&name[..LONGEST_NAME]).trim_end().to_string();
        let contents = if length == 0 {
            Some(&[][..])
        } else {
            image.get(start..start + length)
        };
        Ok(Self {
            contents: contents
                .with_context(|| format!("its file {name} runs past the end of the image"))?
                .into(),
            directory: printable(&[directory]).chars().next().unwrap_or(' '),
            name,
            is_locked: directory & LOCKED != 0,
            sector: start / SECTOR,
            load_address: number(0, 2),
            run_address: number(2, 6),
        })
    }
}
