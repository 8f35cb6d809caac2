//! BKnight's board: the squares numbered, the path between them, and the knight.

use crate::puzzles::knight::problem::LEAPS;
use crate::puzzles::knight::tour::Tour;
use crate::puzzles::model::{Rules, Square, Turn};
use crate::text::plural;
use crate::ui::draw::{Grid, Ink, Rect, Scene, sprites};
use crate::ui::traits::{BoardView, Pose};
use crate::ui::tunes;

const LARGEST_SQUARE: i32 = 48;

impl BoardView for Tour {
    fn layout(&self, area: Rect) -> Grid {
        Grid::fit(area, self.problem.size, LARGEST_SQUARE)
    }

    fn draw(&self, scene: &mut Scene, area: Rect, pose: Pose) {
        let (grid, knight) = (self.layout(area), self.knight());
        grid.draw_chessboard(scene);
        let numbering = Numbering::of(self, &grid);
        draw_path(self, scene, &grid, numbering);
        for (number, square) in (1..).zip(self.squares()) {
            if square != knight {
                draw_visit(scene, grid.rect(square), number, numbering);
            }
        }
        match pose {
            Pose::Erased(turn) => {
                scene.dotted_line(grid.centre(knight), grid.centre(turn.to), Ink::White);
                grid.mark(scene, turn.to, "erased", Ink::White);
            }
            Pose::Refused(turn) => grid.draw_refusal(scene, knight, turn.to),
            _ => {}
        }
        if self.warnsdorff {
            draw_onward_counts(self, scene, &grid);
        }
        let inks = [Ink::White, Ink::Bright];
        sprites::draw(scene, "knight", grid.rect(knight), inks);
    }

    fn pitch(&self, _: Turn) -> u8 {
        tunes::on_scale(self.visited(), self.problem.area())
    }

    fn contents(&self, square: Square) -> Option<String> {
        Some(match self.squares().position(|visited| visited == square) {
            Some(_) if square == self.knight() => "knight".into(),
            Some(index) => format!("number {}", index + 1),
            None => "free".into(),
        })
    }

    fn remaining(&self) -> String {
        let left = self.problem.area() - self.visited();
        format!("{} to visit", plural(left as u64, "square"))
    }

    fn instruction(&self) -> &'static str {
        "Choose a marked square."
    }
}

/// How the squares are numbered. Large numbers and the whole path do not both fit on small squares.
#[derive(Clone, Copy, PartialEq)]
enum Numbering {
    Large,
    /// Large numbers, with only the last few leaps of the path.
    Crowded,
    Small,
    None,
}

impl Numbering {
    fn of(tour: &Tour, grid: &Grid) -> Self {
        let last = tour.problem.area().to_string();
        let spare = |large| grid.side() - sprites::tag_size(&last, large).0;
        match (spare(true), spare(false)) {
            (8.., _) => Self::Large,
            (4.., _) if tour.why_unsolved().is_some() => Self::Crowded,
            (_, 8..) => Self::Small,
            _ => Self::None,
        }
    }
}

fn draw_visit(scene: &mut Scene, square: Rect, number: usize, numbering: Numbering) {
    let (ink, plate) = if number == 1 {
        (Ink::Black, Ink::Bright)
    } else {
        (Ink::White, Ink::Black)
    };
    if numbering == Numbering::None {
        let side = if number == 1 { 7 } else { 3 }.min(square.width - 2);
        scene.fill(Rect::around(square.centre(), side, side), Ink::White);
    } else {
        let is_large = numbering != Numbering::Small;
        sprites::tag(scene, square.centre(), number, is_large, ink, Some(plate));
    }
}

fn draw_path(tour: &Tour, scene: &mut Scene, grid: &Grid, numbering: Numbering) {
    let home = (tour.problem.closed && tour.why_unsolved().is_none()).then_some(tour.problem.start);
    let points = Vec::from_iter(tour.squares().chain(home).map(|square| grid.centre(square)));
    let is_crowded = numbering == Numbering::Crowded;
    let shown = if is_crowded { 4 } else { usize::MAX };
    for leap in points.windows(2).rev().take(shown) {
        if grid.side() >= 30 || is_crowded {
            scene.bold_line(leap[0], leap[1], Ink::Bright);
        } else {
            scene.line(leap[0], leap[1], Ink::Bright);
        }
    }
}

/// Shows how many leaps lead on from each square that the knight can reach, as Warnsdorff's method counts
/// them. They are dark on a light plate, so that they cannot be taken for move numbers.
fn draw_onward_counts(tour: &Tour, scene: &mut Scene, grid: &Grid) {
    let large = grid.side() >= 14;
    for square in LEAPS.map(|leap| tour.knight().plus(leap)) {
        if tour.is_free(square) {
            let (centre, count) = (grid.centre(square), tour.onward_moves(square));
            sprites::tag(scene, centre, count, large, Ink::Black, Some(Ink::White));
        }
    }
}
