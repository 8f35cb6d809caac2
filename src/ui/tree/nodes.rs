//! Joins an outline, which has only numbers, to what the run says of each fork.

use crate::engine::{Branch, Outline};
use crate::ui::traits::Run;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum NodeState {
    /// An open call.
    Live,
    /// The deepest open call.
    Here,
    /// Finished, after going deeper.
    Tried,
    /// It could go no deeper.
    DeadEnd,
    /// Finished, and no different from an earlier call.
    Repeated,
    Solution,
    Refused,
    Untried,
}

pub struct Node {
    pub label: String,
    pub look: NodeState,
    /// The step that entered it.
    pub step: Option<u64>,
    /// How many steps it took, once it has finished.
    pub steps: u64,
    pub has_a_solution: bool,
    pub children: Vec<Node>,
}

struct Builder<'a> {
    run: &'a dyn Run,
    /// Whether finished branches are opened.
    is_whole: bool,
    path: Vec<usize>,
}

impl Node {
    pub fn root(run: &dyn Run, outline: &Outline, is_whole: bool) -> Self {
        let root = Branch {
            depth: 0,
            candidate: 0,
            first_step: 0,
            steps: None,
            has_a_solution: false,
        };
        Builder {
            run,
            is_whole,
            path: Vec::new(),
        }
        .node(run.root(), root, &outline.branches)
    }

    pub fn is_open(&self) -> bool {
        self.step.is_some() && self.steps == 0
    }

    pub fn depth(&self) -> usize {
        self.children
            .iter()
            .map(|child| child.depth() + 1)
            .max()
            .unwrap_or(0)
    }

    fn unvisited(look: NodeState) -> Self {
        Self {
            label: String::new(),
            look,
            step: None,
            steps: 0,
            has_a_solution: false,
            children: Vec::new(),
        }
    }
}

impl Builder<'_> {
    /// `inside` is all that the outline has under the branch.
    fn node(&mut self, label: String, branch: Branch, inside: &[Branch]) -> Node {
        let is_open = branch.steps.is_none();
        let live_child = inside.iter().find(|inner| inner.steps.is_none());
        let forks = self.run.forks(&self.path);
        let is_leaf = forks.iter().all(|fork| fork.is_refused);
        let look = match (is_open, live_child) {
            _ if is_leaf && branch.has_a_solution => NodeState::Solution,
            (true, Some(_)) => NodeState::Live,
            (true, None) => NodeState::Here,
            (false, _) if is_leaf => NodeState::DeadEnd,
            (false, _) => NodeState::Tried,
        };
        let passed = match live_child {
            Some(child) => child.candidate,
            None if is_open && !self.run.is_dead_end() => self.run.candidates_passed(),
            None => usize::MAX,
        };
        let mut children = Vec::new();
        for fork in forks
            .into_iter()
            .filter(|_| is_open || self.is_whole)
            .collect::<Vec<_>>()
        {
            let entered = inside.iter().position(|inner| {
                inner.depth == branch.depth + 1 && inner.candidate == fork.candidate
            });
            if let Some(index) = entered {
                let (child, after) = (inside[index], &inside[index + 1..]);
                let length = after
                    .iter()
                    .take_while(|inner| inner.depth > child.depth)
                    .count();
                self.path.push(fork.candidate);
                children.push(self.node(fork.label, child, &after[..length]));
                self.path.pop();
            } else if !fork.is_refused {
                children.push(Node::unvisited(NodeState::Untried));
            } else if fork.candidate < passed {
                children.push(Node::unvisited(NodeState::Refused));
            }
        }
        Node {
            label,
            look,
            step: Some(branch.first_step),
            steps: branch.steps.unwrap_or(0),
            has_a_solution: branch.has_a_solution,
            children,
        }
    }
}
