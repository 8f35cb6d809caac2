//! `check`, and the reading of solution and board files as people save them.

use crate::sandbox::{Sandbox, project};
use std::fs;

fn as_people_save(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: String, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    vec![
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{FEFF}{}", text.trim_end()).into(),
        format!("My file, 3 May\n\n{}", text.replace('\n', "  \n\n")).into(),
        text.to_uppercase().replace(',', ", ").into(),
        utf16(
            format!("\u{FEFF}{}", text.replace('\n', "\r\n")),
            u16::to_le_bytes,
        ),
        utf16(format!("\u{FEFF}{text}"), u16::to_be_bytes),
        utf16(text.into(), u16::to_le_bytes),
    ]
}

#[test]
fn whatever_solve_prints_is_accepted_however_it_is_saved() {
    let sandbox = Sandbox::new();
    for puzzle in [
        "knight --board 6x5 --closed",
        "solitaire --vacancy 3,1 --finish any",
        "hanoi --discs 4",
        "queens --size 9",
    ] {
        for file in as_people_save(&sandbox.ok(&format!("solve {puzzle}")).text) {
            sandbox.write("solution", file);
            sandbox.ok(&format!("check {puzzle} solution"));
            sandbox.ok(&format!(
                "check {} solution",
                puzzle.split(' ').next().unwrap()
            ));
        }
    }
}

/// These stand for the files that users have saved, so they must never be regenerated.
#[test]
fn saved_files_and_the_articles_own_stay_readable() {
    let sandbox = Sandbox::new();
    for (puzzle, file) in [
        ("solitaire", "solitaire-1988.txt"),
        ("solitaire", "saved/solitaire.txt"),
        ("knight", "saved/knight.txt"),
        ("hanoi", "saved/hanoi.txt"),
        ("queens", "saved/queens.txt"),
    ] {
        sandbox.write(
            "solution",
            fs::read(project("tests/data").join(file)).unwrap(),
        );
        sandbox.ok(&format!("check {puzzle} solution"));
    }
}

#[test]
fn the_first_wrong_move_is_named() {
    let sandbox = Sandbox::new();
    for (puzzle, file, verdict) in [
        (
            "knight",
            "1. 1,1\n2. 2,3\n3. 3,3\n4. 9,9",
            "move 2 (3,3, line 3)",
        ),
        ("knight", "1. 1,1\n2. 2,3\n3. 3,1", "after 2 moves"),
        ("knight", "a1 c2 c3", "move 2 (c3, read as 3,6, line 1)"),
        ("hanoi", "Move disk 2 from A to C", "number 1, not 2"),
        ("knight", "1. 1,1\n2. 2,3\n3. 1,1", "visited"),
        ("knight --start 2,2", "1. 1,1", "must start at 2,2"),
        ("knight --board 3x3", "1. 1,1\n2. 2,3", "missed 7 squares"),
        (
            "solitaire",
            "Jump 2,4 over 3,4. Jump 1,4 over 2,4.",
            "move 2",
        ),
        ("hanoi", "1. X to Z\n2. X to Z", "move 2"),
        ("hanoi --discs 1", "1. X to Y", "1 disc short"),
        ("queens --size 4", "1. 1,1\n2. 2,2", "1,1 attacks 2,2"),
    ] {
        sandbox.write("solution", file);
        let outcome = sandbox.run(&format!("check {puzzle} solution"));
        assert!(
            outcome.status == 1 && outcome.text.contains(verdict),
            "{file}: {}{}",
            outcome.text,
            outcome.errors
        );
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    for (file, cause) in [
        ("1. 1,1\n2. 2;3", "line 2"),
        ("Start: 1. 1,1", "line 1"),
        ("Puzzle: queens", "queens"),
        ("Puzzle: knight --closed (mine)", "line 1"),
        ("{\"solved\":true}", "JSON"),
        ("", "no moves"),
        (&"x".repeat(70_000), "limit"),
        (&"\n".repeat(5000), "limit"),
    ] {
        sandbox.write("solution", file);
        sandbox.refuses("check knight solution", cause);
    }
}

#[test]
fn board_files_are_read_however_they_are_saved() {
    let sandbox = Sandbox::new();
    let english = "  111\n  111\n1111111\n1110111\n1111111\n  111\n  111\n";
    let spaced = english
        .replace(' ', "  ")
        .replace('1', "1 ")
        .replace('0', "0 ");
    let solve = |board| {
        sandbox
            .ok(&format!(
                "solve solitaire --board {board} --method reordered --format json"
            ))
            .text
    };
    for file in as_people_save(english).into_iter().chain([spaced.into()]) {
        sandbox.write("board", file);
        assert_eq!(solve("board"), solve("english"));
    }
    sandbox.write(
        "solution",
        sandbox.ok("solve solitaire --board board").bytes,
    );
    sandbox.ok("check solitaire solution --board board");
    sandbox.refuses("check solitaire solution", "--board FILE");
    for (file, cause) in [
        ("111\n1x1\n", "line 2"),
        ("1111111110\n", "9 columns"),
        (&"111111111\n".repeat(8), "64"),
        ("000", "no pegs"),
    ] {
        sandbox.write("board", file);
        sandbox.refuses("solve solitaire --board board", cause);
    }
}
