//! A position as the screen shows it, whether the computer or a person is moving.

use crate::puzzles::model::{Event, Notation, Rules, Square, Turn};
use crate::ui::draw::{Flight, Grid, Rect, Scene};
use dyn_clone::{DynClone, clone_trait_object};

/// What a picture shows besides the position, which already includes any move named here.
#[derive(Clone, Copy)]
pub enum Pose {
    Still,
    /// The bare position, without the marks that would help a person to choose a move.
    Unmarked,
    Lifted(Square),
    Moving(Turn, Flight),
    /// The move is being taken back.
    Returning(Turn, Flight),
    Erased(Turn),
    Refused(Turn),
}

impl Pose {
    /// How the last event looks, while its piece is in the air or once it has landed.
    pub fn of(event: Event, flight: Option<Flight>) -> Self {
        match (event, flight) {
            (Event::Made(turn) | Event::Moved(turn), Some(flight)) => Self::Moving(turn, flight),
            (Event::Erased(turn), Some(flight)) => Self::Returning(turn, flight),
            (Event::Erased(turn), None) => Self::Erased(turn),
            (Event::Refused(turn), _) => Self::Refused(turn),
            _ => Self::Still,
        }
    }
}

/// A position that can be shown and played.
pub trait BoardView: Rules + DynClone {
    fn layout(&self, area: Rect) -> Grid;

    fn draw(&self, scene: &mut Scene, area: Rect, pose: Pose);

    /// The part of a square that the cursor goes round.
    fn cursor_place(&self, square: Rect) -> Rect {
        square
    }

    /// How far to raise the pitch of the sound for a move that has just been made or taken back.
    fn pitch(&self, turn: Turn) -> u8;

    /// A phrase for the panel that says how much is left to do, such as "5 pegs left".
    fn remaining(&self) -> String;

    /// Whether choosing this square, with a piece in hand, picks up another instead of landing on it.
    fn is_another_piece(&self, _square: Square) -> bool {
        false
    }

    /// Whether any piece that has been put down can be taken off again, and leave the rest legal.
    fn lifts_pieces(&self) -> bool {
        false
    }

    /// What is on a square, in a word or two, or `None` if it is not part of the board.
    fn contents(&self, square: Square) -> Option<String>;

    fn square_name(&self, square: Square) -> String {
        square.to_string()
    }

    /// The position for someone who cannot see it, with a line for each row.
    fn in_words(&self) -> String {
        let (width, height) = self.grid();
        let entry = |square| {
            Some(format!(
                "{}: {}.",
                self.square_name(square),
                self.contents(square)?
            ))
        };
        let row = |y| Vec::from_iter((0..width).filter_map(|x| entry(Square::new(x, y)))).join(" ");
        Vec::from_iter((0..height).map(row)).join("\n")
    }

    /// The prompt that tells a person what to choose next.
    fn instruction(&self) -> &'static str;
}

clone_trait_object!(BoardView);

/// A move as the panel lists it.
pub fn move_line(notation: &'static dyn Notation, number: usize, turn: Turn) -> String {
    match notation.verb() {
        Some(verb) => format!("{verb} {}.", notation.name(turn)),
        None => format!("{number:>3}. {}", notation.name(turn)),
    }
}
