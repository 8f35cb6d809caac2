//! Measures every speed and memory target in one run, and prints the tables of `docs/performance.md`.
//! `cargo bench -- WORD` runs only the sections whose titles have that word.

mod basic;
mod gallery;
mod measuring;
mod pascal;
mod plain;
mod process;
mod seeking;
mod solvers;

fn main() {
    let wanted = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'))
        .unwrap_or_default();
    let sections: [(&str, fn()); _] = [
        ("Solvers and counters", solvers::against_the_yardstick),
        ("Two threads", solvers::on_two_threads),
        ("Larger jobs", process::larger_jobs),
        ("The engine", solvers::against_plain_recursion),
        ("The 1988 challenge", solvers::against_the_amstrad),
        ("Any moment", seeking::any_step),
        ("BASIC", basic::against_brandy),
        ("Not X-rayed", basic::against_another_build),
        ("BASIC's X-ray", seeking::any_statement),
        ("The X-ray, running ahead", seeking::running_ahead),
        ("Pascal", pascal::against_free_pascal),
        ("Hints", solvers::hints),
        ("The whole program", process::costs),
        ("The gallery", gallery::a_day_of_visitors),
    ];
    for (title, section) in sections {
        if title.contains(&wanted) {
            println!("\n### {title}\n");
            section();
        }
    }
}
