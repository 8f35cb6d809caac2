//! Lays out a small tree with every node. Each child has a strip as wide as all that is under it.

use super::marks::{self, Repeats};
use super::node::{ClickTargets, Lettering, Node, NodeState};
use crate::ui::draw::{Rect, Scene};

const MOST_LEVELS: usize = 20;
const TALLEST_LEVEL: i32 = 50;
/// The levels of detail from the most to the least: the lettering, whether every refusal is shown, and the
/// height that a level then needs.
const DETAILS: [(Lettering, bool, i32); 5] = [
    (Lettering::Large, true, 14),
    (Lettering::Small, true, 11),
    (Lettering::Large, false, 14),
    (Lettering::Small, false, 11),
    (Lettering::None, false, 0),
];

struct Layout {
    lettering: Lettering,
    /// If this is false, only the deepest call's refusals are shown.
    has_every_refusal: bool,
    level_height: i32,
    /// The factor by which a narrow tree is spread over the area.
    stretch: f32,
    label_gap: i32,
}

/// Draws the tree in as much detail as fits, with lettering no smaller than `least`. If nothing fits, it
/// draws nothing and returns `None`. `deepest` is the greatest depth that the run is known to reach.
pub fn draw(
    scene: &mut Scene,
    root: &mut Node,
    area: Rect,
    deepest: usize,
    least: Lettering,
    label_gap: i32,
) -> Option<ClickTargets> {
    // Leaving room for the levels to come keeps the picture still as it grows.
    let expected = if deepest < MOST_LEVELS { deepest } else { 8 };
    let levels = root.depth().max(expected).max(1);
    let level_height = ((area.height - 26) / levels as i32).min(TALLEST_LEVEL);
    let mut layout = DETAILS
        .into_iter()
        .filter(|&(lettering, _, height)| lettering <= least && level_height >= height)
        .map(|(lettering, has_every_refusal, _)| Layout {
            lettering,
            has_every_refusal,
            level_height,
            stretch: 1.0,
            label_gap,
        })
        .find(|layout| levels <= MOST_LEVELS && layout.width(root) <= area.width)?;
    layout.stretch = (area.width as f32 / layout.width(root) as f32).min(2.5);
    layout.place(root, area.centre().0 as f32, area.y + 10);
    Some(marks::tree(scene, root, Repeats::Boxed))
}

impl Layout {
    /// The test of whether one of a node's children is shown.
    fn shows_under(&self, node: &Node) -> impl Fn(&Node) -> bool + use<> {
        let has_refusals = (self.has_every_refusal || node.state == NodeState::Here)
            && node.count(NodeState::Refused) <= 12;
        move |child| has_refusals || child.state != NodeState::Refused
    }

    /// The width of a node's own mark, with a gap round it.
    fn mark_width(&self, node: &Node) -> i32 {
        let is_lettered = node.step.is_some() && self.lettering != Lettering::None;
        let gap = if node.label.is_empty() {
            3
        } else {
            self.label_gap
        };
        marks::size(node, self.lettering).0 + if is_lettered { gap } else { 1 }
    }

    /// The width of a node's strip, before it is stretched.
    fn width(&self, node: &Node) -> i32 {
        let is_shown = self.shows_under(node);
        let shown = node.children.iter().filter(|child| is_shown(child));
        let under: i32 = shown.map(|child| self.width(child)).sum();
        under.max(self.mark_width(node))
    }

    /// Each child goes in the middle of its strip, but a move that was never made keeps beside one that was.
    fn spread(&self, children: &[Node], centre: f32) -> Vec<f32> {
        let width = |child: &Node| self.stretch * self.width(child) as f32;
        let mut left = centre - children.iter().map(width).sum::<f32>() / 2.0;
        let mut xs = Vec::new();
        for child in children {
            xs.push(left + width(child) / 2.0);
            left += width(child);
        }
        let half = |index: usize| self.stretch * self.mark_width(&children[index]) as f32 / 2.0;
        let is_made = |child: &Node| child.step.is_some();
        let last_made = children.iter().rposition(is_made).unwrap_or(0);
        for index in (0..last_made).rev() {
            if !is_made(&children[index]) {
                xs[index] = xs[index + 1] - half(index + 1) - half(index);
            }
        }
        for index in last_made + 1..children.len() {
            xs[index] = xs[index - 1] + half(index - 1) + half(index);
        }
        xs
    }

    fn place(&self, node: &mut Node, x: f32, y: i32) {
        (node.centre, node.lettering) = ((x as i32, y), self.lettering);
        let is_shown = self.shows_under(node);
        node.children.retain(is_shown);
        let xs = self.spread(&node.children, x);
        for (child, x) in node.children.iter_mut().zip(xs) {
            self.place(child, x, y + self.level_height);
        }
    }
}
