//! Draws a printout as dot-matrix print on striped listing paper.

use super::bitmap::Bitmap;
use crate::beeb::NEW_PAGE;
use crate::beeb::teletext::shapes;

/// The picture stops after three sheets of 66 lines. The text file has the whole printout.
const MOST_LINES: usize = 198;
const LINES_A_SHEET: usize = 66;
const FEWEST_LINES: usize = 18;
const COLUMNS: usize = 56;
const DOT: usize = 3;
const CELL: (usize, usize) = (6 * DOT, 12 * DOT);
/// The width of the strip at each side that has the sprocket holes.
const EDGE: usize = 3 * CELL.0;
const LEFT: usize = EDGE + 2 * CELL.0;
const MARGIN_LINES: usize = 3;

const PAPER: u32 = 0xFB_F9F0;
const STRIPE: u32 = 0xD9_EBD6;
const PERFORATION: u32 = 0xB5_B5A8;
const DESK: u32 = 0x3A_342E;
/// Each dot gets one of these shades at random, since a ribbon is never evenly inked.
const INKS: [u32; 3] = [0x1E_1C38, 0x2C_2A48, 0x3C_3A5C];
const INK_EDGE: u32 = 0x9C_A0AA;

pub fn print(text: &str) -> Bitmap {
    let mut lines: Vec<Vec<char>> = Vec::new();
    for (page, text) in text.split(NEW_PAGE).enumerate() {
        if page > 0 {
            lines.resize(lines.len().next_multiple_of(LINES_A_SHEET), Vec::new());
        }
        for line in text.lines() {
            let characters: Vec<char> = line.chars().collect();
            lines.extend(characters.chunks(COLUMNS).map(Vec::from));
            if line.is_empty() {
                lines.push(Vec::new());
            }
        }
    }
    lines.truncate(MOST_LINES);
    let mut paper = blank_paper(lines.len().max(FEWEST_LINES) + 2 * MARGIN_LINES);
    let mut ribbon = fastrand::Rng::with_seed(1988);
    for (row, line) in lines.into_iter().enumerate() {
        for (column, &character) in line.iter().enumerate() {
            for (x, y) in shapes::dots(character) {
                let left = LEFT + column * CELL.0 + x * DOT;
                let top = (MARGIN_LINES + row) * CELL.1 + (y + 1) * DOT;
                let ink = INKS[usize::from(ribbon.u8(..INKS.len() as u8))];
                strike(&mut paper, (left, top), ink);
            }
        }
    }
    paper
}

fn strike(paper: &mut Bitmap, (left, top): (usize, usize), ink: u32) {
    for (x, y) in (0..DOT * DOT).map(|pixel| (pixel % DOT, pixel / DOT)) {
        paper.pixels[(top + y) * paper.width + left + x] =
            if x == 1 || y == 1 { ink } else { INK_EDGE };
    }
}

fn blank_paper(lines: usize) -> Bitmap {
    let (width, height) = (2 * LEFT + COLUMNS * CELL.0, lines * CELL.1);
    let colour = |x: usize, y: usize| {
        let from_side = x.min(width - 1 - x);
        let hole_x = from_side.abs_diff(EDGE / 2);
        let hole_y = (y % (3 * CELL.1)).abs_diff(3 * CELL.1 / 2);
        let is_fold = y > 0 && y.is_multiple_of(LINES_A_SHEET * CELL.1);
        if hole_x.pow(2) + hole_y.pow(2) < (EDGE / 4).pow(2) {
            DESK
        } else if from_side == EDGE && y % 10 < 6 || is_fold && x % 10 < 6 {
            PERFORATION
        } else if from_side > EDGE + DOT * 2 && y / CELL.1 / 3 % 2 == 1 {
            STRIPE
        } else {
            PAPER
        }
    };
    Bitmap {
        width,
        height,
        pixels: (0..height)
            .flat_map(|y| (0..width).map(move |x| colour(x, y)))
            .collect(),
    }
}
