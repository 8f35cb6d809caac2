//! The X-ray's tree of calls. It is drawn whole while it fits, and after that it is listed.

use super::names::{arguments, call_and_result};
use crate::debug::{CallRecord, Debuggee, InspectedValue, Rerun};
use crate::text::shortened;
use crate::ui::draw::{COLUMNS, Rect, Scene, Style};
use crate::ui::tree::{ClickTargets, Lettering, Node, NodeState, list, marks, whole};
use crate::ui::widgets::chrome::{FOOTER_ROW, HEADING_ROW};

const AREA: Rect = Rect::new(2, 28, 316, 150);

/// `deepest` is the greatest depth that the run is known to reach.
pub fn draw<D: Debuggee>(scene: &mut Scene, run: &Rerun<D>, deepest: usize) -> ClickTargets {
    scene.text_to_edge(0, HEADING_ROW, " CALL TREE", Style::Heading);
    let tree = run.tree();
    // Only the innermost open calls can be listed, and there may be thousands.
    let mut root = match tree.open.len().checked_sub(list::ROWS + 1) {
        Some(first) => node(run, &tree.open[first], Some(&tree.open[first + 1..])),
        None => node(run, &tree.main, Some(&tree.open)),
    };
    let Some(title) = root.children.first().map(|first| first.title.clone()) else {
        let message = format!("No {} has been called.", D::ROUTINES);
        scene.centred_text(0..COLUMNS, 12, &message, Style::Accent);
        return ClickTargets::new();
    };
    let drawn = least_lettering(run).and_then(|least| {
        root.label.clear();
        let top = match &mut root.children[..] {
            [only] => only,
            _ => &mut root,
        };
        whole::draw(scene, top, AREA, deepest.saturating_sub(1), least)
    });
    let Some(targets) = drawn else {
        return list::draw(scene, &root);
    };
    let y = 8 * FOOTER_ROW as i32 + 3;
    scene.text(1, FOOTER_ROW, &shortened(&title, 20), Style::Accent);
    marks::dot(scene, (8 * 23, y), NodeState::Live);
    scene.text(24, FOOTER_ROW, "open", Style::Plain);
    marks::repeat_dot(scene, (8 * 30, y));
    scene.text(31, FOOTER_ROW, "repeated", Style::Plain);
    targets
}

/// The smallest lettering that every label can be written in, or `None` if the tree must be listed. A label
/// has only a call's arguments and result, so all the calls must be of one routine, and have arguments.
fn least_lettering(run: &Rerun<impl Debuggee>) -> Option<Lettering> {
    let tree = run.tree();
    if !tree.is_whole() || tree.open.len() > list::ROWS {
        return None;
    }
    let mut calls = Vec::from_iter(tree.open.iter().chain(tree.main.finished()));
    let (routine, mut least) = (calls.first()?.routine, Lettering::Small);
    while let Some(call) = calls.pop() {
        if call.routine != routine || call.arguments.is_empty() {
            return None;
        }
        // The small font has few letters, so not every label can be written in it.
        let mut values = call.arguments.iter().chain(&call.result);
        if values.any(|value| matches!(value, InspectedValue::Text(_))) {
            least = Lettering::Large;
        }
        calls.extend(call.finished());
    }
    Some(least)
}

/// `open_inside` is `None` for a finished call. For an open one, it is the open calls inside it.
fn node<D: Debuggee>(
    run: &Rerun<D>,
    call: &CallRecord,
    open_inside: Option<&[CallRecord]>,
) -> Node {
    let mut children = Vec::from_iter(call.finished().map(|child| node(run, child, None)));
    if let Some([child, rest @ ..]) = open_inside {
        children.push(node(run, child, Some(rest)));
    }
    let (state, size) = match open_inside {
        Some([]) => (NodeState::Here, 0),
        Some(_) => (NodeState::Live, 0),
        None => (NodeState::Finished, 1 + call.inner_calls),
    };
    Node {
        label: match &call.result {
            Some(result) => format!("{}:{}", arguments::<D>(call), D::show(result)),
            None => arguments::<D>(call),
        },
        title: call_and_result(run.debuggee(), call),
        state,
        step: Some(run.step_of(call.step)),
        size,
        is_repeat: call.is_repeat,
        children,
        dropped_children: call.dropped_children,
        ..Node::default()
    }
}
