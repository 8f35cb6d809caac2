//! A person's game: choosing moves, undoing them, and asking for help.

use super::credit::{Author, Credit};
use super::hint::HintFinder;
use crate::beeb::{FRAMES_A_SECOND, Writer};
use crate::engine::{Status, StepSize, Stepper};
use crate::input::{Input, Key};
use crate::puzzles::model::{Square, Turn, Verdict};
use crate::text::sentence;
use crate::ui::draw::{Grid, Point};
use crate::ui::keys::Action;
use crate::ui::time::Navigable;
use crate::ui::time::{Speed, Transport};
use crate::ui::traits::{GameRecord, ProgramSpec};
use crate::ui::tunes::Tune;
use crate::ui::widgets::chrome;

/// After each move the computer thinks unasked for up to this long, so that a hint is usually ready.
const FRAMES_OF_FORETHOUGHT: u64 = 2 * FRAMES_A_SECOND;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum HelpRequest {
    Hint,
    Finish,
}

pub struct Game {
    pub record: GameRecord,
    pub(super) spec: &'static ProgramSpec,
    pub(super) cursor: Square,
    pub(super) picked: Option<Square>,
    pub(super) hint: Option<Turn>,
    /// Why the last key did not do what was asked.
    pub(super) objection: Option<String>,
    /// What has been asked for, while the computer is still thinking.
    pub(super) request: Option<HelpRequest>,
    pub(super) transport: Transport,
    pub(super) frames: u64,
    last_move_frame: u64,
    pub(super) hints: HintFinder,
    pub(super) credit: Credit,
    /// What is said of a win.
    pub(super) verdict: String,
    pub(super) shows_marks: bool,
    /// The square on which the pointer took hold of a piece.
    held: Option<Square>,
}

impl Game {
    /// `author` made the moves that the record has.
    pub fn new(spec: &'static ProgramSpec, mut record: GameRecord, author: Author) -> Self {
        let authors = vec![author; record.chosen().len() + record.planned().len()];
        let first_piece = || record.board().legal_turns().first().map(|turn| turn.from);
        let mut game = Self {
            spec,
            credit: Credit {
                authors,
                ..Credit::default()
            },
            verdict: String::new(),
            shows_marks: true,
            held: None,
            cursor: record
                .last_turn()
                .map(|turn| turn.to)
                .or_else(first_piece)
                .unwrap_or_default(),
            picked: None,
            hint: None,
            objection: None,
            request: None,
            transport: Transport::new(Speed::Max, spec.flight_frames),
            frames: 0,
            last_move_frame: 0,
            hints: HintFinder::new(record.adviser(), record.chosen()),
            record,
        };
        game.judge();
        game
    }

    /// Whether it is unfinished, and has moves that would be missed.
    pub fn is_worth_keeping(&self) -> bool {
        !self.is_won()
            && self
                .credit
                .authors
                .iter()
                .any(|&author| author != Author::Computer)
    }

    fn judge(&mut self) {
        if self.is_won() {
            let mut adviser = self.record.adviser();
            adviser.consider(&[]);
            let fewest = if let Some(Verdict::Solved(plan)) = adviser.think() {
                Some(plan.len())
            } else {
                None
            };
            self.verdict = self.credit.verdict(self.record.chosen().len(), fewest);
        }
    }

    fn plan(&mut self, turns: &[Turn], author: Author) {
        self.record.plan(turns);
        self.credit.authors.truncate(self.record.chosen().len());
        self.credit.authors.extend(turns.iter().map(|_| author));
    }

    /// A key script that makes some moves from here.
    pub fn keys_for(&self, turns: &[Turn]) -> String {
        let (mut keys, mut cursor) = (String::new(), self.cursor);
        let picks_up = self.record.board().notation().picks_up();
        for turn in turns {
            for &square in &[turn.from, turn.to][usize::from(!picks_up)..] {
                let (across, down) = square.minus(cursor);
                keys += &if across < 0 { "<Left>" } else { "<Right>" }
                    .repeat(across.unsigned_abs() as usize);
                keys +=
                    &if down < 0 { "<Up>" } else { "<Down>" }.repeat(down.unsigned_abs() as usize);
                keys += " ";
                cursor = square;
            }
        }
        keys
    }

