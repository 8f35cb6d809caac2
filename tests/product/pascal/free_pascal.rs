//! Free Pascal as a second opinion.

use super::cases::{cases, run};
use super::generator::program;
use crate::sandbox::{Sandbox, project};
use std::fs;
use std::process::Command;

/// What the program prints when Free Pascal has compiled it in this mode.
fn printed(source: &str, mode: &str, input: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("p.pas", source);
    let [mut compiler, mut compiled] = ["fpc".into(), sandbox.path("p")].map(Command::new);
    compiler
        .args([mode, "-O1", "p.pas"])
        .current_dir(sandbox.path(""));
    let report = sandbox.fed(compiler, "");
    assert_eq!(report.status, 0, "{source}{}", report.text);
    compiled.current_dir(sandbox.path(""));
    sandbox.fed(compiled, input).text
}

#[test]
#[ignore = "needs Free Pascal"]
fn it_agrees_with_the_expected_outputs() {
    for (name, mode) in [("standard", "-Miso"), ("turbo", "-Mobjfpc")] {
        for case in cases(name)
            .into_iter()
            .filter(|case| case.is_for_free_pascal)
        {
            assert_eq!(
                printed(&case.source, mode, &case.input),
                case.output,
                "{}",
                case.source
            );
        }
    }
}

#[test]
#[ignore = "needs Free Pascal"]
fn it_agrees_on_generated_programs() {
    let count = std::env::var("PROGRAMS").map_or(100, |count| count.parse().unwrap());
    for seed in 0..count {
        let source = program(seed);
        let ours = run(&source, "exec p.pas", "");
        assert_eq!(
            (ours.text, &*ours.errors),
            (printed(&source, "-Mobjfpc", ""), ""),
            "seed {seed}:\n{source}"
        );
    }
}

#[test]
#[ignore = "needs Free Pascal"]
fn it_agrees_on_the_discs_programs() {
    for name in [
        "disc/PKnight",
        "disc/PSOL",
        "examples/PQueens",
        "examples/PSudoku",
        "examples/PTree",
        "examples/PMemory",
    ] {
        let source = fs::read_to_string(project(&format!("roms/{name}.pas"))).unwrap();
        let ours = run(&source, "exec p.pas --clock", "");
        assert_eq!(ours.text, printed(&source, "-Miso", ""), "{name}");
        if name == "disc/PSOL" {
            let article = fs::read_to_string(project("tests/data/solitaire-1988.txt")).unwrap();
            // The article has three jumps to a line, and a screen of 40 columns has room for two.
            let [printed, article] =
                [&ours.text, &article].map(|text| Vec::from_iter(text.split_whitespace()));
            assert!(printed.ends_with(&article) && ours.text.lines().all(|line| line.len() < 40));
            assert_eq!(ours.errors, "1988 clock 84:12:30\n");
        }
    }
}
