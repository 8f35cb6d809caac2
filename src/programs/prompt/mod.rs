//! The BASIC prompt, as one of the shell's screens. It shows the live machine, or else the X-ray of it.

mod capitals;
mod description;
pub mod disc;
mod edited_file;
mod editing;
mod handover;
mod live;
mod loading;
mod moment;
mod notice;
mod own_program;
mod screen;
#[cfg(test)]
mod tests;

pub use live::{CarriedProgram, MACHINE, Peripherals};
pub use loading::{BasicActivity, Startup, StartupListing};
pub use screen::{BasicPrompt, NAME, PASCAL};
