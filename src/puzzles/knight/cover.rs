//! A cycle cover of a two-coloured graph: a set of edges with exactly two at every node.
//!
//! A tour is a cover with only one cycle. Covers are easy to find and to change, as matchings
//! are. Walk from light nodes by unused edges and from dark nodes by used ones: flipping the edges
//! of such a walk leaves the count at each node along it as it was.

use std::collections::VecDeque;

/// A bipartite graph, in which every edge joins a light node to a dark one.
#[derive(Default)]
pub struct Graph {
    light: Vec<bool>,
    /// Each edge's light node, then its dark node.
    edges: Vec<[usize; 2]>,
    /// Each node's (edge, node at the other end).
    links: Vec<Vec<(usize, usize)>>,
}

impl Graph {
    pub fn add_node(&mut self, light: bool) -> usize {
        self.light.push(light);
        self.links.push(Vec::new());
        self.light.len() - 1
    }

    /// Joins two nodes if their colours differ, and returns the edge.
    pub fn join(&mut self, a: usize, b: usize) -> Option<usize> {
        let edge = self.edges.len();
        (self.light[a] != self.light[b]).then(|| {
            self.edges.push(if self.light[a] { [a, b] } else { [b, a] });
            self.links[a].push((edge, b));
            self.links[b].push((edge, a));
            edge
        })
    }

    pub fn nodes(&self) -> usize {
        self.light.len()
    }

    pub fn edges(&self) -> &[[usize; 2]] {
        &self.edges
    }
}

#[derive(Clone)]
pub struct Cover {
    pub used: Vec<bool>,
    /// Edges that must stay as they are, used or not.
    pub fixed: Vec<bool>,
}

/// For each node that a walk reached, the edge that it came by.
type ParentEdges = Vec<Option<usize>>;

impl Cover {
    pub fn find(graph: &Graph, required: &[usize]) -> Option<Self> {
        let used = Vec::from_iter((0..graph.edges.len()).map(|edge| required.contains(&edge)));
        let fixed = used.clone();
        let mut cover = Self { used, fixed };
        for node in (0..graph.nodes()).filter(|&node| graph.light[node]) {
            while cover.degree(graph, node) < 2 {
                cover.flip_walk(graph, node, |cover, end| {
                    !graph.light[end] && cover.degree(graph, end) < 2
                })?;
            }
        }
        (0..graph.nodes())
            .all(|node| cover.degree(graph, node) == 2)
            .then_some(cover)
    }

    fn degree(&self, graph: &Graph, node: usize) -> usize {
        self.neighbours(graph, node).count()
    }

    pub fn neighbours(&self, graph: &Graph, node: usize) -> impl Iterator<Item = usize> {
        graph.links[node]
            .iter()
            .filter(|&&(edge, _)| self.used[edge])
            .map(|&(_, other)| other)
    }

    /// Changes one edge, and whichever others that needs. Changes nothing if no cover allows it.
    pub fn flip(&mut self, graph: &Graph, edge: usize) -> Option<()> {
        let [light, dark] = graph.edges[edge];
        let (from, to) = if self.used[edge] {
            (light, dark)
        } else {
            (dark, light)
        };
        self.flip_walk(graph, from, |_, end| end == to)?;
        self.used[edge] ^= true;
        Some(())
    }

    fn can_walk(&self, graph: &Graph, from: usize, edge: usize) -> bool {
        !self.fixed[edge] && self.used[edge] != graph.light[from]
    }

    fn flip_walk(
        &mut self,
        graph: &Graph,
        from: usize,
        is_end: impl Fn(&Self, usize) -> bool,
    ) -> Option<()> {
        let can_walk = |node, edge| self.can_walk(graph, node, edge);
        let (parents, end) = breadth_first(graph, from, can_walk, |end| is_end(self, end));
        let mut node = end?;
        while let Some(edge) = parents[node] {
            self.used[edge] ^= true;
            node = graph.edges[edge][usize::from(graph.light[node])];
        }
        Some(())
    }

    /// Fixes the edges that are the same in every cover: those on no closed walk.
    pub fn fix_forced_edges(&mut self, graph: &Graph) {
        let mut settled = vec![false; graph.nodes()];
        for root in 0..graph.nodes() {
            if settled[root] || graph.links[root].iter().all(|&(edge, _)| self.fixed[edge]) {
                continue;
            }
            let forwards = |node, edge| self.can_walk(graph, node, edge);
            let (ahead, _) = breadth_first(graph, root, forwards, |_| false);
            let backwards =
                |node, edge: usize| !self.fixed[edge] && !self.can_walk(graph, node, edge);
            let (behind, _) = breadth_first(graph, root, backwards, |_| false);
            let inside = |node: usize| node == root || ahead[node].and(behind[node]).is_some();
            for node in (0..graph.nodes()).filter(|&node| inside(node)) {
                settled[node] = true;
                for &(edge, other) in &graph.links[node] {
                    self.fixed[edge] |= !inside(other);
                }
            }
        }
    }

    /// Whether the edges that can still be used hold the graph together.
    pub fn is_connected(&self, graph: &Graph) -> bool {
        let is_usable = |_, edge: usize| self.used[edge] || !self.fixed[edge];
        let (parents, _) = breadth_first(graph, 0, is_usable, |_| false);
        parents[1..].iter().all(Option::is_some)
    }

    /// Numbers the cycles. Returns each node's number, and how many there are.
    pub fn cycles(&self, graph: &Graph) -> (Vec<usize>, usize) {
        let (mut labels, mut count) = (vec![usize::MAX; graph.nodes()], 0);
        for first in 0..graph.nodes() {
            let mut next = Some(first).filter(|&node| labels[node] == usize::MAX);
            count += usize::from(next.is_some());
            while let Some(node) = next {
                labels[node] = count - 1;
                next = self
                    .neighbours(graph, node)
                    .find(|&other| labels[other] == usize::MAX);
            }
        }
        (labels, count)
    }
}

/// Searches breadth first along the allowed edges, until a node is an end.
fn breadth_first(
    graph: &Graph,
    from: usize,
    allowed: impl Fn(usize, usize) -> bool,
    is_end: impl Fn(usize) -> bool,
) -> (ParentEdges, Option<usize>) {
    let mut parents = vec![None; graph.nodes()];
    let mut queue = VecDeque::with_capacity(graph.nodes());
    queue.push_back(from);
    while let Some(node) = queue.pop_front() {
        for &(edge, other) in &graph.links[node] {
            if other != from && parents[other].is_none() && allowed(node, edge) {
                parents[other] = Some(edge);
                if is_end(other) {
                    return (parents, Some(other));
                }
                queue.push_back(other);
            }
        }
    }
    (parents, None)
}
