//! A viewer's own order, the race, the quiz, the worksheet and the chart.

use crate::sandbox::Sandbox;

#[test]
fn an_order_changes_the_search_in_every_command() {
    let sandbox = Sandbox::new();
    sandbox.shows(
        "psol --method 1988 --order udlr --keys '<End>'",
        &["Made 20,276", "0:13:21"],
    );
    let solved = sandbox.ok("solve solitaire --order UDLR").text;
    assert!(solved.contains("20,276"));
    // Leap 8 is one right and two down.
    let first = sandbox
        .ok("trace knight --board 5x5 --start 3,3 --order 87654321 --format csv")
        .text;
    assert!(first.contains("\n1,1,made,\"4,5\"\n"));
    for (arguments, cause) in [
        ("knight --order 1234567", "12345678"),
        ("knight --order 12345677", "12345678"),
        ("solitaire --order LRUX", "LRUD"),
        ("knight --order 12345678 --method warnsdorff", "1988"),
        ("queens --order 1234", "--order"),
    ] {
        sandbox.refuses(&format!("solve {arguments}"), cause);
    }
}

#[test]
fn a_race_goes_step_for_step_until_each_is_home() {
    let sandbox = Sandbox::new();
    let level = sandbox.screen("bknight --board 8x8 --keys 'VSSSSSB<Idle>'");
    assert_eq!(level.matches(" 4 steps").count(), 2, "{level}");
    sandbox.shows(
        "psol --method 1988 --keys 'VN<Idle>N<Idle>'",
        &["15,335,509 steps", "40,521 steps"],
    );
    sandbox.shows(
        "fibonacci -n 10 --keys 'VN<Idle>N<Idle>'",
        &["217 steps", " 9 steps"],
    );
    sandbox.shows("bknight --board 8x8 --keys 'SSVSSSV'", &["Step 2  Made 2"]);
}

#[test]
fn of_a_questions_answers_exactly_one_scores() {
    let sandbox = Sandbox::new();
    for program in [
        "bknight --board 5x5",
        "psol --method reordered",
        "queens --size 6",
        "hanoi --discs 5",
        "factorial -n 12",
        "fibonacci -n 8",
    ] {
        for step in [0, 3, 14] {
            let scores = |answer: &char| {
                sandbox
                    .screen(&format!("{program} --step {step} --keys Q{answer}"))
                    .contains("Score 1 of 1")
            };
            assert_eq!(
                "ABCD".chars().filter(scores).count(),
                1,
                "{program} at {step}"
            );
        }
    }
    sandbox.shows(
        "fibonacci -n 6 --step 9 --keys QA",
        &["> fib(2) = 1", "a base case answers at once"],
    );
}

#[test]
fn no_one_letter_wins_a_quiz_and_it_ends_with_its_score() {
    let sandbox = Sandbox::new();
    for letter in ["A ", "B "] {
        let screen = sandbox.screen(&format!("fibonacci --keys 'SQ{}Q'", letter.repeat(60)));
        let has_scored = |right| screen.contains(&format!("You scored {right} of 60."));
        assert!((8..30).any(has_scored), "{screen}");
    }
    // The square 2,3 has the letter A on it.
    let [clicked, typed] = ["<Click 57,110>", "A"]
        .map(|keys| sandbox.screen(&format!("bknight --board 5x5 --step 12 --keys 'Q{keys}'")));
    assert_eq!(clicked, typed);
}

#[test]
fn a_viewers_own_order_is_named_and_goes_with_m_or_r() {
    let sandbox = Sandbox::new();
    let knight = sandbox.keys_to("bknight --board 8x8 --order 21345678");
    knight("S", &["M your order", "O: 21345678", "6,2 is legal"]);
    for keys in ["MMS", "RSS"] {
        knight(keys, &["M 1988", "7,3 is legal"]);
    }
}

#[test]
fn a_worksheet_keeps_its_answers_for_the_second_page() {
    let sandbox = Sandbox::new();
    sandbox.ok("capture queens --size 6 --step 5 --keys P");
    let paper = String::from_utf8(sandbox.read("printout-001.txt")).unwrap();
    let (questions, answers) = paper.split_once('\u{c}').unwrap();
    let trace = sandbox.ok("trace queens --size 6").text;
    for row in trace.lines().skip(3 + 6).take(8) {
        assert!(
            answers.contains(row) && !questions.contains(row),
            "{row}\n{paper}"
        );
    }
}

#[test]
fn the_chart_has_every_puzzle_and_a_page_leads_to_it() {
    Sandbox::new().shows(
        "--keys ' 109<Idle>T<Idle>'",
        &[
            "Knight",
            "Solitaire",
            "Hanoi",
            "Queens",
            "Factorial",
            "Fibonacci",
        ],
    );
}
