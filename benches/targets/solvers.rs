//! The solvers, counters and advisers, called directly.

use crate::puzzles::Kind;
use crate::puzzles::answer::{Solution, Verdict};
use crate::puzzles::options::{Method, Options};
use crate::puzzles::solitaire::{Finish, Layout};
use crate::puzzles::work::{Progress, Work};
use crate::words::thousands;
use crate::{duration, plain, table, time, verdict};
use std::hint::black_box;

/// Goes through every move of the solution, and returns how many moves the search made.
fn solve(kind: Kind, options: &Options, method: Method) -> u64 {
    let work = Work { max_steps: None, progress: &Progress::default() };
    let answer = kind.setup(options).unwrap().solve(method, &work).unwrap();
    match answer.verdict {
        Verdict::Solved(Solution::Moves { turns, .. }) => turns.for_each(|turn| _ = black_box(turn)),
        Verdict::Undecided(why) => panic!("{why}"),
        _ => {}
    }
    answer.counts.first().map_or(0, |&(_, made)| made)
}

fn time_count(threads: usize, (_, kind, options, expected, _): &CountJob) -> f64 {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let count = || kind.setup(options).unwrap().count(&Progress::default()).unwrap();
    time(3, || assert_eq!(pool.install(count), (*expected).into()))
}

fn board(width: u64, height: u64, closed: bool) -> Options {
    Options { width: Some(width), height: Some(height), closed, ..Options::default() }
}

