//! BASIC at top speed, against the Matrix Brandy interpreter. Each is timed as a whole process.

use crate::measuring::{duration, table, time};
use std::process::Command;

const LISTINGS: [(&str, &str); 4] = [
    ("calls", "5702887"),
    ("queens", "28960"),
    ("reals", "1092"),
    ("strings", "252000"),
];

pub fn against_brandy() {
    table(&["Listing", "Beebtrack", "Matrix Brandy", "Ratio"]);
    for (name, answer) in LISTINGS {
        let path = format!("{}/benches/listings/{name}.bas", env!("CARGO_MANIFEST_DIR"));
        let beebtrack = || {
            let arguments = [
                "capture", "basic", "--speed", "max", "--text", "-", "--chain", &path,
            ];
            let output = Command::new(env!("CARGO_BIN_EXE_beebtrack"))
                .args(arguments)
                .output()
                .unwrap();
            assert!(String::from_utf8_lossy(&output.stdout).contains(answer));
        };
        let brandy = || {
            Command::new("brandy")
                .args(["-quit", &path])
                .env("SDL_VIDEODRIVER", "dummy")
                .output()
        };
        if brandy().is_ok_and(|output| output.status.success()) {
            // They take turns, since a shared machine's speed wanders.
            let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
            for _ in 0..3 {
                ours = ours.min(time(1, beebtrack));
                theirs = theirs.min(time(1, brandy));
            }
            let ratio = ours / theirs;
            let [ours, theirs] = [ours, theirs].map(duration);
            println!("| `{name}` | {ours} | {theirs} | {ratio:.2} |");
        } else {
            let ours = duration(time(3, beebtrack));
            println!("| `{name}` | {ours} | `brandy` is not installed | |");
        }
    }
}
