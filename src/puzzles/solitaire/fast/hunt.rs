//! How far a search for the winning jumps has come.

pub enum SearchState {
    Going,
    Won(Vec<u8>),
    /// It has looked everywhere that it can.
    Spent,
}
