//! A run's steps as a table, as CSV or as a Graphviz tree. Each is written as it is taken.

use crate::engine::{Status, StepSize};
use crate::puzzles::model::Event;
use crate::ui::traits::Run;
use std::io::{self, Write};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Dot,
}

pub fn event_name(event: Event) -> &'static str {
    match event {
        Event::Start => "start",
        Event::Made(_) => "made",
        Event::Erased(_) => "erased",
        Event::Refused(_) => "refused",
        Event::Moved(_) | Event::Looped => "moved",
        Event::Called => "call",
        Event::Returned => "return",
    }
}

/// A line of the table. The first call is at depth 0.
pub fn table_row(run: &dyn Run) -> String {
    format!(
        "{:>8} {:>5}  {:<7} {}",
        run.step_number(),
        run.depth() - 1,
        event_name(run.last_event()),
        run.subject()
    )
}

pub const TABLE_HEADING: &str = "    Step Depth  Event   Move";

/// Takes a step, short of a solution or the limit. A move that breaks the rules is not made, and so is none.
pub fn advance(run: &mut dyn Run, step_size: StepSize, limit: u64) -> bool {
    let has_stepped =
        run.status() == Status::Running && run.step_number() < limit && run.forward(step_size);
    has_stepped && !(run.status() == Status::Failed && matches!(run.last_event(), Event::Moved(_)))
}

/// Goes on to the first solution, the end or the limit.
pub fn write(
    run: &mut dyn Run,
    title: &str,
    format: Format,
    limit: u64,
    out: &mut dyn Write,
) -> io::Result<()> {
    if format == Format::Dot {
        return write_tree(run, title, limit, out);
    }
    match format {
        Format::Csv => writeln!(out, "step,depth,event,move")?,
        _ => writeln!(out, "{title}\n\n{TABLE_HEADING}")?,
    }
    while advance(run, StepSize::Moves, limit) {
        match format {
            // A subject is our own text, and never has a quote or starts as a formula does.
            Format::Csv => writeln!(
                out,
                "{},{},{},\"{}\"",
                run.step_number(),
                run.depth() - 1,
                event_name(run.last_event()),
                run.subject()
            )?,
            _ => writeln!(out, "{}", table_row(run))?,
        }
    }
    Ok(())
}

/// A node is named again when its fate is known, so only the live path is remembered.
fn write_tree(run: &mut dyn Run, title: &str, limit: u64, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "digraph {{\n  label=\"{title}\"; labelloc=t; ordering=out;\n  node [shape=box, style=rounded];"
    )?;
    let is_a_loop = run.forks(&[]).is_empty();
    writeln!(
        out,
        "  n0 [label=\"{}\"];",
        if is_a_loop {
            "start".into()
        } else {
            run.subject()
        }
    )?;
    let (mut path, mut last) = (vec![0], 0u64);

    // The finer step size stops at every call, even where a call is not a step.
    while advance(run, StepSize::Lines, limit) {
        match run.last_event() {
            Event::Made(_) | Event::Called => {
                last += 1;
                path.truncate(run.depth() - 1);
                writeln!(
                    out,
                    "  n{last} [label=\"{}\"];\n  n{} -> n{last};",
                    run.subject(),
                    path[path.len() - 1]
                )?;
                path.push(last);
            }
            // A loop's passes hang from its one call.
            Event::Looped | Event::Moved(_) if is_a_loop => {
                last += 1;
                writeln!(
                    out,
                    "  n{last} [label=\"{}\"];\n  n0 -> n{last};",
                    run.subject()
                )?;
            }
            Event::Erased(_) => {
                writeln!(out, "  n{} [style=\"rounded,dashed\"];", path[run.depth()])?
            }
            Event::Returned => writeln!(
                out,
                "  n{} [label=\"{}\"];",
                path[run.depth() - 1],
                run.subject()
            )?,
            Event::Start | Event::Refused(_) | Event::Moved(_) | Event::Looped => {}
        }
    }
    if run.status() == Status::Solved && matches!(run.last_event(), Event::Made(_)) {
        writeln!(out, "  n{last} [style=\"rounded,filled\", fillcolor=gold];")?;
    }
    writeln!(out, "}}")
}
