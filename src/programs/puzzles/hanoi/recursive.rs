//! The recursive player on the screen.

use super::strategy::{Strategy, draw_towers};
use crate::debug::Listing;
use crate::engine::{CallFrame, CallStepper};
use crate::puzzles::hanoi::mover::Mover;
use crate::puzzles::hanoi::notation::{NOTATION, tower_name};
use crate::puzzles::hanoi::recursive::{Recursive, Transfer};
use crate::puzzles::model::Turn;
use crate::text::plural;
use crate::ui::draw::{Flight, Ink, Rect, Scene, Style};
use crate::ui::traits::Fork;

#[derive(PartialEq)]
enum Statement {
    Define,
    MoveAside,
    Carry,
    MoveBack,
    Return,
}

const LISTING: &[(Statement, &str)] = &[
    (Statement::Define, "DEF move n from,to"),
    (Statement::MoveAside, "IF n>1: move n-1\n  to the spare"),
    (Statement::Carry, "carry one disc"),
    (Statement::MoveBack, "IF n>1: move n-1\n  from the spare"),
    (Statement::Return, "RETURN"),
];

/// What a call has to do, such as "2 discs X to Y".
fn job(transfer: Transfer) -> String {
    let discs = plural(transfer.discs.into(), "disc");
    format!("{discs} {}", NOTATION.name(transfer.turn()))
}

impl Strategy for CallStepper<Recursive> {
    /// If there is room, the present call's job and a progress bar go above the towers.
    fn draw(&self, scene: &mut Scene, area: Rect, flight: Option<Flight>) {
        let towers = self.towers();
        if area.height > 150 {
            let (columns, rows) = area.cells();
            let text = format!("Move {}", job(self.top().arguments));
            scene.centred_text(columns, rows.start, &text, Style::Accent);
            let bar = Rect::new(area.x + 12, area.y + 20, area.width - 24, 7);
            let done =
                (towers.moves * (bar.width - 4) as u64 / towers.problem.total_moves()) as i32;
            scene.outline(bar, Ink::White);
            scene.fill(Rect::new(bar.x + 2, bar.y + 2, done, 3), Ink::Bright);
        }
        draw_towers(self, scene, area, flight);
    }

    fn depth(&self) -> usize {
        CallStepper::stack(self).len()
    }

    fn stack(&self) -> (&'static str, Vec<String>) {
        let line = |frame: &CallFrame<Transfer>| {
            let Transfer { discs, .. } = frame.arguments;
            let part = if frame.begun == 0 {
                "new".into()
            } else {
                format!("{}/{}", frame.begun, if discs > 1 { 3 } else { 1 })
            };
            let towers = NOTATION.name(frame.arguments.turn());
            format!("{discs:>4}  {towers} {part:>4}")
        };
        let lines = CallStepper::stack(self).iter().map(line).collect();
        ("Discs Towers Part", lines)
    }

    fn listing(&self) -> Listing {
        let current = match (self.top().begun, self.caller()) {
            _ if self.towers().is_won() => Statement::Return,
            (1.., _) => Statement::Carry,
            (0, Some(CallFrame { begun: 1, .. })) => Statement::MoveAside,
            (0, Some(_)) => Statement::MoveBack,
            (0, None) => Statement::Define,
        };
        Listing::pseudo_code(LISTING, &[current])
    }

    fn remark_without_move(&self) -> String {
        format!("A call: move {}.", job(self.top().arguments))
    }

    fn second_counter(&self) -> String {
        plural(self.calls, "call")
    }

    fn forks(&self, path: &[usize]) -> Vec<Fork> {
        let fork = |(candidate, transfer): (usize, Transfer)| {
            let Turn { from, to } = transfer.turn();
            Fork {
                candidate,
                label: format!("{}{}>{}", transfer.discs, tower_name(from), tower_name(to)),
                is_refused: false,
            }
        };
        self.calls_at(path).into_iter().map(fork).collect()
    }

    fn is_base_case(&self) -> bool {
        self.top().arguments.discs == 1
    }

    fn job(&self) -> String {
        job(self.top().arguments)
    }

    fn why(&self) -> String {
        format!("the job in hand is {}", job(self.top().arguments))
    }

    fn rule(&self) -> String {
        "To move n discs: move n-1 to the spare tower, carry the last, and move the n-1 on top of it.".into()
    }
}
