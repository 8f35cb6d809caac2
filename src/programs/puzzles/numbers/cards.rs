//! Draws a calculation as a column of cards, one for each call or pass of the loop, under the value so far.

use crate::puzzles::numbers::function::Function;
use crate::text::thousands;
use crate::ui::draw::{HALF_TONE, Ink, Rect, Scene, Style, sprites};
use crate::ui::traits::Prediction;

/// If the panel were any wider, the tree of fib(10) would not fit beside it.
pub const PANEL_COLUMNS: usize = 12;
/// With more cards than this, a value may be long enough to need rows of its own.
const MOST_PLACES_UNDER_ONE_LINE: usize = 6;

pub struct Card {
    /// The same thing said at length and then more briefly. The first that fits is shown.
    pub wordings: Vec<String>,
    pub finished: bool,
    pub current: bool,
}

/// The cards are spaced to leave room for `places` of them, and scroll if there is none. If `nested`, each is
/// indented from the one above. `headline` is a call, with its value if that is known.
pub fn draw(
    scene: &mut Scene,
    area: Rect,
    headline: (String, Option<String>),
    cards: &[Card],
    places: usize,
    nested: bool,
) {
    let (columns, rows) = area.cells();
    let headline_rows = draw_headline(scene, area, headline, places);
    let room = rows.len() - headline_rows;
    let pitch = (room / places.max(1)).clamp(2, 3);
    let current = cards.iter().position(|card| card.current);
    let current = current.unwrap_or(cards.len());
    let slots = room / pitch;
    let first = cards
        .len()
        .saturating_sub(slots)
        .min(current.saturating_sub(1));
    let below = cards.len().saturating_sub(first + slots);
    let is_indented = nested && places <= 7 && columns.len() > 24;
    for (index, card) in cards[first..].iter().take(slots).enumerate() {
        let column = columns.start + 1 + if is_indented { index } else { 0 };
        let row = rows.start + headline_rows + pitch / 3 + index * pitch;
        // A count of the cards that are out of sight takes the place of the one next to them.
        let hidden = if index == 0 {
            first
        } else if index + 1 == slots {
            below
        } else {
            0
        };
        if hidden > 0 {
            scene.centred_text(
                columns.clone(),
                row,
                &format!("and {} more", hidden + 1),
                Style::Plain,
            );
            continue;
        }
        let width = columns.end - column - 1;
        let fitting = card.wordings.iter().find(|text| text.len() <= width);
        let text = fitting.map_or("", String::as_str);
        let (style, ink) = match (card.current, card.finished && scene.has_colour()) {
            (true, _) => (Style::Marked, Ink::Bright),
            (false, true) => (Style::Heading, Ink::Deep),
            (false, false) => (Style::Plain, Ink::Black),
        };
        let frame = Rect::of_cells(column, row, width, 1).grown(pitch as i32 * 2 - 1);
        draw_frame(scene, frame, ink, card.finished || card.current);
        scene.text(column, row, &format!("{text:<width$}"), style);
    }
}

/// Draws the equation in large letters. If it is too long for those, the value goes underneath in small ones.
/// Returns how many rows it takes. A long calculation has those rows from its start, so that the cards stay still.
fn draw_headline(
    scene: &mut Scene,
    area: Rect,
    (call, value): (String, Option<String>),
    places: usize,
) -> usize {
    let (columns, rows) = area.cells();
    let fits = |text: &String| 16 * text.len() as i32 <= area.width - 4;
    let equation = format!("{call} = {}", value.as_deref().unwrap_or("?"));
    let centre = (area.centre().0, 8 * rows.start as i32 + 8);
    if fits(&equation) {
        sprites::headline(scene, centre, &equation);
    } else {
        sprites::headline(scene, centre, &format!("{call} ="));
        let groups = Vec::from_iter(value.iter().flat_map(|value| value.split_inclusive(',')));
        for (row, line) in (rows.start + 3..).zip(groups.chunks((columns.len() + 1) / 4)) {
            scene.centred_text(columns.clone(), row, &line.concat(), Style::Accent);
        }
    }
    if places <= MOST_PLACES_UNDER_ONE_LINE && fits(&equation) {
        3
    } else {
        6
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

/// Wordings of a result: with its working, without it, and as `brief`, which leaves out the value.
pub fn value_wordings(function: Function, n: u64, working: &str, brief: String) -> Vec<String> {
    let (call, value) = (function.call(n), function.value(n));
    vec![
        format!("{call} = {working} = {value}"),
        equation(function, n),
        brief,
    ]
}

/// A result as the panel lists it. A value that is too long for the panel is rounded, or else left out.
pub fn result_line(function: Function, n: u64) -> String {
    let (call, value) = (function.call(n), function.value(n));
    let rounded = value.to_f64().value();
    [
        format!("{call} = {value}"),
        format!("{call} ~ {rounded:.1E}"),
    ]
    .into_iter()
    .find(|line| line.len() <= PANEL_COLUMNS)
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
    vec![
        Prediction::right(text(&value), why),
        Prediction::wrong(text(&slip), why),
    ]
}

/// Mixes the choices, in the same way each time for one step. In order, the right one would nearly always be first.
pub fn shuffled(mut guesses: Vec<Prediction>, step: u64) -> Vec<Prediction> {
    let mut random = fastrand::Rng::with_seed(step);
    // `Rng::shuffle` draws a `usize`, so it would give another order in a browser.
    guesses.sort_by_cached_key(|_| random.u32(..));
    guesses
}

/// A call and its value, for `draw`.
pub fn headline(function: Function, n: u64) -> (String, Option<String>) {
    (function.call(n), Some(thousands(function.value(n))))
}
