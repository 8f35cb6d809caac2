//! The disc that is in the drive at first.

use crate::beeb::dfs::{Boot, Disc};

pub fn of_the_article() -> Disc {
    Disc {
        title: "BEEBTRACK".into(),
        cycle: 0,
        boot: Boot::Off,
        files: Vec::new(),
    }
}
