//! The dots of a teletext cell: rounded letters and block mosaics.

use crate::beeb::sheet;
use std::sync::LazyLock;

/// The chip's cell is 6 dots by 10, and its character rounding doubles both.
pub const CELL_WIDTH: usize = 12;
pub const CELL_HEIGHT: usize = 20;

/// A cell's lines of pixels from the top. Each has twelve pixels, with the leftmost in bit 11.
type Lines = [u16; CELL_HEIGHT];

#[derive(Clone, Copy)]
pub enum Shape {
    Letter(u8),
    Mosaic { code: u8, separated: bool },
}

pub const SPACE: Shape = Shape::Letter(b' ');

/// The codes at which the UK teletext character set differs from ASCII.
const NATIONAL: [(u8, char); 12] = [
    (0x23, '£'),
    (0x5B, '←'),
    (0x5C, '½'),
    (0x5D, '→'),
    (0x5E, '↑'),
    (0x5F, '#'),
    (0x60, '—'),
    (0x7B, '¼'),
    (0x7C, '‖'),
    (0x7D, '¾'),
    (0x7E, '÷'),
    (0x7F, '■'),
];

static LETTERS: LazyLock<[Lines; 128]> = LazyLock::new(|| {
    let mut letters = [[0; CELL_HEIGHT]; 128];
    for drawing in sheet::parse(include_str!("../../../roms/font-teletext.txt")) {
        // The cell's top row of dots and its left column are blank.
        let dots: Vec<u8> = std::iter::once(0).chain(drawing.bits()).collect();
        letters[usize::from(code_of(drawing.character()))] = rounded(&dots);
    }
    letters
});

/// The printable code for a character, or a stand-in for one that the set lacks.
pub fn code_of(character: char) -> u8 {
    match NATIONAL.iter().find(|(_, national)| *national == character) {
        Some(&(code, _)) => code,
        None if character == '_' => 0x60,
        None if character == '\\' => b'/',
        None if (' '..='~').contains(&character) => character as u8,
        None => b'?',
    }
}

/// The column and row of each dot of a letter, without the rounding.
pub fn dots(character: char) -> impl Iterator<Item = (usize, usize)> {
    let lines = LETTERS[usize::from(code_of(character))];
    let is_whole = move |&(x, y): &(usize, usize)| {
        ((lines[2 * y] & lines[2 * y + 1]) >> (10 - 2 * x)) & 3 == 3
    };
    (0..60).map(|dot| (dot % 6, dot / 6)).filter(is_whole)
}

pub fn character(shape: Shape) -> char {
    let Shape::Letter(code) = shape else {
        return ' ';
    };
    let national = NATIONAL.iter().find(|(national, _)| *national == code);
    national.map_or(char::from(code), |&(_, character)| character)
}

pub fn lines(shape: Shape) -> Lines {
    match shape {
        Shape::Letter(code) => LETTERS[usize::from(code)],
        Shape::Mosaic { code, separated } => mosaic(code, separated),
    }
}

/// Doubles the dots, and fills the quarter-dots beside each corner where two dots barely touch.
fn rounded(dots: &[u8]) -> Lines {
    let doubled = |row: Option<usize>| {
        let bits = row.and_then(|row| dots.get(row)).copied().unwrap_or(0);
        let lit = (0..6).filter(|dot| (bits >> dot) & 1 == 1);
        lit.map(|dot| 0b11 << (2 * dot)).sum::<u16>()
    };
    std::array::from_fn(|y| {
        // The upper half of a dot is rounded against the row above, and the lower against the row below.
        let own = doubled(Some(y / 2));
        let near = doubled(if y % 2 == 0 {
            (y / 2).checked_sub(1)
        } else {
            Some(y / 2 + 1)
        });
        let (only_own, only_near) = (own & !near, near & !own);
        let beside_own = (only_own >> 1) | (only_own << 1);
        own | (beside_own & only_near)
    })
}

fn mosaic(code: u8, separated: bool) -> Lines {
    let block: u16 = if separated { 0b00_1111 } else { 0b11_1111 };
    std::array::from_fn(|y| {
        let (left_bit, right_bit, last_dot_row) = match y / 2 {
            0..3 => (0, 1, 2),
            3..7 => (2, 3, 6),
            _ => (4, 6, 9),
        };
        let half = |bit: u8| u16::from((code >> bit) & 1) * block;
        if separated && y / 2 == last_dot_row {
            0
        } else {
            (half(left_bit) << 6) | half(right_bit)
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_corners_that_touch_are_rounded() {
        let top = |dots: [u8; 2]| rounded(&dots)[..4].to_vec();
        assert_eq!(top([0b10, 0b01]), [0b1100, 0b1110, 0b0111, 0b0011]);
        assert_eq!(top([0b10, 0b11]), [0b1100, 0b1100, 0b1111, 0b1111]);
    }

    #[test]
    fn every_letter_has_its_own_shape() {
        let shapes: std::collections::HashSet<_> = LETTERS[32..].iter().collect();
        assert_eq!(shapes.len(), 96);
    }
}
