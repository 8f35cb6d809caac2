//! Play by hand.

use crate::sandbox::Sandbox;

#[test]
fn hanoi_is_played_by_tower_letters() {
    let sandbox = Sandbox::new();
    let hanoi = sandbox.keys_to("hanoi --discs 3 --play");
    hanoi("xzxyzyxzyxyzxz<Idle>", &["Solved in 7 moves", "F file"]);
    hanoi("XZXZ", &["Disc 2 cannot rest on the smaller 1", "Moves 1 "]);
    sandbox.shows(
        "hanoi --discs 3 --rpn --play --keys 'XZXZ'",
        &["Disc 2 cannot rest on the larger 3"],
    );
    hanoi("XYXZSY", &["Moves 2 "]);
    hanoi("XYXZSSY", &["Moves 1 "]);
    hanoi("XY", &["needed 7"]);
    hanoi("XYC<Idle>", &["The computer finished it, in 8 moves"]);
    hanoi(
        "XYXZUUU<Wait 100>",
        &["no move to undo", "Moves 0  Time 0:00:02"],
    );
}

#[test]
fn a_lost_game_says_how_far_back_to_go() {
    let sandbox = Sandbox::new();
    sandbox.shows(
        "queens --size 4 --play --keys ' <Down><Right><Right> H<Idle>'",
        &["undo 2 moves"],
    );
    sandbox.shows(
        "bknight --board 7x7 --start 2,1 --play --keys 'H<Idle>'",
        &["lost", "from the start"],
    );
    sandbox.shows("bknight --board 3x3 --start 2,2 --play", &["Dead end"]);
}

#[test]
fn the_computer_finishes_a_game_and_check_accepts_all_of_it() {
    for (program, puzzle, first) in [
        ("bknight --board 8x8", "knight", "2. 7,3"),
        ("psol --vacancy 4,4", "solitaire", "Jump 2,4 over 3,4."),
        ("hanoi --discs 4 --rpn", "hanoi", "1. X to Y"),
        ("queens --size 8", "queens", "1. 1,1"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.shows(
            &format!("{program} --keys 'SYC<Idle>Fgame<Return>'"),
            &["Saved as"],
        );
        let game = String::from_utf8(sandbox.read("game")).unwrap();
        assert!(game.contains(first));
        sandbox.ok(&format!("check {puzzle} game"));
    }
}

#[test]
fn the_mouse_reaches_squares_and_keys() {
    let sandbox = Sandbox::new();
    let queens = "<Click 90,45><Click 185,90><Click 40,140><Click 135,185>";
    sandbox.shows(
        &format!("queens --size 4 --play --keys '{queens}'"),
        &["Solved in 4 moves"],
    );
    sandbox.shows(
        "queens --size 4 --play --keys '<Click 90,45><Click 140,252>'",
        &["Moves 0 "],
    );
}

#[test]
fn a_key_cancels_thinking() {
    let sandbox = Sandbox::new();
    let hard = "psol --board french --vacancy 3,1 --finish 5,1 --keys 'SSSSSSSSSSSSSSSSY";
    sandbox.shows(&format!("{hard}H<Wait 2>'"), &["Thinking"]);
    sandbox.shows(
        &format!("{hard}H<Wait 2>U'"),
        &["Choose a peg", "Moves 16 "],
    );
}

#[test]
fn a_game_is_not_lost_by_leaving_it() {
    let sandbox = Sandbox::new();
    let hanoi = sandbox.keys_to("hanoi --discs 3 --play");
    let after = |keys: &str, phrases: &[&str]| hanoi(&format!("XYXZ<Idle>{keys}<Idle>"), phrases);
    after("S<Tab><Tab>SY", &["Moves 2 "]);
    after("SSMY", &["Moves 2 "]);
    after("SSSSY", &["Moves 3 ", "T resumes it"]);
    after("SSSSYT", &["Moves 2 "]);
    after("<Escape>", &["Your game is kept"]);
    after("<Escape>E<Escape>H", &["Your game of 2 moves is kept"]);
    for way_back in ["<Escape>H", "R", "<Break>*TELETEXT<Return><Idle>H"] {
        after(&format!("{way_back}<Tab>"), &["Moves 2 ", "2. X to Z"]);
    }
    sandbox.warns(
        "capture hanoi --discs 3 --play --keys 'XY<Escape>Q' --text -",
        "hanoi-game-001.txt",
    );
    sandbox.shows("--load hanoi-game-001.txt --play", &["Moves 1 ", "3 discs"]);
}

#[test]
fn an_unfinished_game_is_saved_with_its_board_and_carried_on() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "  1\n  1\n1101\n  0\n");
    sandbox.screen("psol --board board --finish any --play --keys 'H<Idle>  <Idle>Fpegs<Return>'");
    std::fs::remove_file(sandbox.path("board")).unwrap();
    sandbox.shows("--load pegs", &["own board", "Moves 1 "]);
    let verdict = sandbox.run("check solitaire pegs").text;
    assert!(verdict.contains("after 1 move"));
    sandbox.screen("bknight --board 5x5 --start 3,3 --play --keys 'H<Idle> H<Idle> Ftour<Return>'");
    sandbox.shows(
        "pknight --load tour --play --keys 'C<Idle>'",
        &["5x5 from 3,3", "The computer finished it, in 24 moves"],
    );
}

