//! What the commands say about options that are wrong, hopeless or useless.

use crate::sandbox::Sandbox;

#[test]
fn an_option_that_changes_nothing_is_named() {
    let sandbox = Sandbox::new();
    for (command, option) in [
        ("count queens --method fast", "--method"),
        ("solve queens --distinct", "--distinct"),
        ("solve knight --max-steps 5", "--max-steps"),
        ("solve factorial --max-steps 5", "--max-steps"),
        ("count knight --board 6x6 --closed --start 1,1", "--start"),
        ("capture demo --speed 5 --keys x", "--speed"),
        ("capture demo --play --keys x", "--play"),
        ("capture queens --distinct", "--distinct"),
    ] {
        sandbox.warns(command, option);
    }
    for command in [
        "count queens --distinct",
        "solve solitaire --max-steps 99999",
        "solve knight",
    ] {
        assert_eq!(sandbox.ok(command).errors, "");
    }
}

#[test]
fn bad_usage_and_hopeless_sizes_are_refused() {
    let sandbox = Sandbox::new();
    for (arguments, cause) in [
        ("solve fibonacci -n 900 --method recursive", "--method fast"),
        ("solve knight --board 5000x5000", "limit"),
        ("solve knight --board 8", "WIDTHxHEIGHT"),
        ("solve knight --start 9,1", "off the 8x8"),
        ("solve knight --discs 3", "hanoi"),
        ("solve queens --method warnsdorff", "1988, fast"),
        ("solve hanoi --discs 64", "--move"),
        ("solve solitaire --vacancy 1,1", "not a hole"),
        ("solve solitaire --board missing.txt", "missing.txt"),
        ("count knight --board 20x20", "limit"),
        ("count queens --size 99", "limit"),
        ("count queens --part 0/3", "I from 1"),
        ("capture bknight --board 13x3", "12"),
        ("capture psol --method fast", "solve"),
        ("capture factorial --play", "cannot be played"),
        ("capture --size 4", "program"),
        ("capture --keys '<Nope>'", "Nope"),
    ] {
        sandbox.refuses(arguments, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_capture() {
    Sandbox::new().refuses("", "capture");
}
