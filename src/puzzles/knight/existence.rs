//! The theorems that rule out a tour on boards of any length. A search settles the small exceptions.

use super::problem::Problem;

/// The reason that no tour exists, if one of the theorems applies.
pub fn obstacle(problem: Problem) -> Option<&'static str> {
    let problem = problem.transposed_if(problem.size.1 > problem.size.0);
    let Problem { start, closed, .. } = problem;
    let (long, short) = problem.size;
    let odd = problem.area() % 2 == 1;
    Some(match short {
        1 if long == 1 && !closed => return None,
        1 => "a knight cannot move on a board one square wide",
        2 => "on a board two squares wide, a knight reaches only a quarter of the squares",
        _ if odd && closed => {
            "each move changes colour, so a closed tour needs an even number of squares"
        }
        _ if odd && !start.is_light() => {
            "the start is on the wrong colour: with an odd number of squares, a tour begins on the colour of the corners"
        }
        // Outer squares lead only to inner ones. A tour that alternated between the two all the
        // way would also alternate colours, and so see only half of each.
        4 if closed => "a board four squares wide has no closed tour",
        4 if long > 4 && matches!(start.y, 1 | 2) => {
            "on a board four squares wide, a tour must start on one of the long edges"
        }
        _ => return None,
    })
}
