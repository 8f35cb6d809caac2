//! Turning the machine's picture into full-colour bitmaps, for a window, a file or the printer.

pub mod bitmap;
pub mod crt;
pub mod icon;
pub mod paper;
pub mod viewport;
