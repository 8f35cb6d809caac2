//! `check`, on solutions as puzzlers write them.

use crate::sandbox::Sandbox;

fn assert_verdicts(puzzle: &str, status: i32, cases: &[(&str, &str)]) {
    let sandbox = Sandbox::new();
    for (file, words) in cases {
        sandbox.write("solution", file);
        let outcome = sandbox.run(&format!("check {puzzle} solution"));
        let said = outcome.text + &outcome.errors;
        assert!(
            outcome.status == status && said.contains(words),
            "{file}\ngave {}: {said}",
            outcome.status
        );
    }
}

const TOUR: [(u8, u8); 12] = [
    (1, 1),
    (3, 2),
    (1, 3),
    (2, 1),
    (4, 2),
    (2, 3),
    (3, 1),
    (1, 2),
    (3, 3),
    (4, 1),
    (2, 2),
    (4, 3),
];

fn tour(square: fn(usize, u8, u8) -> String, separator: &str) -> String {
    let squares = (1..).zip(TOUR).map(|(number, (x, y))| square(number, x, y));
    squares.collect::<Vec<_>>().join(separator)
}

#[test]
fn a_tour_is_read_in_every_form_with_its_size() {
    let chess = |_, x, y| format!("{}{}", char::from(b'a' + x - 1), 4 - y);
    let mut files = Vec::new();
    for separator in [" ", ",", ", ", "-", " -> ", "\n", ";", "\t", " → "] {
        files.push(tour(chess, separator));
        files.push(tour(|_, x, y| format!("({x}, {y})"), separator));
    }
    files.extend([
        format!("My tour from a3\nPath: {}", tour(chess, " ").to_uppercase()),
        tour(|_, x, y| format!("{x},{y}"), " "),
        tour(|_, x, y| format!("{x},{y}"), ", "),
        format!("x,y\n{}", tour(|_, x, y| format!("{x},{y}"), "\n")),
        format!(
            "[{}]",
            tour(|_, x, y| format!("[{},{}]", x - 1, y - 1), ",")
        ),
        tour(
            |number, x, y| format!("{number}) {x},{y} # note {number}"),
            "\n",
        ),
        " 1  4  7 10\n 8 11  2  5\n 3  6  9 12".into(),
        "4x3\n0,3,6,9\n7,10,1,4\n2,5,8,11\n".into(),
        "+--+\n| 1| 4| 7|10|\n+--+\n| 8|11| 2| 5|\n| 3| 6| 9|12|".into(),
    ]);
    let cases: Vec<_> = files
        .iter()
        .map(|file| (file.as_str(), "4x3 from 1,1, in 11 moves"))
        .collect();
    assert_verdicts("knight", 0, &cases);
}

#[test]
fn what_solve_prints_can_be_cut_down_to_its_grid_or_closed_by_hand() {
    let sandbox = Sandbox::new();
    for (puzzle, options, size) in [
        ("knight", "--board 6x5 --closed", "6x5"),
        ("queens", "--size 10", "10x10"),
    ] {
        let text = sandbox.ok(&format!("solve {puzzle} {options}")).text;
        assert_verdicts(puzzle, 0, &[(text.split("\n\n").nth(2).unwrap(), size)]);
    }
    let text = sandbox.ok("solve knight --board 6x5 --closed").text;
    let list = text.split("\n\n").nth(1).unwrap();
    assert_verdicts(
        "knight",
        0,
        &[(&format!("{list}\n31. 6,1"), "closed, in 29 moves")],
    );
    assert_verdicts(
        "knight",
        0,
        &[(&text.replace(" 30", " 31"), "differs from the list")],
    );
    let open = tour(|_, x, y| format!("{x},{y}"), "\n");
    assert_verdicts(
        "knight",
        1,
        &[
            (&format!("{open}\n1,1"), "not closed"),
            (&format!("Puzzle: knight –closed\n{open}"), "not closed"),
            (&open.replace("4,3", "4,4"), "move 11"),
            ("1 4 7 10\n8 11 2 5\n3 6 12 9", "the grid's 9"),
        ],
    );
    assert_verdicts(
        "knight",
        2,
        &[
            ("1 4 7 10\n8 11 2 5\n3 6 9 9", "line 3"),
            ("1 4 7 10\n8 11 2\n3 6 9 12", "line 2"),
            (&open.replace("1,1", "l,1"), "line 1"),
            (&open.replace("4,2", "then 4,2"), "line 5"),
            (&open.replace("4,2", "d2"), "line 5"),
            (&format!("Puzzle: knight closed\n{open}"), "line 1"),
            (&format!("Puzzle: knigth --closed\n{open}"), "line 1"),
        ],
    );
}

