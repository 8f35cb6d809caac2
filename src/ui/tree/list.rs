//! Shows a tree of any size as an indented list of calls, which ends at the present one.

use super::node::{ClickTargets, Node, NodeState};
use crate::text::{abridged, shortened, thousands};
use crate::ui::draw::{COLUMNS, Ink, Rect, Scene, Style};
use crate::ui::widgets::chrome::{FIRST_LINE_ROW, FOOTER_ROW};

pub const ROWS: usize = FOOTER_ROW + 1 - FIRST_LINE_ROW;
const DEEPEST_INDENT: usize = 13;

struct Row<'a> {
    depth: usize,
    text: String,
    /// A row that counts dropped calls has no node.
    node: Option<&'a Node>,
}

/// The rows for all that is under a node. Finished calls are opened to so many levels.
fn rows(parent: &Node, depth: usize, levels: usize) -> Vec<Row<'_>> {
    let row = |text, node| Row { depth, text, node };
    let mut all = Vec::new();
    if parent.dropped_children > 0 {
        let count = thousands(parent.dropped_children);
        all.push(row(format!("({count} earlier)"), None));
    }
    for child in &parent.children {
        let mut text = child.title.clone();
        let mut inside = Vec::new();
        if child.is_open() {
            inside = rows(child, depth + 1, levels);
        } else if levels > 0 && !child.children.is_empty() {
            inside = rows(child, depth + 1, levels - 1);
        } else if child.size > 1 {
            text += &format!(" +{} calls", abridged(child.size - 1));
        }
        all.push(row(text, Some(child)));
        all.extend(inside);
    }
    all
}

/// The root itself is not listed. Finished calls are opened as far as there is room.
pub fn draw(scene: &mut Scene, root: &Node) -> ClickTargets {
    let mut opened = (1..ROWS).rev().map(|levels| rows(root, 0, levels));
    let fitting = opened.find(|rows| rows.len() <= ROWS);
    let rows = fitting.unwrap_or_else(|| rows(root, 0, 0));
    let last_depth = rows.last().map_or(0, |row| row.depth);
    let is_near = |row: &&Row| row.depth + DEEPEST_INDENT >= last_depth;
    let count = rows.iter().rev().take(ROWS).take_while(is_near).count();
    let shown = &rows[rows.len() - count..];
    let depths = || shown.iter().map(|row| row.depth);
    let (shallowest, deepest) = (depths().min().unwrap_or(0), depths().max().unwrap_or(0));
    let is_roomy = 2 * (deepest - shallowest) <= DEEPEST_INDENT;
    let indent = if is_roomy { 2 } else { 1 };
    let mut targets = ClickTargets::new();
    for (y, row) in (FIRST_LINE_ROW..).zip(shown) {
        let column = 1 + (row.depth - shallowest) * indent;
        let style = match row.node.map(|node| node.state) {
            Some(NodeState::Here) => Style::Marked,
            Some(NodeState::Live) => Style::Accent,
            _ => Style::Plain,
        };
        let is_repeat = row.node.is_some_and(|node| node.is_repeat);
        let again = if is_repeat { "again" } else { "" };
        let text = shortened(&row.text, COLUMNS - column - again.len() - 1);
        scene.text(column, y, &text, style);
        scene.text(COLUMNS - again.len(), y, again, Style::Heading);
        for guide in (1..column as i32).step_by(indent) {
            scene.fill(Rect::new(8 * guide + 3, 8 * y as i32, 1, 8), Ink::Deep);
        }
        let step = row.node.and_then(|node| node.step);
        targets.extend(step.map(|step| (Rect::of_cells(0, y, COLUMNS, 1), step)));
    }
    targets
}
