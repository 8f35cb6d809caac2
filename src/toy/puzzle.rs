//! Put a rook on every row and column, but none on the main diagonal.

use crate::engine::{Puzzle, Search, Stepper};
use crate::puzzles::model::reading::{self, Reading, WrittenMove};
use crate::puzzles::model::{
    Adviser, Answer, Flag, InstantAdviser, Method, Notation, Options, PuzzleKind, Rules, Setup,
    SolveContext, Square, Turn,
};
use crate::puzzles::solution::{Syntax, Token, diagram};
use anyhow::{Result, ensure};
use std::fmt;
use std::io::{self, Write};

pub const ROOKS: Flag = Flag::with_value("--rooks", "N", "how many [default: 4]");

pub static KIND: PuzzleKind = PuzzleKind {
    name: "rooks",
    flags: &[ROOKS],
    methods: &[Method::ORIGINAL],
    examples: &["count rooks --rooks 5"],
    setup: |options| Ok(Box::new(Rooks::new(options)?)),
    count: Some(|options, _| {
        let mut search = Search::new(Rooks::new(options)?);
        search.seek(u64::MAX);
        Ok(search.solutions.into())
    }),
    read: Some(read),
};

/// A board with the rooks placed so far. It serves as the setup, the search's position and the rules.
#[derive(Clone)]
pub struct Rooks {
    pub size: i32,
    pub placed: Vec<Square>,
}

impl Rooks {
    pub fn new(options: &Options) -> Result<Self> {
        let size = options.get(&ROOKS)?.unwrap_or(4);
        ensure!((1..=9).contains(&size), "there are from 1 to 9 rooks");
        Ok(Self {
            size,
            placed: Vec::new(),
        })
    }

    fn is_open(&self, square: Square) -> bool {
        let attacks = |rook: &Square| rook.x == square.x || rook.y == square.y;
        square.is_within(self.grid()) && square.x != square.y && !self.placed.iter().any(attacks)
    }

    fn completion(self) -> Option<Vec<Turn>> {
        let mut search = Search::new(self);
        if !search.puzzle.is_solved() {
            search.run(u64::MAX);
        }
        search.puzzle.is_solved().then(|| turns(&search))
    }
}

fn turns(search: &Search<Rooks>) -> Vec<Turn> {
    search.moves().map(Turn::place).collect()
}

impl Setup for Rooks {
    fn name(&self) -> &'static str {
        "Rooks"
    }

    fn summary(&self) -> String {
        format!("{} of them", self.size)
    }

    fn command(&self) -> String {
        format!("rooks --rooks {}", self.size)
    }

    fn solve(&self, _: Method, context: &SolveContext) -> Result<Answer> {
        Ok(context.search(self.clone(), &RookMoves, turns))
    }

    fn rules(&self) -> Option<Box<dyn Rules>> {
        Some(Box::new(self.clone()))
    }
}

impl Puzzle for Rooks {
    type Move = Square;
    type Refusal = Square;

    fn candidates(&self) -> usize {
        self.size as usize
    }

    fn examine(&self, candidate: usize) -> Option<Result<Square, Square>> {
        let y = (0..self.size).find(|&y| self.placed.iter().all(|rook| rook.y != y))?;
        let square = Square::new(candidate as i32, y);
        Some(self.is_open(square).then_some(square).ok_or(square))
    }

    fn next_legal(&self, from: usize) -> Option<(usize, Square)> {
        (from..self.candidates())
            .find_map(|candidate| Some((candidate, self.examine(candidate)?.ok()?)))
    }

    fn make(&mut self, square: Square) {
        self.placed.push(square);
    }

    fn erase(&mut self, _: Square) {
        self.placed.pop();
    }

    fn is_solved(&self) -> bool {
        self.placed.len() == self.size as usize
    }
}

impl Rules for Rooks {
    fn notation(&self) -> &'static dyn Notation {
        &RookMoves
    }

    fn grid(&self) -> (i32, i32) {
        (self.size, self.size)
    }

    fn check(&self, turn: Turn) -> Result<(), String> {
        if self.is_open(turn.to) {
            Ok(())
        } else {
            Err(format!("{} is not open", turn.to))
        }
    }

    fn diagram(&self) -> String {
        diagram(self.grid(), &self.placed)
    }

    fn play(&mut self, turn: Turn) {
        self.make(turn.to);
    }

    fn undo(&mut self, turn: Turn) {
        self.erase(turn.to);
    }

    fn why_unsolved(&self) -> Option<String> {
        (!self.is_solved()).then(|| "a rook is missing".into())
    }

    fn adviser(&self) -> Box<dyn Adviser> {
        InstantAdviser::boxed(self, Self::completion)
    }
}

/// The rooks' notation: `1. r1c2` means row 1 and column 2.
struct RookMoves;

impl Notation for RookMoves {
    fn write_name(&self, turn: Turn, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "r{}c{}", turn.to.y + 1, turn.to.x + 1)
    }

    fn write_json(&self, turn: Turn, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", turn.to.x + 1)
    }
}

fn read(lines: &[reading::NumberedLine], _: &mut Options) -> Result<Reading> {
    const SYNTAX: Syntax<WrittenMove> = Syntax {
        forms: "`r1c2`",
        read_move: |tokens| {
            let [Token::Cell('r', y), Token::Cell('c', x), rest @ ..] = tokens else {
                return None;
            };
            Some((Turn::place(Square::numbered(*x, *y)).into(), rest))
        },
        resembles_a_move: |_| false,
    };
    Ok(Reading {
        entries: SYNTAX.read(lines)?,
        notes: Vec::new(),
    })
}
