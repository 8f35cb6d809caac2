//! How far a search for the winning jumps has come.

pub enum SearchState {
    Running,
    Won(Vec<u8>),
    /// The search has looked everywhere that it can, and found no win.
    Exhausted,
}
