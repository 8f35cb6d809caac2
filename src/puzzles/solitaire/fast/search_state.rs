//! How far a search for the winning jumps has come.

pub enum SearchState {
    Running,
    Won(Vec<u8>),
    /// It has looked everywhere that it can.
    Exhausted,
}
