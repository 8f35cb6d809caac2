//! The X-ray: a person's own program, in the player. It works on any `Debuggee`.

mod activity;
mod board;
mod choices;
mod controls;
mod inspection;
mod moves;
mod names;
mod outlook;
mod questions;
mod run;
mod session;
#[cfg(test)]
mod tests;
mod views;
mod words;

pub use inspection::Inspection;
pub use session::XRay;
