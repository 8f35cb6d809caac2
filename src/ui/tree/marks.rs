//! How each kind of node and edge looks. Each has a shape of its own, so that MODE 4 tells them apart.

use super::nodes::{Node, NodeState};
use crate::ui::draw::{HALF_TONE, Ink, Point, Rect, Scene, sprites};

/// Each place where a click goes to a step.
pub type ClickTargets = Vec<(Rect, u64)>;

/// From the best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Lettering {
    Large,
    Small,
    None,
}

/// The space that a node's mark takes.
pub fn size(node: &Node, lettering: Lettering) -> Point {
    match node.look {
        NodeState::Refused => (3, 3),
        _ if node.label.is_empty() || lettering == Lettering::None => (5, 5),
        _ => sprites::tag_size(&node.label, lettering == Lettering::Large),
    }
}

pub fn edge(scene: &mut Scene, from: Point, to: Point, child: &Node) {
    match child.look {
        _ if child.is_open() => scene.bold_line(from, to, Ink::Bright),
        NodeState::Untried => scene.dotted_line(from, to, Ink::White),
        NodeState::Refused if scene.has_colour() => scene.line(from, to, Ink::Deep),
        NodeState::Refused => {}
        _ => scene.line(from, to, Ink::White),
    }
}

/// A mark with no label.
pub fn plain(scene: &mut Scene, (x, y): Point, look: NodeState) {
    let dot = Rect::around((x, y), 5, 5);
    match look {
        NodeState::Live => scene.fill(dot, Ink::Bright),
        NodeState::Here => {
            scene.fill(dot.grown(1), Ink::Black);
            scene.outline(dot.grown(2), Ink::White);
            scene.fill(dot, Ink::Bright);
        }
        NodeState::Tried => scene.fill(dot.grown(-1), Ink::White),
        NodeState::Repeated => {
            scene.wash(dot.grown(1), HALF_TONE);
            scene.outline(dot.grown(1), Ink::White);
        }
        NodeState::DeadEnd => {
            if scene.has_colour() {
                scene.fill(Rect::new(x - 2, y - 4, 5, 5), Ink::Deep);
            } else {
                scene.fill(Rect::new(x, y - 3, 1, 4), Ink::White);
            }
            scene.fill(Rect::new(x - 2, y + 1, 5, 2), Ink::White);
        }
        NodeState::Solution => sprites::draw(
            scene,
            "star",
            Rect::around((x, y), 12, 12),
            [Ink::Bright; 2],
        ),
        NodeState::Refused => {
            scene.fill(dot, Ink::Black);
            scene.line((x - 1, y - 1), (x + 1, y + 1), Ink::White);
            scene.line((x - 1, y + 1), (x + 1, y - 1), Ink::White);
        }
        NodeState::Untried => {
            scene.rounded(dot, Ink::White);
            scene.fill(dot.grown(-1), Ink::Black);
        }
    }
}

pub fn node(
    scene: &mut Scene,
    centre: Point,
    node: &Node,
    lettering: Lettering,
    stops: &mut ClickTargets,
) {
    let (width, height) = size(node, lettering);
    let plate = Rect::around(centre, width, height);
    stops.extend(node.step.map(|step| (plate.grown(2), step)));
    if node.label.is_empty() || lettering == Lettering::None {
        return plain(scene, centre, node.look);
    }
    let (ink, background) = match node.look {
        _ if node.is_open() => (Ink::Black, Ink::Bright),
        NodeState::DeadEnd | NodeState::Repeated if scene.has_colour() => (Ink::White, Ink::Deep),
        _ => (Ink::White, Ink::Black),
    };
    match node.look {
        NodeState::Here => {
            scene.fill(plate.grown(1), Ink::Black);
            scene.outline(plate.grown(2), Ink::White);
        }
        NodeState::DeadEnd => scene.fill(Rect::new(plate.x, plate.bottom(), width, 2), Ink::White),
        NodeState::Repeated => scene.outline(plate.grown(1), Ink::White),
        NodeState::Solution => plain(scene, (centre.0, plate.bottom() + 5), NodeState::Solution),
        _ => {}
    }
    sprites::tag(
        scene,
        centre,
        &node.label,
        lettering == Lettering::Large,
        ink,
        Some(background),
    );
}

/// A finished branch, folded into a triangle.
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
