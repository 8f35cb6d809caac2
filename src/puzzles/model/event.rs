//! What a solver's last step did, in terms that suit every method.

use super::turn::Turn;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Event {
    /// No step has been taken.
    Start,
    /// A search made a move, and went deeper.
    Made(Turn),
    /// A search took a move back.
    Erased(Turn),
    /// A search looked at a move, and could not make it.
    Refused(Turn),
    /// A method that never backtracks made a move.
    Moved(Turn),
    Called,
    Returned,
    /// A loop went round once.
    Looped,
    /// A program ran a statement that neither made a call nor ended one.
    Advanced,
}
