//! Treats a position and its mirror images as one, where the board and the goal allow it.

use super::bits::bits;
use super::jumps::Jumps;
use super::layout::Layout;

/// A position's image under each symmetry. With fewer than eight symmetries, the list repeats.
pub type Images = [u64; 8];

pub struct Symmetries {
    /// How many there are, the identity included.
    pub order: usize,
    by_byte: Vec<[Images; 256]>,
    changes: Vec<Images>,
}

#[inline]
fn xor(a: Images, b: &Images) -> Images {
    std::array::from_fn(|symmetry| a[symmetry] ^ b[symmetry])
}

impl Symmetries {
    /// The board's symmetries that leave each of some sets of holes as it is.
    pub fn keeping(layout: &Layout, jumps: &Jumps, sets: &[u64]) -> Self {
        let image = |symmetry, holes| -> Option<u64> {
            let image =
                |hole: usize| layout.bit(layout.holes.get(hole)?.image(symmetry, layout.size));
            bits(holes).map(image).sum()
        };
        let keeps = |&symmetry: &usize| {
            sets.iter()
                .chain([&layout.full()])
                .all(|&set| image(symmetry, set) == Some(set))
        };
        let group: Vec<usize> = (0..8).filter(keeps).collect();
        let by_byte = (0..layout.holes.len().div_ceil(8)).map(|byte| {
            let mut table = [[0; 8]; 256];
            for pegs in 1..256usize {
                table[pegs] = match pegs & (pegs - 1) {
                    0 => std::array::from_fn(|index| {
                        image(group[index % group.len()], (pegs as u64) << (8 * byte)).unwrap_or(0)
                    }),
                    rest => xor(table[rest], &table[pegs ^ rest]),
                };
            }
            table
        });
        let mut symmetries = Self {
            order: group.len(),
            by_byte: by_byte.collect(),
            changes: Vec::new(),
        };
        symmetries.changes = (0..=u8::MAX)
            .map(|jump| symmetries.images(jumps.change(jump)))
            .collect();
        symmetries
    }

    #[inline]
    pub fn images(&self, position: u64) -> Images {
        self.by_byte
            .iter()
            .zip(position.to_le_bytes())
            .map(|(table, byte)| &table[usize::from(byte)])
            .fold([0; 8], xor)
    }

    /// The images after a jump. This is much cheaper than working them out afresh.
    #[inline]
    pub fn after(&self, images: Images, jump: u8) -> Images {
        xor(images, &self.changes[usize::from(jump)])
    }
}

/// The least image, which is the canonical form of them all.
#[inline]
pub fn least([a, b, c, d, e, f, g, h]: Images) -> u64 {
    a.min(b).min(c.min(d)).min(e.min(f).min(g.min(h)))
}
