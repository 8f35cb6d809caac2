//! The iterative player on the screen, with the triangle that it follows.

use super::strategy::{Strategy, draw_towers};
use super::towers::Stand;
use crate::debug::Listing;
use crate::engine::{Status, Stepper};
use crate::puzzles::hanoi::iterative::Iterative;
use crate::puzzles::hanoi::mover::Mover;
use crate::text::{sentence, wrap};
use crate::ui::draw::{Flight, Ink, Point, Rect, Scene, Style};
use crate::ui::traits::{BoardView, Fork, Pose, READY};

#[derive(PartialEq)]
enum Statement {
    Repeat,
    GoRound,
    Stop,
    Choose,
    GoAcross,
    Until,
}

const LISTING: &[(Statement, &str)] = &[
    (Statement::Repeat, "REPEAT"),
    (Statement::GoRound, " first disc: one\n  tower round"),
    (Statement::Stop, " IF finished: stop"),
    (Statement::Choose, " other two towers:"),
    (Statement::GoAcross, "  smaller top disc\n  goes across"),
    (Statement::Until, "UNTIL finished"),
];

impl Strategy for Iterative {
    fn draw(&self, scene: &mut Scene, area: Rect, flight: Option<Flight>) {
        let (Some(fault), Some(turn)) = (self.fault(), self.last_turn()) else {
            let headroom = Stand::new(self.towers(), area).pole_top() - area.y;
            if headroom > 70 {
                draw_triangle(self, scene, (area.centre().0, area.y + 12));
            }
            return draw_towers(self, scene, area, flight);
        };
        let (columns, rows) = area.cells();
        let lines = if area.height > 150 {
            wrap(&sentence(&fault), columns.len() - 1)
        } else {
            Vec::new()
        };
        let below = 8 * (rows.start + lines.len()) as i32;
        for (row, line) in rows.zip(lines) {
            scene.text(columns.start + 1, row, &line, Style::Plain);
        }
        let rest = Rect::new(area.x, below, area.width, area.bottom() - below);
        self.towers().draw(scene, rest, Pose::Refused(turn));
    }

    fn depth(&self) -> usize {
        1
    }

    fn stack(&self) -> (&'static str, Vec<String>) {
        let pass = self.towers().moves / 2 + 1;
        ("A loop: no calls", vec![format!("pass {pass}")])
    }

    fn listing(&self) -> Listing {
        let current = match (self.status(), self.towers().moves) {
            (Status::Solved, _) => Statement::Stop,
            (Status::Failed, _) => Statement::GoAcross,
            (_, 0) => Statement::Repeat,
            (_, moves) if moves % 2 == 1 => Statement::GoRound,
            _ => Statement::GoAcross,
        };
        Listing::pseudo_code(LISTING, &[current])
    }

    fn remark_without_move(&self) -> String {
        READY.into()
    }

    fn second_counter(&self) -> String {
        if self.is_clockwise() {
            "Clockwise"
        } else {
            "Anticlockwise"
        }
        .into()
    }

    fn forks(&self, _: &[usize]) -> Vec<Fork> {
        Vec::new()
    }

    /// A loop has no base case, so a move of the disc that goes round the triangle stands in for one.
    fn is_base_case(&self) -> bool {
        self.step_number() % 2 == 1
    }

    fn job(&self) -> String {
        "loop".into()
    }

    fn why(&self) -> String {
        if self.is_base_case() {
            "the first disc goes round at odd moves"
        } else {
            "an even move leaves the first disc alone"
        }
        .into()
    }

    fn rule(&self) -> String {
        let way = if self.is_clockwise() {
            "X to Y to Z"
        } else {
            "X to Z to Y"
        };
        format!(
            "Odd moves take the first disc round, {way}. Even moves take the smaller of the other top discs across."
        )
    }
}

/// Y is at the top, X left and Z right. The tower of the disc that goes round is lit.
fn draw_triangle(player: &Iterative, scene: &mut Scene, (x, top): Point) {
    let corners = [(x - 32, top + 46), (x, top), (x + 32, top + 46)];
    let step = if player.is_clockwise() { 1 } else { 2 };
    for (tower, &from) in corners.iter().enumerate() {
        draw_arrow(scene, from, corners[(tower + step) % 3]);
    }
    for (tower, (centre, name)) in corners.into_iter().zip(["X", "Y", "Z"]).enumerate() {
        let lit = tower == player.towers().tower_of(0);
        scene.rounded(Rect::around(centre, 16, 15), Ink::Bright);
        if !lit {
            scene.rounded(Rect::around(centre, 14, 13), Ink::Black);
        }
        scene.label(centre, name, if lit { Ink::Black } else { Ink::White });
    }
}

fn draw_arrow(scene: &mut Scene, from: Point, to: Point) {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    // A point some way along the side, and some way out from it, both in 64ths of its length.
    let at = |along: i32, out: i32| {
        let (x, y) = (dx * along - dy * out, dy * along + dx * out);
        (from.0 + x / 64, from.1 + y / 64)
    };
    scene.line(from, to, Ink::White);
    for out in -4..=4 {
        scene.bold_line(at(31, out), at(40, 0), Ink::White);
    }
}
