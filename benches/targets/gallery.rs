//! A gallery's memory over a day of visitors, run by `capture` as fast as it goes.

use crate::measuring::table;
use crate::process::peak_megabytes;

const FRAMES_A_MINUTE: usize = 3000;
const MINUTES_BETWEEN_VISITS: usize = 5;

/// What each kind of visitor does, from the front page. Each leaves something unfinished.
const VISITS: [&str; 6] = [
    "KSN<Wait 100>T<Home>C<Wait 300>",
    "SSIA<Wait 50>B<Wait 50><Return>N<Wait 100>L<Wait 300>",
    "YHSXYXZ<Escape>ESH<Wait 50><Space>F<Return><F12>",
    "P10 REPEAT A=RND(9):UNTIL 0<Return>SAVE \"MINE\"<Return>RUN<Return><F7><Wait 100><F8><Wait 200>",
    "P*EDIT PKnight<Return><Wait 50>{} <F8><Wait 100>TC<Wait 300>",
    "<Space><Space><Right>P<Wait 200><F3><F4>",
];

/// After each visit the gallery waits for its 90 seconds, and shows the demo until the next.
fn peak_after(hours: usize) -> f64 {
    let visit = |keys| {
        format!(
            "<Escape>{keys}<Wait {}>",
            MINUTES_BETWEEN_VISITS * FRAMES_A_MINUTE
        )
    };
    let visits = VISITS
        .iter()
        .cycle()
        .take(hours * 60 / MINUTES_BETWEEN_VISITS);
    let keys = String::from_iter(visits.map(visit));
    peak_megabytes(&format!(
        "capture demo --gallery --keys {}",
        shell_words::quote(&keys)
    ))
}

pub fn a_day_of_visitors() {
    table(&[
        "Visitors five minutes apart, for",
        "Peak memory",
        "Against one hour",
    ]);
    let peaks = [("One hour", 1), ("24 hours", 24)].map(|(name, hours)| (name, peak_after(hours)));
    for (name, peak) in peaks {
        println!("| {name} | {peak:.1} MB | {:.2} |", peak / peaks[0].1);
    }
}
