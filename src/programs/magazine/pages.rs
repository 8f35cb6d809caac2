//! The magazine's pages, and the programs that they start.
//!
//! A page offers a program with a TTI line of our own, which teletext editors ignore:
//! `RU,row,column,key,program,keys`. The keys are pressed as the program starts, and `play` before
//! the program's name makes it the reader's turn. The item reaches from `column` to the row's end, or to a
//! code for a black background. Its first two cells and its last two must be free for the highlight.

use crate::beeb::teletext::code;
use crate::beeb::tti::{self, Subpage};
use crate::programs::screen::Launch;
use std::ops::Range;
use std::sync::LazyLock;

macro_rules! pages {
    ($($name:literal),*) => { [$(($name, include_bytes!(concat!("../../../roms/pages/", $name, ".tti")))),*] };
}

/// Each page's name, which starts with its number, and its file.
pub const FILES: [(&str, &[u8]); 15] = pages!(
    "100-front",
    "101-index",
    "102-recursion",
    "103-knight",
    "104-algorithm",
    "105-solitaire",
    "106-fibonacci",
    "107-hanoi",
    "108-queens",
    "109-cost",
    "110-84-hours",
    "111-riddle",
    "112-your-turn",
    "198-keys",
    "199-credits"
);

pub const FRONT: u16 = 0x100;
pub const ARTICLE: u16 = 0x102;
pub const KEYS: u16 = 0x198;

/// Each page's subpages, in the order of the page numbers.
pub static PAGES: LazyLock<Vec<Vec<Subpage>>> = LazyLock::new(|| {
    FILES
        .iter()
        .map(|(_, file)| tti::parse(file).expect("the pages in roms are well formed"))
        .collect()
});

pub fn index_of(number: u16) -> Option<usize> {
    PAGES
        .iter()
        .position(|subpages| subpages[0].number == number)
}

/// A program that a page offers, as an `RU` line describes it.
#[derive(Clone)]
pub struct MenuItem {
    pub row: usize,
    pub columns: Range<usize>,
    pub key: char,
    /// The words that the page has for it.
    pub title: String,
    pub launch: Launch,
}

pub fn menu_items(subpage: &Subpage) -> Vec<MenuItem> {
    let lines = subpage
        .other_commands
        .iter()
        .filter(|(command, _)| command == "RU");
    lines
        .map(|(_, fields)| {
            parse_item(fields, subpage).expect("the RU lines in roms are well formed")
        })
        .collect()
}

fn parse_item(fields: &str, subpage: &Subpage) -> Option<MenuItem> {
    let [row, column, key, program, keys] =
        fields.splitn(5, ',').collect::<Vec<_>>().try_into().ok()?;
    let (row, column): (usize, usize) = (row.parse().ok()?, column.parse().ok()?);
    let rest_of_row = subpage.rows.get(row)?.get(column..)?;
    let cells = rest_of_row
        .split(|&cell| code::of(cell) == code::BLACK_BACKGROUND)
        .next()?;
    // The title is the last thing in the item, after a colour code.
    let mut pieces = cells.rsplit(|&cell| cell & 0x7F < b' ');
    let title = pieces.find(|piece| !piece.trim_ascii().is_empty())?;
    Some(MenuItem {
        row,
        title: String::from_utf8_lossy(title).trim().into(),
        columns: column..column + cells.len(),
        key: key.parse().ok()?,
        launch: Launch {
            program: program.trim_start_matches("play ").into(),
            play: program.starts_with("play "),
            keys: keys.parse().ok()?,
        },
    })
}