#[test]
fn any_notation_can_be_loaded_but_no_wrong_move() {
    let sandbox = Sandbox::new();
    sandbox.write("tour", "1 4 7 10\n8 11 2 5\n3 6 9 12\n");
    sandbox.shows(
        "bknight --load tour",
        &["4x3 from 1,1", "A saved solution, in 11 moves"],
    );
    sandbox.shows("bknight --load tour --step 4", &["Move 4 of 11"]);
    sandbox.write("begun", "b1 c3\n");
    sandbox.shows(
        "bknight --load begun --board 8x8 --play",
        &["8x8 from 2,8", "Moves 1 "],
    );
    sandbox.write("wrong", "A->C\nA->C\n");
    sandbox.refuses("capture hanoi --load wrong --discs 3 --text -", "move 2");
    sandbox.refuses("capture --load tour --text -", "names no puzzle");
}

#[test]
fn moves_are_redone_dragged_and_lifted_and_a_win_is_judged() {
    let sandbox = Sandbox::new();
    let two_discs = sandbox.keys_to("hanoi --discs 2 --play");
    let hanoi = |keys: &str, phrase: &str| two_discs(&format!("{keys}<Idle>"), &[phrase]);
    hanoi("XYXZYZ", "Solved in 3 moves: perfect");
    hanoi("XYXZ<RightClick 9,9>UDDYZ", "2 undone");
    hanoi("XZZYXZH<Idle>YZ", "with 1 hint");
    hanoi("XZZYXZYZ", "3 would do");
    hanoi("XYXZAD", "Moves 1 ");
    hanoi("<Drag 40,150 170,150>", "1. X to Z");
    let queens = sandbox.keys_to("queens --size 4 --play");
    queens(
        "<Click 90,45><Click 180,90><Click 90,45>",
        &["Moves 1 ", "1. 4,2"],
    );
    queens("<Click 90,45><Drag 90,45 180,90>", &["Moves 1 ", "1. 4,2"]);
    // A queen that is dropped on another, on an attacked square or off the board goes back.
    for drop in ["180,90", "140,90", "300,230"] {
        queens(
            &format!("<Click 90,45><Click 180,90><Drag 90,45 {drop}>"),
            &["Moves 2 ", ". 2,1", ". 4,2"],
        );
    }
    hanoi("X<Drag 40,150 170,150>", "1. X to Z");
    hanoi("X<Click 40,150>", "Take a disc");
    sandbox.shows(
        "bknight --board 4x4 --play --keys '<Wait 1>'",
        &["This start has no solution"],
    );
}

#[test]
fn the_pointer_alone_answers_the_prompts() {
    let sandbox = Sandbox::new();
    sandbox.shows(
        "bknight --keys '<Click 120,224><Click 120,224><Click 165,110>'",
        &["5x5 from 3,3"],
    );
    sandbox.shows(
        "psol --keys '<Click 164,76><Click 160,224>'",
        &["English 4,2 to any"],
    );
}

#[test]
fn moves_that_are_redone_after_a_new_start_keep_their_hints() {
    let sandbox = Sandbox::new();
    let (hanoi, won) = (
        sandbox.keys_to("hanoi --discs 3 --play"),
        "H<Idle>  <Idle>".repeat(7),
    );
    hanoi(&format!("{won}ADDDDDDD<Idle>"), &["7 hints"]);
    hanoi(&format!("{won}AAD<Idle>XYZYXZYXYZXZ<Idle>"), &["7 hints"]);
    hanoi(
        &format!("{won}AXZXYZYXZYXYZXZ<Idle>"),
        &["perfect, with no"],
    );
}

#[test]
fn a_hint_before_the_first_move_counts_after_a_look_at_the_search() {
    let sandbox = Sandbox::new();
    for away_and_back in ["SY", "T"] {
        let keys = format!("H<Idle>{away_and_back}XYXZYZ<Idle>");
        sandbox.keys_to("hanoi --discs 2 --play")(&keys, &["1 hint!"]);
    }
}
