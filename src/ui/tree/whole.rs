//! A small tree, with every node. Each child has a strip as wide as all that is under it.

use super::marks::{self, ClickTargets, Lettering};
use super::nodes::{Node, NodeState};
use crate::ui::draw::{Rect, Scene};

/// With more levels than this, the tree is folded.
const MOST_LEVELS: usize = 20;
const TALLEST_LEVEL: i32 = 50;

#[derive(Clone, Copy)]
struct Detail {
    lettering: Lettering,
    /// If not, only the deepest call's are shown.
    has_every_refusal: bool,
}

impl Detail {
    fn children(self, node: &Node) -> impl Iterator<Item = &Node> {
        let refusals = node
            .children
            .iter()
            .filter(|child| child.look == NodeState::Refused)
            .count();
        let has_refusals =
            (self.has_every_refusal || node.look == NodeState::Here) && refusals <= 12;
        node.children
            .iter()
            .filter(move |child| has_refusals || child.look != NodeState::Refused)
    }

    /// Of its own mark, with air around it.
    fn mark_width(self, node: &Node) -> i32 {
        let is_lettered = node.step.is_some() && self.lettering != Lettering::None;
        marks::size(node, self.lettering).0 + if is_lettered { 3 } else { 1 }
    }

    fn width(self, node: &Node) -> i32 {
        let under: i32 = self.children(node).map(|child| self.width(child)).sum();
        under.max(self.mark_width(node))
    }
}

/// Draws it in as much detail as fits, down to the `least` lettering. Returns false if none does.
pub fn draw(
    scene: &mut Scene,
    root: &Node,
    area: Rect,
    deepest: usize,
    least: Lettering,
    stops: &mut ClickTargets,
) -> bool {
    // Leaving room for the levels to come keeps the picture still as it grows.
    let levels = root
        .depth()
        .max(if deepest < MOST_LEVELS { deepest } else { 8 })
        .max(1);
    let level_height = ((area.height - 26) / levels as i32).min(TALLEST_LEVEL);
    let details = [
        (Lettering::Large, true, 16),
        (Lettering::Small, true, 11),
        (Lettering::Large, false, 14),
        (Lettering::Small, false, 11),
        (Lettering::None, false, 0),
    ];
    let details = details
        .into_iter()
        .filter(|&(lettering, _, least_height)| lettering <= least && level_height >= least_height);
    let mut details = details.map(|(lettering, has_every_refusal, _)| Detail {
        lettering,
        has_every_refusal,
    });
    let Some(detail) =
        details.find(|detail| levels <= MOST_LEVELS && detail.width(root) <= area.width)
    else {
        return false;
    };
    let stretch = (area.width as f32 / detail.width(root) as f32).min(2.5);

    Layout {
        detail,
        level_height,
        stretch,
    }
    .draw(
        scene,
        root,
        (area.x + area.width / 2) as f32,
        area.y + 10,
        stops,
    );
    true
}

struct Layout {
    detail: Detail,
    level_height: i32,
    /// Spreads a narrow tree over the area.
    stretch: f32,
}

impl Layout {
    fn width(&self, node: &Node) -> f32 {
        self.stretch * self.detail.width(node) as f32
    }

    /// Each is in the middle of its strip, except that moves which were never made keep beside one that was.
    fn places(&self, children: &[&Node], centre: f32) -> Vec<f32> {
        let under: f32 = children.iter().map(|child| self.width(child)).sum();
        let mut left = centre - under / 2.0;
        let mut places = Vec::new();
        for child in children {
            places.push(left + self.width(child) / 2.0);
            left += self.width(child);
        }
        let half =
            |index: usize| self.stretch * self.detail.mark_width(children[index]) as f32 / 2.0;
        let last_made = children
            .iter()
            .rposition(|child| child.step.is_some())
            .unwrap_or(0);
        for index in (0..last_made)
            .rev()
            .filter(|&index| children[index].step.is_none())
        {
            places[index] = places[index + 1] - half(index + 1) - half(index);
        }
        for index in last_made + 1..children.len() {
            places[index] = places[index - 1] + half(index - 1) + half(index);
        }
        places
    }

    fn draw(&self, scene: &mut Scene, node: &Node, x: f32, y: i32, stops: &mut ClickTargets) {
        let (centre, below) = ((x as i32, y), y + self.level_height);
        let children: Vec<&Node> = self.detail.children(node).collect();
        for (child, child_x) in children.iter().zip(self.places(&children, x)) {
            marks::edge(scene, centre, (child_x as i32, below), child);
            self.draw(scene, child, child_x, below, stops);
        }
        marks::node(scene, centre, node, self.detail.lettering, stops);
    }
}
