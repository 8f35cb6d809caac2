//! The queens program.

mod board;

use crate::beeb::picture::colour::{RED, YELLOW};
use crate::engine::backtrack::Search;
use crate::puzzles::Kind;
use crate::puzzles::queens::{Attack, DEFAULT_SIZE, Problem, Queens};
use crate::puzzles::rules::Turn;
use crate::puzzles::square::Square;
use crate::ui::backtracking::{Backtracking, Narrated, draw_board};
use crate::ui::prompts::{Question, ask_number, number};
use crate::ui::spec::{FLAT_OUT, Spec};
use crate::words::thousands;
use anyhow::ensure;

const MAX_SIZE: u64 = 12;

pub static QUEENS: Spec = Spec {
    name: "queens",
    title: "QUEENS",
    kind: Kind::Queens,
    aim: "Place a queen on every row, with no two in a row, column or diagonal.",
    explanation: "The computer fills the rows from the top, and tries each row from the left. A small cross marks a \
                  square that is attacked. When a row has no safe square, it lifts the queen above and moves her \
                  on: that is backtracking.",
    palette: [RED, YELLOW],
    questions: &[Question {
        ask: |_| ask_number("Board size", 1..=MAX_SIZE, DEFAULT_SIZE),
        accept: |options, answer| number(answer, 1..=MAX_SIZE).map(|size| options.size = Some(size)),
    }],
    preview_steps: 3,
    pace: 8,
    flight_frames: 0,
    move_list_columns: 13,
    text_only: false,
    start: |options, _| {
        let fits = options.size.is_none_or(|size| (1..=MAX_SIZE).contains(&size));
        ensure!(fits, "the screen has from 1 queen to a limit of {MAX_SIZE}; `solve queens` takes more");
        Ok(Backtracking::boxed(Queens::new(Problem::new(options)?.size), draw_board))
    },
};

impl Narrated for Queens {
    const SOLUTION: &str = "solution";

    fn turn(&self, square: Square) -> Turn {
        Turn::place(square)
    }

    fn listing_words(&self) -> [&'static str; 3] {
        ["each column", "a queen above", "attacks it"]
    }

    fn refusal(&self, Attack { square, by }: Attack) -> (Turn, String) {
        (Turn { from: by, to: square }, format!("{square} is refused: attacked by {by}"))
    }

    fn second_counter(search: &Search<Self>) -> String {
        format!("Solutions found {}", thousands(search.solutions))
    }

    fn victory(search: &Search<Self>) -> String {
        format!("Solution {}. N looks for the next.", thousands(search.solutions))
    }

    fn steps_a_frame_flat_out(&self) -> u64 {
        FLAT_OUT / 4
    }
}