    pub fn is_won(&self) -> bool {
        self.record.status() == Status::Solved
    }

    pub fn is_idle(&self) -> bool {
        self.request.is_none() && self.transport.is_idle()
    }

    /// Stops the computer thinking or playing. Returns whether it was.
    pub fn interrupt(&mut self) -> bool {
        let was_thinking = self.request.take().is_some();
        let was_playing = self.transport.stop();
        if was_playing {
            self.plan(&[], Author::Computer);
        }
        was_thinking || was_playing
    }

    pub fn press(&mut self, input: Input, action: Option<Action>, out: &mut Writer) {
        self.objection = None;
        self.held = None;
        match action {
            Some(Action::Redo) if self.record.planned().is_empty() => {
                self.object("there is no move to redo", out)
            }
            Some(Action::Redo) => self.make_next(out),
            Some(Action::Again) => {
                self.transport.halt();
                self.record.seek(0);
                (self.credit.hints, self.credit.undone, self.frames) = (0, 0, 0);
                self.position_changed();
            }
            Some(Action::Marks) => self.shows_marks = !self.shows_marks,
            Some(Action::File) => self.object("there is no move to save", out),
            Some(Action::Undo) => self.undo(out),
            Some(Action::MoveCursor) if let Some(arrow) = input.key() => self.move_cursor(arrow),
            Some(Action::Choose) => self.choose(self.cursor, out),
            Some(Action::ChooseAt(square)) => self.choose(square, out),
            Some(Action::Hint) => self.ask_for(HelpRequest::Hint),
            Some(Action::Finish) => self.ask_for(HelpRequest::Finish),
            _ => {}
        }
        if let Some(point) = input.click()
            && !self.is_won()
            && let Some(square) = self.grid().square_at(point)
        {
            let (board, count) = (self.record.board(), self.record.chosen().len());
            let is_the_mover = !board.notation().picks_up()
                && !board.lifts_pieces()
                && self
                    .record
                    .last_turn()
                    .is_some_and(|turn| turn.to == square);
            if !is_the_mover {
                self.choose(square, out);
            }
            self.held =
                (is_the_mover || self.picked.is_some() || self.record.chosen().len() < count)
                    .then_some(square);
        }
    }

    /// The end of a drag. Returns whether it was one.
    pub fn let_go(&mut self, point: Point, out: &mut Writer) -> bool {
        let target = self
            .held
            .take()
            .zip(self.grid().square_at(point))
            .filter(|(held, square)| held != square);
        target
            .inspect(|&(_, square)| self.choose(square, out))
            .is_some()
    }

    pub(super) fn grid(&self) -> Grid {
        self.record
            .board()
            .layout(chrome::body(self.spec.move_list_columns))
    }

    fn ask_for(&mut self, request: HelpRequest) {
        self.request = Some(request);
        self.picked = None;
    }

    /// Returns whether the screen has changed.
    pub fn tick(&mut self, out: &mut Writer) -> bool {
        let (busy, was_hopeless) = (!self.is_idle(), self.hints.was_lost_from_the_start());
        if self.request.is_some() || self.frames < self.last_move_frame + FRAMES_OF_FORETHOUGHT {
            self.hints.think();
            self.answer_request(out);
        }
        if self.transport.tick(&mut self.record, u64::MAX) {
            self.moved(out);
        }
        if self.is_won() {
            return busy;
        }
        self.frames += 1;
        busy || was_hopeless != self.hints.was_lost_from_the_start()
            || self.frames.is_multiple_of(FRAMES_A_SECOND)
    }

