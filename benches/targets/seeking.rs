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

/// The time from Return until the step is drawn.
fn seek(machine: &mut HeadlessMachine, step: u64, wanted: &str) -> f64 {
    machine.press(&format!("G{step}"));
    let (seconds, screen) = as_shown(machine, "<Return><Idle>");
    assert!(
        screen.contains(wanted) && !screen.contains("Any key"),
        "{screen}"
    );
    seconds
}

/// The time that some keys take, with the wait that a real host makes between frames, and the screen after them.
fn as_shown(machine: &mut HeadlessMachine, keys: &str) -> (f64, String) {
    let (mut frames, mut screen) = (0, String::new());
    let working = time(1, || (frames, screen) = machine.press(keys));
    (working + (frames - 1) as f64 / FRAMES_A_SECOND, screen)
}

/// Each has more than ten million statements, and writes `A%(1)` only at its start. Then comes the screen's count of its calls.
const LONG_PROGRAMS: [(&str, &str, &str); 2] = [
    (
        "Fibonacci, drawing",
        "DIM A%(2):A%(2)=1:A%(1)=7:MODE 1:PRINT FNf(32):END\n\
         DEF FNf(N%) IF N%=15 DRAW RND(1279),RND(1023)\nIF N%<3 THEN =1 ELSE =FNf(N%-1)+FNf(N%-2)",
        "Calls 4,356,617",
    ),
    (
        "Knight's tours on a board",
        "DIM A%(2):A%(2)=1:A%(1)=7:DIM B%(8,8),U%(7),V%(7)\nFOR I%=0 TO 7:READ U%(I%),V%(I%):NEXT\n\
         FOR X%=0 TO 8:FOR Y%=0 TO 8:B%(X%,Y%)=-(X%<2 OR Y%<2 OR X%>6 OR Y%>6):NEXT:NEXT:PROCt(2,4,1):END\n\
         DEF PROCt(X%,Y%,N%):LOCAL K%:B%(X%,Y%)=N%:C%=C%+1:IF C%=440000 END\n\
         IF B%(X%+U%(K%),Y%+V%(K%))=0 PROCt(X%+U%(K%),Y%+V%(K%),N%+1)\nK%=K%+1:IF K%<8 THEN 50\nB%(X%,Y%)=0:ENDPROC\n\
         DATA 2,1,1,2,-1,2,-2,1,-2,-1,-1,-2,1,-2,2,-1",
        "Calls 440,000",
    ),
];

pub fn any_statement() {
    table(&[
        "X-ray, of 13 million statements",
        "The run",
        "Opening",
        "G: median",
        "Slowest",
        "Slowest last write",
        "Slowest against the run",
        "Peak memory",
    ]);
    for (name, listing, calls) in LONG_PROGRAMS {
        let command = format!("basic --speed max --listing '{listing}'");
        let mut machine = HeadlessMachine::new(&command);
        let running = time(1, || machine.press("RUN<Return><Idle>"));
        let (opening, screen) = as_shown(&mut machine, "<F8><Idle>");
        assert!(
            screen.contains(calls) && !screen.contains("after"),
            "{screen}"
        );
        let (median, slowest) = random_seeks(&mut machine, 13_000_000 - 1, "CALL STACK");
        let last_write = slowest_last_write(&mut machine);
        let peak = peak_megabytes(&format!(
            "capture {command} --keys 'RUN<Return><Idle><F8><Idle>G5000000<Return><Idle>W<Idle>' --text -"
        ));
        let times = [running, opening, median, slowest, last_write]
            .map(duration)
            .join(" | ");
        println!(
            "| {name} | {times} | {:.2}x | {peak:.0} MB |",
            slowest.max(last_write) / running
        );
    }
}

/// Goes back to a write in each array in turn, from 50 steps at random. For most arrays that is millions of steps.
fn slowest_last_write(machine: &mut HeadlessMachine) -> f64 {
    let mut random = fastrand::Rng::with_seed(2);
    let mut go_back = |_| {
        machine.press(&format!("AG{}<Return><Idle>", random.u64(1000..13_000_000)));
        let (seconds, screen) = as_shown(machine, "W<Idle>");
        assert!(
            ["becomes", "goes back", "is set"]
                .iter()
                .any(|word| screen.contains(word))
                || screen.contains("no earlier"),
            "{screen}"
        );
        seconds
    };
    (0..50).map(&mut go_back).fold(0.0, f64::max)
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
