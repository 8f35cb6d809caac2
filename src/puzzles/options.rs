//! What a person chooses, at the prompts or on the command line. Each puzzle has its own defaults.

use super::solitaire::{Finish, Layout};
use super::square::Square;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Method {
    /// The article's own search, which people call `1988`.
    Original,
    Warnsdorff,
    Reordered,
    Recursive,
    Iterative,
    Fast,
}

impl Method {
    pub fn name(self) -> &'static str {
        match self {
            Self::Original => "1988",
            Self::Warnsdorff => "warnsdorff",
            Self::Reordered => "reordered",
            Self::Recursive => "recursive",
            Self::Iterative => "iterative",
            Self::Fast => "fast",
        }
    }
}

#[derive(Clone, Default)]
pub struct Options {
    pub method: Option<Method>,
    pub width: Option<u64>,
    pub height: Option<u64>,
    pub start: Option<Square>,
    pub closed: bool,
    pub layout: Option<Layout>,
    pub vacancy: Option<Square>,
    pub finish: Option<Finish>,
    pub discs: Option<u64>,
    pub rpn: bool,
    /// Asks for this one Hanoi move, not the list.
    pub single_move: Option<u64>,
    pub size: Option<u64>,
    pub distinct: bool,
    /// Asks for share I of N of a count.
    pub part: Option<(u64, u64)>,
    pub n: Option<u64>,
}
