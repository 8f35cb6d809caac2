//! `*PKnight` and `*P/SOL`: the native solvers, printing just what the disc's Pascal prints.

use super::disc::{PKNIGHT, PSOL, with_returns};
use crate::engine::Status;
use crate::os::{Cost, NativeProgram};
use crate::programs::puzzles::registry;
use crate::puzzles::model::{Options, Square, Turn};
use crate::puzzles::solitaire::notation::jumped;
use crate::ui::traits::Run;

/// One of the disc's Pascal programs, with the built-in program that stands in for it.
struct Pascal {
    source: &'static str,
    program: &'static str,
    /// The options that match the constants in the source.
    options: &'static [(&'static str, &'static str)],
    /// How many steps there are between reports of the board.
    interval: u64,
    /// How many steps take a hundredth of a second, at the 1988 pace.
    steps_a_tick: u64,
    title: &'static str,
    success: &'static str,
    board: fn(&[Turn]) -> String,
    solution: fn(&[Turn]) -> String,
}

const TOUR_SIDE: usize = 5;

static PROGRAMS: [Pascal; 2] = [
    Pascal {
        source: PKNIGHT,
        program: "pknight",
        options: &[("--board", "5x5"), ("--start", "1,1")],
        interval: 1000,
        steps_a_tick: 10,
        title: "Knight's tour",
        success: "A tour:",
        board: tour_board,
        solution: tour_squares,
    },
    // This one runs far faster than it did in 1988, when the article's Amstrad took 84 hours.
    Pascal {
        source: PSOL,
        program: "psol",
        options: &[],
        interval: 2_000_000,
        steps_a_tick: 10_000,
        title: "Peg solitaire",
        success: "Solved:",
        board: peg_board,
        solution: jumps,
    },
];

fn tour(turns: &[Turn]) -> Vec<Square> {
    let visited = turns.iter().map(|turn| turn.to);
    [Square::new(0, 0)].into_iter().chain(visited).collect()
}

/// Joins cells into lines of `width` cells each.
fn rows(cells: impl Iterator<Item = String>, width: usize) -> String {
    Vec::from_iter(cells)
        .chunks(width)
        .map(|row| format!("{}\n", row.concat().trim_end()))
        .collect()
}

fn tour_board(turns: &[Turn]) -> String {
    let tour = tour(turns);
    let cell = |square| {
        tour.iter()
            .position(|&visited| visited == square)
            .map_or("  .".into(), |index| format!("{:3}", index + 1))
    };
    let squares = Square::all((TOUR_SIDE as i32, TOUR_SIDE as i32));
    rows(squares.map(cell), TOUR_SIDE)
}

fn tour_squares(turns: &[Turn]) -> String {
    let cell = |square| format!("  {square}");
    rows(tour(turns).into_iter().map(cell), TOUR_SIDE)
}

fn peg_board(turns: &[Turn]) -> String {
    let centre = Square::new(3, 3);
    let cell = |square: Square| {
        let (across, down) = square.minus(centre);
        // Each jump from, over or to a hole flips it, and only the centre starts empty.
        let changes = turns
            .iter()
            .filter(|turn| [turn.from, jumped(**turn), turn.to].contains(&square))
            .count();
        if across.abs().min(down.abs()) > 1 {
            "  ".into()
        } else {
            format!(" {}", (changes + usize::from(square != centre)) % 2)
        }
    };
    rows(Square::all((7, 7)).map(cell), 7)
}

fn jumps(turns: &[Turn]) -> String {
    let cell = |&turn: &Turn| format!("Jump {} over {}. ", turn.from, jumped(turn));
    rows(turns.iter().map(cell), 3)
}

#[derive(Clone)]
struct PascalRun {
    pascal: &'static Pascal,
    run: Box<dyn Run>,
}

/// Starts the stand-in for a file, if the file is exactly one of the disc's Pascal sources.
pub fn load(contents: &[u8]) -> Option<Box<dyn NativeProgram>> {
    let pascal = PROGRAMS
        .iter()
        .find(|pascal| with_returns(pascal.source) == contents)?;
    let (spec, mut options) = (registry::named(pascal.program)?, Options::default());
    for (name, value) in pascal.options {
        options.set(spec.kind.flag(name)?, value);
    }
    Some(Box::new(PascalRun {
        pascal,
        run: (spec.start)(&options, spec.method(&options)).ok()?,
    }))
}

impl PascalRun {
    fn report(&self, heading: &str) -> Option<String> {
        let board = (self.pascal.board)(self.run.record()?.chosen());
        Some(format!("{heading}\n{board}\n"))
    }
}

impl NativeProgram for PascalRun {
    fn step(&mut self) -> Option<(String, Cost)> {
        let (pascal, mut text) = (self.pascal, String::new());
        if self.run.status() != Status::Running {
            return None;
        }
        if self.run.step_number() == 0 {
            text += &self.report(pascal.title)?;
        }
        self.run.run(pascal.steps_a_tick);
        if self.run.step_number().is_multiple_of(pascal.interval) {
            text += &self.report(&format!("After {} steps:", self.run.step_number()))?;
        }
        if self.run.status() == Status::Solved {
            text += &self.report(pascal.success)?;
            text += &(pascal.solution)(self.run.record()?.chosen());
        }
        Some((text, Cost::new(10_000, 20 * pascal.steps_a_tick as u32)))
    }
}
