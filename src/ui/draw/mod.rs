//! Describing a screen as a `Scene`, and turning each scene into the VDU codes that draw it.

mod display;
mod flight;
mod geometry;
mod grid;
mod painter;
mod scene;
pub mod sprites;

pub use display::Display;
pub use flight::Flight;
pub use geometry::{Point, Rect};
pub use grid::Grid;
pub use scene::{
    COLUMNS, HALF_TONE, Ink, QUARTER_TONE, ROWS, Scene, Style, StyledLine, other_mode,
};
