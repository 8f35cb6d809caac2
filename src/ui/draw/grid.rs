//! Where a board's squares are on the screen, and the parts that boards share.

use super::geometry::{Point, Rect};
use super::scene::{EIGHTH_TONE, HALF_TONE, Ink, Scene};
use super::sprites;
use crate::puzzles::model::Square;

const FRAME: i32 = 2;
/// A narrower area has no room for coordinates.
const SMALLEST_LABELLED: i32 = 120;
const LABEL_HEIGHT: i32 = 9;

#[derive(Clone, Copy)]
pub struct Grid {
    /// The top left square.
    pub first: Rect,
    pub size: (i32, i32),
    /// How many pixels below the top of a square its mark is centred.
    pub mark_depth: i32,
    pub is_labelled: bool,
}

impl Grid {
    /// Centres the largest board that fits in an area, with room for coordinates if the area is wide enough.
    pub fn fit(area: Rect, size: (i32, i32), largest_square: i32) -> Self {
        let is_labelled = area.width >= SMALLEST_LABELLED;
        let (label_width, label_height) = match size.1 {
            _ if !is_labelled => (0, 0),
            ..10 => (9, LABEL_HEIGHT),
            _ => (17, LABEL_HEIGHT),
        };
        let width = area.width - label_width - 2 * FRAME;
        let height = area.height - label_height - 2 * FRAME;
        let side = (width / size.0).min(height / size.1).min(largest_square);
        let (x, y) = if is_labelled {
            let x = area.x + label_width + FRAME + (width - side * size.0) / 2;
            let y = area.y + label_height + FRAME + (height - side * size.1) / 2;
            (x, y)
        } else {
            let board = Rect::around(area.centre(), side * size.0, side * size.1);
            (board.x, board.y)
        };
        Self {
            first: Rect::new(x, y, side, side),
            size,
            mark_depth: side / 2,
            is_labelled,
        }
    }

    pub fn side(&self) -> i32 {
        self.first.width
    }

    pub fn rect(&self, square: Square) -> Rect {
        let first = self.first;
        Rect {
            x: first.x + square.x * first.width,
            y: first.y + square.y * first.height,
            ..first
        }
    }

    pub fn centre(&self, square: Square) -> Point {
        self.rect(square).centre()
    }

    pub fn bounds(&self) -> Rect {
        Rect {
            width: self.size.0 * self.first.width,
            height: self.size.1 * self.first.height,
            ..self.first
        }
    }

    pub fn square_at(&self, point: Point) -> Option<Square> {
        Square::all(self.size).find(|&square| self.rect(square).contains(point))
    }

    pub fn draw_coordinates(&self, scene: &mut Scene) {
        if !self.is_labelled {
            return;
        }
        let bounds = self.bounds().grown(FRAME);
        let large = self.side() >= if self.size.0 < 10 { 10 } else { 19 };
        for x in 0..self.size.0 {
            let centre = (self.centre(Square::new(x, 0)).0, bounds.y - 5);
            sprites::tag(scene, centre, x as usize + 1, large, Ink::White, None);
        }
        for y in 0..self.size.1 {
            let half_width = if large && y >= 9 { 8 } else { 4 };
            let centre = (bounds.x - 1 - half_width, self.centre(Square::new(0, y)).1);
            sprites::tag(scene, centre, y as usize + 1, large, Ink::White, None);
        }
    }

    pub fn draw_chessboard(&self, scene: &mut Scene) {
        self.draw_coordinates(scene);
        scene.outline(self.bounds().grown(FRAME), Ink::White);
        for square in Square::all(self.size) {
            if !scene.has_colour() && self.side() < 20 {
                // On small squares a pattern would drown the pieces, so only the corners are marked.
                let Rect { x, y, .. } = self.rect(square);
                scene.fill(Rect::new(x, y, 1, 1), Ink::White);
            } else if square.is_light() {
                scene.wash(self.rect(square), EIGHTH_TONE);
            } else if scene.has_colour() {
                scene.tone(self.rect(square), HALF_TONE, Ink::Deep);
            }
        }
    }

    /// Draws a small sprite on a square.
    pub fn mark(&self, scene: &mut Scene, square: Square, sprite: &str, ink: Ink) {
        let rect = self.rect(square);
        let side = (self.side() * 2 / 3).min(20);
        let space = Rect::around((rect.centre().0, rect.y + self.mark_depth), side, side);
        sprites::draw(scene, sprite, space, [ink; 2]);
    }

    /// Shows a refused move: a broken line, and a cross where it leads or where it leaves the board.
    pub fn draw_refusal(&self, scene: &mut Scene, from: Square, to: Square) {
        let (start, mut end) = (self.centre(from), self.centre(to));
        let (aim, inside) = (end, self.bounds().grown(-3));
        for share in (0..64).rev() {
            if !inside.contains(end) {
                end = (
                    start.0 + (aim.0 - start.0) * share / 64,
                    start.1 + (aim.1 - start.1) * share / 64,
                );
            }
        }
        scene.bold_line(start, end, Ink::Black);
        scene.dotted_line(start, end, Ink::White);
        let space = Rect::around(end, self.side().min(16), self.side().min(16));
        sprites::draw(scene, "cross", space, [Ink::White; 2]);
    }
}