/// Its name, what is counted, the right answer and the target.
type CountJob = (&'static str, Kind, Options, u64, f64);

fn count_jobs() -> [CountJob; 6] {
    let queens = |size, distinct| Options { size: Some(size), distinct, ..Options::default() };
    [
        ("Count queens 16", Kind::Queens, queens(16, false), 14_772_512, 0.1),
        ("Count queens 17", Kind::Queens, queens(17, false), 95_815_104, 0.75),
        ("Count queens 17, distinct", Kind::Queens, queens(17, true), 11_977_939, 0.75),
        ("Count solitaire, central game", Kind::Solitaire, Options::default(), 40_861_647_040_079_968, 0.3),
        ("Count knight 6x6, all tours", Kind::Knight, board(6, 6, false), 6_637_920, 0.05),
        ("Count knight 6x8, closed", Kind::Knight, board(6, 8, true), 55_488_142, 0.2),
    ]
}

fn slowest_pair(layout: &Layout) -> f64 {
    let pairs = layout.holes.iter().flat_map(|&vacancy| layout.holes.iter().map(move |&finish| (vacancy, finish)));
    let options = |(vacancy, finish)| Options {
        layout: Some(layout.clone()),
        vacancy: Some(vacancy),
        finish: Some(Finish::At(finish)),
        ..Options::default()
    };
    pairs.map(options).map(|options| time(2, || solve(Kind::Solitaire, &options, Method::Fast))).fold(0.0, f64::max)
}

pub fn against_the_yardstick() {
    let yardstick = time(2, || assert_eq!(plain::queens(black_box(16)), 14_772_512));
    table(&["Job, on one thread", "Time", "Share of the yardstick", "Target"]);
    println!("| The yardstick | {} | 1 | |", duration(yardstick));
    let row = |job: &str, seconds: f64, target: f64| {
        let share = seconds / yardstick;
        println!("| {job} | {} | {share:.5} | {target}: {} |", duration(seconds), verdict(share <= target));
    };
    for (job, closed) in [("Knight 1000x1000, open", false), ("Knight 1000x1000, closed", true)] {
        row(job, time(5, || solve(Kind::Knight, &board(1000, 1000, closed), Method::Fast)), 0.005);
    }
    row("Solitaire, central game", time(5, || solve(Kind::Solitaire, &Options::default(), Method::Fast)), 0.0005);
    row("Solitaire, slowest English pair", slowest_pair(&Layout::english()), 0.02);
    row("Solitaire, slowest French pair", slowest_pair(&Layout::french()), 0.5);
    count_jobs().iter().for_each(|job| row(job.0, time_count(1, job), job.4));
    let from = |(start, tours): (&str, u64)| {
        time_count(1, &("", Kind::Knight, Options { start: start.parse().ok(), ..board(6, 6, false) }, tours, 0.0))
    };
    let starts =
        [("1,1", 524_486), ("2,1", 289_050), ("3,1", 115_837), ("2,2", 173_402), ("3,2", 49_578), ("3,3", 52_662)];
    row("Count knight 6x6, slowest start", starts.into_iter().map(from).fold(0.0, f64::max), 0.05);
}

pub fn on_two_threads() {
    table(&["Job", "Times faster than one", "Target"]);
    let [_, queens, _, solitaire, ..] = count_jobs();
    for job in &[queens, solitaire, ("Count knight 7x7", Kind::Knight, board(7, 7, false), 165_575_218_320, 0.0)] {
        let gain = time_count(1, job) / time_count(2, job);
        println!("| {} | {gain:.2} | 1.8: {} |", job.0, verdict(gain >= 1.8));
    }
}

pub fn against_plain_recursion() {
    table(&["Search", "Engine", "Plain recursion", "Ratio", "Target"]);
    let searches: [(_, _, fn() -> u64); _] =
        [("Knight 8x8", Kind::Knight, plain::knight), ("Solitaire", Kind::Solitaire, plain::solitaire)];
    for (name, kind, plain) in searches {
        let made = plain();
        let (ours, theirs) =
            (time(5, || assert_eq!(solve(kind, &Options::default(), Method::Original), made)), time(5, plain));
        let ratio = ours / theirs;
        println!(
            "| {name} | {} | {} | {ratio:.2} | 1.3: {} |",
            duration(ours),
            duration(theirs),
            verdict(ratio <= 1.3)
        );
    }
}

pub fn against_the_amstrad() {
    const AMSTRAD_SECONDS: f64 = 303_150.0;
    table(&["Solitaire method", "Time", "Times faster than the Amstrad's 84:12:30"]);
    for &method in Kind::Solitaire.methods() {
        let seconds = time(5, || solve(Kind::Solitaire, &Options::default(), method));
        println!("| `{}` | {} | {} |", method.name(), duration(seconds), thousands((AMSTRAD_SECONDS / seconds) as u64));
    }
}

/// An adviser works for one slice a frame, so a hint's delay is its slices, as long as each fits a frame.
pub fn hints() {
    table(&["Every position of 20 random games", "Frames: median", "9 in 10", "Most", "Slice: median", "Longest"]);
    for (name, kind) in
        [("Knight 8x8", Kind::Knight), ("English solitaire", Kind::Solitaire), ("Queens 8", Kind::Queens)]
    {
        let (mut random, mut frames, mut slices) = (fastrand::Rng::with_seed(1), Vec::new(), Vec::new());
        for _ in 0..20 {
            let mut rules = kind.setup(&Options::default()).unwrap().rules().unwrap();
            let (mut adviser, mut turns) = (rules.adviser(), Vec::new());
            while let Some(turn) = random.choice(rules.legal_turns()) {
                rules.play(turn);
                turns.push(turn);
                adviser.consider(&turns);
                let is_decided = |_: &u32| {
                    let mut decided = false;
                    slices.push(time(1, || decided = adviser.think().is_some()));
                    decided
                };
                frames.extend((1..).find(is_decided));
            }
        }
        frames.sort_unstable();
        slices.sort_by(f64::total_cmp);
        let [median, usual, most] = [5, 9, 10].map(|tenths| frames[(frames.len() - 1) * tenths / 10]);
        let [slice, longest] = [5, 10].map(|tenths| duration(slices[(slices.len() - 1) * tenths / 10]));
        println!("| {name} | {median} | {usual} | {most} | {slice} | {longest} |");
    }
}
