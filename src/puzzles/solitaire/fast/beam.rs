//! Beam search: at each peg count, keep only the most promising positions.
//!
//! Promising means compact: few pegs far from the middle of the board and from the finish. It
//! finds most solutions at once, but its failure proves nothing.

use super::search_state::SearchState;
use crate::puzzles::solitaire::bits::bits;
use crate::puzzles::solitaire::jumps::{Jumps, total_weight};
use crate::puzzles::solitaire::layout::Layout;
use crate::puzzles::solitaire::symmetry::{Symmetries, least};
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    /// The sum of the pegs' squared distances from where they should gather. Lower is better.
    spread: i32,
    /// A hash of the position, to break ties evenly. The position itself would favour one side of the board.
    tie_break: u32,
    position: u64,
    parent: u32,
    jump: u8,
}

pub struct Beam {
    width: usize,
    costs: [i32; 256],
    levels: Vec<Vec<Node>>,
    /// How many nodes of the last level have had their children listed.
    expanded: usize,
    children: Vec<Node>,
    seen: FxHashSet<u64>,
}

impl Beam {
    /// `pull` is how many quarters of the way from the middle to the finish the pegs should gather.
    pub fn new(
        layout: &Layout,
        jumps: &Jumps,
        position: u64,
        finishes: u64,
        width: usize,
        pull: i32,
    ) -> Self {
        let (across, down) = layout.size;
        let weight = |hole: usize, finish: usize| {
            let (hole, finish) = (layout.holes[hole], layout.holes[finish]);
            let offset = |at: i32, finish: i32, side: i32| {
                8 * at - (4 - pull) * (side - 1) - 2 * pull * finish
            };
            offset(hole.x, finish.x, across).pow(2) + offset(hole.y, finish.y, down).pow(2)
        };
        let holes = || 0..layout.holes.len();
        let total = |&finish: &usize| holes().map(|hole| weight(hole, finish)).sum::<i32>();
        let finish = bits(finishes).min_by_key(total).unwrap_or_default();
        let weights: Vec<i32> = holes().map(|hole| weight(hole, finish)).collect();
        let root = Node {
            spread: total_weight(&weights, position),
            tie_break: 0,
            position,
            parent: 0,
            jump: 0,
        };
        Self {
            width,
            costs: jumps.costs(&weights),
            levels: vec![vec![root]],
            expanded: 0,
            children: Vec::new(),
            seen: FxHashSet::default(),
        }
    }

    /// Expands one position. A win is a last peg in `finishes`.
    pub fn step(&mut self, jumps: &Jumps, symmetries: &Symmetries, finishes: u64) -> SearchState {
        let level = &self.levels[self.levels.len() - 1];
        let Some(&node) = level.get(self.expanded) else {
            if self.children.is_empty() {
                return SearchState::Exhausted;
            }
            if self.children.len() > self.width {
                self.children.select_nth_unstable(self.width);
                self.children.truncate(self.width);
            }
            self.levels.push(self.children.clone());
            self.children.clear();
            self.seen.clear();
            self.expanded = 0;
            return SearchState::Running;
        };
        if node.position.is_power_of_two() && node.position & finishes != 0 {
            return SearchState::Won(self.jumps_to(self.expanded));
        }
        let images = symmetries.images(node.position);
        jumps.legal(node.position).for_each(|jump| {
            if self.seen.insert(least(symmetries.after(images, jump))) {
                let position = node.position ^ jumps.change(jump);
                let tie_break = (position.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32;
                let spread = node.spread - self.costs[usize::from(jump)];
                self.children.push(Node {
                    spread,
                    tie_break,
                    position,
                    parent: self.expanded as u32,
                    jump,
                });
            }
        });
        self.expanded += 1;
        SearchState::Running
    }

    fn jumps_to(&self, mut index: usize) -> Vec<u8> {
        let mut jumps = Vec::new();
        for level in self.levels[1..].iter().rev() {
            jumps.push(level[index].jump);
            index = level[index].parent as usize;
        }
        jumps.reverse();
        jumps
    }
}
