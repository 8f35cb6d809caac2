//! Writes a run's steps as a table, as CSV or as a Graphviz tree. Each is written as it is taken.

use crate::engine::{Status, StepSize};
use crate::puzzles::model::Event;
use crate::ui::traits::{Run, TraceRow};
use std::io::{self, Write};

pub const TABLE_HEADING: &str = "    Step Depth  Event   Move";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Dot,
}

fn event_name(event: Event) -> &'static str {
    match event {
        Event::Start => "start",
        Event::Made(_) => "made",
        Event::Erased(_) => "erased",
        Event::Refused(_) => "refused",
        Event::Moved(_) | Event::Looped => "moved",
        Event::Called => "call",
        Event::Returned => "return",
        Event::Advanced => "do",
    }
}

pub fn table_row(step: u64, row: &TraceRow) -> String {
    let event = event_name(row.event);
    format!("{step:>8} {:>5}  {event:<7} {}", row.depth, row.subject)
}

/// Takes a step, unless the run is solved or at the limit. Returns whether there is a step to list: a move
/// that breaks the rules is not one, since it is not made.
pub fn advance(run: &mut (impl Run + ?Sized), step_size: StepSize, limit: u64) -> bool {
    let has_stepped =
        run.status() == Status::Running && run.step_number() < limit && run.forward(step_size);
    has_stepped && !(run.status() == Status::Failed && matches!(run.last_event(), Event::Moved(_)))
}

/// A statement that neither calls nor returns is not listed, so no time is spent in describing it.
fn listed_rows(run: &dyn Run) -> Vec<TraceRow> {
    match run.last_event() {
        Event::Advanced => Vec::new(),
        _ => run.trace_rows(),
    }
}

/// Goes on to the first solution, the end or the limit. Of a program, only the calls and returns are listed.
pub fn write(
    run: &mut dyn Run,
    title: &str,
    format: Format,
    limit: u64,
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        Format::Dot => return write_tree(run, title, limit, out),
        Format::Csv => writeln!(out, "step,depth,event,move")?,
        Format::Text => writeln!(out, "{title}\n\n{TABLE_HEADING}")?,
    }
    while advance(run, StepSize::Moves, limit) {
        let step = run.step_number();
        for row in listed_rows(run) {
            match format {
                Format::Csv => {
                    // A subject starts with a letter or a digit, so no spreadsheet takes it for a formula.
                    let (event, subject) =
                        (event_name(row.event), row.subject.replace('"', "\"\""));
                    writeln!(out, "{step},{},{event},\"{subject}\"", row.depth)?
                }
                _ => writeln!(out, "{}", table_row(step, &row))?,
            }
        }
    }
    Ok(())
}

/// A node is written again when its fate is known, so only the live path has to be remembered.
fn write_tree(run: &mut dyn Run, title: &str, limit: u64, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "digraph {{\n  label={title:?}; labelloc=t; ordering=out;"
    )?;
    writeln!(out, "  node [shape=box, style=rounded];")?;
    let is_a_loop = run.forks(&[]).is_empty();
    let root = if is_a_loop { "start" } else { &run.subject() };
    writeln!(out, "  n0 [label={root:?}];")?;
    let (mut path, mut last) = (vec![0], 0u64);
    // The finer steps stop at every call, even where a call is not counted as a step.
    while advance(run, StepSize::Lines, limit) {
        for row in listed_rows(run) {
            let (depth, label) = (row.depth, row.subject);
            let caller = match row.event {
                Event::Made(_) | Event::Called => {
                    path.truncate(depth);
                    path.push(last + 1);
                    path[depth - 1]
                }
                // A loop's passes hang from its one call.
                Event::Looped | Event::Moved(_) if is_a_loop => 0,
                Event::Erased(_) => {
                    writeln!(out, "  n{} [style=\"rounded,dashed\"];", path[depth + 1])?;
                    continue;
                }
                Event::Returned => {
                    writeln!(out, "  n{} [label={label:?}];", path[depth])?;
                    continue;
                }
                _ => continue,
            };
            last += 1;
            writeln!(out, "  n{last} [label={label:?}];\n  n{caller} -> n{last};")?;
        }
    }
    if run.status() == Status::Solved && matches!(run.last_event(), Event::Made(_)) {
        writeln!(out, "  n{last} [style=\"rounded,filled\", fillcolor=gold];")?;
    }
    writeln!(out, "}}")
}
