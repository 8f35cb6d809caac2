//! What the player draws and which keys it takes, whatever has been pressed.

use super::support::{cases, machine, press, start};
use crate::beeb::font::Font;
use crate::beeb::vdu::mode::Mode;
use crate::beeb::{Vdu, Writer};
use crate::input::{Input, Key};
use crate::programs::puzzles::registry::PROGRAMS;
use crate::programs::shell::Start;
use crate::ui::draw::Display;
use crate::ui::keys::COMMANDS;
use crate::ui::player::Player;
use crate::ui::player::puzzle::PuzzleProgram;
use crate::ui::program::{HostReply, Io};
use crate::ui::time::Speed;
use fastrand::Rng;

const MODES: [Mode; 2] = [Mode::FOUR_COLOUR, Mode::TWO_COLOUR];

fn random_key(random: &mut Rng) -> Input {
    use Key::*;
    let letters = Vec::from_iter("SSSSCBBNMYUHWPFXZTTGDOVQA+-? ".chars().map(Char));
    let movers = [
        Return, Return, Delete, Tab, Up, Down, Left, Right, Home, End,
    ];
    let mut rare = [1, 2, 4, 12].map(Function).to_vec();
    rare.extend([Char('R'), Char('E')]);
    Input::key_down(match random.u8(..20) {
        0..8 => random.choice(letters).unwrap(),
        8..11 => random.choice(movers).unwrap(),
        11..14 => return Input::click_at((random.i32(0..340), random.i32(0..270))),
        14..17 => Char(random.digit(10)),
        17 => random.choice(rare).unwrap(),
        _ => Char(random.char(' '..'\u{200}')),
    })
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
        press(&mut machine, &("S".repeat(more) + &"B".repeat(more)));
        let later = (machine.picture(), machine.text());
        assert!(later == earlier, "{}", spec.name);
    }
}

/// Each of the two screens is given nothing but the VDU bytes that its display has made.
#[test]
fn drawing_changes_equals_drawing_afresh_whatever_is_pressed() {
    let mut random = Rng::with_seed(3);
    for (index, (spec, options)) in cases().into_iter().enumerate() {
        let (mode, mut io) = (MODES[index % 2], Io::default());
        let program = PuzzleProgram::new(spec, Some(Speed::StepsASecond(25)), index % 3 == 0);
        let mut player = Player::new(program.begun(options, 0).unwrap());
        let (mut display, mut kept) = (Display::default(), Vdu::new(Font::default()));
        for frame in 0..61 {
            let input = player.resolve(random_key(&mut random));
            player.input(input, &mut io);
            player.tick(&mut io.out);
            let (scene, mut changes) = (player.scene(mode), Writer::default());
            display.show_scene(&scene, &mut changes);
            kept.write(&changes.bytes);
            if frame % 10 == 0 {
                let (mut whole, mut fresh) = (Writer::default(), Vdu::new(Font::default()));
                Display::default().show_scene(&scene, &mut whole);
                fresh.write(&whole.bytes);
                let is_same = kept.picture(0) == fresh.picture(0) && kept.text() == fresh.text();
                assert!(is_same, "{} at {frame}", spec.name);
            }
        }
    }
}

/// A test build also asserts that no text runs off the screen.
#[test]
fn every_screen_says_what_to_press_whatever_has_been_pressed() {
    let mut random = Rng::with_seed(4);
    for mode in MODES.repeat(2) {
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
        let placements = spec
            .commands
            .iter()
            .chain(COMMANDS)
            .flat_map(|command| command.placements);
        for &context in placements.flat_map(|placement| placement.contexts) {
            let keymap = spec.keymap(context);
            for command in keymap.commands() {
                for &key in command.keys {
                    let action = keymap.action(Input::key_down(key));
                    assert_eq!(action, Some(command.action), "{key:?} on {context:?}");
                }
            }
        }
    }
}
