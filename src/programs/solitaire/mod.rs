//! P/SOL, and its clock.

mod board;

use crate::beeb::FRAMES_A_SECOND;
use crate::beeb::picture::colour::{RED, YELLOW};
use crate::engine::backtrack::Search;
use crate::puzzles::Kind;
use crate::puzzles::options::Options;
use crate::puzzles::rules::Turn;
use crate::puzzles::solitaire::{Blocked, Board, Finish, Layout, Problem};
use crate::puzzles::square::Square;
use crate::ui::backtracking::{Backtracking, Narrated, draw_board};
use crate::ui::prompts::{Question, abbreviates};
use crate::ui::spec::{FLAT_OUT, Spec};
use crate::words::{clock, plural, thousands};

/// The article's 84 h 12 min 30 s, and the jumps that its search makes. Together they are the Amstrad's rate.
const AMSTRAD_SECONDS: u64 = 303_150;
const AMSTRAD_JUMPS: u64 = 7_667_770;

pub static PSOL: Spec = Spec {
    name: "psol",
    title: "P/SOL",
    kind: Kind::Solitaire,
    aim: "Jump a peg over its neighbour to take it, until only one peg is left.",
    explanation: "The computer takes each peg in turn and tries left, right, up and down. When stuck it takes a jump \
                  back. In 1988 that took 84 hours; trying up and down first (M) would have taken 13 minutes. Beside \
                  the 1988 clock is the time flat out here.",
    palette: [RED, YELLOW],
    questions: &QUESTIONS,
    preview_steps: 0,
    // The Amstrad made about 25 jumps a second, and took back as many.
    pace: 50,
    flight_frames: 14,
    move_list_columns: 19,
    text_only: false,
    start: |options, method| Ok(Backtracking::boxed(Board::new(Problem::new(options)?, method), draw_board)),
};

fn amstrad_seconds(jumps: u64) -> u64 {
    (u128::from(jumps) * u128::from(AMSTRAD_SECONDS) / u128::from(AMSTRAD_JUMPS)) as u64
}

fn has_own_board(options: &Options) -> bool {
    options.layout.as_ref().is_some_and(|layout| layout.name.is_none())
}

/// The French board has defaults of its own, since its central game has no solution.
fn is_french(options: &Options) -> bool {
    options.layout == Some(Layout::french())
}

const AS_DRAWN: &str = "as drawn";

const QUESTIONS: [Question; 3] = [
    Question {
        ask: |options| match has_own_board(options) {
            true => ("English, French or Own".into(), "O".into()),
            false => ("English or French board".into(), "E".into()),
        },
        accept: |options, answer| {
            if !(has_own_board(options) && abbreviates(answer, "own")) {
                let name = ["english", "french"].into_iter().find(|name| abbreviates(answer, name));
                options.layout = Some(name.and_then(Layout::named).ok_or("Type E for English or F for French.")?);
            }
            Ok(())
        },
    },
    Question {
        ask: |options| {
            let default = if has_own_board(options) {
                AS_DRAWN
            } else if is_french(options) {
                "3,1"
            } else {
                "4,4"
            };
            ("Empty hole, as x,y".into(), default.into())
        },
        accept: |options, answer| {
            if has_own_board(options) && answer == AS_DRAWN {
                return Ok(());
            }
            let vacancy = answer.parse::<Square>().ok();
            adopt(options, vacancy.map(|_| Options { vacancy, ..options.clone() }), "Type a hole of the board, as x,y.")
        },
    },
    Question {
        ask: |options| {
            let finish = Problem::new(options).map_or(Finish::Anywhere, |problem| problem.finish);
            ("Last peg: x,y or any".into(), if is_french(options) { Finish::Anywhere } else { finish }.to_string())
        },
        accept: |options, answer| {
            let finish = answer.parse::<Finish>().ok();
            adopt(options, finish.map(|_| Options { finish, ..options.clone() }), "Type a hole of the board, or any.")
        },
    },
];

fn adopt(options: &mut Options, proposed: Option<Options>, allowed: &str) -> Result<(), String> {
    *options = proposed.filter(|proposed| Problem::new(proposed).is_ok()).ok_or(allowed)?;
    Ok(())
}

/// How long this search takes flat out, in tenths of a second.
fn tenths_here(search: &Search<Board>) -> u64 {
    (search.made + search.erased()) / (FLAT_OUT * FRAMES_A_SECOND / 10)
}

impl Narrated for Board {
    const SOLUTION: &str = "solution";

    fn turn(&self, jump: u8) -> Turn {
        Board::turn(self, jump)
    }

    fn listing_words(&self) -> [&'static str; 3] {
        ["each peg, way", "no peg to jump", "OR no room"]
    }

    fn refusal(&self, Blocked { turn, why }: Blocked) -> (Turn, String) {
        (turn, format!("{} to {} is refused: {why}", turn.from, turn.to))
    }

    fn second_counter(search: &Search<Self>) -> String {
        let here = match tenths_here(search) {
            tenths @ ..600 => format!("{}.{} s", tenths / 10, tenths % 10),
            tenths => clock(tenths / 10),
        };
        format!("1988 clock {}  Here {here}", clock(amstrad_seconds(search.made)))
    }

    fn victory(search: &Search<Self>) -> String {
        let then = amstrad_seconds(search.made);
        match search.solutions {
            1 if then < AMSTRAD_SECONDS && search.puzzle.problem.is_the_articles() => {
                format!("Solved {} before the article's.", clock(AMSTRAD_SECONDS - then))
            }
            1 if then > 0 => format!("Solved, saving {} on 1988.", clock(then - tenths_here(search) / 10)),
            1 => format!("Solved in {}.", plural(search.stack().len() as u64, "jump")),
            count => format!("Solution {} is found.", thousands(count)),
        }
    }
}
