//! Every position of 21 pegs, and of 12, that a won central game on the English board can pass through.
//! A search for a hint then never has more than eleven jumps to look through.
//!
//! The table has a bit for each position of 21 pegs that can be reached, in rising order. A game
//! played backwards with pegs and holes swapped is a game too, which gives those of 12.

use crate::puzzles::solitaire::jumps::{Jumps, ORDER_1988};
use crate::puzzles::solitaire::standard::ENGLISH;
use crate::puzzles::solitaire::symmetry::{Symmetries, least};
use rustc_hash::FxHashSet;
use std::sync::LazyLock;

const TABLE: &[u8] = include_bytes!("../../../../roms/solitaire-waypoints.bin");
const HOLES: u32 = 33;
const PEGS: u32 = 21;
const FULL: u64 = (1 << HOLES) - 1;

static WAYPOINTS: LazyLock<FxHashSet<u64>> = LazyLock::new(|| {
    let game = CentralGame::new();
    let reached = game.reached().into_iter().enumerate();
    let winnable = reached.filter(|(index, _)| TABLE[index / 8] >> (index % 8) & 1 == 1);
    winnable
        .flat_map(|(_, position)| [position, least(game.symmetries.images(FULL ^ position))])
        .collect()
});

/// Whether the table shows a position of the central game to be lost. It must be the least of its images.
pub fn is_lost(position: u64) -> bool {
    [PEGS, HOLES - PEGS].contains(&position.count_ones()) && !WAYPOINTS.contains(&position)
}

struct CentralGame {
    jumps: Jumps,
    symmetries: Symmetries,
    centre: u64,
}

impl CentralGame {
    fn new() -> Self {
        let layout = ENGLISH.layout();
        let jumps = Jumps::new(&layout, ORDER_1988);
        let centre = layout.mask(|square| square == ENGLISH.finish);
        Self {
            symmetries: Symmetries::keeping(&layout, &jumps, &[centre]),
            jumps,
            centre,
        }
    }

    fn reached(&self) -> Vec<u64> {
        let mut level = vec![FULL ^ self.centre];
        for _ in PEGS..HOLES - 1 {
            let mut next = FxHashSet::default();
            for &position in &level {
                let images = self.symmetries.images(position);
                self.jumps
                    .legal(position)
                    .for_each(|jump| _ = next.insert(least(self.symmetries.after(images, jump))));
            }
            level = Vec::from_iter(next);
        }
        level.sort_unstable();
        level
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rustc_hash::FxHashMap;

    fn can_win(game: &CentralGame, position: u64, known: &mut FxHashMap<u64, bool>) -> bool {
        if let Some(&answer) = known.get(&position) {
            return answer;
        }
        let (images, mut wins) = (game.symmetries.images(position), position == game.centre);
        game.jumps.legal(position).for_each(|jump| {
            wins = wins || can_win(game, least(game.symmetries.after(images, jump)), known)
        });
        known.insert(position, wins);
        wins
    }

    #[test]
    #[ignore = "it searches some twenty million positions"]
    fn a_plain_search_rebuilds_the_table() {
        let (game, mut known) = (CentralGame::new(), FxHashMap::default());
        let reached = game.reached();
        let mut rebuilt = vec![0u8; reached.len().div_ceil(8)];
        for (index, position) in reached.into_iter().enumerate() {
            rebuilt[index / 8] |= u8::from(can_win(&game, position, &mut known)) << (index % 8);
        }
        assert!(rebuilt == TABLE);
    }
}
