//! The `beebtrack` command, measured from outside. Memory and processor time are read from Linux's `/proc`.

use crate::measuring::{duration, table, time};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_beebtrack"));
    command
        .args(shell_words::split(arguments).unwrap())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

fn run(arguments: &str) -> bool {
    start(arguments).wait().unwrap().success()
}

fn read(child: &Child, file: &str) -> Option<String> {
    std::fs::read_to_string(format!("/proc/{}/{file}", child.id())).ok()
}

fn megabytes_so_far(child: &Child) -> Option<f64> {
    let status = read(child, "status")?;
    let (_, peak) = status.split_once("VmHWM:")?;
    let kilobytes: f64 = peak.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024.0 / 1e6)
}

fn processor_seconds(child: &Child) -> Option<f64> {
    let ticks = read(child, "stat")?
        .split_whitespace()
        .skip(13)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().ok())
        .sum::<Option<f64>>()?;
    Some(ticks / 100.0)
}

pub fn peak_megabytes(arguments: &str) -> f64 {
    peak_of(&mut start(arguments))
}

fn peak_of(child: &mut Child) -> f64 {
    let mut peak = f64::NAN;
    while child.try_wait().unwrap().is_none() {
        peak = megabytes_so_far(child).unwrap_or(peak);
        sleep(Duration::from_millis(1));
    }
    peak
}

/// The jobs that need much memory. One that this computer has too little for is refused, and says so.
pub fn larger_jobs() {
    table(&["Command, on every core", "Time", "Peak memory"]);
    for job in [
        "count solitaire",
        "count solitaire --vacancy 3,1 --finish 3,1",
        "count solitaire --vacancy 3,2 --finish any",
        "count knight --board 7x7",
        "count knight --board 8x8 --closed",
        "count queens --size 18",
        "solve solitaire --shortest",
        "solve solitaire --shortest --vacancy 1,3 --finish 4,6",
    ] {
        let (started, mut child) = (Instant::now(), start(job));
        let peak = peak_of(&mut child);
        match child.wait().unwrap().success() {
            true => println!(
                "| `{job}` | {} | {peak:.0} MB |",
                duration(started.elapsed().as_secs_f64())
            ),
            false => println!("| `{job}` | Refused | |"),
        }
    }
}

fn row(job: &str, measured: String) {
    println!("| {job} | {measured} |");
}

pub fn costs() {
    table(&["Job", "Measured"]);
    for program in ["bknight --board 8x8", "psol --method 1988"] {
        let capture = format!("capture {program} --keys 'C<Wait 29999>' --png -");
        let times = 600.0 / time(2, || assert!(run(&capture)));
        let job = format!("`capture {program}` at the 1988 pace");
        row(&job, format!("{times:.0} times real time"));
    }
    let [short, long] = [18_000, 180_000]
        .map(|frames| peak_megabytes(&format!("capture demo --keys '<Wait {frames}>'")));
    row(
        "The demo's peak memory after 6 minutes; an hour",
        format!("{short:.1}; {long:.1} MB"),
    );
    for [usual, larger] in [
        [
            "solve knight --board 1000x1000",
            "solve knight --board 2500x4000",
        ],
        ["solve queens --size 100000", "solve queens --size 1000000"],
        [
            "capture demo --keys \"<Wait 9000>\" --gif -",
            "capture demo --keys \"<Wait 90000>\" --gif -",
        ],
    ] {
        let growth = time(2, || assert!(run(larger))) / time(2, || assert!(run(usual)));
        let job = format!("`{usual}`, then ten times as much");
        row(&job, format!("{growth:.1} times as long"));
    }
    window_costs();
}

fn window_costs() {
    const SHORTEST: &str = "run factorial -n 1 --keys SE";
    if !run(SHORTEST) {
        return println!(
            "\nThere is no display, so the window was not measured; try `xvfb-run cargo bench`."
        );
    }
    let first = time(5, || run(SHORTEST));
    row("Open the window, show two frames and exit", duration(first));
    for (name, arguments) in [
        ("the front page", "run"),
        ("a still board", "run bknight --board 8x8"),
    ] {
        let mut child = start(arguments);
        sleep(Duration::from_secs(3));
        let before = processor_seconds(&child);
        sleep(Duration::from_secs(10));
        let percent = processor_seconds(&child)
            .zip(before)
            .map_or(f64::NAN, |(after, before)| (after - before) * 10.0);
        let peak = megabytes_so_far(&child).unwrap_or(f64::NAN);
        child.kill().and_then(|()| child.wait()).unwrap();
        let cost = format!("{percent:.1}% of a core, {peak:.0} MB");
        row(&format!("The window on {name}"), cost);
    }
    for (name, look) in [
        ("", "--scale 2"),
        (", with `--crt --scale 4`", "--crt --scale 4"),
    ] {
        let seconds = |frames| {
            let keys = format!("N<Wait {frames}><Escape>Q");
            let search = format!("run bknight --start 4,4 {look} --keys '{keys}'");
            time(1, || assert!(run(&search)))
        };
        let hertz = 500.0 / (seconds(510) - seconds(10));
        let job = format!("The window searching flat out{name}");
        row(&job, format!("{hertz:.1} Hz"));
    }
}
