//! Draws nodes and edges. Each state has a shape of its own, so that MODE 4 can tell them apart.

use super::node::{ClickTargets, Lettering, Node, NodeState};
use crate::ui::draw::{HALF_TONE, Ink, Point, Rect, Scene, sprites};

/// How a repeated call is told from a new one.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeats {
    /// A repeat has a box round it.
    Boxed,
    /// A repeat and its edge are faint, and a new call is white. This suits labels too close for boxes.
    Faint,
}

/// Draws a tree that has been laid out, and returns the places where a click goes to a step.
pub fn tree(scene: &mut Scene, root: &Node, repeats: Repeats) -> ClickTargets {
    let mut targets = ClickTargets::new();
    for child in &root.children {
        edge(scene, root.centre, child, repeats);
        targets.extend(tree(scene, child, repeats));
    }
    let bar = Rect::new(root.centre.0 - 1, root.centre.1, 3, root.bar);
    match root.bar {
        0 => {}
        _ if root.is_open() => scene.fill(bar, Ink::Bright),
        _ => scene.wash(bar, HALF_TONE),
    }
    targets.extend(node(scene, root.centre, root, repeats));
    targets
}

/// The width and height of a node's mark.
pub fn size(node: &Node, lettering: Lettering) -> Point {
    match node.state {
        NodeState::Refused => (3, 3),
        NodeState::Pruned => (7, 7),
        _ if node.label.is_empty() || lettering == Lettering::None => (5, 5),
        _ => sprites::tag_size(&node.label, lettering == Lettering::Large),
    }
}

fn edge(scene: &mut Scene, from: Point, child: &Node, repeats: Repeats) {
    let (to, is_faint) = (child.centre, child.is_repeat && repeats == Repeats::Faint);
    match child.state {
        _ if child.is_open() => scene.bold_line(from, to, Ink::Bright),
        _ if child.is_on_winning_path => scene.bold_line(from, to, Ink::White),
        _ if is_faint && scene.has_colour() => scene.line(from, to, Ink::Deep),
        _ if is_faint => scene.dotted_line(from, to, Ink::White),
        NodeState::Untried => scene.dotted_line(from, to, Ink::White),
        // Between close levels, a fan of these would be only a smear.
        NodeState::Refused if scene.has_colour() && to.1 - from.1 >= 20 => {
            scene.line(from, to, Ink::Deep)
        }
        NodeState::Refused => {}
        _ => scene.line(from, to, Ink::White),
    }
}

/// Draws the mark of a node that has no label.
pub fn dot(scene: &mut Scene, (x, y): Point, state: NodeState) {
    let dot = Rect::around((x, y), 5, 5);
    match state {
        NodeState::Live => scene.fill(dot, Ink::Bright),
        NodeState::Here => {
            scene.fill(dot.grown(1), Ink::Black);
            scene.outline(dot.grown(2), Ink::White);
            scene.fill(dot, Ink::Bright);
        }
        NodeState::Finished => scene.fill(dot.grown(-1), Ink::White),
        NodeState::DeadEnd => {
            if scene.has_colour() {
                scene.fill(Rect::new(x - 2, y - 4, 5, 5), Ink::Deep);
            } else {
                scene.fill(Rect::new(x, y - 3, 1, 4), Ink::White);
            }
            scene.fill(Rect::new(x - 2, y + 1, 5, 2), Ink::White);
        }
        NodeState::Solution => {
            let space = Rect::around((x, y), 12, 12);
            sprites::draw(scene, "star", space, [Ink::Bright; 2])
        }
        NodeState::Refused => {
            scene.fill(dot, Ink::Black);
            scene.line((x - 1, y - 1), (x + 1, y + 1), Ink::White);
            scene.line((x - 1, y + 1), (x + 1, y - 1), Ink::White);
        }
        NodeState::Pruned => {
            let space = Rect::around((x, y), 7, 7);
            sprites::draw(scene, "pruned", space, [Ink::Bright; 2])
        }
        NodeState::Untried => {
            scene.rounded(dot, Ink::White);
            scene.fill(dot.grown(-1), Ink::Black);
        }
    }
}

/// Draws the mark by which a key explains `Repeats::Boxed`.
pub fn repeat_dot(scene: &mut Scene, centre: Point) {
    scene.wash(Rect::around(centre, 7, 7), HALF_TONE);
    scene.outline(Rect::around(centre, 7, 7), Ink::White);
}

/// Draws one node. Returns the place where a click goes to its step, if it has one.
pub fn node(
    scene: &mut Scene,
    centre: Point,
    node: &Node,
    repeats: Repeats,
) -> Option<(Rect, u64)> {
    let (width, height) = size(node, node.lettering);
    let plate = Rect::around(centre, width, height);
    let target = node.step.map(|step| (plate.grown(2), step));
    if node.label.is_empty() || node.lettering == Lettering::None {
        match node.state {
            NodeState::Finished if node.is_repeat && repeats == Repeats::Boxed => {
                scene.outline(plate, Ink::White)
            }
            state => dot(scene, centre, state),
        }
        return target;
    }
    match node.state {
        NodeState::Here => {
            scene.fill(plate.grown(1), Ink::Black);
            scene.outline(plate.grown(2), Ink::White);
        }
        NodeState::DeadEnd => scene.fill(Rect::new(plate.x, plate.bottom(), width, 2), Ink::White),
        NodeState::Finished if node.is_repeat && repeats == Repeats::Boxed => {
            scene.outline(plate.grown(1), Ink::White)
        }
        NodeState::Solution => dot(scene, (centre.0, plate.bottom() + 5), NodeState::Solution),
        _ => {}
    }
    let is_tinted = node.is_repeat || node.state == NodeState::DeadEnd;
    let (ink, background) = match repeats {
        _ if node.is_open() => (Ink::Black, Ink::Bright),
        _ if is_tinted && scene.has_colour() => (Ink::White, Ink::Deep),
        Repeats::Faint if !node.is_repeat => (Ink::Black, Ink::White),
        _ => (Ink::White, Ink::Black),
    };
    let is_large = node.lettering == Lettering::Large;
    sprites::tag(scene, centre, &node.label, is_large, ink, Some(background));
    target
}

/// Draws the triangle that stands for a finished branch.
pub fn wedge(scene: &mut Scene, (x, top): Point, width: i32, height: i32) {
    for down in 0..=height {
        let half = width * down / (2 * height);
        scene.wash(Rect::new(x - half, top + down, 2 * half + 1, 1), HALF_TONE);
    }
    let (left, right) = ((x - width / 2, top + height), (x + width / 2, top + height));
    for (from, to) in [((x, top), left), ((x, top), right), (left, right)] {
        scene.line(from, to, Ink::White);
    }
}
