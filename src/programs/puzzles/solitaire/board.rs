//! The solitaire board, with a tray for the pegs that have been taken.

use crate::puzzles::model::{Rules, Square, Turn};
use crate::puzzles::solitaire::board::Board;
use crate::puzzles::solitaire::notation::jumped;
use crate::puzzles::solitaire::problem::Finish;
use crate::text::plural;
use crate::ui::draw::{Grid, Ink, Point, QUARTER_TONE, Rect, Scene, sprites};
use crate::ui::traits::{BoardView, Pose};
use crate::ui::tunes;

const LARGEST_SQUARE: i32 = 26;
const TRAY_HEIGHT: i32 = 28;
const PEG: [Ink; 2] = [Ink::White, Ink::Bright];

/// Only a tall area has room for the tray.
fn tray_height(area: Rect) -> i32 {
    if area.height > area.width + 16 {
        TRAY_HEIGHT
    } else {
        0
    }
}

impl BoardView for Board {
    fn layout(&self, area: Rect) -> Grid {
        let above_tray = area.with_height(area.height - tray_height(area));
        Grid::fit(above_tray, self.problem.layout.size, LARGEST_SQUARE)
    }

    fn draw(&self, scene: &mut Scene, area: Rect, pose: Pose) {
        let grid = self.layout(area);
        draw_wood(self, scene, &grid);
        // While a peg is in the air its hole is empty, and the peg under it has not yet changed.
        let (raised, flight) = match pose {
            Pose::Lifted(square) => (Some((square, square)), None),
            Pose::Moving(turn, flight) => (Some((turn.from, turn.to)), Some(flight)),
            Pose::Returning(turn, flight) => (Some((turn.to, turn.from)), Some(flight)),
            _ => (None, None),
        };
        let unchanged =
            raised.filter(|_| flight.is_some_and(|flight| 3 * flight.frame < 2 * flight.frames));
        for &hole in &self.problem.layout.holes {
            let is_unchanged =
                unchanged.is_some_and(|(from, to)| hole == jumped(Turn { from, to }));
            if (self.has_peg(hole) == Some(true)) != is_unchanged
                && raised.is_none_or(|(_, to)| hole != to)
            {
                draw_peg(scene, &grid, grid.centre(hole));
            } else {
                let is_finish = self.problem.finish == Finish::At(hole);
                let sprite = if is_finish { "last-hole" } else { "hole" };
                let space = grid.rect(hole).grown(-3);
                sprites::draw(scene, sprite, space, [Ink::Black, Ink::Bright]);
            }
        }
        if let Some((from, to)) = raised {
            let (from, to) = (grid.centre(from), grid.centre(to));
            let centre = match flight {
                Some(flight) => flight.along(from, to, grid.side() * 2 / 3),
                None => (to.0, to.1 - 5),
            };
            draw_peg(scene, &grid, centre);
        }
        match pose {
            Pose::Erased(turn) => grid.mark(scene, turn.to, "erased", Ink::White),
            Pose::Refused(turn) => grid.draw_refusal(scene, turn.from, turn.to),
            _ => {}
        }
        if tray_height(area) > 0 {
            let top = area.bottom() - TRAY_HEIGHT;
            let tray = Rect::new(area.x + 9, top, area.width - 12, TRAY_HEIGHT - 2);
            draw_tray(self, scene, tray);
        }
    }

    fn pitch(&self, _: Turn) -> u8 {
        tunes::on_scale(self.pegs_taken() as usize, self.problem.layout.holes.len())
    }

    fn contents(&self, square: Square) -> Option<String> {
        Some(
            if self.has_peg(square)? {
                "peg"
            } else {
                "empty"
            }
            .into(),
        )
    }

    fn remaining(&self) -> String {
        format!("{} left", plural(self.pegs_left().into(), "peg"))
    }

    fn is_another_piece(&self, square: Square) -> bool {
        self.legal_turns().iter().any(|turn| turn.from == square)
    }

    fn instruction(&self) -> &'static str {
        "Choose a peg to jump with."
    }
}

fn draw_wood(board: &Board, scene: &mut Scene, grid: &Grid) {
    grid.draw_coordinates(scene);
    let holes = &board.problem.layout.holes;
    let squares = || holes.iter().map(|&hole| grid.rect(hole));
    for square in squares() {
        scene.rounded(square.grown(2), Ink::Bright);
    }
    for square in squares() {
        scene.fill(square.grown(1), Ink::Black);
    }
    for square in squares() {
        scene.wash(square, QUARTER_TONE);
    }
}

fn draw_peg(scene: &mut Scene, grid: &Grid, centre: Point) {
    let side = grid.side() - 3;
    sprites::draw(scene, "peg", Rect::around(centre, side, side), PEG);
}

fn draw_tray(board: &Board, scene: &mut Scene, tray: Rect) {
    let rim = if scene.has_colour() {
        Ink::Deep
    } else {
        Ink::White
    };
    scene.rounded(tray, rim);
    scene.rounded(tray.grown(-1), Ink::Black);
    let is_large = board.problem.layout.holes.len() > 34;
    let (rows, per_row) = if is_large { (3, 21) } else { (2, 16) };
    let (across, down) = ((tray.width - 6) / per_row, (tray.height - 4) / rows);
    let left = tray.x + (tray.width - across * per_row) / 2;
    for peg in 0..board.pegs_taken() as i32 {
        let x = left + peg % per_row * across;
        let y = tray.y + 2 + peg / per_row * down;
        sprites::draw(scene, "peg", Rect::new(x, y, across, down), PEG);
    }
}
