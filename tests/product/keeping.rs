//! Nothing that a person makes is lost, and if nothing is made then no file is left.

use crate::sandbox::Sandbox;
use std::process::Stdio;
use std::time::Duration;

const MINE: &str = "10 P.6*7<Return><Idle>";
const QUIT: &str = "*TELETEXT<Return><Idle>Q";

#[test]
fn an_unsaved_program_is_kept_at_quitting_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    let quit = |keys: &str| {
        let capture =
            format!("capture basic --text - --keys '{keys}<Return>*TELETEXT<Return><Idle>Q'");
        sandbox.ok(&capture).errors
    };
    assert!(quit("10 P.111").contains("KEPT1"));
    assert!(quit("10 P.222").contains("KEPT2"));
    assert!(quit("10 P.111").contains("KEPT1"));
    assert_eq!(quit("10 P.3<Return>SAVE \"MINE\"<Return><Idle>"), "");
    sandbox.shows("basic --chain KEPT2", &["222"]);
}

#[test]
fn a_program_that_is_replaced_is_first_kept_and_its_name_is_shown() {
    for keys in [
        "*TELETEXT<Return><Idle>106<Idle>P<Wait 60>",
        "<Shift Break><Wait 60>",
        "LOAD \"Fib\"<Return><Wait 30>",
    ] {
        let sandbox = Sandbox::new();
        sandbox.shows(&format!("basic --keys '{MINE}{keys}'"), &["LOAD \"KEPT1\""]);
        sandbox.shows("basic --chain KEPT1", &["42"]);
    }
}

#[test]
fn work_that_is_saved_or_thrown_away_or_never_begun_leaves_no_other_file() {
    for (program, keys, files) in [
        ("basic", format!("{MINE}<Wait 500>"), &[][..]),
        ("basic", format!("{MINE}<Wait 500>NEW<Return>{QUIT}"), &[]),
        (
            "basic",
            format!("CHAIN \"Fib\"<Return>5<Return><Idle><Wait 500>{QUIT}"),
            &[],
        ),
        ("hanoi --discs 3", "SSSY<Wait 500><Escape>Q".into(), &[]),
        ("hanoi --discs 1 --play", "XZ<Wait 500>E".into(), &[]),
        (
            "hanoi --discs 3 --play",
            "XZ<Wait 500>F<Return><Escape>Q".into(),
            &["hanoi.txt"],
        ),
        (
            "hanoi --discs 1 --play",
            "XZ<Idle><Escape>Q".into(),
            &["hanoi-game-001.txt"],
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.screen(&format!("{program} --keys '{keys}'"));
        assert_eq!(sandbox.files(), files, "{keys}");
    }
}

#[test]
fn every_unfinished_game_can_be_resumed_and_is_kept_at_quitting() {
    let sandbox = Sandbox::new();
    let after = sandbox.keys_to("hanoi --discs 4 --play");
    after("XYXZYZTXZSY", &["Moves 1 ", "T resumes it"]);
    after("XYXZYZTXZSYT", &["Moves 3 "]);
    let two_boards = "XYXZYZR5<Return><Return>XZR";
    after(two_boards, &["game of 1 move", "5 discs", "1 of 2"]);
    after(
        &format!("{two_boards}<Down><Tab>"),
        &["Moves 3 ", "4 discs"],
    );
    after(&format!("{two_boards}<Escape>Q"), &[]);
    assert_eq!(
        sandbox.files(),
        ["hanoi-game-001.txt", "hanoi-game-002.txt"]
    );
    sandbox.shows("--play --load hanoi-game-001.txt", &["Moves 3 "]);
    sandbox.shows("--play --load hanoi-game-002.txt", &["Moves 1 "]);
}

#[test]
fn kept_programs_take_none_of_the_room_and_load_from_any_directory() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("disc")).unwrap();
    for number in 1..=120 {
        sandbox.write(
            &format!("disc/KEPT{number}"),
            format!("10 PRINT {number}*2"),
        );
    }
    let after = sandbox.keys_to("basic");
    after("*DIR X<Return>CHAIN \"kept21\"<Return><Idle>", &["42"]);
    after(&format!("{MINE}SAVE \"MINE\"<Return><Idle>"), &[]);
    sandbox.shows("basic --chain MINE", &["42"]);
    after("SAVE \"KEPT121\"<Return><Idle>", &["Cat full"]);
}

#[test]
fn the_xray_does_not_cut_off_a_line_that_is_being_typed() {
    let sandbox = Sandbox::new();
    let after = sandbox.keys_to("basic");
    after(&format!("{MINE}20 P.7*<F8>"), &["Finish this line first"]);
    after(
        &format!("{MINE}20 P.7*<F8>8<Return>RUN<Return><Idle>"),
        &["42", "56"],
    );
}

#[test]
fn a_printout_is_kept_without_its_vdu_3() {
    let sandbox = Sandbox::new();
    sandbox.screen(&format!(
        "basic --keys 'VDU 2:PRINT 6*7<Return><Idle>{QUIT}'"
    ));
    assert!(sandbox.read("disc/PRINTER").starts_with(b"        42\n"));
}

#[test]
fn copies_that_quit_together_each_keep_their_own() {
    let sandbox = Sandbox::new();
    let start = |number| {
        let capture = format!("capture basic --text - --keys '10 REM {number}<Return>{QUIT}'");
        let mut command = sandbox.command(&capture);
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut child in Vec::from_iter((0..8).map(start)) {
        assert!(child.wait().unwrap().success());
    }
    let names = sandbox.files_in("disc");
    let mut programs = Vec::from_iter(
        names
            .iter()
            .map(|name| sandbox.read(&format!("disc/{name}"))),
    );
    programs.sort();
    programs.dedup();
    assert_eq!((names.len(), programs.len()), (8, 8));
}

#[test]
fn a_process_that_is_killed_has_already_kept_its_work() {
    let sandbox = Sandbox::new();
    let keys = format!("XY<Break>{MINE}<Wait 500>F=OPENOUT\"LATER\":CLOSE#F<Return><Wait 9000000>");
    let capture = format!("capture hanoi --discs 3 --play --text - --keys '{keys}'");
    let mut child = sandbox
        .command(&capture)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while !sandbox.path("disc/LATER").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(5));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    sandbox.shows("basic --chain KEPT1", &["42"]);
    sandbox.shows("--play --load hanoi-game-001.txt", &["1. X to Y"]);
}
