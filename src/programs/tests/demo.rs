//! The demo, and what a key hands over from it.

use super::support::{machine, press};
use crate::beeb::FRAMES_A_SECOND;
use crate::beeb::vdu::mode::Mode;
use crate::machine::frame::Machine;
use crate::programs::shell::Start;

const LONGEST: u64 = 211 * FRAMES_A_SECOND;

/// Runs until the screen has all of some phrases, and returns how many frames that took. It looks five times
/// a second, and each time the screen must have a caption and say that it is the demo.
fn watch_for(machine: &mut Machine, phrases: &[&str]) -> u64 {
    const FRAMES_A_LOOK: u64 = FRAMES_A_SECOND / 5;
    for frames in (FRAMES_A_LOOK..LONGEST).step_by(FRAMES_A_LOOK as usize) {
        (0..FRAMES_A_LOOK).for_each(|_| drop(machine.frame()));
        let (text, caption) = (machine.text(), machine.describe().narration);
        let last_word = caption.split(' ').next_back().unwrap();
        let foot = String::from_iter(text.lines().rev().take(2));
        assert!(text.contains("Demo: press any key"), "{text}");
        assert!(!last_word.is_empty() && foot.contains(last_word), "{text}");
        if phrases.iter().all(|phrase| text.contains(phrase)) {
            return frames;
        }
    }
    panic!("the demo never showed {phrases:?}");
}

#[test]
fn the_demo_performs_the_article_in_three_and_a_half_minutes_and_loops() {
    let mut machine = machine(Start::Demo { loops: true }, Mode::FOUR_COLOUR);
    let scenes = [
        &["5! = 120"][..],
        &["Board height"],
        &["4,9 is refused", "Three times"],
        &["Backtrack:", "That is backtracking"],
        &["(24 days)", "Over eight million"],
        &["8,250,732", "420 moves", "One idea"],
        &["Pruned", "Each cross"],
        &["12. 4,3", "A tour!"],
        &["60 mode%=129", ">60 mode%=4"],
        &["BKnight: 4 by 3", "12. 4,3"],
        &["X-RAY: g%()", "a backtrack"],
        &["PKnight", "wide = 5"],
        &["A tour:"],
        &["In 1988 it took", "after 84:12:30"],
        &["0:13:21"],
        &["fib(8) = 21"],
        &["Solved in 15 moves"],
        &["Move 6 is wrong"],
        &["live path", "Solution 1."],
        &["a challenge", "P/SOL"],
        &["June 1988"],
    ];
    let frames: u64 = scenes
        .iter()
        .map(|scene| watch_for(&mut machine, scene))
        .sum();
    assert!(
        (180 * FRAMES_A_SECOND..=LONGEST).contains(&frames),
        "{frames}"
    );
}

#[test]
fn a_key_hands_over_basic_as_the_demo_has_it_but_displaces_no_program() {
    let own = "<F9>10 REM mine<Return>*TELETEXT<Return><Idle>D";
    for (before, scene, keys, wanted) in [
        (
            " D",
            "BKnight: 4 by 3",
            "x<Idle><Escape><Idle>LIST 60<Return>",
            "60 mode%=4",
        ),
        (" D", "X-RAY: g%()", "x<Idle>", "X-RAY: g%()"),
        (own, "X-RAY: g%()", "x<Idle>LIST<Return>", "10 REM mine"),
    ] {
        let mut machine = machine(Start::FrontPage, Mode::FOUR_COLOUR);
        press(&mut machine, before);
        watch_for(&mut machine, &[scene]);
        press(&mut machine, &format!("{keys}<Idle>"));
        let text = machine.text();
        assert!(text.contains(wanted) && !text.contains("Demo:"), "{text}");
    }
}
