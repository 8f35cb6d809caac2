//! The product's icon: the knight of `roms/sprites.txt`, on blue.

use super::bitmap::Bitmap;
use crate::beeb::sheet;

const SIDE: usize = 48;
const SCALE: usize = 2;

pub fn icon() -> Bitmap {
    let sprites = sheet::parse(include_str!("../../../roms/sprites.txt"));
    let rows = &sprites[0].rows;
    let left = (SIDE - SCALE * rows[0].len()) / 2;
    let top = (SIDE - SCALE * rows.len()) / 2;
    let mut icon = Bitmap::filled((SIDE, SIDE), 0x00_00FF);
    for y in 0..SCALE * rows.len() {
        for x in 0..SCALE * rows[0].len() {
            icon.pixels[(top + y) * SIDE + left + x] = match rows[y / SCALE].as_bytes()[x / SCALE] {
                b'#' => 0xFF_FFFF,
                b'+' => 0xFF_FF00,
                b'o' => 0,
                _ => continue,
            };
        }
    }
    icon
}
