//! The tree of calls: drawn while it fits, and then as an indented list that ends at the present call.

use super::replay::Replay;
use super::words::{arguments, name, within};
use crate::basic::vm::CallRecord;
use crate::basic::vm::inspect::InspectedValue;
use crate::text::{abridged, thousands};
use crate::ui::draw::{COLUMNS, Ink, Rect, Scene, Style};
use crate::ui::tree::marks::{self, ClickTargets, Lettering};
use crate::ui::tree::nodes::{Node, NodeState};
use crate::ui::tree::whole;
use crate::ui::widgets::chrome::{FIRST_LINE_ROW, FOOT_ROW, HEADING_ROW};

const AREA: Rect = Rect::new(2, 28, 316, 150);
const ROWS: usize = FOOT_ROW + 1 - FIRST_LINE_ROW;
const DEEPEST_INDENT: usize = 13;

pub fn draw(scene: &mut Scene, replay: &Replay, deepest: usize) -> ClickTargets {
    scene.text_to_edge(0, HEADING_ROW, " CALL TREE", Style::Heading);
    let mut stops = ClickTargets::new();
    if replay.tree().calls == 0 {
        scene.centred_text(
            0..COLUMNS,
            12,
            "No PROC or FN has been called.",
            Style::Accent,
        );
    } else if !draw_whole(scene, replay, deepest, &mut stops) {
        draw_list(scene, replay, &mut stops);
    }
    stops
}

/// Every call must be of one definition, since a label has only its arguments and its result.
fn draw_whole(
    scene: &mut Scene,
    replay: &Replay,
    deepest: usize,
    stops: &mut ClickTargets,
) -> bool {
    let tree = replay.tree();
    let first = tree.open[0]
        .children
        .first()
        .map(|call| &**call)
        .or(tree.open.get(1));
    let Some(first) = first.filter(|_| tree.is_whole()) else {
        return false;
    };
    let mut least = Some(Lettering::Small);
    let mut root = node(
        replay,
        &tree.open[0],
        Some(&tree.open[1..]),
        first.definition,
        &mut least,
    );
    root.label.clear();
    if root.children.len() == 1 {
        root = root.children.remove(0);
    }
    if !least.is_some_and(|least| {
        whole::draw(scene, &root, AREA, deepest.saturating_sub(1), least, stops)
    }) {
        return false;
    }
    scene.text(
        1,
        FOOT_ROW,
        &within(&with_result(replay, first), 20),
        Style::Accent,
    );
    for (column, look, meaning) in [
        (24, NodeState::Live, "open"),
        (31, NodeState::Repeated, "repeated"),
    ] {
        marks::plain(
            scene,
            (8 * column as i32 - 8, 8 * FOOT_ROW as i32 + 3),
            look,
        );
        scene.text(column, FOOT_ROW, meaning, Style::Plain);
    }
    true
}

/// An open call is given the open calls inside it. `least` is lowered to what the labels can be written in.
fn node(
    replay: &Replay,
    call: &CallRecord,
    open_inside: Option<&[CallRecord]>,
    definition: u16,
    least: &mut Option<Lettering>,
) -> Node {
    let inner = call.children.iter().map(|child| (&**child, None));
    let open = open_inside
        .and_then(|open| open.split_first())
        .map(|(child, rest)| (child, Some(rest)));
    let mut children = Vec::new();
    for (child, open_inside) in inner.chain(open) {
        least.take_if(|_| child.definition != definition || child.arguments.is_empty());
        if child
            .arguments
            .iter()
            .chain(&child.result)
            .any(|datum| matches!(datum, InspectedValue::Text(_)))
        {
            *least = least.and(Some(Lettering::Large));
        }
        children.push(node(replay, child, open_inside, definition, least));
    }
    Node {
        label: call.result.as_ref().map_or(arguments(call), |result| {
            format!("{}:{result}", arguments(call))
        }),
        look: match open_inside {
            Some([]) => NodeState::Here,
            Some(_) => NodeState::Live,
            None if call.is_repeat => NodeState::Repeated,
            None => NodeState::Tried,
        },
        step: Some(step_of(replay, call)),
        steps: u64::from(open_inside.is_none()),
        has_a_solution: false,
        children,
    }
}

