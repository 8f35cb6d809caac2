//! Whose win it is, and how good.

use crate::text::{listed, plural};

#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Person,
    Computer,
    File,
}

#[derive(Default)]
pub struct Credit {
    /// Of each move that stands, and then of each that can be redone.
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
        let mut blemishes = Vec::from_iter(
            fewest
                .filter(|&fewest| fewest < moves)
                .map(|fewest| format!("{fewest} would do")),
        );
        for (number, what) in [
            (self.undone, "undone"),
            (count(Author::Computer), "by the computer"),
            (count(Author::File), "from a file"),
        ] {
            blemishes.extend((number > 0).then(|| format!("{number} {what}")));
        }
        let hints = if self.hints == 0 {
            "no hints".into()
        } else {
            plural(self.hints, "hint")
        };
        if blemishes.is_empty() {
            format!(
                "Solved in {length}: {}, with {hints}!",
                if self.hints == 0 {
                    "perfect"
                } else {
                    "not one wasted"
                }
            )
        } else {
            format!(
                "Solved in {length}, with {hints}. Not perfect: {}.",
                listed(blemishes, "and")
            )
        }
    }
}
