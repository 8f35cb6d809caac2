//! `solve` and `count`: their answers, formats and statuses.

use crate::sandbox::{Sandbox, project};
use serde_json::{Value, json};

fn solve(arguments: &str) -> (i32, Value) {
    let outcome = Sandbox::new().run(&format!("solve {arguments} --format json"));
    (outcome.status, serde_json::from_str(&outcome.text).unwrap())
}

fn count(arguments: &str) -> u64 {
    let text = Sandbox::new().ok(&format!("count {arguments}")).text;
    text.trim_end().parse().unwrap()
}

#[test]
fn the_1988_search_finds_the_articles_jumps() {
    let article = std::fs::read_to_string(project("tests/data/solitaire-1988.txt")).unwrap();
    let ours = Sandbox::new().ok("solve solitaire --method 1988").text;
    let jumps = ours.lines().filter(|line| line.starts_with("Jump"));
    assert!(
        jumps
            .flat_map(str::split_whitespace)
            .eq(article.split_whitespace())
            && ours.contains("7,667,770")
    );
}

#[test]
fn json_has_the_documented_shape() {
    let tour = json!([
        [1, 1],
        [3, 2],
        [1, 3],
        [2, 1],
        [4, 2],
        [2, 3],
        [3, 1],
        [1, 2],
        [3, 3],
        [4, 1],
        [2, 2],
        [4, 3]
    ]);
    let expected = json!({"solved": true, "solution": tour, "made": 11, "erased": 0});
    assert_eq!(
        solve("Knight --board 4x3 --start 1,1 --method 1988"),
        (0, expected)
    );
    assert_eq!(
        solve("hanoi --discs 2").1["solution"],
        json!([["X", "Y"], ["X", "Z"], ["Y", "Z"]])
    );
    assert_eq!(
        solve("queens --size 4 --method 1988").1["solution"],
        json!([[2, 1], [4, 2], [1, 3], [3, 4]])
    );
    assert_eq!(solve("solitaire --method reordered").1["made"], 20_276);
    assert_eq!(
        solve("solitaire --method reordered").1["solution"][0],
        json!([2, 4, 3, 4])
    );
    assert_eq!(
        solve("fibonacci --method recursive").1,
        json!({"solved": true, "value": "55", "calls": 109})
    );
    assert_eq!(
        solve("factorial -n 25").1,
        json!({"solved": true, "value": "15511210043330985984000000"})
    );
    let halfway = solve("hanoi --discs 64 --move 9223372036854775808").1;
    assert_eq!(
        (&halfway["solution"], &halfway["position"]["Z"]),
        (&json!([["X", "Z"]]), &json!([64]))
    );
}

#[test]
fn no_answer_has_a_reason_and_a_status() {
    for (arguments, status, reason) in [
        ("knight --board 7x7 --start 2,1", 1, "colour"),
        (
            "knight --board 3x3 --start 1,1 --method 1988",
            1,
            "every move",
        ),
        ("solitaire --board french", 1, "class"),
        (
            "hanoi --discs 3 --rpn --method iterative",
            1,
            "method fails: move 6",
        ),
        ("queens --size 3", 1, "attacked"),
        ("knight --method 1988 --max-steps 1000", 3, "limit"),
    ] {
        let (actual, answer) = solve(arguments);
        assert!(
            actual == status
                && answer["solved"] == false
                && answer["reason"].as_str().unwrap().contains(reason),
            "{answer}"
        );
    }
}

#[test]
fn rpn_is_solved_by_the_method_that_can() {
    assert_eq!(solve("hanoi --discs 3 --rpn"), solve("hanoi --discs 3"));
}

#[test]
fn counts_are_bare_digits_and_parts_add_up() {
    assert_eq!(Sandbox::new().ok("count queens").text, "92\n");
    assert_eq!(count("knight --board 5x5 --start 3,3 --threads 1"), 64);
    assert_eq!(count("solitaire"), 40_861_647_040_079_968);
    let total = |options: &str, parts: u64| -> u64 {
        let part = |part| count(&format!("queens --size 12 {options} --part {part}/{parts}"));
        (1..=parts).map(part).sum()
    };
    assert_eq!(total("", 7), 14_200);
    assert_eq!(total("--distinct", 3), 1_787);
}
