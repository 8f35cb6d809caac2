//! PKnight's running report, in text alone.

use crate::puzzles::knight::tour::Tour;
use crate::puzzles::model::Square;
use crate::text::wrap;
use crate::ui::draw::{Rect, Scene, Style};
use crate::ui::traits::Pose;

pub fn draw(tour: &Tour, scene: &mut Scene, area: Rect, _: Pose) {
    let (columns, rows) = area.cells();
    let (left, width) = (columns.start + 1, columns.len() - 1);
    let progress = format!("Square {} of {}", tour.visited(), tour.problem.area());
    let mut lines = vec![
        (format!("Knight at {}", tour.knight()), Style::Accent),
        (progress, Style::Plain),
        (String::new(), Style::Plain),
    ];
    let board: Vec<String> = board_rows(tour, width).collect();
    // If there is room, the rows are double spaced, so that the squares look square.
    let is_spaced = lines.len() + 2 * board.len() + 2 <= rows.len();
    for row in board {
        lines.push((row, Style::Plain));
        lines.extend(is_spaced.then_some((String::new(), Style::Plain)));
    }
    lines.extend((!is_spaced).then_some((String::new(), Style::Plain)));
    let squares: Vec<String> = tour.squares().map(|square| square.to_string()).collect();
    let last = wrap(&squares[squares.len().saturating_sub(4)..].join(" "), width);
    if lines.len() + last.len() < rows.len() {
        lines.push(("Last squares:".into(), Style::Accent));
        lines.extend(last.into_iter().map(|line| (line, Style::Plain)));
    }
    for (row, (line, style)) in rows.zip(lines) {
        scene.text(left, row, &line, style);
    }
}

/// The board as text, with move numbers if they fit, or else `#` for a visited square and `N` for the knight.
fn board_rows(tour: &Tour, room: usize) -> impl Iterator<Item = String> {
    let (width, height) = tour.problem.size;
    let digits = tour.problem.area().to_string().len();
    let pitch = ((room + 1) / width as usize).min(digits + 1);
    let path: Vec<Square> = tour.squares().collect();
    let entry = move |square: Square| match path.iter().position(|&visited| visited == square) {
        None => ".".into(),
        Some(index) if pitch > digits => (index + 1).to_string(),
        Some(_) => if square == tour.knight() { "N" } else { "#" }.into(),
    };
    (0..height).map(move |y| {
        let row: String = (0..width)
            .map(|x| format!("{:>pitch$}", entry(Square::new(x, y))))
            .collect();
        row[usize::from(pitch > 1)..].into()
    })
}
