//! What every program in the registry inherits, and checks of the magazine and the demo.

use super::magazine::pages::{self, FILES, PAGES};
use super::puzzles::registry::{PROGRAMS, named};
use super::shell::{Settings, Shell, Start};
use crate::beeb::font::Font;
use crate::beeb::teletext::page::COLUMNS;
use crate::beeb::vdu::mode::Mode;
use crate::beeb::{Vdu, Writer};
use crate::engine::{Status, StepSize};
use crate::input::{Input, Key, Script};
use crate::machine::frame::Machine;
use crate::machine::launch::PuzzleArguments;
use crate::puzzles::model::Options;
use crate::toy::program::ROOKS;
use crate::ui::draw::Display;
use crate::ui::keys::COMMANDS;
use crate::ui::player::Player;
use crate::ui::program::{HostReply, Io};
use crate::ui::time::{RunIndex, Speed};
use crate::ui::traits::{ProgramSpec, Run};
use fastrand::Rng;

const MODES: [Mode; 2] = [Mode::FOUR_COLOUR, Mode::TWO_COLOUR];

/// Every program with every method, at its default, smallest and largest sizes.
fn cases() -> Vec<(&'static ProgramSpec, Options)> {
    let mut cases = Vec::new();
    for &spec in PROGRAMS {
        for extreme in [""].iter().chain(spec.extremes) {
            let words: Vec<_> = extreme.split_whitespace().collect();
            let mut options = PuzzleArguments::parse(&words)
                .unwrap()
                .resolve(spec.kind, |_, _| unreachable!())
                .unwrap();
            for method in spec.methods() {
                options.method = Some(method);
                cases.push((spec, options.clone()));
            }
        }
    }
    cases
}

fn start(spec: &ProgramSpec, options: &Options) -> Box<dyn Run> {
    (spec.start)(options, spec.method(options)).unwrap()
}

