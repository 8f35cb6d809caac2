//! What a host sends to the machine, and the scripts that stand in for a person.

mod event;
mod key;
mod queue;
mod script;

pub use event::{Input, KeyPhase, Modifiers, PointerPhase};
pub use key::Key;
pub use queue::InputQueue;
pub use script::{Script, ScriptStep};
