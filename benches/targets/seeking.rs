//! Times going to a random step of a long search, and to a random statement of a long BASIC run.

use crate::measuring::{duration, table, time};
use crate::process::peak_megabytes;
use beebtrack::internals::measure::{Case, HeadlessMachine};

const FRAMES_A_SECOND: f64 = 50.0;

pub fn any_step() {
    table(&[
        "With the tree, 200 steps at random",
        "Starting",
        "G: median",
        "Slowest",
        "Against the whole search",
    ]);
    for (name, command, steps) in [
        ("Knight 8x8", "knight --board 8x8 --method 1988", 16_501_401),
        ("English solitaire", "solitaire --method 1988", 15_335_509),
    ] {
        let whole = time(3, || Case::new(command).solve());
        let starting = time(3, || HeadlessMachine::new(command));
        let mut machine = HeadlessMachine::new(command);
        machine.press("T");
        let (median, slowest) = random_seeks(&mut machine, steps, "live path");
        let ratio = slowest / whole;
        let times = [starting, median, slowest].map(duration).join(" | ");
        println!("| {name} | {times} | {ratio:.2}x |");
    }
}

/// The median and slowest times of going to 200 random steps from 0 to `last`.
fn random_seeks(machine: &mut HeadlessMachine, last: u64, wanted: &str) -> (f64, f64) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut seeks = Vec::from_iter((0..200).map(|_| seek(machine, random.u64(..=last), wanted)));
    seeks.sort_by(f64::total_cmp);
    (seeks[seeks.len() / 2], seeks[seeks.len() - 1])
}

/// The time from Return until the step is drawn, with the wait that a real host makes between frames.
fn seek(machine: &mut HeadlessMachine, step: u64, wanted: &str) -> f64 {
    machine.press(&format!("G{step}"));
    let (mut frames, mut screen) = (0, String::new());
    let working = time(1, || (frames, screen) = machine.press("<Return><Idle>"));
    assert!(
        screen.contains(wanted) && !screen.contains("Any key"),
        "{screen}"
    );
    working + (frames - 1) as f64 / FRAMES_A_SECOND
}

/// Recursion, with a line drawn now and then.
const LONG_PROGRAM: &str = "basic --speed max --listing '10 MODE 1:PRINT FNf(32):END\n\
    20 DEF FNf(N%) IF N%=15 DRAW RND(1279),RND(1023)\n30 IF N%<3 THEN =1 ELSE =FNf(N%-1)+FNf(N%-2)'";

pub fn any_statement() {
    table(&[
        "X-ray",
        "The run",
        "Opening",
        "G: median",
        "Slowest",
        "Peak memory",
    ]);
    let mut machine = HeadlessMachine::new(LONG_PROGRAM);
    let running = time(1, || machine.press("RUN<Return><Idle>"));
    let (mut frames, mut screen) = (0, String::new());
    let opening = time(1, || (frames, screen) = machine.press("<F8><Idle>"));
    assert!(
        screen.contains("Calls 4,356,617") && !screen.contains("after"),
        "{screen}"
    );
    let (median, slowest) = random_seeks(&mut machine, 13_000_000 - 1, "CALL STACK");
    let peak = peak_megabytes(&format!(
        "capture {LONG_PROGRAM} --keys 'RUN<Return><Idle><F8><Idle>G5000000<Return><Idle>' --text -"
    ));
    let opening = opening.max(frames as f64 / FRAMES_A_SECOND);
    let times = [running, opening, median, slowest]
        .map(duration)
        .join(" | ");
    println!("| 13 million statements | {times} | {peak:.0} MB |");
}

/// Programs that never end, and whose steps are costly in time or in memory.
const COSTLY_PROGRAMS: [(&str, &str); 4] = [
    (
        "Waits a minute at each step",
        "REPEAT A=INKEY(6000):UNTIL 0",
    ),
    ("Fills the screen at each step", "MODE 0:REPEAT CLG:UNTIL 0"),
    (
        "Rereads a file of 200K",
        "F=OPENOUT\"D\":EXT#F=200000:CLOSE#F:REPEAT F=OPENIN\"D\":CLOSE#F:UNTIL 0",
    ),
    (
        "Changes five open files, 900 calls deep",
        "DIM F(4):FOR I=0 TO 4:F(I)=OPENOUT STR$I:EXT#F(I)=200000:NEXT:REPEAT PROCa(900):UNTIL 0\n\
         DEF PROCa(N%) PTR#F(N% MOD 5)=0:BPUT#F(N% MOD 5),1\n\
         FOR I=1 TO 8:PROCb(STRING$(255,\"x\")):NEXT:IF N% PROCa(N%-1)\nENDPROC\nDEF PROCb(A$) ENDPROC",
    ),
];

pub fn running_ahead() {
    table(&[
        "End, for 500 frames, in a program that",
        "Slowest frame",
        "Against one flat out",
        "Peak memory",
    ]);
    let slowest_frame = |listing: &str, keys: &str, frames: u32| {
        let mut machine = HeadlessMachine::new(&format!("basic --speed max --listing '{listing}'"));
        machine.press(keys);
        (0..frames)
            .map(|_| time(1, || machine.press("<Wait 1>")))
            .fold(0.0, f64::max)
    };
    let flat_out = slowest_frame("REPEAT A=A+1:UNTIL 0", "RUN<Return>", 20);
    let folder = tempfile::tempdir().unwrap();
    for (name, listing) in COSTLY_PROGRAMS {
        let slowest = slowest_frame(listing, "<F8><End>", 500);
        let peak = peak_megabytes(&format!(
            "capture basic --listing '{listing}' --keys '<F8><End><Wait 500>' --text - --out-dir '{}'",
            folder.path().display()
        ));
        println!(
            "| {name} | {} | {:.1}x | {peak:.0} MB |",
            duration(slowest),
            slowest / flat_out
        );
    }
}
