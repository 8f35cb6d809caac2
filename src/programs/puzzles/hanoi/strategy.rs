//! Implements `Run` once for both of the computer's players, the recursive and the iterative.

use crate::debug::Listing;
use crate::engine::{Status, StepSize};
use crate::puzzles::hanoi::mover::Mover;
use crate::puzzles::hanoi::notation::NOTATION;
use crate::puzzles::hanoi::recursive::Recursive;
use crate::puzzles::hanoi::towers::turn;
use crate::puzzles::model::{Answer, Event, Rules, Solution, Turn, Verdict};
use crate::text::{plural, thousands};
use crate::ui::draw::{Flight, Rect, Scene, Style, StyledLine};
use crate::ui::traits::{BoardView, Counters, Fork, GameRecord, Pose, Prediction, Run, move_line};

/// What differs between the two players on the screen.
pub trait Strategy: Mover + 'static {
    fn draw(&self, scene: &mut Scene, area: Rect, flight: Option<Flight>);

    fn depth(&self) -> usize;
    fn stack(&self) -> (&'static str, Vec<String>);

    fn listing(&self) -> Listing;

    /// What to say when the last step moved no disc.
    fn remark_without_move(&self) -> String;

    fn second_counter(&self) -> String;
    fn forks(&self, path: &[usize]) -> Vec<Fork>;
    fn is_base_case(&self) -> bool;
    /// The job of the deepest call.
    fn job(&self) -> String;
    /// A clause that says why the last step moved the disc that it did.
    fn why(&self) -> String;
    fn rule(&self) -> String;
}

pub fn draw_towers(player: &impl Strategy, scene: &mut Scene, area: Rect, flight: Option<Flight>) {
    let pose = Pose::of(player.last_event(), flight);
    player.towers().draw(scene, area, pose);
}

/// Regenerates the moves so far with the recursive player. The iterative one makes the same, until it fails.
fn turns_so_far(player: &impl Strategy) -> Vec<Turn> {
    Recursive::start(player.towers().problem)
        .into_turns()
        .take(player.towers().moves as usize)
        .collect()
}

impl<P: Strategy> Run for P {
    fn depth(&self) -> usize {
        Strategy::depth(self)
    }

    fn last_event(&self) -> Event {
        match self.last_turn() {
            Some(turn) => Event::Moved(turn),
            None if Strategy::depth(self) > 1 => Event::Called,
            None => Event::Start,
        }
    }

    fn draw(&self, scene: &mut Scene, area: Rect, flight: Option<Flight>) {
        Strategy::draw(self, scene, area, flight);
    }

    fn move_line(&self) -> Option<StyledLine> {
        let line = move_line(NOTATION, self.step_number() as usize, self.last_turn()?);
        match self.status() {
            Status::Failed => Some((line, Style::Marked)),
            _ => Some((line, Style::Plain)),
        }
    }

    fn stack(&self) -> (&'static str, Vec<String>) {
        Strategy::stack(self)
    }

    fn listing(&self) -> Listing {
        Strategy::listing(self)
    }

    fn remark(&self) -> String {
        let towers = self.towers();
        match (self.status(), self.last_turn()) {
            (Status::Solved, _) => {
                format!("Solved in {}, the fewest.", plural(towers.moves, "move"))
            }
            (Status::Failed, _) => format!("Move {} is wrong: the player stops.", towers.moves + 1),
            (_, Some(turn)) => {
                let disc = towers.top(turn.to.x as usize).unwrap_or_default();
                format!("Disc {disc} goes from {}.", NOTATION.name(turn))
            }
            (_, None) => self.remark_without_move(),
        }
    }

    fn counters(&self) -> Counters {
        let towers = self.towers();
        Counters::new(
            format!(
                "Move {} of {}",
                thousands(towers.moves),
                thousands(towers.problem.total_moves())
            ),
            self.second_counter(),
        )
    }

    fn subject(&self) -> String {
        self.last_turn()
            .map_or_else(|| self.job(), |turn| NOTATION.name(turn).to_string())
    }

    fn root(&self) -> String {
        format!("{}X>Z", self.towers().problem.discs)
    }

    fn forks(&self, path: &[usize]) -> Vec<Fork> {
        Strategy::forks(self, path)
    }

    fn is_dead_end(&self) -> bool {
        self.is_base_case()
    }

    fn predictions(&self) -> Vec<Prediction> {
        let mut after = self.clone();
        after.forward(StepSize::Moves);
        let (towers, next) = (self.towers(), after.last_turn());
        let turns =
            [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)].map(|(from, to)| turn(from, to));
        let is_plausible = |&turn: &Turn| Some(turn) == next || towers.check(turn).is_ok();
        let illegal = turns
            .into_iter()
            .find(|turn| !is_plausible(turn) && towers.check_piece(turn.from).is_ok());
        let guess = |turn: Turn| match towers.check(turn) {
            _ if Some(turn) == next => Prediction::right(NOTATION.name(turn), after.why()),
            Ok(()) => Prediction::wrong(NOTATION.name(turn), format!("legal, but {}", after.why())),
            Err(why) => Prediction::wrong(NOTATION.name(turn), why),
        };
        let shown = turns.into_iter().filter(|turn| {
            is_plausible(turn)
                || Some(*turn) == illegal.filter(|_| next.is_none_or(|next| towers.allows(next)))
        });
        shown.map(guess).collect()
    }

    fn rule(&self) -> String {
        Strategy::rule(self)
    }

    fn pitch(&self) -> Option<u8> {
        self.last_turn().map(|turn| self.towers().pitch(turn))
    }

    fn answer(&self) -> Option<Answer> {
        Some(Verdict::Solved(Solution::moves(NOTATION, turns_so_far(self))).into())
    }

    fn record(&self) -> Option<GameRecord> {
        Some(GameRecord::new(
            Box::new(self.towers().clone()),
            turns_so_far(self),
        ))
    }
}
