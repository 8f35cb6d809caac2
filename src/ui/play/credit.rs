//! Tracks who made a game's moves and how much help was taken, to word the verdict on a win.

use crate::text::{listed, plural};

#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Person,
    Computer,
    File,
}

#[derive(Default)]
pub struct Credit {
    /// Who made each move on the board, and then each move that can be redone.
    pub authors: Vec<Author>,
    pub hints: u64,
    pub undone: u64,
}

impl Credit {
    /// `fewest` is the length of the shortest solution, where that is known.
    pub fn verdict(&self, moves: usize, fewest: Option<usize>) -> String {
        let (authors, length) = (&self.authors[..moves], plural(moves as u64, "move"));
        let count = |author| authors.iter().filter(|&&other| other == author).count() as u64;
        match authors.last() {
            Some(Author::Computer) => return format!("The computer finished it, in {length}."),
            Some(Author::File) => return format!("A saved solution, in {length}."),
            _ => {}
        }
        let fewer = fewest.filter(|&fewest| fewest < moves);
        let mut blemishes = Vec::from_iter(fewer.map(|fewest| format!("{fewest} would do")));
        for (number, what) in [
            (self.undone, "undone"),
            (count(Author::Computer), "by the computer"),
            (count(Author::File), "from a file"),
        ] {
            blemishes.extend((number > 0).then(|| format!("{number} {what}")));
        }
        let (hints, praise) = match self.hints {
            0 => ("no hints".into(), "perfect"),
            hints => (plural(hints, "hint"), "not one wasted"),
        };
        if blemishes.is_empty() {
            return format!("Solved in {length}: {praise}, with {hints}!");
        }
        let blemishes = listed(blemishes, "and");
        format!("Solved in {length}, with {hints}. Not perfect: {blemishes}.")
    }
}
