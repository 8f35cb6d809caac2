//! The state of a person's game: making moves, undoing them, and getting help from the computer.

use super::credit::{Author, Credit};
use super::hint::HintFinder;
use crate::beeb::{FRAMES_A_SECOND, Writer};
use crate::engine::{Status, StepSize, Stepper};
use crate::puzzles::model::{Square, Turn, Verdict};
use crate::text::sentence;
use crate::ui::draw::Grid;
use crate::ui::time::{Navigable, Speed, Transport};
use crate::ui::traits::{GameRecord, ProgramSpec};
use crate::ui::tunes::Tune;
use crate::ui::widgets::chrome;
use crate::work::{Draft, Kind};

/// After each move the computer thinks unasked for up to this long, so that a hint is usually ready.
const THINK_AHEAD_FRAMES: u64 = 2 * FRAMES_A_SECOND;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum HelpRequest {
    Hint,
    Finish,
}

pub struct Game {
    pub record: GameRecord,
    pub draft: Draft,
    /// The moves as they were when the game was opened or last saved.
    pub(super) saved: Vec<Turn>,
    pub(super) spec: &'static ProgramSpec,
    pub(super) cursor: Square,
    /// The square of the piece that has been picked up.
    pub(super) picked: Option<Square>,
    pub(super) hint: Option<Turn>,
    /// A message to show until the next key, usually to say why the last key was refused.
    pub(super) notice: Option<String>,
    /// What the last key did, for someone who cannot see it. It is `None` until a key has been pressed.
    pub(super) event: Option<String>,
    /// The help that has been asked for, while the computer is still working it out.
    pub(super) request: Option<HelpRequest>,
    pub(super) transport: Transport,
    pub(super) frames: u64,
    pub(super) last_move_frame: u64,
    pub(super) hints: HintFinder,
    pub(super) credit: Credit,
    /// The message that is shown once the game is won.
    pub(super) verdict: String,
    pub(super) shows_marks: bool,
    pub(super) grip: Option<Grip>,
}

/// The pointer's hold on a piece, from a press to its release.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    pub square: Square,
    /// Whether the piece was in hand before the press, so that a mere click on it puts it down.
    pub was_picked: bool,
    /// Whether the press took it off the board, so that a bad drop must put it back.
    pub was_lifted: bool,
}

/// A game's cursor starts where the last move ended, or else on the first piece that can move.
fn first_cursor(record: &GameRecord) -> Square {
    let last_square = record.last_turn().map(|turn| turn.to);
    let first_piece = || record.board().legal_turns().first().map(|turn| turn.from);
    last_square.or_else(first_piece).unwrap_or_default()
}

impl Game {
    /// Carries on from `record`, whose moves are credited to `author`.
    pub fn new(spec: &'static ProgramSpec, record: GameRecord, author: Author) -> Self {
        let authors = vec![author; record.chosen().len() + record.planned().len()];
        Self::credited(spec, record, Credit::new(authors))
    }

