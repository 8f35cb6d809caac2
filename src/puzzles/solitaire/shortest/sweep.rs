//! One search for a game of at most so many moves, a whole move at a time.
//!
//! It goes through every position after one move, then after two, and so on, so the first win that it meets is
//! the shortest. A narrow sweep keeps only the most promising of each level, and then proves nothing.

use super::ground::Ground;
use super::seen::Seen;
use crate::puzzles::solitaire::fast::search_state::SearchState;
use crate::puzzles::solitaire::symmetry::least;

#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Node {
    position: u64,
    parent: u32,
}

pub struct Sweep {
    most_moves: u32,
    width: usize,
    /// Whether a level has been cut down to the width.
    pub is_partial: bool,
    /// How many positions it has met.
    pub positions: usize,
    levels: Vec<Vec<Node>>,
    /// How many nodes of the last level have had their moves tried.
    expanded: usize,
    children: Vec<Node>,
    seen: Seen,
    /// Where one node's moves lead, each with the least of its mirror images, until they are looked up.
    arrivals: Vec<(u64, u64)>,
}

impl Sweep {
    pub fn new(start: u64, most_moves: u32, width: usize) -> Self {
        Self {
            most_moves,
            width,
            is_partial: false,
            positions: 0,
            levels: vec![vec![Node {
                position: start,
                parent: 0,
            }]],
            expanded: 0,
            children: Vec::new(),
            seen: Seen::new(),
            arrivals: Vec::new(),
        }
    }

    /// Tries every move from one position.
    pub fn step(&mut self, ground: &Ground) -> SearchState {
        let Some(&Node { position, .. }) = self.levels[self.levels.len() - 1].get(self.expanded)
        else {
            return self.next_level(ground);
        };
        let (moves_left, parent) = (
            self.most_moves - self.levels.len() as u32,
            self.expanded as u32,
        );
        let mut win = None;
        ground.for_each_move(position, &mut |images, _| {
            let position = images[0];
            if position.is_power_of_two() {
                win = win.or((position & ground.finishes != 0).then_some(position));
            } else if ground.bound.moves_needed(position) <= moves_left {
                let family = least(images);
                self.seen.prefetch(family);
                self.arrivals.push((position, family));
            }
        });
        for (position, family) in self.arrivals.drain(..) {
            if self.seen.insert(family) {
                self.children.push(Node { position, parent });
                self.positions += 1;
            }
        }
        self.expanded += 1;
        win.map_or(SearchState::Running, |win| {
            SearchState::Won(self.jumps_to(win, parent, ground))
        })
    }

    fn next_level(&mut self, ground: &Ground) -> SearchState {
        let mut level = std::mem::take(&mut self.children);
        if level.is_empty() {
            return SearchState::Exhausted;
        }
        if level.len() > self.width {
            level.sort_by_cached_key(|node| ground.cost(node.position));
            level.truncate(self.width);
            self.is_partial = true;
        }
        level.shrink_to_fit();
        self.levels.push(level);
        self.expanded = 0;
        SearchState::Running
    }

    /// The jumps of the game that ends with a move from one node of the last level.
    fn jumps_to(&self, mut position: u64, mut index: u32, ground: &Ground) -> Vec<u8> {
        let mut moves = Vec::new();
        for level in self.levels.iter().rev() {
            let node = level[index as usize];
            let mut found = Vec::new();
            ground.for_each_move(node.position, &mut |images, jumps| {
                if images[0] == position {
                    found = jumps.to_vec();
                }
            });
            moves.push(found);
            (position, index) = (node.position, node.parent);
        }
        moves.into_iter().rev().flatten().collect()
    }
}
