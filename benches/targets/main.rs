//! Measures every speed and memory target in one run, and prints the tables of `docs/performance.md`.
//! `cargo bench -- WORD` runs only the sections whose titles have that word.

// The solvers are not public, so they are compiled in here.
#[allow(dead_code)]
#[path = "../../src/engine/mod.rs"]
mod engine;
#[allow(dead_code, unused_imports)]
#[path = "../../src/puzzles/mod.rs"]
mod puzzles;
#[allow(dead_code, unused_imports)]
#[path = "../../src/words.rs"]
mod words;

mod plain;
mod process;
mod solvers;

use std::hint::black_box;
use std::time::Instant;

/// The best of a few runs, in seconds.
fn time<T>(runs: u32, mut job: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(job());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(once).fold(f64::INFINITY, f64::min)
}

fn duration(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.2} ms", seconds * 1000.0) } else { format!("{seconds:.2} s") }
}

fn table(headings: &[&str]) {
    println!("| {} |\n|{}", headings.join(" | "), "---|".repeat(headings.len()));
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "**missed**" }
}

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let sections: [(&str, fn()); _] = [
        ("Solvers and counters", solvers::against_the_yardstick),
        ("Two threads", solvers::on_two_threads),
        ("The engine", solvers::against_plain_recursion),
        ("The 1988 challenge", solvers::against_the_amstrad),
        ("Hints", solvers::hints),
        ("The whole program", process::costs),
    ];
    for (title, section) in sections.into_iter().filter(|(title, _)| title.contains(&wanted)) {
        println!("\n### {title}\n");
        section();
    }
}
