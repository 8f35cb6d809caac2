//! A large tree, as a row for each level of the live path. What is finished is folded into wedges on
//! the left, and what is untried is on the right. When the levels do not fit, those that are kept are
//! the last few and those that swallowed the most steps.

use super::marks::{self, ClickTargets, Lettering};
use super::nodes::{Node, NodeState};
use crate::text::{abridged, thousands};
use crate::ui::draw::{Ink, Point, Rect, Scene, sprites};

const ROW_HEIGHT: i32 = 21;
/// For the row of the one branch that took a large share of all the steps.
const COSTLY_ROW_HEIGHT: i32 = 48;
const ROOT_HEIGHT: i32 = 14;
const GAP_HEIGHT: i32 = 7;
const LAST_ROWS: usize = 3;
/// From the left of the area: the level's number, then wedges up to here.
const WEDGES_END: i32 = 128;
const SPINE: i32 = 160;
const UNTRIED_START: i32 = 196;

/// One or more finished branches.
#[derive(Clone, Copy)]
struct Fold<'a> {
    first: &'a Node,
    steps: u64,
    has_a_solution: bool,
    is_costly: bool,
}

impl Fold<'_> {
    /// It grows by as much for each tenfold rise in the steps.
    fn wedge_width(self) -> i32 {
        if self.is_costly {
            77
        } else {
            5 + 2 * self.steps.ilog2() as i32 * 2 / 3
        }
    }

    fn width(self) -> i32 {
        let label = if self.is_costly {
            sprites::tag_size(&thousands(self.steps), true)
        } else {
            sprites::tag_size(&abridged(self.steps), false)
        };
        self.wedge_width().max(label.0) + 3
    }
}

struct Row<'a> {
    level: usize,
    caller: &'a Node,
    folds: Vec<Fold<'a>>,
}

impl Row<'_> {
    fn steps(&self) -> u64 {
        self.folds.iter().map(|fold| fold.steps).sum()
    }

    fn height(&self) -> i32 {
        if self.folds.iter().any(|fold| fold.is_costly) {
            COSTLY_ROW_HEIGHT
        } else {
            ROW_HEIGHT
        }
    }

    fn count(&self, look: NodeState) -> i32 {
        self.caller
            .children
            .iter()
            .filter(|child| child.look == look)
            .count() as i32
    }

    /// Merges the smallest wedges until they fit.
    fn squeeze(&mut self, room: i32) {
        while self.folds.len() > 1 && self.folds.iter().map(|fold| fold.width()).sum::<i32>() > room
        {
            let mut by_size: Vec<usize> = (0..self.folds.len()).collect();
            by_size.sort_by_key(|&index| self.folds[index].steps);
            if self.folds[by_size[1]].is_costly {
                return;
            }
            let later = self.folds.remove(by_size[0].max(by_size[1]));
            let earlier = &mut self.folds[by_size[0].min(by_size[1])];
            earlier.steps += later.steps;
            earlier.has_a_solution |= later.has_a_solution;
        }
    }
}

fn rows(root: &Node) -> Vec<Row<'_>> {
    let callers = std::iter::successors(Some(root), |node| {
        node.children.iter().find(|child| child.is_open())
    });
    let mut rows = Vec::new();
    for (level, caller) in (1..).zip(callers.filter(|caller| !caller.children.is_empty())) {
        let finished = caller.children.iter().filter(|child| child.steps > 0);
        let folds = finished.map(|first| Fold {
            first,
            steps: first.steps,
            has_a_solution: first.has_a_solution,
            is_costly: false,
        });
        rows.push(Row {
            level,
            caller,
            folds: folds.collect(),
        });
    }
    let all: u64 = rows.iter().map(Row::steps).sum();
    if let Some(largest) = rows
        .iter_mut()
        .flat_map(|row| &mut row.folds)
        .max_by_key(|fold| fold.steps)
    {
        largest.is_costly = largest.steps >= 100 && 4 * largest.steps >= all;
    }
    rows
}

/// Whether each row is shown.
fn choose(rows: &[Row], room: i32) -> Vec<bool> {
    let last_first: Vec<usize> = (0..rows.len()).rev().collect();
    let mut by_cost: Vec<usize> = last_first
        .iter()
        .copied()
        .filter(|&index| rows[index].steps() > 0)
        .collect();
    by_cost.sort_by_key(|&index| std::cmp::Reverse((rows[index].height(), rows[index].steps())));
    let mut shown = vec![false; rows.len()];
    let height = |shown: &[bool]| {
        let gaps = shown.chunk_by(|a, b| a == b).filter(|run| !run[0]).count() as i32;
        gaps * GAP_HEIGHT
            + rows
                .iter()
                .zip(shown)
                .filter(|(_, shown)| **shown)
                .map(|(row, _)| row.height())
                .sum::<i32>()
    };
    for &index in last_first
        .iter()
        .take(LAST_ROWS)
        .chain(&by_cost)
        .chain(&last_first)
    {
        if !std::mem::replace(&mut shown[index], true) && height(&shown) > room {
            shown[index] = false;
        }
    }
    shown
}

