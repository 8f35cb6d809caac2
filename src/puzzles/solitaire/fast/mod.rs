//! Solitaire's `fast` method, which also gives the hints.

pub mod beam;
pub mod pagoda;
pub mod proof;
pub mod search_state;
pub mod solver;
pub mod waypoints;