fn step_of(replay: &Replay, call: &CallRecord) -> u64 {
    if call.step == 0 {
        0
    } else {
        replay.step_of(call.step)
    }
}

fn with_result(replay: &Replay, call: &CallRecord) -> String {
    name(replay, call)
        + &call
            .result
            .as_ref()
            .map_or(String::new(), |result| format!(" = {result}"))
}

enum Entry<'a> {
    Open(&'a CallRecord),
    /// With whether its own calls follow.
    Finished(&'a CallRecord, bool),
    Dropped(u64),
}

/// Each with its depth. Finished calls are opened to so many levels.
fn entries<'a>(open: &'a [CallRecord], levels: usize) -> Vec<(usize, Entry<'a>)> {
    fn add_children<'a>(
        call: &'a CallRecord,
        depth: usize,
        levels: usize,
        entries: &mut Vec<(usize, Entry<'a>)>,
    ) {
        entries.extend(
            (call.dropped_children > 0).then_some((depth, Entry::Dropped(call.dropped_children))),
        );
        for child in &call.children {
            let is_opened = levels > 0 && !child.children.is_empty();
            entries.push((depth, Entry::Finished(child, is_opened)));
            if is_opened {
                add_children(child, depth + 1, levels - 1, entries);
            }
        }
    }
    let mut entries = Vec::new();
    for (depth, call) in open
        .iter()
        .enumerate()
        .skip(open.len().saturating_sub(ROWS + 1))
    {
        entries.extend(depth.checked_sub(1).map(|outer| (outer, Entry::Open(call))));
        add_children(call, depth, levels, &mut entries);
    }
    entries
}

fn draw_list(scene: &mut Scene, replay: &Replay, stops: &mut ClickTargets) {
    let open = &replay.tree().open;
    let fitting = (1..ROWS)
        .rev()
        .map(|levels| entries(open, levels))
        .find(|entries| entries.len() <= ROWS);
    let entries = fitting.unwrap_or_else(|| entries(open, 0));
    let least_depth = entries
        .last()
        .map_or(0, |(depth, _)| depth.saturating_sub(DEEPEST_INDENT));
    let count = entries
        .iter()
        .rev()
        .take(ROWS)
        .take_while(|&&(depth, _)| depth >= least_depth)
        .count();
    let shown = &entries[entries.len() - count..];
    let depths = || shown.iter().map(|&(depth, _)| depth);
    let (shallowest, deepest) = (depths().min().unwrap_or(0), depths().max().unwrap_or(0));
    let pitch = if 2 * (deepest - shallowest) <= DEEPEST_INDENT {
        2
    } else {
        1
    };
    for (row, (depth, entry)) in (FIRST_LINE_ROW..).zip(shown) {
        let column = 1 + (depth - shallowest) * pitch;
        let room = COLUMNS - column;
        let (call, text, note, style) = match *entry {
            Entry::Dropped(count) => (
                None,
                format!("({} earlier)", thousands(count)),
                String::new(),
                Style::Plain,
            ),
            Entry::Open(call) => (
                Some(call),
                name(replay, call),
                String::new(),
                if depth + 2 == open.len() {
                    Style::Marked
                } else {
                    Style::Accent
                },
            ),
            Entry::Finished(call, is_opened) => {
                let inside = if is_opened || call.inner_calls == 0 {
                    String::new()
                } else {
                    format!(" +{} calls", abridged(call.inner_calls))
                };
                (Some(call), with_result(replay, call), inside, Style::Plain)
            }
        };
        let again = if call.is_some_and(|call| call.is_repeat) {
            "again"
        } else {
            ""
        };
        scene.text(
            column,
            row,
            &within(&(text + &note), room - again.len() - 1),
            style,
        );
        scene.text(COLUMNS - again.len(), row, again, Style::Heading);
        for level in 0..depth - shallowest {
            scene.fill(
                Rect::new(11 + 8 * (level * pitch) as i32, 8 * row as i32, 1, 8),
                Ink::Deep,
            );
        }
        stops.extend(call.map(|call| (Rect::of_cells(0, row, COLUMNS, 1), step_of(replay, call))));
    }
}
