//! What every sweep of one game works from: its whole moves, and how promising a position is.

use super::bound::Bound;
use super::seen::scrambled;
use crate::puzzles::solitaire::fast::pagoda::{Pagodas, Pool, Slack};
use crate::puzzles::solitaire::jumps::{Jumps, total_weight};
use crate::puzzles::solitaire::layout::Layout;
use crate::puzzles::solitaire::symmetry::{Images, Symmetries};
use std::rc::Rc;

pub struct Ground {
    pub finishes: u64,
    pub bound: Bound,
    pub jumps: Rc<Jumps>,
    /// For each jump, the jumps that the same peg can make next.
    landings: Vec<Vec<Onward>>,
    symmetries: Symmetries,
    pagodas: Pagodas,
    /// How far each hole is from the middle of the board.
    remoteness: Vec<i32>,
}

/// A jump by the peg that has just landed.
struct Onward {
    jump: u8,
    over: u64,
    over_and_to: u64,
}

impl Ground {
    pub fn new(layout: &Layout, jumps: Rc<Jumps>, start: u64, finishes: u64) -> Self {
        let onward = |landing: usize| {
            let from_there = (4 * landing..4 * landing + 4).filter_map(|jump| {
                let [_, over, to] = jumps.holes[jump]?.map(|hole| 1 << hole);
                Some(Onward {
                    jump: jump as u8,
                    over,
                    over_and_to: over | to,
                })
            });
            from_there.collect()
        };
        let landings = jumps
            .holes
            .iter()
            .map(|holes| holes.map_or(Vec::new(), |[.., to]| onward(to)));
        let offset = |at: i32, side: i32| (2 * at + 1 - side).pow(2);
        let remoteness = (layout.holes.iter())
            .map(|hole| offset(hole.x, layout.size.0) + offset(hole.y, layout.size.1));
        Self {
            finishes,
            bound: Bound::new(layout, &jumps, finishes),
            landings: landings.collect(),
            symmetries: Symmetries::keeping(layout, &jumps, &[finishes]),
            pagodas: Pool::new(&jumps, layout.holes.len(), finishes)
                .choose(&jumps, start, finishes),
            remoteness: remoteness.collect(),
            jumps,
        }
    }

    /// Visits the end of every run of jumps by one peg, with its jumps, unless a pagoda shows it to be lost.
    #[inline]
    pub fn for_each_move(&self, position: u64, visit: &mut impl FnMut(Images, &[u8])) {
        let (images, slack) = (
            self.symmetries.images(position),
            self.pagodas.slack(position),
        );
        let mut run = [0; 64];
        let legal = self.jumps.legal(position);
        legal.for_each(|jump| self.jump_on(images, slack, jump, &mut run, 0, visit));
    }

    fn jump_on(
        &self,
        images: Images,
        slack: Slack,
        jump: u8,
        run: &mut [u8; 64],
        length: usize,
        visit: &mut impl FnMut(Images, &[u8]),
    ) {
        let Some(slack) = self.pagodas.after(slack, jump) else {
            return;
        };
        let images = self.symmetries.after(images, jump);
        run[length] = jump;
        visit(images, &run[..=length]);
        for onward in &self.landings[usize::from(jump)] {
            if images[0] & onward.over_and_to == onward.over {
                self.jump_on(images, slack, onward.jump, run, length + 1, visit);
            }
        }
    }

    /// Lower is better. The weights were tuned on the 21 English games, and affect only how soon a game is found.
    /// The second number breaks ties evenly.
    pub fn cost(&self, position: u64) -> (i32, u32) {
        let slack = self
            .pagodas
            .slack(position)
            .map(|slack| i32::from(slack.min(10)));
        let cost = 100 * self.bound.moves_needed(position) as i32
            + 30 * position.count_ones() as i32
            + 3 * total_weight(&self.remoteness, position)
            - 10 * slack.iter().sum::<i32>();
        (cost, scrambled(position))
    }
}
