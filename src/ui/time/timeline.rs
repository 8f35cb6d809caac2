//! The strip that plots depth against steps. Deeper is lower, as in the tree.

use super::navigable::Navigable;
use super::run_index::RunIndex;
use crate::text::thousands;
use crate::ui::draw::{HALF_TONE, Ink, Rect, Scene, sprites};
use crate::ui::widgets::chrome::TIMELINE;

const PLOT: Rect = Rect::new(
    TIMELINE.x,
    TIMELINE.y + 1,
    TIMELINE.width,
    TIMELINE.height - 2,
);

/// The step at an x position on the strip, or at its nearer end if the position is beyond it.
pub fn step_at(index: &RunIndex<impl Navigable + ?Sized>, x: i32) -> u64 {
    let last = PLOT.width as u64 - 1;
    ((x - PLOT.x).clamp(0, PLOT.width - 1) as u64 * index.horizon() + last / 2) / last
}

/// With `shows_step`, the step's number is written beside the marker.
pub fn draw(
    scene: &mut Scene,
    index: &RunIndex<impl Navigable + ?Sized>,
    step: u64,
    shows_step: bool,
) {
    let (horizon, width) = (index.horizon().max(1), PLOT.width as u64);
    let deepest = index.deepest().max(1) as i32;
    let marker = (step.min(horizon) * (width - 1) / horizon) as i32;
    // For a column of pixels: the heights of its least and greatest depths, and whether it is in the past.
    let band = |x: i32| {
        let first = x as u64 * horizon / width;
        let last = ((x as u64 + 1) * horizon / width)
            .saturating_sub(1)
            .max(first);
        let (shallowest, deepest_here) = index.depths(first..=last).unwrap_or_default();
        let y = |depth: usize| depth as i32 * (PLOT.height - 1) / deepest;
        (y(shallowest), y(deepest_here), x < marker)
    };
    let bands: Vec<_> = (0..PLOT.width).map(band).collect();
    let mut x = PLOT.x;
    for alike in bands.chunk_by(|a, b| a == b) {
        let ((top, bottom, is_past), width) = (alike[0], alike.len() as i32);
        // The calls that stay open all through these steps are drawn above those that come and go.
        let open = Rect::new(x, PLOT.y, width, top);
        let changing = Rect::new(x, PLOT.y + top, width, bottom + 1 - top);
        if scene.has_colour() {
            scene.tone(open, HALF_TONE, Ink::Deep);
            scene.fill(changing, if is_past { Ink::Bright } else { Ink::Deep });
        } else if is_past {
            scene.fill(changing, Ink::White);
        } else {
            scene.tone(changing, HALF_TONE, Ink::White);
        }
        x += width;
    }
    let x = PLOT.x + marker;
    scene.fill(Rect::new(x - 2, TIMELINE.y, 5, TIMELINE.height), Ink::Black);
    scene.fill(Rect::new(x - 1, TIMELINE.y, 3, TIMELINE.height), Ink::White);
    if shows_step {
        let text = thousands(step);
        let reach = sprites::tag_size(&text, false).0 / 2 + 4;
        let side = if marker < PLOT.width / 2 { 1 } else { -1 };
        let centre = (x + side * reach, PLOT.y + 3);
        sprites::tag(scene, centre, text, false, Ink::White, Some(Ink::Black));
    }
}
