//! Solitaire's `fast` method, which also gives the hints.

pub mod beam;
pub mod hunt;
pub mod pagoda;
pub mod proof;
pub mod solver;
pub mod waypoints;