    pub(super) fn credited(
        spec: &'static ProgramSpec,
        mut record: GameRecord,
        credit: Credit,
    ) -> Self {
        let mut game = Self {
            spec,
            draft: Draft::new(Kind::Game(spec.name)),
            saved: record.chosen().into(),
            credit,
            verdict: String::new(),
            shows_marks: true,
            grip: None,
            cursor: first_cursor(&record),
            picked: None,
            hint: None,
            notice: None,
            event: None,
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

    /// Whether the game is unfinished, and has moves that the computer did not make.
    pub fn is_worth_resuming(&self) -> bool {
        let authors = &self.credit.authors;
        !self.is_won() && authors.iter().any(|&author| author != Author::Computer)
    }

    /// The game as it should be kept, if a person has made moves in it that are not saved. At the start of a
    /// new attempt, that is the moves that can still be redone.
    pub fn unsaved_record(&self) -> Option<GameRecord> {
        let mut record = self.record.clone();
        if record.chosen().is_empty() {
            record.seek(u64::MAX);
        }
        let authors = &self.credit.authors[..record.chosen().len()];
        (authors.contains(&Author::Person) && record.chosen() != self.saved).then_some(record)
    }

    pub fn hints_taken(&self) -> u64 {
        self.credit.help.hints
    }

    /// Counts hints that were taken before this game began.
    pub fn count_hints(&mut self, hints: u64) {
        self.credit.help.hints += hints;
    }

    /// Notes that the game needs no keeping as it stands.
    pub fn release(&mut self) {
        self.saved = self.record.chosen().into();
        self.draft.clear();
    }

    /// Words the verdict, if the game is won.
    fn judge(&mut self) {
        if self.is_won() {
            let mut adviser = self.record.adviser();
            adviser.consider(&[]);
            let fewest = match adviser.think() {
                Some(Verdict::Solved(plan)) => Some(plan.len()),
                _ => None,
            };
            let turns = self.record.chosen();
            let length = self.record.board().notation().length(turns);
            self.verdict = self.credit.verdict(turns.len(), &length, fewest);
        }
    }

    fn plan(&mut self, turns: &[Turn], author: Author) {
        self.record.plan(turns);
        self.credit.forget_last_attempt();
        self.credit.authors.truncate(self.record.chosen().len());
        self.credit.authors.extend(turns.iter().map(|_| author));
    }

    pub fn is_won(&self) -> bool {
        self.record.status() == Status::Solved
    }

    pub(super) fn is_busy(&self) -> bool {
        self.request.is_some() || !self.transport.is_idle()
    }

    /// Stops the computer thinking or playing. Returns whether it was doing either.
    pub(super) fn interrupt(&mut self) -> bool {
        let was_thinking = self.request.take().is_some();
        let was_playing = self.transport.stop();
        if was_playing {
            self.plan(&[], Author::Computer);
        }
        was_thinking || was_playing
    }

    /// Goes back to the start. The moves can still be redone.
    pub(super) fn restart(&mut self) {
        self.transport.halt();
        self.record.seek(0);
        self.credit.start_again();
        self.frames = 0;
        self.event = Some("Back at the start.".into());
        self.position_changed();
    }

    pub(super) fn grid(&self) -> Grid {
        let area = chrome::body(self.spec.move_list_columns);
        self.record.board().layout(area)
    }

    pub(super) fn ask_for(&mut self, request: HelpRequest) {
        self.request = Some(request);
        self.picked = None;
    }

    /// Moves on by a frame. Returns whether the screen has changed.
    pub(super) fn pass_a_frame(&mut self, out: &mut Writer) -> bool {
        let (busy, was_hopeless) = (self.is_busy(), self.hints.was_lost_from_the_start());
        if self.request.is_some() || self.frames < self.last_move_frame + THINK_AHEAD_FRAMES {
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

    pub(super) fn attempt(&mut self, turn: Turn, out: &mut Writer) -> Result<(), String> {
        self.record.board().check(turn)?;
        self.plan(&[turn], Author::Person);
        self.make_next(out);
        Ok(())
    }

    pub(super) fn redo(&mut self, out: &mut Writer) {
        self.credit.resume_last_attempt();
        self.make_next(out);
    }

    fn make_next(&mut self, out: &mut Writer) {
        self.transport.step(&mut self.record, StepSize::Moves);
        self.moved(out);
    }

    /// Takes a piece off the board, by moving the turn that placed it to the end and undoing that.
    pub(super) fn lift(&mut self, index: usize, out: &mut Writer) {
        let mut turns = self.record.chosen().to_vec();
        turns[index..].rotate_left(1);
        self.credit.authors.truncate(turns.len());
        self.credit.authors[index..].rotate_left(1);
        self.record.seek(0);
        self.record.plan(&turns);
        self.record.seek(turns.len() as u64);
        self.undo(out);
    }

    /// Takes back the `lift` that has just been made.
    pub(super) fn put_back(&mut self) {
        self.record.forward(StepSize::Moves);
        self.credit.help.undone -= 1;
        self.event = Some("It is back where it was.".into());
        self.position_changed();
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
        self.event = self.record.last_turn().map(|turn| self.move_in_words(turn));
        self.judge();
        if self.is_won() {
            Tune::Fanfare.play(out);
        } else if self.record.board().legal_turns().is_empty() {
            Tune::Failure.play(out);
        } else {
            self.transport.sound(self.record.tune(), out);
        }
    }

    pub(super) fn undo(&mut self, out: &mut Writer) {
        let Some(&undone) = self.record.chosen().last() else {
            return self.refuse("there is no move to undo", out);
        };
        self.transport.back(&mut self.record, StepSize::Moves, out);
        self.cursor = undone.from;
        self.event = Some(format!("Undone: {}", self.move_in_words(undone)));
        self.credit.help.undone += 1;
        self.position_changed();
    }

    /// A move that has just been made or undone, with what is now left to do.
    fn move_in_words(&self, turn: Turn) -> String {
        let board = self.record.board();
        let (notation, remaining) = (board.notation(), board.remaining().replace('\n', " "));
        let verb = notation.verb().unwrap_or("Move");
        format!("{verb} {}. {remaining}.", notation.name(turn))
    }

    pub fn announce(&mut self, text: &str) {
        self.notice = Some(text.into());
    }

    pub(super) fn refuse(&mut self, why: &str, out: &mut Writer) {
        self.notice = Some(sentence(why));
        out.bell();
    }

    fn answer_request(&mut self, out: &mut Writer) {
        let Some((request, advice)) = self.request.zip(self.hints.advice()) else {
            return;
        };
        self.request = None;
        let plan = advice.plan().map(Vec::from);
        self.credit.help.hints += u64::from(request == HelpRequest::Hint && self.hint.is_none());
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
                self.notice = Some(why);
                Tune::Failure.play(out);
            }
        }
    }
}
