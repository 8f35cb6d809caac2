//! Every command works on the toy. It also inherits the tests in `programs/tests.rs`.

use crate::cli::Cli;
use crate::cli::outcome::ExitStatus;
use clap::{CommandFactory, Parser};
use std::fs;

fn run(command: &str) -> (ExitStatus, String) {
    let cli = Cli::try_parse_from(shell_words::split(&format!("beebtrack {command}")).unwrap());
    let mut out = Vec::new();
    let status = cli.unwrap().execute(&mut out).unwrap();
    (status, String::from_utf8(out).unwrap())
}

#[test]
fn it_is_solved_counted_and_in_the_help() {
    assert_eq!(run("count rooks --rooks 6").1, "265\n");
    assert!(run("solve rooks --format json").1.contains("[2,1,4,3]"));
    assert_eq!(run("solve rooks --rooks 1").0, ExitStatus::No);
    let help = Cli::command()
        .find_subcommand_mut("count")
        .unwrap()
        .render_help()
        .to_string();
    assert!(help.contains("Rooks: how many") && help.contains("count rooks --rooks 5"));
}

#[test]
fn it_is_asked_for_played_saved_and_checked() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| shell_words::quote(folder.path().join(name).to_str().unwrap()).into_owned();
    let keys = "3<Return>SYC<Idle>F<Return>";
    run(&format!(
        "capture rooks --keys '{keys}' --out-dir {} --text {}",
        path(""),
        path("screen")
    ));
    let screen = fs::read_to_string(folder.path().join("screen")).unwrap();
    assert!(screen.contains("3. r3c1"));
    let (status, verdict) = run(&format!("check rooks {}", path("rooks.txt")));
    assert_eq!(status, ExitStatus::Done);
    assert_eq!(verdict, "Correct: Rooks, 3 of them, in 3 moves.\n");
    let (status, _) = run(&format!("check rooks {} --rooks 4", path("rooks.txt")));
    assert_eq!(status, ExitStatus::No);
}
