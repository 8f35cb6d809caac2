//! The three towers and their discs.

use crate::puzzles::hanoi::notation::tower_name;
use crate::puzzles::hanoi::towers::Towers;
use crate::puzzles::model::{Square, Turn};
use crate::text::{listed, thousands};
use crate::ui::draw::{Grid, HALF_TONE, Ink, Point, Rect, Scene, sprites};
use crate::ui::traits::{BoardView, Pose};
use crate::ui::tunes;

const BASE_HEIGHT: i32 = 15;
const TALLEST_PILE: i32 = 96;
/// How far above its pole a tower can be clicked on.
const HEADROOM: i32 = 36;

/// The measurements of the towers in an area.
pub struct Stand {
    area: Rect,
    discs: i32,
    disc_height: i32,
}

impl Stand {
    pub fn new(towers: &Towers, area: Rect) -> Self {
        let discs = towers.problem.discs as i32;
        Self {
            area,
            discs,
            disc_height: (TALLEST_PILE.min(area.height * 9 / 20) / discs).min(14),
        }
    }

    fn spacing(&self) -> i32 {
        (self.area.width - 4) / 3
    }

    fn floor(&self) -> i32 {
        self.area.bottom() - BASE_HEIGHT - 2
    }

    pub fn pole_top(&self) -> i32 {
        self.floor() - self.discs * self.disc_height - 6
    }

    /// The centre of the disc that has `below` discs under it.
    fn place(&self, tower: i32, below: usize) -> Point {
        let x = self.area.centre().0 + (tower - 1) * self.spacing();
        let bottom = self.floor() - below as i32 * self.disc_height;
        (x, bottom - (self.disc_height + 1) / 2)
    }

    /// The centre of a disc that is held above a tower.
    fn above(&self, tower: i32) -> Point {
        let y = self.pole_top() - self.disc_height / 2 - 3;
        (self.place(tower, 0).0, y)
    }

    fn draw_frame(&self, scene: &mut Scene) {
        let (area, floor, top) = (self.area, self.floor(), self.pole_top());
        let base = Rect::new(area.x + 1, floor, area.width - 3, BASE_HEIGHT);
        scene.wash(base, HALF_TONE);
        scene.fill(Rect { height: 1, ..base }, Ink::White);
        for tower in 0..3 {
            let x = self.place(tower, 0).0;
            scene.rounded(Rect::new(x - 2, top, 4, floor - top + 1), Ink::White);
            scene.rounded(Rect::around((x, base.y + 8), 14, 11), Ink::Black);
            let name = tower_name(Square::new(tower, 0)).to_string();
            scene.label((x, base.y + 8), &name, Ink::White);
        }
    }

    fn draw_disc(&self, scene: &mut Scene, size: u32, centre: Point) {
        let narrowest = (self.spacing() / 7).clamp(3, if self.discs > 8 { 6 } else { 9 });
        let widest = self.spacing() / 2 - 1;
        let half_width =
            widest - (self.discs - size as i32) * (widest - narrowest) / (self.discs - 1).max(3);
        let disc = Rect::around(centre, 2 * half_width, self.disc_height);
        let edge = Rect::new(disc.x, disc.y - 1, disc.width, disc.height + 1);
        scene.rounded(edge, Ink::Black);
        let face = disc.with_height(disc.height - 1);
        scene.rounded(face, [Ink::White, Ink::Bright][size as usize % 2]);
        let is_shaded = face.height >= 9;
        if is_shaded {
            let shade = Rect::new(face.x + 1, face.bottom() - 2, face.width - 2, 2);
            scene.tone(shade, HALF_TONE, Ink::Black);
        }
        if face.height >= 6 {
            let y = face.y + (face.height - 1) / 2 - i32::from(is_shaded);
            let large = face.height >= 11;
            sprites::tag(scene, (centre.0, y), size, large, Ink::Black, None);
        }
    }
}

impl BoardView for Towers {
    fn layout(&self, area: Rect) -> Grid {
        let stand = Stand::new(self, area);
        let left = stand.place(0, 0).0 - stand.spacing() / 2;
        let top = (stand.pole_top() - HEADROOM).max(area.y);
        Grid {
            first: Rect::new(left, top, stand.spacing(), area.bottom() - top),
            size: (3, 1),
            mark_depth: 22,
            is_labelled: false,
        }
    }

    fn draw(&self, scene: &mut Scene, area: Rect, pose: Pose) {
        let stand = Stand::new(self, area);
        stand.draw_frame(scene);
        let mut piles = [0, 1, 2].map(|tower| self.pile(tower));
        let raised = match pose {
            Pose::Lifted(tower) => Some((tower.x, stand.above(tower.x))),
            Pose::Refused(turn) => Some((turn.from.x, stand.above(turn.to.x))),
            Pose::Moving(Turn { from, to }, flight) => {
                let start = stand.place(from.x, piles[from.x as usize].len());
                let end = stand.place(to.x, piles[to.x as usize].len() - 1);
                let apex = (stand.pole_top() - 28 - 10 * (from.x - to.x).abs())
                    .max(area.y + stand.disc_height);
                let height = start.1.midpoint(end.1) - apex;
                Some((to.x, flight.along(start, end, height)))
            }
            _ => None,
        };
        let raised = raised.and_then(|(tower, place)| Some((piles[tower as usize].pop()?, place)));
        for (tower, pile) in (0..).zip(piles) {
            for (below, size) in pile.into_iter().enumerate() {
                stand.draw_disc(scene, size, stand.place(tower, below));
            }
        }
        if let Some((size, place)) = raised {
            stand.draw_disc(scene, size, place);
        }
        if let Pose::Refused(turn) = pose {
            let (x, y) = stand.above(turn.to.x);
            let space = Rect::around((x, y + stand.disc_height / 2 + 8), 16, 16);
            sprites::draw(scene, "cross", space, [Ink::White; 2]);
        }
    }

    /// It is the space above the pole, where a disc is held.
    fn cursor_place(&self, tower: Rect) -> Rect {
        Rect::new(tower.x - 1, tower.y + 8, tower.width + 2, HEADROOM - 7)
    }

    /// The smaller the disc, the higher its note.
    fn pitch(&self, turn: Turn) -> u8 {
        let size = self.top(turn.to.x as usize).unwrap_or(1);
        tunes::on_scale(12 - size as usize, 12)
    }

    fn contents(&self, tower: Square) -> Option<String> {
        Some(match &self.pile(tower.x as usize)[..] {
            [] => "empty".into(),
            [only] => format!("disc {only}"),
            pile => format!("discs {}, from the top", listed(pile.iter().rev(), "and")),
        })
    }

    fn square_name(&self, tower: Square) -> String {
        format!("tower {}", tower_name(tower))
    }

    fn remaining(&self) -> String {
        format!("Moves still\nneeded {}", thousands(self.fewest_moves()))
    }

    fn instruction(&self) -> &'static str {
        "Take a disc from tower X, Y or Z."
    }
}
