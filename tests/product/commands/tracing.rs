//! `beebtrack trace`, against plain recursion.

use crate::sandbox::Sandbox;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

/// Adds each step as `depth,event,move`. Returns whether it has found a solution.
fn place_queens(size: i32, columns: &mut Vec<i32>, steps: &mut Vec<String>) -> bool {
    let row = columns.len() as i32 + 1;
    for column in 1..=size {
        if (1..)
            .zip(&*columns)
            .any(|(y, &x)| x == column || (x - column).abs() == row - y)
        {
            continue;
        }
        steps.push(format!("{row},made,\"{column},{row}\""));
        columns.push(column);
        if row == size || place_queens(size, columns, steps) {
            return true;
        }
        columns.pop();
        steps.push(format!("{},erased,\"{column},{row}\"", row - 1));
    }
    false
}

#[test]
fn the_csv_is_what_plain_recursion_does() {
    let sandbox = Sandbox::new();
    for size in 1..=8 {
        let mut steps = Vec::new();
        let is_solved = place_queens(size, &mut Vec::new(), &mut steps);
        let rows: String = (1..)
            .zip(steps)
            .map(|(number, step)| format!("{number},{step}\n"))
            .collect();
        let outcome = sandbox.run(&format!("trace queens --size {size} --format csv"));
        assert_eq!(outcome.text, format!("step,depth,event,move\n{rows}"));
        assert_eq!(outcome.status, i32::from(!is_solved));
    }
}

#[test]
fn the_graph_has_an_edge_for_each_move_or_call() {
    let sandbox = Sandbox::new();
    for (puzzle, edges) in [
        ("queens --size 8", 113),
        ("hanoi --discs 5", 30),
        ("fibonacci -n 10", 108),
        ("factorial -n 6", 5),
        ("fibonacci -n 6 --method iterative", 5),
    ] {
        let graph = sandbox.ok(&format!("trace {puzzle} --format dot")).text;
        assert_eq!(graph.matches(" -> ").count(), edges, "{puzzle}");
        assert!(graph.starts_with("digraph {") && graph.ends_with("}\n"));
    }
}

#[test]
fn an_illegal_move_is_named_and_not_listed() {
    let outcome = Sandbox::new().run("trace hanoi --rpn --method iterative --format csv");
    assert_eq!(
        (outcome.status, outcome.text.matches("moved").count()),
        (1, 5)
    );
    assert!(outcome.errors.contains("Move 6 is wrong"));
}

#[test]
fn a_limit_leaves_a_whole_document_and_says_so() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.run("trace knight --format dot --max-steps 10");
    assert!(outcome.status == 3 && outcome.errors.contains("limit of 10 steps"));
    assert!(outcome.text.matches(" -> ").count() == 10 && outcome.text.ends_with("}\n"));
    sandbox.refuses("trace knight --method fast", "no steps");
}

#[test]
fn an_endless_trace_streams_and_ends_when_its_reader_does() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("trace knight --board 12x12 --format csv")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let row = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .nth(1000)
        .unwrap()
        .unwrap();
    assert!(row.starts_with("1000,"));
    assert!(child.wait().unwrap().success());
}
