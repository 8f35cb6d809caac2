//! Describing a screen as a `Scene`, and turning each scene into the VDU codes that draw it.

pub mod display;
pub mod flight;
pub mod grid;
pub mod painter;
pub mod scene;
pub mod sprites;
