//! Timing, and the tables that show it.

use std::hint::black_box;
use std::time::Instant;

/// The best of a few runs, in seconds.
pub fn time<T>(runs: u32, mut job: impl FnMut() -> T) -> f64 {
    let mut best = f64::INFINITY;
    for _ in 0..runs {
        let start = Instant::now();
        black_box(job());
        best = best.min(start.elapsed().as_secs_f64());
    }
    best
}

pub fn duration(seconds: f64) -> String {
    if seconds < 1.0 {
        format!("{:.2} ms", seconds * 1000.0)
    } else {
        format!("{seconds:.2} s")
    }
}

/// Prints the head of a Markdown table.
pub fn table(headings: &[&str]) {
    println!("| {} |", headings.join(" | "));
    println!("|{}", "---|".repeat(headings.len()));
}
