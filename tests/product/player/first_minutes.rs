//! What a newcomer meets first: the prompts, the help and Escape.

use crate::sandbox::Sandbox;

#[test]
fn one_key_gives_what_return_at_every_question_gives() {
    let sandbox = Sandbox::new();
    for (program, quick, slow) in [
        ("bknight", "s", "<Return><Return><Return><Return>"),
        (
            "bknight",
            "5<Return>6S",
            "5<Return>6<Return><Return><Return>",
        ),
        ("psol", "english<Right>", "<Return><Return><Return>"),
        ("queens", "c<Wait 20>", "<Return>C<Wait 19>"),
        ("psol", "french<Return>S", "F<Return><Return><Return>"),
        ("hanoi --play", "C", "<Return><Return>"),
        ("fibonacci", "<PageDown>", "<Return>"),
    ] {
        let [quick, slow] =
            [quick, slow].map(|keys| sandbox.screen(&format!("{program} --keys '{keys}'")));
        assert!(quick == slow && !quick.contains("accept"), "{quick}");
    }
    sandbox.shows(
        "bknight --keys 13S",
        &["Type a whole number", "Board width"],
    );
}

#[test]
fn a_wrong_answer_leaves_the_buttons_in_sight() {
    let sandbox = Sandbox::new();
    let buttons = |keys: &str| {
        let picture = sandbox.picture(&format!("capture bknight --keys '{keys}'"));
        picture.as_raw()[3 * 320 * 212..].to_vec()
    };
    assert!(buttons("13<Return>") == buttons("<Wait 3>"));
}

#[test]
fn the_help_has_eight_keys_and_then_the_rest() {
    let sandbox = Sandbox::new();
    let [first, second] = ["?", "?<Tab>"]
        .map(|keys| sandbox.screen(&format!("psol --method reordered --keys '{keys}'")));
    let key_rows = first
        .lines()
        .skip_while(|row| !row.contains("MAIN KEYS"))
        .skip(1);
    assert_eq!(
        key_rows.filter(|row| !row.is_empty()).count(),
        4 + 1,
        "{first}"
    );
    for key in ["S one step", "C continuous", "R restart"] {
        assert!(first.contains(key) && !second.contains(key), "{key}");
    }
    for key in ["G go to a step", "L shortest game", "F11 full screen"] {
        assert!(second.contains(key) && !first.contains(key), "{key}");
    }
}

#[test]
fn escape_closes_what_is_open_and_leaves_all_else_as_it_was() {
    let sandbox = Sandbox::new();
    for (start, openings) in [
        (
            "bknight --board 5x5 --step 9",
            &["?", "?<Tab>", "Q", "G12", "G?<Escape>"][..],
        ),
        ("queens --size 4 --step 99", &["Fname"]),
        ("basic --load Sudoku --xray --step 50", &["?", "G7"]),
    ] {
        let before = sandbox.screen(start);
        for keys in openings {
            assert_eq!(
                sandbox.screen(&format!("{start} --keys '<Idle>{keys}<Escape>'")),
                before
            );
        }
    }
}

#[test]
fn a_search_that_is_left_can_be_resumed_but_not_one_that_is_ended() {
    let sandbox = Sandbox::new();
    let screen =
        |keys: &str| sandbox.screen(&format!("bknight --board 5x6 --step 30 --keys '{keys}'"));
    for leaving in [
        "<Escape>",
        "<F9>*TELETEXT<Return><Idle>",
        "<Escape>H<Escape>K<Escape>",
    ] {
        assert!(screen(&format!("T{leaving}K")).contains("at step 30"));
        assert_eq!(screen(&format!("T{leaving}K<Tab>")), screen("T"));
    }
    assert!(!screen("R").contains("Tab resumes"));
    assert!(
        !sandbox
            .screen("--keys ' E4<Return><End>EE'")
            .contains("Tab resumes")
    );
    // The demo's puzzle knows nothing of the game, which must not be hidden by it.
    let after_demo = " YKSH<Idle><Space><Escape><Escape>D<Wait 1400>x<Escape>K<Escape>K";
    sandbox.shows(
        &format!("--keys '{after_demo}'"),
        &["game of 1 move", "1 of 2"],
    );
    // A game is offered before a search.
    let both = " YHSXY<Escape><Escape>HSS<Escape>H";
    sandbox.shows(&format!("--keys '{both}'"), &["game of 1 move", "1 of 2"]);
    sandbox.shows(
        "hanoi --discs 3 --play --keys XYXZAR",
        &["has 2 moves to redo"],
    );
}