fn state(run: &(dyn Run + 'static)) -> impl PartialEq + std::fmt::Debug + use<> {
    let values = (
        run.status(),
        run.step_number(),
        run.depth(),
        run.last_event(),
    );
    (
        values,
        run.stack(),
        run.counters(),
        run.moves(5),
        run.remark(),
        run.listing(),
    )
}

fn machine(start: Start, mode: Mode) -> Machine {
    let settings = Settings {
        mode,
        speed: None,
        play: false,
        start_time: jiff::civil::DateTime::default(),
    };
    Machine::new(
        Box::new(Shell::new(start, settings, Default::default()).unwrap()),
        Vdu::new(Font::default()),
    )
}

fn press(machine: &mut Machine, script: &str) {
    let mut script: Script = script.parse().unwrap();
    while machine.follow(&mut script).is_some() {
        machine.frame();
    }
}

fn random_key(random: &mut Rng) -> Input {
    use Key::*;
    let key = match random.u8(..20) {
        0..8 => Char(
            random
                .choice("SSSSCBBNMYUHWPFXZTTGDOVQA+-? ".chars().collect::<Vec<_>>())
                .unwrap(),
        ),
        8..11 => random
            .choice([
                Return, Return, Delete, Tab, Up, Down, Left, Right, Home, End,
            ])
            .unwrap(),
        11..14 => return Input::click_at((random.i32(0..340), random.i32(0..270))),
        14..17 => Char(random.digit(10)),
        17 => random
            .choice([
                Function(1),
                Function(2),
                Function(4),
                Function(12),
                Char('R'),
                Char('E'),
            ])
            .unwrap(),
        _ => Char(random.char(' '..'\u{200}')),
    };
    Input::key_down(key)
}

#[test]
fn going_back_retraces_every_step() {
    for (spec, options) in cases() {
        for step_size in [StepSize::Moves, StepSize::Lines] {
            let (mut run, mut past) = (start(spec, &options), Vec::new());
            while let before = state(&*run)
                && past.len() < 300
                && run.forward(step_size)
            {
                past.push(before);
            }
            while let Some(expected) = past.pop() {
                assert!(run.back(step_size));
                assert_eq!(state(&*run), expected, "{}", spec.name);
            }
            assert!(!run.back(step_size));
        }
    }
}

#[test]
fn a_batch_equals_single_steps() {
    for (spec, options) in cases() {
        let (mut batch, mut single) = (start(spec, &options), start(spec, &options));
        let steps = batch.run(5000);
        assert!(
            (0..steps).all(|_| single.forward(StepSize::Moves))
                && (steps == 5000 || batch.status() != Status::Running)
        );
        assert_eq!(state(&*batch), state(&*single), "{}", spec.name);
    }
}

#[test]
fn a_seek_from_anywhere_equals_single_steps_from_the_start() {
    let mut random = Rng::with_seed(2);
    for (spec, options) in cases() {
        let mut walker = start(spec, &options);
        let mut seeker = walker.clone();
        let mut states = vec![state(&*walker)];
        while states.len() < 200 && walker.forward(StepSize::Moves) {
            assert_eq!(walker.step_number(), states.len() as u64);
            assert_eq!(walker.depth(), walker.stack().1.len());
            states.push(state(&*walker));
        }
        for _ in 0..30 {
            let step = random.usize(..states.len());
            seeker.forward(StepSize::Lines);
            seeker.seek(step as u64);
            assert_eq!(state(&*seeker), states[step], "{} at {step}", spec.name);
        }
    }
}

/// The sizes that the tree shows, against the depths of single steps.
#[test]
fn each_folded_branch_has_the_steps_that_it_swallowed() {
    for (spec, options) in cases().into_iter().filter(|(spec, _)| spec.backtracks) {
        let mut run = start(spec, &options);
        let mut index = RunIndex::new(&*run);
        let mut depths = vec![0];
        while depths.len() < 20_000 && run.forward(StepSize::Moves) {
            depths.push(run.depth() - 1);
        }
        index.cover(run.step_number());
        let branches = index.outline(&*run).branches;
        assert!(branches.len() < 2000, "{}", spec.name);
        assert_eq!(
            branches
                .iter()
                .filter(|branch| branch.steps.is_none())
                .count(),
            run.depth() - 1
        );
        for branch in branches {
            let from = &depths[branch.first_step as usize..];
            let end = from.iter().position(|&depth| depth < branch.depth);
            assert_eq!(
                (from[0], end.map(|last| last as u64 + 1)),
                (branch.depth, branch.steps),
                "{}",
                spec.name
            );
        }
    }
}

#[test]
fn a_rewind_gives_exactly_the_earlier_screen() {
    for (index, (spec, options)) in cases().into_iter().enumerate() {
        let mut run = start(spec, &options);
        let steps = run.run(40) as usize;
        let (first, more) = (steps / 2, steps - steps / 2);
        let mut machine = machine(Start::Program(spec, options, 0), MODES[index % 2]);
        press(&mut machine, &format!("{}<Idle>", "S".repeat(first)));
        let earlier = (machine.picture(), machine.text());
        press(
            &mut machine,
            &format!("{}{}", "S".repeat(more), "B".repeat(more)),
        );
        assert!(
            (machine.picture(), machine.text()) == earlier,
            "{}",
            spec.name
        );
    }
}

/// Only VDU bytes pass from the player to either screen.
#[test]
fn drawing_changes_equals_drawing_afresh_whatever_is_pressed() {
    let mut random = Rng::with_seed(3);
    for (index, (spec, options)) in cases().into_iter().enumerate() {
        let (mode, mut io) = (MODES[index % 2], Io::default());
        let mut player = Player::new(spec, Some(Speed::StepsASecond(25)), index % 3 == 0);
        player.begin(options, 0).unwrap();
        let (mut display, mut kept) = (Display::default(), Vdu::new(Font::default()));
        for frame in 0..150 {
            let input = player.resolve(random_key(&mut random));
            player.press(input, &mut io);
            player.tick(&mut io);
            let (scene, mut changes) = (player.scene(mode), Writer::default());
            display.show_scene(&scene, &mut changes);
            kept.write(&changes.bytes);
            if frame % 10 == 0 {
                let (mut whole, mut fresh) = (Writer::default(), Vdu::new(Font::default()));
                Display::default().show_scene(&scene, &mut whole);
                fresh.write(&whole.bytes);
                assert!(
                    kept.picture(0) == fresh.picture(0) && kept.text() == fresh.text(),
                    "{} at {frame}",
                    spec.name
                );
            }
        }
    }
}

/// A test build also asserts that no text runs off the screen.
#[test]
fn every_screen_says_what_to_press_whatever_has_been_pressed() {
    let mut random = Rng::with_seed(4);
    for mode in MODES.repeat(3) {
        let mut machine = machine(Start::FrontPage, mode);
        for _ in 0..3000 {
            machine.tap(if random.u8(..) < 2 {
                Input::key_down(Key::Escape)
            } else {
                random_key(&mut random)
            });
            if !machine.frame().requests.is_empty() {
                let words = "long ".repeat(random.usize(..300));
                machine.reply(if random.bool() {
                    HostReply::Failed(words)
                } else {
                    HostReply::Exists("name".into())
                });
            }
            let text = machine.text();
            let last_rows: String = text.lines().rev().take(2).collect();
            assert!(
                ["Esc", "help", "E exit", "key", "Index", "Front"]
                    .iter()
                    .any(|key| last_rows.contains(key))
                    || text.contains("ress any key")
                    || machine.describe().is_basic,
                "{text}"
            );
        }
    }
}

#[test]
fn no_screen_gives_a_key_two_meanings() {
    for spec in PROGRAMS {
        let offers = spec
            .commands
            .iter()
            .chain(COMMANDS)
            .flat_map(|command| command.offers);
        for &screen in offers.flat_map(|offer| offer.screens) {
            let keymap = spec.keymap(screen);
            for command in keymap.bindings().iter().map(|binding| binding.command) {
                for &key in command.keys {
                    assert_eq!(
                        keymap.action(Input::key_down(key)),
                        Some(command.action),
                        "{key:?} on {screen:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn every_program_has_help_and_is_on_the_front_page() {
    let offers = pages::offers(&PAGES[0][0]);
    for spec in PROGRAMS.iter().filter(|spec| spec.name != ROOKS.name) {
        let mut machine = machine(Start::FrontPage, Mode::FOUR_COLOUR);
        let offer = offers
            .iter()
            .find(|offer| offer.program == spec.name)
            .unwrap();
        press(&mut machine, &format!(" {}<F1>", offer.key));
        assert!(machine.text().contains(spec.title) && machine.text().contains("Esc leave"));
    }
}

#[test]
fn every_link_and_offer_leads_somewhere() {
    for (number, subpage) in PAGES
        .iter()
        .flat_map(|subpages| subpages.iter().enumerate())
    {
        let after = |keys: char| {
            let mut machine = machine(Start::FrontPage, Mode::FOUR_COLOUR);
            press(
                &mut machine,
                &format!(
                    " {:X}<Idle>{}{keys}",
                    subpage.number,
                    "<Tab>".repeat(number)
                ),
            );
            machine.text()
        };
        assert_eq!(subpage.links.len(), 4);
        for (key, link) in "RGYB".chars().zip(&subpage.links) {
            assert!(
                pages::index_of(*link).is_some() && after(key).starts_with(&format!(" P{link:X}"))
            );
        }
        for offer in pages::offers(subpage) {
            let text = after(offer.key);
            assert!(named(&offer.program).map_or(
                ["basic", "demo", "growth"].contains(&&*offer.program),
                |spec| text.contains(spec.title)
            ));
            assert!(
                offer.keys.least_frames() == 0
                    || offer.program == "basic"
                    || text.contains("S step")
                    || text.contains("S list"),
                "{text}"
            );
        }
    }
}

#[test]
fn no_row_of_a_page_overflows() {
    for line in FILES
        .iter()
        .flat_map(|file| file.split(|&byte| byte == b'\n'))
        .filter(|line| line.starts_with(b"OL,"))
    {
        let cells = line.splitn(3, |&byte| byte == b',').nth(2).unwrap();
        assert!(
            cells.iter().filter(|&&byte| byte >= b' ').count() <= COLUMNS,
            "{}",
            line.escape_ascii()
        );
    }
}

#[test]
fn the_demo_performs_the_article_in_about_four_minutes_and_loops() {
    let mut machine = machine(Start::Demo { loops: true }, Mode::FOUR_COLOUR);
    let mut frames = 0;
    for wanted in [
        &["5! = 120"][..],
        &["Board height"],
        &["4,9 is refused", "Three times"],
        &["Backtrack:", "That is backtracking"],
        &["12. 4,3", "A tour!", "Made 11 "],
        &["P print", "E exit"],
        &["Made 8,250,732", "24 days"],
        &["60 mode%=129", ">60 mode%=4"],
        &["BKnight: 4 by 3", "12. 4,3"],
        &["PKnight", "After 1000 steps"],
        &["84:12:30", "Made 7,667,770"],
        &["Made 20,276"],
        &["fib(8) = 21"],
        &["Move 15 of 15"],
        &["Move 6 is wrong"],
        &["live path", "Solution 1."],
        &["a challenge", "P/SOL"],
        &["June 1988"],
    ] {
        while !wanted.iter().all(|phrase| machine.text().contains(phrase)) {
            machine.frame();
            frames += 1;
            assert!(frames < 50 * 300, "the demo never showed {wanted:?}");
        }
    }
    assert!(frames > 50 * 200, "{frames}");
}
