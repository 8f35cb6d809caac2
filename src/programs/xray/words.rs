//! How the X-ray names calls, and says what has happened.

use super::replay::Replay;
use crate::basic::interpreter::Halt;
use crate::basic::vm::CallRecord;
use crate::engine::Stepper;
use crate::text::thousands;

pub fn arguments(call: &CallRecord) -> String {
    Vec::from_iter(call.arguments.iter().map(ToString::to_string)).join(",")
}

/// As `FNc(5,2)`.
pub fn name(replay: &Replay, call: &CallRecord) -> String {
    let name = replay.interpreter().definition_name(call.definition);
    if call.arguments.is_empty() {
        name
    } else {
        format!("{name}({})", arguments(call))
    }
}

/// Cut short with dots, if it must be.
pub fn within(text: &str, columns: usize) -> String {
    if text.chars().count() <= columns {
        return text.into();
    }
    text.chars()
        .take(columns.saturating_sub(2))
        .chain(['.'; 2])
        .take(columns)
        .collect()
}

pub fn remark(replay: &Replay) -> String {
    let (interpreter, tree) = (replay.interpreter(), replay.tree());
    let returned = tree
        .last_return
        .as_ref()
        .filter(|(_, step)| *step == interpreter.steps())
        .map(|(call, _)| call);
    let entered = tree.open[1..]
        .last()
        .filter(|call| call.step == interpreter.steps() && replay.step_number() > 0);
    match (replay.halt, interpreter.failure(), entered, returned) {
        (_, Some(failure), ..) if tree.depth() > 1 => {
            format!("{failure}, {} calls deep.", thousands(tree.depth()))
        }
        (_, Some(failure), ..) => format!("{failure}."),
        (Halt::Ended, ..) => "It has ended. Home goes to the start.".into(),
        (Halt::Beginning, ..) => "It starts a new run. F8 follows it.".into(),
        (Halt::Waiting, ..) => "It is waiting. F8 goes back to it.".into(),
        _ if let Some(error) = interpreter.trapped_error() => {
            format!("{error}. ON ERROR takes over.")
        }
        (.., Some(call), _) => format!(
            "{} is called{}.",
            name(replay, call),
            if call.is_repeat { " again" } else { "" }
        ),
        (.., Some(call)) => match &call.result {
            Some(result) => format!("{} returns {result}.", name(replay, call)),
            None => format!("{} has finished.", name(replay, call)),
        },
        _ => match interpreter.line_number() {
            0 => "The typed line is next.".into(),
            line => format!("Next: line {line}."),
        },
    }
}

pub fn counts(replay: &Replay) -> String {
    format!(
        "Calls {}  Repeats {}",
        thousands(replay.tree().calls),
        thousands(replay.tree().repeats)
    )
}
