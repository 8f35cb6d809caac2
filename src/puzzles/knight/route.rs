//! Finds a knight's path through a given set of squares, or proves that there is none.
//!
//! Extra nodes lead from the possible ends back to the start, so the path becomes one cycle.
//! The search takes any cycle cover and merges what cycles it can. Then it picks an edge of a
//! cycle that is left, and tries first without it and then with it, so no path is missed.

use super::cover::{Cover, Graph};
use super::problem::LEAPS;
use crate::puzzles::model::Square;
use rustc_hash::FxHashMap;

/// How many merges may fail before the search branches instead.
const MAX_FAILED_MERGES: u32 = 12;

pub struct Route {
    /// The squares to visit, with the start first. A square's index is its node in the graph.
    squares: Vec<Square>,
    graph: Graph,
    /// The stack of branches that are still to be searched.
    pending: Vec<Cover>,
    random: fastrand::Rng,
}

pub enum Step {
    Found(Vec<Square>),
    Unfinished,
    Impossible,
}

impl Route {
    /// A path from `start` through `others`, which ends where `is_end` allows and makes the `required` leaps.
    pub fn new(
        start: Square,
        others: impl Iterator<Item = Square>,
        is_end: impl Fn(Square) -> bool,
        required: &[[Square; 2]],
    ) -> Self {
        let squares: Vec<Square> = std::iter::once(start)
            .chain(others.filter(|&square| square != start))
            .collect();
        let mut graph = Graph::default();
        let nodes: FxHashMap<Square, usize> = squares
            .iter()
            .map(|&square| (square, graph.add_node(square.is_light())))
            .collect();
        let mut fixed = Vec::new();
        for node in (0..squares.len()).filter(|&node| squares[node].is_light()) {
            let square = squares[node];
            for other in LEAPS.map(|leap| square.plus(leap)) {
                let edge = nodes.get(&other).and_then(|&other| graph.join(node, other));
                fixed.extend(edge.filter(|_| {
                    required.contains(&[square, other]) || required.contains(&[other, square])
                }));
            }
        }
        // A cycle in a two-coloured graph has an even length, which decides between one extra node and two.
        let (mut last, mut light) = (0, start.is_light());
        for _ in 0..2 - squares.len() % 2 {
            light = !light;
            let extra = graph.add_node(light);
            fixed.extend(graph.join(last, extra));
            last = extra;
        }
        for node in (0..squares.len())
            .filter(|&node| (node > 0 || squares.len() == 1) && is_end(squares[node]))
        {
            graph.join(last, node);
        }
        let pending = Vec::from_iter(Cover::find(&graph, &fixed));
        Self {
            squares,
            graph,
            pending,
            random: fastrand::Rng::with_seed(1988),
        }
    }

    pub fn finish(mut self) -> Option<Vec<Square>> {
        loop {
            match self.step() {
                Step::Found(path) => return Some(path),
                Step::Impossible => return None,
                Step::Unfinished => {}
            }
        }
    }

    pub fn step(&mut self) -> Step {
        let Some(mut cover) = self.pending.pop() else {
            return Step::Impossible;
        };
        cover.fix_forced_edges(&self.graph);
        if !cover.is_connected(&self.graph) {
            return Step::Unfinished;
        }
        let (labels, cycles) = self.merge_cycles(&mut cover);
        if cycles == 1 {
            return Step::Found(self.path(&cover));
        }
        let mut loose = vec![Vec::new(); cycles];
        for (edge, [node, _]) in self.graph.edges().iter().enumerate() {
            if cover.used[edge] && !cover.fixed[edge] {
                loose[labels[*node]].push(edge);
            }
        }
        // Every cycle must lose an edge, so the one with the fewest to choose from branches least.
        let fewest = loose.iter().min_by_key(|edges| edges.len());
        if let Some(&edge) = fewest.and_then(|edges| edges.first()) {
            cover.fixed[edge] = true;
            self.pending.push(cover.clone());
            if cover.flip(&self.graph, edge).is_some() {
                self.pending.push(cover);
            }
        }
        Step::Unfinished
    }

    fn merge_cycles(&mut self, cover: &mut Cover) -> (Vec<usize>, usize) {
        let edges = self.graph.edges();
        let (mut labels, mut cycles) = cover.cycles(&self.graph);
        let mut failures = 0;
        while cycles > 1 && failures < MAX_FAILED_MERGES {
            let first = self.random.u32(..edges.len() as u32) as usize;
            let bridges = |&edge: &usize| {
                !cover.fixed[edge] && labels[edges[edge][0]] != labels[edges[edge][1]]
            };
            let Some(edge) = (first..edges.len()).chain(0..first).find(bridges) else {
                break;
            };
            let mut trial = cover.clone();
            trial.flip(&self.graph, edge);
            let (trial_labels, trial_cycles) = trial.cycles(&self.graph);
            failures += u32::from(trial_cycles >= cycles);
            if trial_cycles <= cycles {
                *cover = trial;
                labels = trial_labels;
                cycles = trial_cycles;
            }
        }
        (labels, cycles)
    }

    fn path(&self, cover: &Cover) -> Vec<Square> {
        let (mut path, mut previous, mut next) = (Vec::new(), usize::MAX, Some(0));
        while let Some(node) = next {
            path.push(self.squares[node]);
            next = cover
                .neighbours(&self.graph, node)
                .find(|&other| other != previous && other < self.squares.len());
            previous = node;
        }
        path
    }
}
