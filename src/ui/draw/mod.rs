//! Describing a screen as a `Scene`, and turning each scene into the VDU codes that draw it.

mod display;
mod flight;
mod grid;
mod painter;
mod scene;
pub mod sprites;

pub use display::Display;
pub use flight::Flight;
pub use grid::Grid;
pub use scene::{
    COLUMNS, HALF_TONE, Ink, Point, QUARTER_TONE, ROWS, Rect, Scene, Style, StyledLine, other_mode,
};
