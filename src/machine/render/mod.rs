//! Turning the machine's picture into full-colour bitmaps, for a window, a file or the printer.

mod bitmap;
mod crt;
mod icon;
pub mod paper;
mod viewport;

pub use bitmap::{Bitmap, channels};
pub use icon::icon;
pub use viewport::{Viewport, enlarged};
