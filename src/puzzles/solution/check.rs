//! Checks a written solution against the rules. A long one is read a part at a time.

use crate::puzzles::model::reading::{Entry, NumberedLine, Reader, WrittenMove};
use crate::puzzles::model::{Flag, Job, Options, PuzzleKind, Rules, Setup, Turn};
use crate::text::{plural, thousands};
use anyhow::{Context, Result, bail, ensure};

const MAX_LINES_BETWEEN_MOVES: u64 = 1000;
/// A file is read in parts of this many lines. The puzzle's size is inferred only from a file of one part.
const LINES_PER_PART: usize = 300_000;
/// The most entries that are kept for replaying as a `SavedGame`.
pub const MAX_SAVED_MOVES: usize = 100_000;
const BYTES_PER_PART: usize = 16 << 20;

#[derive(PartialEq, Debug)]
pub enum Judgement {
    Right { moves: u64 },
    Wrong(String),
}

/// The result of checking a solution file.
pub struct Checked {
    pub setup: Box<dyn Setup>,
    pub judgement: Judgement,
    /// The moves that were read, unless one is illegal or there are more than `MAX_SAVED_MOVES`.
    pub game: Option<SavedGame>,
}

/// A game that was read from a file. It may be unfinished.
pub struct SavedGame {
    pub options: Options,
    /// The moves, without any entry that the puzzle gives, such as the knight's start.
    pub turns: Vec<Turn>,
}

/// Takes the next part of a file, up to the limits on lines and bytes. It is empty at the end of the file.
pub fn next_part(
    lines: &mut impl Iterator<Item = Result<NumberedLine>>,
) -> Result<Vec<NumberedLine>> {
    let (mut part, mut bytes) = (Vec::new(), 0);
    while part.len() < LINES_PER_PART
        && bytes < BYTES_PER_PART
        && let Some(line) = lines.next().transpose()?
    {
        bytes += line.1.len();
        part.push(line);
    }
    Ok(part)
}

/// Reads a solution and plays it. An error means that the text could not be understood, not that it is wrong.
/// `note` receives remarks on how it was read.
pub fn check(
    kind: &PuzzleKind,
    given: &Options,
    first_part: Vec<NumberedLine>,
    rest: impl Iterator<Item = Result<NumberedLine>>,
    mut note: impl FnMut(String),
) -> Result<Checked> {
    let read: Reader = kind.read.context("this puzzle has no moves")?;
    let (mut options, mut rest) = (given.clone(), rest.peekable());
    let reading = read(&first_part, &mut options)?;
    let is_inferred = |flag: &&Flag| flag.is_inherited && options.has(flag) && !given.has(flag);
    let inferred: Vec<&Flag> = kind.flags.iter().filter(is_inferred).collect();
    if let Some(flag) = inferred.first() {
        ensure!(
            rest.peek().is_none(),
            "it is too long to take the size from; give {}",
            flag.name
        );
        let words = options.words(inferred).join(" ");
        note(format!("taken from the moves: {words}"));
    }
    let setup = (kind.setup)(&options)?;
    let notes = kind.notes(&options, &*setup, Some(Job::Check));
    notes.into_iter().chain(reading.notes).for_each(note);
    let mut checker = Checker::new(setup.rules().context("this puzzle has no moves")?);
    let (mut part, mut entries) = (first_part, reading.entries);
    while let Some(&(last_line, _)) = part.last() {
        for entry in entries {
            checker.require_a_move_by(entry.line)?;
            if let Err(why) = checker.play_entry(entry) {
                return Ok(Checked {
                    setup,
                    judgement: Judgement::Wrong(why),
                    game: None,
                });
            }
        }
        checker.require_a_move_by(last_line)?;
        part = next_part(&mut rest)?;
        entries = read(&part, &mut options)?.entries;
    }
    Ok(Checked {
        judgement: checker.judgement()?,
        game: checker.into_game(options),
        setup,
    })
}

/// Plays a file's moves in turn. What the puzzle gives, such as a start square, is an entry but not a move.
struct Checker {
    rules: Box<dyn Rules>,
    entries: u64,
    kept: Vec<Turn>,
    last_line: u64,
    has_closed: bool,
    first_number: Option<u64>,
    misnumbered: Option<String>,
}

impl Checker {
    fn new(rules: Box<dyn Rules>) -> Self {
        Self {
            rules,
            entries: 0,
            kept: Vec::new(),
            last_line: 0,
            has_closed: false,
            first_number: None,
            misnumbered: None,
        }
    }

    fn moves(&self) -> u64 {
        self.entries.saturating_sub(self.rules.given() as u64)
    }

    fn require_a_move_by(&self, line: u64) -> Result<()> {
        let limit = self.last_line + MAX_LINES_BETWEEN_MOVES + 1;
        ensure!(
            line <= limit,
            "line {} is past the limit of {} lines in a row with no move",
            limit + 1,
            thousands(MAX_LINES_BETWEEN_MOVES)
        );
        Ok(())
    }

    fn check_move(&self, written: &WrittenMove) -> Result<(), String> {
        self.rules.check(written.turn)?;
        match (written.piece, self.rules.piece(written.turn)) {
            (Some(said), Some(actual)) if said != actual => {
                Err(format!("it would move number {actual}, not {said}"))
            }
            _ => Ok(()),
        }
    }

    fn play_entry(&mut self, entry: Entry<WrittenMove>) -> Result<(), String> {
        let (line, turn) = (entry.line, entry.value.turn);
        self.last_line = self.last_line.max(line);
        if !self.has_closed && self.rules.is_a_closing_repeat(turn) {
            self.has_closed = true;
            return Ok(());
        }
        self.entries += 1;
        if let Err(why) = self.check_move(&entry.value) {
            let which = match self.moves() {
                0 => "the start".into(),
                number => format!("move {number}"),
            };
            let written = entry.value.written.map(|text| text + ", read as ");
            let written = written.unwrap_or_default();
            let name = self.rules.notation().name(turn);
            return Err(format!("{which} ({written}{name}, line {line}): {why}"));
        }
        self.rules.play(turn);
        self.kept
            .extend((self.kept.len() < MAX_SAVED_MOVES).then_some(turn));
        if let Some(number) = entry.number {
            // A list may be numbered from 0.
            let first = if self.entries == 1 { number.min(1) } else { 1 };
            let expected = *self.first_number.get_or_insert(first) + self.entries - 1;
            if number != expected {
                self.misnumbered.get_or_insert(format!(
                    "line {line} has the number {number} in place of {expected}"
                ));
            }
        }
        Ok(())
    }

    fn into_game(mut self, mut options: Options) -> Option<SavedGame> {
        (self.kept.len() as u64 == self.entries).then(|| {
            let turns = self.kept.split_off(self.rules.given());
            self.rules.adopt_given(&self.kept, &mut options);
            SavedGame { options, turns }
        })
    }

    fn judgement(&self) -> Result<Judgement> {
        let moves = self.moves();
        if let Some(shortfall) = self.rules.why_unsolved() {
            ensure!(
                self.entries > 0,
                "it has no moves in any form that is known"
            );
            let moves = plural(moves, "move");
            return Ok(Judgement::Wrong(format!("after {moves}, {shortfall}")));
        }
        if let Some(misnumbered) = &self.misnumbered {
            bail!("{misnumbered}, so the order of the moves is in doubt");
        }
        Ok(Judgement::Right { moves })
    }
}
