//! A program's arrays, in terms that suit any language.

use std::ops::Range;

/// An element of an array. Its index counts from 0, with the last subscript changing fastest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Element {
    pub array: u32,
    pub index: u32,
}

/// What one square of a picture shows: an element, or one letter of a string, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    pub element: Element,
    pub letter: Option<u8>,
}

#[derive(Clone)]
pub struct Array {
    /// The number by which the language knows it. Arrays that were declared later have greater numbers.
    pub id: u32,
    pub name: String,
    /// What the language writes before and after the subscripts.
    pub brackets: [String; 2],
    /// The values that each subscript can take.
    pub bounds: Vec<Range<i32>>,
    /// For each subscript that is not a number, how its values are written.
    pub subscript_names: Vec<Vec<String>>,
    /// It is false for a local array, while its routine has no open call.
    pub exists: bool,
}

impl Array {
    /// The number of a pretend array, whose elements are the variables that pointers lead to.
    pub const LINKED: u32 = u32::MAX;

    /// An array that exists, and whose subscripts are numbers.
    pub fn new(id: u32, name: String, brackets: [&str; 2], bounds: Vec<Range<i32>>) -> Self {
        Self {
            id,
            name,
            brackets: brackets.map(String::from),
            bounds,
            subscript_names: Vec::new(),
            exists: true,
        }
    }

    pub fn of_linked_variables() -> Self {
        Self::new(
            Self::LINKED,
            "POINTERS".into(),
            ["", ""],
            std::iter::once(0..1).collect(),
        )
    }

    pub fn count(&self) -> u32 {
        self.bounds.iter().map(|bound| bound.len() as u32).product()
    }

    pub fn element(&self, subscripts: &[i32]) -> Element {
        let pairs = self.bounds.iter().zip(subscripts);
        let index = pairs.fold(0, |index, (bound, subscript)| {
            index * bound.len() as u32 + (subscript - bound.start) as u32
        });
        Element {
            array: self.id,
            index,
        }
    }

    pub fn subscripts(&self, mut index: u32) -> Vec<i32> {
        let mut subscripts = Vec::new();
        for bound in self.bounds.iter().rev() {
            subscripts.insert(0, bound.start + (index % bound.len() as u32) as i32);
            index /= bound.len() as u32;
        }
        subscripts
    }

    /// Writes the array's name with something between its brackets.
    pub fn written_with(&self, inside: &str) -> String {
        let [opening, closing] = &self.brackets;
        format!("{}{opening}{inside}{closing}", self.name)
    }

    /// Writes an element, as in `m%(3,4)`.
    pub fn element_name(&self, index: u32) -> String {
        let subscripts = Vec::from_iter(self.subscripts(index).iter().map(i32::to_string));
        self.written_with(&subscripts.join(","))
    }
}

/// A variable that the listing uses in one of an array's subscripts.
#[derive(Clone, PartialEq)]
pub struct Indexer {
    /// Which subscript. One past the last is the place of a letter in a string, counted from 1.
    pub dimension: usize,
    pub name: String,
    /// Its value, if a call that is open now uses it as the whole subscript, or nearly.
    pub value: Option<i32>,
}

/// A variable that a pointer leads to.
pub struct LinkedVariable {
    /// Its index among the elements of `Array::LINKED`.
    pub index: u32,
    /// What it holds besides pointers.
    pub label: String,
    /// The index of the variable that each of its own pointers leads to, if any.
    pub links: Vec<Option<u32>>,
    /// Which of those pointers led to a variable that has since been disposed of.
    pub dangling: Vec<usize>,
    /// The names of the program's variables that point to it.
    pub pointers: Vec<String>,
}
