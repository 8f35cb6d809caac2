//! The search tree or the call tree: whole while it fits, and then folded along the live path.

mod folded;
pub mod marks;
pub mod nodes;
pub mod whole;

use super::draw::{COLUMNS, Rect, Scene, Style};
use super::traits::{Pose, Run};
use super::widgets::chrome;
use crate::engine::{Outline, WHOLE_STEPS};
use marks::{ClickTargets, Lettering};
use nodes::{Node, NodeState};

const SIDE_COLUMNS: usize = 12;
const BOARD: Rect = Rect::new(224, 13, 92, 90);
const FIRST_KEY_ROW: usize = 14;

/// Returns where a click goes to which step. `deepest` is the most that the run is known to reach.
pub fn draw(
    scene: &mut Scene,
    run: &(dyn Run + 'static),
    outline: &Outline,
    deepest: usize,
    backtracks: bool,
) -> ClickTargets {
    let area = chrome::upper_body(SIDE_COLUMNS).grown(-2);
    let is_whole = run.step_number() <= WHOLE_STEPS;
    let root = Node::root(run, outline, is_whole);
    let mut stops = ClickTargets::new();
    let is_folded =
        !(is_whole && whole::draw(scene, &root, area, deepest, Lettering::None, &mut stops));
    if is_folded {
        folded::draw(scene, &root, area, &mut stops);
    }
    if run.forks(&[]).is_empty() {
        scene.centred_text(
            0..COLUMNS - SIDE_COLUMNS,
            FIRST_KEY_ROW - 2,
            "It makes no further call,",
            Style::Accent,
        );
        scene.centred_text(
            0..COLUMNS - SIDE_COLUMNS,
            FIRST_KEY_ROW,
            "so this is its whole tree.",
            Style::Accent,
        );
    }
    match run.record() {
        Some(record) => record
            .board()
            .draw(scene, BOARD, Pose::of(run.last_event(), None)),
        None => chrome::panel(scene, SIDE_COLUMNS, "MOVES", run.moves(FIRST_KEY_ROW - 5)),
    }
    draw_key(scene, backtracks, is_folded);
    stops
}

fn draw_key(scene: &mut Scene, backtracks: bool, is_folded: bool) {
    let mut entries = vec![
        (NodeState::Live, "live path"),
        (
            NodeState::DeadEnd,
            if backtracks { "dead end" } else { "base case" },
        ),
    ];
    if backtracks {
        entries.extend([
            (NodeState::Refused, "refused"),
            (NodeState::Solution, "solution"),
        ]);
    }
    entries.push((
        NodeState::Untried,
        if backtracks { "untried" } else { "to come" },
    ));
    let column = COLUMNS - SIDE_COLUMNS + 2;
    for (row, (look, name)) in (FIRST_KEY_ROW..).step_by(2).zip(entries) {
        let centre = (8 * column as i32 - 10, 8 * row as i32 + 3);
        if is_folded && look == NodeState::DeadEnd {
            marks::wedge(scene, (centre.0, centre.1 - 5), 15, 9);
            scene.text(column, row, "finished", Style::Plain);
        } else {
            marks::plain(scene, centre, look);
            scene.text(column, row, name, Style::Plain);
        }
    }
}