pub fn draw(scene: &mut Scene, root: &Node, area: Rect, stops: &mut ClickTargets) {
    let mut rows = rows(root);
    let shown = choose(&rows, area.height - ROOT_HEIGHT - 4);
    let spine = area.x + SPINE;
    // The live path's nodes go on last, over its line.
    let mut path = vec![(root, area.y + 6)];
    let mut y = area.y + ROOT_HEIGHT;
    for (index, row) in rows.iter_mut().enumerate() {
        if shown[index] {
            let live = row.caller.children.iter().find(|child| child.is_open());
            let centre = y + row.height() / 2;
            scene.bold_line(
                (spine, y - 3),
                (spine, if live.is_some() { centre } else { y }),
                Ink::Bright,
            );
            if live.is_some_and(|live| !live.children.is_empty()) {
                scene.bold_line((spine, centre), (spine, y + row.height() - 3), Ink::Bright);
            }
            draw_row(
                scene,
                row,
                Rect {
                    y,
                    height: row.height(),
                    ..area
                },
                stops,
            );
            path.extend(live.map(|live| (live, centre)));
            y += row.height();
        } else if index == 0 || shown[index - 1] {
            // A break in the line stands for the levels that are left out.
            for down in [0, 3] {
                scene.line(
                    (spine - 6, y + down + 1),
                    (spine + 5, y + down - 2),
                    Ink::White,
                );
            }
            y += GAP_HEIGHT;
        }
    }
    for (node, y) in path {
        marks::node(scene, (spine, y), node, Lettering::Large, stops);
    }
}

fn draw_row(scene: &mut Scene, row: &mut Row, area: Rect, stops: &mut ClickTargets) {
    let (spine, top) = (area.x + SPINE, area.y);
    sprites::tag(
        scene,
        (area.x + 5, top + 8),
        row.level,
        false,
        Ink::White,
        None,
    );
    let first_x = area.x + 13;
    row.squeeze(area.x + WEDGES_END - first_x);
    let mut right =
        area.x + WEDGES_END.max(13 + row.folds.iter().map(|fold| fold.width()).sum::<i32>());
    for &fold in row.folds.iter().rev() {
        let x = right - fold.width() / 2;
        scene.line((x, top), (spine - 2, top), Ink::White);
        draw_fold(scene, fold, (x, top));
        stops.extend(fold.first.step.map(|step| {
            (
                Rect::new(right - fold.width(), top, fold.width(), area.height),
                step,
            )
        }));
        right -= fold.width();
    }
    let refusals = row.count(NodeState::Refused);
    if refusals <= 12 && right - 6 * refusals >= first_x {
        for x in (0..refusals).map(|index| right - 4 - 6 * index) {
            if scene.has_colour() && row.folds.is_empty() {
                scene.line((x, top), (spine - 2, top), Ink::Deep);
                scene.line((x, top), (x, top + 5), Ink::Deep);
            }
            marks::plain(scene, (x, top + 8), NodeState::Refused);
        }
    }
    let untried = row.count(NodeState::Untried).min(7);
    for index in 0..untried {
        let centre = (
            area.x + UNTRIED_START + index % 4 * 7,
            top + 5 + index / 4 * 7,
        );
        if index < 4 {
            scene.dotted_line((spine + 2, top), (centre.0, top), Ink::White);
            scene.dotted_line((centre.0, top), centre, Ink::White);
        }
        marks::plain(scene, centre, NodeState::Untried);
    }
}

fn draw_fold(scene: &mut Scene, fold: Fold, (x, top): Point) {
    if fold.is_costly {
        marks::wedge(scene, (x, top), fold.wedge_width(), 31);
        sprites::tag(
            scene,
            (x, top + 25),
            &fold.first.label,
            true,
            Ink::White,
            Some(Ink::Black),
        );
        sprites::tag(
            scene,
            (x, top + 39),
            thousands(fold.steps),
            true,
            Ink::Bright,
            None,
        );
    } else {
        marks::wedge(scene, (x, top), fold.wedge_width(), 10);
        sprites::tag(
            scene,
            (x, top + 15),
            abridged(fold.steps),
            false,
            Ink::White,
            None,
        );
    }
    if fold.has_a_solution {
        marks::plain(scene, (x, top + 5), NodeState::Solution);
    }
}