    fn move_cursor(&mut self, arrow: Key) {
        let step = match arrow {
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, -1),
            _ => (0, 1),
        };
        if self.cursor.plus(step).is_within(self.record.board().grid()) {
            self.cursor = self.cursor.plus(step);
        }
    }

    fn choose(&mut self, square: Square, out: &mut Writer) {
        let board = self.record.board();

        let placed = self
            .record
            .chosen()
            .iter()
            .position(|turn| turn.to == square);
        if let Some(index) = placed.filter(|_| board.lifts_pieces()) {
            return self.lift(index, out);
        }
        let outcome = match self.picked.take() {
            Some(from) if from == square => Ok(()),
            Some(from) if !board.is_another_piece(square) => {
                self.attempt(Turn { from, to: square }, out)
            }
            None if !board.notation().picks_up() => self.attempt(Turn::place(square), out),
            _ => board
                .check_piece(square)
                .map(|()| self.picked = Some(square)),
        };
        match outcome {
            Ok(()) => {
                self.cursor = self
                    .hint
                    .filter(|hint| Some(hint.from) == self.picked)
                    .map_or(square, |hint| hint.to)
            }
            Err(why) => self.object(&why, out),
        }
    }

    fn attempt(&mut self, turn: Turn, out: &mut Writer) -> Result<(), String> {
        self.record.board().check(turn)?;
        self.plan(&[turn], Author::Person);
        self.make_next(out);
        Ok(())
    }

    fn make_next(&mut self, out: &mut Writer) {
        self.transport.step(&mut self.record, StepSize::Moves);
        self.moved(out);
    }

    /// Its move becomes the last, and is undone.
    fn lift(&mut self, index: usize, out: &mut Writer) {
        let mut turns = self.record.chosen().to_vec();
        turns[index..].rotate_left(1);
        self.credit.authors.truncate(turns.len());
        self.credit.authors[index..].rotate_left(1);
        self.record.seek(0);
        self.record.plan(&turns);
        self.record.seek(turns.len() as u64);
        self.undo(out);
    }

    fn position_changed(&mut self) {
        self.hint = None;
        self.picked = None;
        self.last_move_frame = self.frames;
        self.hints.follow(self.record.chosen());
    }

    fn moved(&mut self, out: &mut Writer) {
        self.position_changed();
        self.cursor = self.record.last_turn().map_or(self.cursor, |turn| turn.to);
        self.judge();
        if self.is_won() {
            Tune::Fanfare.play(out);
        } else if self.record.board().legal_turns().is_empty() {
            Tune::Failure.play(out);
        } else {
            self.transport.sound(self.record.tune(), out);
        }
    }

    fn undo(&mut self, out: &mut Writer) {
        let Some(&undone) = self.record.chosen().last() else {
            return self.object("there is no move to undo", out);
        };
        self.transport.back(&mut self.record, StepSize::Moves, out);
        self.cursor = undone.from;
        self.credit.undone += 1;
        self.position_changed();
    }

    pub fn announce(&mut self, text: &str) {
        self.objection = Some(text.into());
    }

    fn object(&mut self, why: &str, out: &mut Writer) {
        self.objection = Some(sentence(why));
        out.bell();
    }

    fn answer_request(&mut self, out: &mut Writer) {
        let Some((request, advice)) = self.request.zip(self.hints.advice()) else {
            return;
        };
        self.request = None;
        let plan = advice.plan().map(Vec::from);
        self.credit.hints += u64::from(request == HelpRequest::Hint && self.hint.is_none());
        match plan {
            Ok(plan) if request == HelpRequest::Hint => {
                self.hint = plan.first().copied();
                self.cursor = self.hint.map_or(self.cursor, |hint| hint.from);
            }
            Ok(plan) => {
                self.hint = None;
                self.plan(&plan, Author::Computer);
                self.transport.speed = Speed::for_watching(plan.len());
                self.transport.start();
            }
            Err(why) => {
                self.objection = Some(why);
                Tune::Failure.play(out);
            }
        }
    }
}
