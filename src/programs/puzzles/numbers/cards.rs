//! Draws a calculation as a column of cards, one for each call or pass of the loop, under the value so far.

use crate::puzzles::numbers::function::Function;
use crate::text::thousands;
use crate::ui::draw::{HALF_TONE, Ink, Rect, Scene, Style, sprites};
use crate::ui::traits::Prediction;

/// If the panel were any wider, the tree of fib(10) would not fit beside it.
pub const PANEL_COLUMNS: usize = 12;
const HEADLINE_ROWS: usize = 3;

pub struct Card {
    /// The same thing said at length and then more briefly. The first that fits is shown.
    pub wordings: Vec<String>,
    pub finished: bool,
    pub current: bool,
}

/// The cards are spaced to leave room for `places` of them. If `nested`, each is indented from the one above.
pub fn draw(
    scene: &mut Scene,
    area: Rect,
    headline: &str,
    cards: &[Card],
    places: usize,
    nested: bool,
) {
    let (columns, rows) = area.cells();
    let centre = (area.centre().0, 8 * rows.start as i32 + 8);
    if 16 * headline.len() as i32 <= area.width - 4 {
        sprites::headline(scene, centre, headline);
    } else if headline.len() <= columns.len() {
        scene.centred_text(columns.clone(), rows.start + 1, headline, Style::Accent);
    }
    let room = rows.len() - HEADLINE_ROWS;
    let pitch = (room / places.max(1)).clamp(1, 3);
    let current = cards.iter().position(|card| card.current);
    let current = current.unwrap_or(cards.len());
    let first = cards.len().saturating_sub(room / pitch).min(current);
    let is_indented = nested && places <= 7 && columns.len() > 24;
    for (index, card) in cards[first..].iter().take(room / pitch).enumerate() {
        let column = columns.start + 1 + if is_indented { index } else { 0 };
        let row = rows.start + HEADLINE_ROWS + pitch / 3 + index * pitch;
        let width = columns.end - column - usize::from(pitch > 1);
        let fitting = card.wordings.iter().find(|text| text.len() <= width);
        let text = fitting.map_or("", String::as_str);
        let (style, ink) = match (card.current, card.finished && scene.has_colour()) {
            (true, _) => (Style::Marked, Ink::Bright),
            (false, true) => (Style::Heading, Ink::Deep),
            (false, false) => (Style::Plain, Ink::Black),
        };
        if pitch > 1 {
            let frame = Rect::of_cells(column, row, width, 1).grown(pitch as i32 * 2 - 1);
            draw_frame(scene, frame, ink, card.finished || card.current);
        }
        scene.text(column, row, &format!("{text:<width$}"), style);
    }
}

/// A call that is still waiting has a broken edge.
fn draw_frame(scene: &mut Scene, frame: Rect, ink: Ink, solid: bool) {
    if solid {
        scene.rounded(frame, Ink::White);
    } else {
        scene.tone(frame, HALF_TONE, Ink::White);
    }
    scene.fill(frame.grown(-1), ink);
}

/// Three wordings of a result: with its working, without it, and as only a count of digits.
pub fn value_wordings(function: Function, n: u64, working: &str) -> Vec<String> {
    let (call, value) = (function.call(n), function.value(n));
    vec![
        format!("{call} = {working} = {value}"),
        format!("{call} = {value}"),
        format!("{call}: {} digits", value.to_string().len()),
    ]
}

/// A result as the panel lists it. A value that is too long for the panel is left out.
pub fn result_line(function: Function, n: u64) -> String {
    let (call, value) = (function.call(n), function.value(n));
    Some(format!("{call} = {value}"))
        .filter(|line| line.len() <= PANEL_COLUMNS)
        .unwrap_or(format!("{call} done"))
}

pub fn equation(function: Function, n: u64) -> String {
    format!("{} = {}", function.call(n), function.value(n))
}

/// The sum that gives a value from those before it. `n` must be past the base cases.
pub fn working(function: Function, n: u64) -> String {
    match function {
        Function::Factorial => format!("{n} x {}", function.value(n - 1)),
        Function::Fibonacci => format!("{} + {}", function.value(n - 1), function.value(n - 2)),
    }
}

/// The quiz's choices for a result: the right value, and one that a slip might give.
pub fn value_guesses(function: Function, n: u64, why: &str) -> Vec<Prediction> {
    let value = function.value(n);
    let slip = if n.is_multiple_of(2) || value < 2u8.into() {
        &value + n.max(1)
    } else {
        &value - function.value(n - 2)
    };
    // Spaces let a long value be broken between its thousands.
    let text = |value| {
        let digits = thousands(value).replace(',', " ");
        format!("{} = {digits}", function.call(n))
    };
    let mut guesses = vec![
        Prediction::right(text(&value), why),
        Prediction::wrong(text(&slip), why),
    ];
    guesses.sort_by(|a, b| a.text.cmp(&b.text));
    guesses
}

/// The equation if there is room for it in large letters, or else the value.
pub fn headline(function: Function, n: u64, area: Rect) -> String {
    let equation = equation(function, n);
    if 16 * equation.len() as i32 <= area.width - 4 {
        equation
    } else {
        function.value(n).to_string()
    }
}
