//! Draws a game: its board, cursor, panel and message.

use super::game::Game;
use crate::beeb::FRAMES_A_SECOND;
use crate::puzzles::model::Turn;
use crate::text::{clock, thousands};
use crate::ui::draw::{Ink, Rect, Scene, Style, StyledLine};
use crate::ui::keys::KeyContext;
use crate::ui::traits::Pose;
use crate::ui::widgets::{chrome, legend};

impl Game {
    pub(super) fn draw_in(&self, context: KeyContext, scene: &mut Scene) {
        let (board, columns) = (self.record.board(), self.spec.move_list_columns);
        let pose = match (self.picked, self.record.pose(self.transport.flight)) {
            (Some(square), _) => Pose::Lifted(square),
            (None, Pose::Still) if !self.shows_marks => Pose::Unmarked,
            (None, pose) => pose,
        };
        let heading = if self.is_won() { "SOLVED" } else { "YOUR TURN" };
        let remaining = if self.is_won() {
            String::new()
        } else {
            board.remaining()
        };
        let room = legend::panel(scene, columns, &self.spec.keymap(context), &remaining);
        self.record.draw(scene, columns, heading, room, pose);
        let legal = board.legal_turns();
        if !self.is_won() && !self.transport.is_running() {
            self.draw_marks(scene, &legal);
        }
        let (notation, turns) = (board.notation(), self.record.chosen());
        let mut moves = format!("Moves {}", thousands(notation.moves_in(turns)));
        if notation.has_runs() {
            moves = format!("Jumps {}  {moves}", turns.len());
        }
        let time = clock(self.frames / FRAMES_A_SECOND);
        chrome::counters(scene, &format!("{moves}  Time {time}"));
        let (message, style) = self.message(&legal);
        chrome::message(scene, &message, style);
    }

    fn draw_marks(&self, scene: &mut Scene, legal: &[Turn]) {
        let board = self.record.board();
        let grid = self.grid();
        for turn in legal
            .iter()
            .filter(|_| self.shows_marks)
            .filter(|turn| !board.notation().picks_up() || Some(turn.from) == self.picked)
        {
            // Where most squares are free, a diamond on each would look like a full board.
            if board.lifts_pieces() {
                scene.fill(Rect::around(grid.centre(turn.to), 2, 2), Ink::White);
            } else {
                grid.mark(scene, turn.to, "spot", Ink::White);
            }
        }
        if let Some(hint) = self.hint {
            grid.mark(scene, hint.to, "star", Ink::Bright);
        }
        draw_cursor(scene, board.cursor_place(grid.rect(self.cursor)));
    }

    fn message(&self, legal: &[Turn]) -> StyledLine {
        let board = self.record.board();
        let advice = match (&self.notice, self.hint, self.picked) {
            (Some(notice), ..) => return (notice.clone(), Style::Marked),
            _ if self.is_won() => self.verdict.clone(),
            _ if !legal.is_empty() && self.hints.was_lost_from_the_start() => {
                let warning = "This start has no solution. R restarts.";
                return (warning.into(), Style::Marked);
            }
            _ if self.request.is_some() && self.hints.knows_it_is_lost() => {
                "This is lost. Thinking how far back.".into()
            }
            _ if self.request.is_some() => {
                let dots = ".".repeat((1 + self.frames / 12 % 3) as usize);
                format!("Thinking{dots:<3} Any key cancels.")
            }
            _ if self.transport.is_running() => "The computer finishes: any key stops it.".into(),
            _ if legal.is_empty() => {
                return ("Dead end: no move is left. U undoes.".into(), Style::Marked);
            }
            (_, Some(hint), _) => format!("Hint: {}.", board.notation().name(hint)),
            (.., Some(from)) if legal.iter().any(|turn| turn.from == from) => {
                "Now choose a place for it.".into()
            }
            (.., Some(_)) => "That cannot move: choose it to drop it.".into(),
            _ => board.instruction().into(),
        };
        (advice, Style::Accent)
    }
}

/// The cursor is four corner brackets, edged in black so that they show on any square.
fn draw_cursor(scene: &mut Scene, rect: Rect) {
    let arm = rect.width.min(32) / 4 + 1;
    let mut strokes = Vec::new();
    for (left, top) in [(true, true), (false, true), (true, false), (false, false)] {
        for (width, height) in [(arm, 2), (2, arm)] {
            let x = if left { rect.x } else { rect.right() - width };
            let y = if top { rect.y } else { rect.bottom() - height };
            strokes.push(Rect::new(x, y, width, height));
        }
    }
    for stroke in strokes.iter() {
        scene.fill(stroke.grown(1), Ink::Black);
    }
    for &stroke in strokes.iter() {
        scene.fill(stroke, Ink::White);
    }
}
