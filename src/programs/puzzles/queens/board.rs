//! The queens, and the squares that they attack.

use crate::puzzles::model::{Square, Turn};
use crate::puzzles::queens::board::Queens;
use crate::text::plural;
use crate::ui::draw::{Grid, Ink, Rect, Scene, sprites};
use crate::ui::traits::{BoardView, Pose};
use crate::ui::tunes;

const LARGEST_SQUARE: i32 = 48;

impl BoardView for Queens {
    fn layout(&self, area: Rect) -> Grid {
        Grid::fit(area, (self.size, self.size), LARGEST_SQUARE)
    }

    fn draw(&self, scene: &mut Scene, area: Rect, pose: Pose) {
        let grid = self.layout(area);
        grid.draw_chessboard(scene);
        let shows_attacks = !matches!(pose, Pose::Unmarked);
        for square in Square::all(grid.size) {
            if shows_attacks && self.is_attacked(square) && !self.placed.contains(&square) {
                let space = grid.rect(square).grown(-grid.side() / 3);
                sprites::draw(scene, "attacked", space, [Ink::Bright; 2]);
            }
        }
        match pose {
            Pose::Erased(turn) => grid.mark(scene, turn.to, "erased", Ink::White),
            Pose::Refused(turn) => {
                scene.fill(grid.rect(turn.from), Ink::Bright);
                grid.draw_refusal(scene, turn.from, turn.to);
            }
            _ => {}
        }
        for &queen in &self.placed {
            let trim = match pose {
                Pose::Refused(turn) if turn.from == queen => Ink::Black,
                _ => Ink::Bright,
            };
            sprites::draw(scene, "queen", grid.rect(queen), [Ink::White, trim]);
        }
    }

    fn pitch(&self, turn: Turn) -> u8 {
        tunes::on_scale(turn.to.y as usize, self.size as usize)
    }

    fn contents(&self, square: Square) -> Option<String> {
        let contents = match self.placed.contains(&square) {
            true => "queen",
            false if self.is_attacked(square) => "attacked",
            false => "safe",
        };
        Some(contents.into())
    }

    fn remaining(&self) -> String {
        let left = self.size as u64 - self.placed.len() as u64;
        format!("{} to place", plural(left, "queen"))
    }

    fn lifts_pieces(&self) -> bool {
        true
    }

    fn instruction(&self) -> &'static str {
        "Put down a queen, or lift one."
    }
}
