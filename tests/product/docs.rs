//! Runs the commands that the manual shows.
//!
//! In a `console` block, each `$ beebtrack` line is run, and the lines below it must be what it
//! prints, where `...` stands for the rest. `run` is tried as `capture`, which needs no window.

use crate::sandbox::{Sandbox, project, project_files};
use std::fs;
use std::path::PathBuf;

/// The web page, where `web/build` puts it.
const PAGE: &str = "../target/web/index.html";

fn pages() -> Vec<PathBuf> {
    [project_files("docs", "md"), vec![project("README.md")]].concat()
}

fn check_example(sandbox: &Sandbox, example: &str) {
    let (command, expected) = example.split_once('\n').unwrap();
    let command = command.split("  #").next().unwrap().trim();
    let (command, file) = command
        .split_once(" > ")
        .map_or((command, None), |(command, file)| (command, Some(file)));
    let outcome = sandbox.run(
        &command
            .strip_prefix("run")
            .map_or(command.into(), |rest| format!("capture{rest}")),
    );
    assert!(
        outcome.status == 0 || outcome.status == 1 && !expected.is_empty(),
        "{command}: {}",
        outcome.errors
    );
    match (file, expected.split_once("...\n")) {
        (Some(file), _) => sandbox.write(file, outcome.bytes),
        (None, Some((start, _))) => assert!(
            outcome.text.starts_with(start),
            "{command} printed:\n{}",
            outcome.text
        ),
        (None, None) => assert_eq!(outcome.text, expected, "{command}"),
    }
}

#[test]
fn the_commands_in_the_manual_do_what_it_says() {
    let mut examples = 0;
    for page in pages() {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.path("docs")).unwrap();
        let text = fs::read_to_string(page).unwrap().replace("\r\n", "\n");
        for rest in text.split("```console\n").skip(1) {
            let block = rest.split("```").next().unwrap();
            for example in block.split("$ beebtrack ").skip(1) {
                check_example(&sandbox, example);
                examples += 1;
            }
        }
        if let Ok(animation) = fs::read(sandbox.path("docs/beebtrack.gif")) {
            assert!(animation.len() < 1_000_000);
        }
    }
    assert!(examples > 15);
}

#[test]
fn the_examples_in_the_help_work() {
    let (sandbox, mut examples) = (Sandbox::new(), 0);
    for help in
        ["--help", "run --help", "capture --help"].map(|arguments| sandbox.ok(arguments).text)
    {
        for line in help
            .lines()
            .filter_map(|line| line.strip_prefix("  beebtrack "))
            .filter(|line| !line.starts_with('#'))
        {
            let command = line
                .split("  ")
                .next()
                .unwrap()
                .replacen("run ", "capture ", 1);
            let (command, file) = command.split_once(" > ").unwrap_or((&command, "ignored"));
            sandbox.write(file, sandbox.ok(command).bytes);
            examples += 1;
        }
    }
    assert!(examples > 10);
}

/// What a link calls each heading of a page.
fn anchors(page: &str) -> impl Iterator<Item = String> {
    let headings = page.lines().filter_map(|line| line.strip_prefix("##"));
    headings.map(|heading| {
        heading
            .trim_matches(['#', ' '])
            .to_lowercase()
            .replace(' ', "-")
            .replace(['\'', ','], "")
    })
}

#[test]
fn links_in_the_manual_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for rest in text.split("](").skip(1) {
            let link = rest.split(')').next().unwrap();
            let (name, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if name.is_empty() {
                page.clone()
            } else {
                page.with_file_name(name)
            };
            let leads_somewhere = match heading {
                _ if name.starts_with("http") || name == PAGE => true,
                "" => target.exists(),
                _ => anchors(&fs::read_to_string(target).unwrap()).any(|anchor| anchor == heading),
            };
            assert!(leads_somewhere, "{link} in {}", page.display());
        }
    }
}

#[test]
fn each_step_of_the_lesson_has_a_link_to_its_command_and_true_answers() {
    let sandbox = Sandbox::new();
    let lesson = fs::read_to_string(project("docs/lesson.md")).unwrap();
    let lesson = lesson.replace("\r\n", "\n");
    let steps = Vec::from_iter(lesson.split("$ beebtrack run ").skip(1));
    assert!(steps.len() >= 6);
    for step in steps {
        let arguments = step.lines().next().unwrap();
        let encoded = |byte: u8| {
            if byte.is_ascii_alphanumeric() || b"-.".contains(&byte) {
                char::from(byte).into()
            } else {
                format!("%{byte:02X}")
            }
        };
        let link = String::from_iter(arguments.bytes().map(encoded));
        assert!(step.contains(&format!("({PAGE}#{link})")), "{arguments}");
        // A row of a table is a question, what to press, and what the screen then says.
        let rows = Vec::from_iter(step.lines().filter(|line| line.starts_with('|')).skip(2));
        assert!(!rows.is_empty());
        for row in rows {
            let cells = Vec::from_iter(row.split('|'));
            let [keys, phrases] =
                [2, 3].map(|cell| Vec::from_iter(cells[cell].split('`').skip(1).step_by(2)));
            let named = |key: &&str| {
                if ["Return", "End", "Home", "F8"].contains(key) {
                    format!("<{key}><Idle>")
                } else {
                    format!("{}<Idle>", key.replace('<', "<Lt>"))
                }
            };
            let keys = format!("<Idle>{}", String::from_iter(keys.iter().map(named)));
            let keys = shell_words::quote(&keys);
            sandbox.shows(&format!("{arguments} --keys {keys}"), &phrases);
        }
    }
}