#[test]
fn queens_are_read_as_columns_squares_or_a_picture() {
    assert_verdicts(
        "queens",
        0,
        &[
            ("1 5 8 6 3 7 2 4", "8x8"),
            ("Solution 1: [0, 4, 7, 5, 2, 6, 1, 3]", "8x8"),
            ("15863724", "8x8"),
            ("2,4,1,3", "4x4"),
            ("2\n4\n1\n3", "4x4"),
            ("2,1 4,2 1,3 3,4", "4x4"),
            ("b1 d2 a3 c4", "4x4"),
            (".Q..\n...Q\nQ...\n..Q.", "4x4"),
            ("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", "4x4"),
        ],
    );
    assert_verdicts(
        "queens",
        1,
        &[
            ("1 5 8 6 3 7 4 2", "move 7"),
            ("1 5 8 6", "4 queens short"),
            ("1 5 9 6 3 7 2 4", "off the board"),
        ],
    );
    assert_verdicts(
        "queens",
        2,
        &[
            ("2 4 1 3\n3 1 4 2", "line 2"),
            ("1 5 8 6 3 7 2 q", "line 1"),
        ],
    );
}

#[test]
fn hanoi_is_read_whatever_the_towers_are_called() {
    assert_verdicts(
        "hanoi",
        0,
        &[
            ("A->B\nA->C\nB->C", "2 discs"),
            ("a → b, a → c, b → c", "2 discs"),
            (
                "Towers of Hanoi, 2 discs\nX to Y\nX to Z\nY to Z",
                "2 discs",
            ),
            ("1 -> 2\n1 -> 3\n2 -> 3", "2 discs"),
            ("1. 1 to 2\n2. 1 to 3\n3. 2 to 3", "2 discs"),
            (
                "Move disk 1 from A to B\nMove disk 2 from rod A to rod C\nMove disk 1 from B to C.\nTotal moves: 3",
                "2 discs",
            ),
        ],
    );
    assert_verdicts(
        "hanoi",
        2,
        &[
            ("1. X to Y\n2. A to C\n3. Y to Z", "line 2"),
            ("X to Y\nX ot Z\nY to Z", "line 2"),
            ("A->B\nA->D\nB->C", "line 2"),
            ("Mvoe disk 1 from A to B\nMove disk 2 from A to C", "line 1"),
        ],
    );
}

#[test]
fn solitaire_is_read_in_chains_and_on_the_board_that_it_shows() {
    let sandbox = Sandbox::new();
    for board in ["english", "wiegleb", "diamond", "3-3-2-2"] {
        let json = sandbox
            .ok(&format!("solve solitaire --board {board} --format json"))
            .text;
        let answer: serde_json::Value = serde_json::from_str(&json).unwrap();
        let jumps: Vec<[u8; 4]> = serde_json::from_value(answer["solution"].clone()).unwrap();
        let (mut text, mut last) = (String::new(), String::new());
        for [x, y, over_x, over_y] in jumps {
            let name = |x: u8, y: u8| format!("{}{y}", char::from(b'a' + x - 1));
            if name(x, y) != last {
                text += &format!(" {}", name(x, y));
            }
            last = name(2 * over_x - x, 2 * over_y - y);
            text += &format!("-{last}");
        }
        assert!(text.split(' ').any(|chain| chain.len() > 5));
        assert_verdicts("solitaire", 0, &[(&text, &board[1..])]);
    }
    assert_verdicts("solitaire", 1, &[("d2-d4, f3-d3-b3", "move 3 (d3-b3")]);
    assert_verdicts(
        "solitaire",
        2,
        &[
            ("Jmup 6,4 over 5,4.\nJump 3,4 over 4,4.", "line 1"),
            ("d2-d4\nf3-d\ne1-e3", "line 2"),
        ],
    );
}

#[test]
fn a_dash_is_read_in_windows_1252_as_it_is_in_utf_8() {
    for file in ["A – C".as_bytes(), b"A \x96 C"] {
        let sandbox = Sandbox::new();
        sandbox.write("moves", file);
        sandbox.ok("check hanoi --discs 1 moves");
    }
}
