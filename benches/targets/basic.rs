//! BASIC flat out, against Matrix Brandy. Each is timed as a whole process.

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
        let ours = time(3, || {
            let arguments = [
                "capture", "basic", "--speed", "max", "--text", "-", "--chain", &path,
            ];
            let output = Command::new(env!("CARGO_BIN_EXE_beebtrack"))
                .args(arguments)
                .output()
                .unwrap();
            assert!(String::from_utf8_lossy(&output.stdout).contains(answer));
        });
        let brandy = || {
            Command::new("brandy")
                .args(["-quit", &path])
                .env("SDL_VIDEODRIVER", "dummy")
                .output()
        };
        if brandy().is_ok_and(|output| output.status.success()) {
            let theirs = time(2, brandy);
            println!(
                "| `{name}` | {} | {} | {:.2} |",
                duration(ours),
                duration(theirs),
                ours / theirs
            );
        } else {
            println!(
                "| `{name}` | {} | `brandy` is not installed | |",
                duration(ours)
            );
        }
    }
}
