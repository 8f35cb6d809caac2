//! What the programs share: drawing, keys, the player, the lessons and play by hand.

pub mod draw;
pub mod keys;
pub mod lessons;
pub mod moment;
pub mod play;
pub mod player;
pub mod program;
pub mod time;
pub mod traits;
pub mod tree;
pub mod tunes;
pub mod widgets;
