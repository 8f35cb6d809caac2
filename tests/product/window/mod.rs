//! The real window, on a display of its own.

mod desktop;
mod driving;
