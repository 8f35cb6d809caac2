//! Sprites and lettering, drawn as user-defined characters.

use super::geometry::{Point, Rect};
use super::scene::{Figure, Ink, Scene};
use crate::beeb::font::{self, Font, Glyph};
use crate::beeb::sheet;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The 8x8 pieces of one colour of a picture, each with its offset.
type Layer = Vec<(Point, Glyph)>;

struct Sprite {
    name: &'static str,
    size: Point,
    /// The black edge, the body and the trim.
    layers: [Layer; 3],
}

/// Every drawing at its own size and at twice that, sorted with the smallest first.
static SPRITES: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
    let mut sprites = Vec::new();
    for drawing in sheet::parse(include_str!("../../../roms/sprites.txt")) {
        for scale in [1, 2] {
            let dots = |wanted: &str| enlarged(dots_of(&drawing.rows, wanted), scale);
            let edge = dots("#+o")
                .into_iter()
                .flat_map(|(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            let width = drawing.rows[0].len() as i32 * scale;
            let size = (width, drawing.rows.len() as i32 * scale);
            let layers = [layer(edge), layer(dots("#")), layer(dots("+"))];
            let name = drawing.name;
            sprites.push(Sprite { name, size, layers });
        }
    }
    sprites.sort_by_key(|sprite| sprite.size);
    sprites
});

static SMALL_FONT: LazyLock<BTreeMap<char, Layer>> = LazyLock::new(|| {
    let drawings = sheet::parse(include_str!("../../../roms/font-digits.txt"));
    drawings
        .iter()
        .map(|drawing| (drawing.character(), layer(dots_of(&drawing.rows, "#"))))
        .collect()
});

static FONT: LazyLock<Font> = LazyLock::new(Font::default);

fn dots_of(rows: &[&str], wanted: &str) -> Vec<Point> {
    let dots = (0..)
        .zip(rows)
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, dot)| ((x, y), dot)));
    dots.filter(|&(_, dot)| wanted.contains(dot))
        .map(|(point, _)| point)
        .collect()
}

fn enlarged(dots: Vec<Point>, scale: i32) -> Vec<Point> {
    let block = move |(x, y)| {
        (0..scale * scale).map(move |dot| (x * scale + dot % scale, y * scale + dot / scale))
    };
    dots.into_iter().flat_map(block).collect()
}

/// Cuts dots into 8x8 pieces. The pieces start at (-1, -1), to take in a sprite's black edge.
fn layer(dots: impl IntoIterator<Item = Point>) -> Layer {
    let mut pieces = BTreeMap::<Point, Glyph>::new();
    for (x, y) in dots.into_iter().map(|(x, y)| (x + 1, y + 1)) {
        pieces.entry((x / 8 * 8 - 1, y / 8 * 8 - 1)).or_default()[y as usize % 8] |=
            0x80 >> (x % 8);
    }
    pieces.into_iter().collect()
}

fn stamp(scene: &mut Scene, (x, y): Point, layer: &Layer, ink: Ink) {
    for &((dx, dy), glyph) in layer.iter() {
        scene.add(Figure::Stamp((x + dx, y + dy), glyph), ink);
    }
}

/// Draws the largest version of a sprite that fits in a space, or else the smallest.
pub fn draw(scene: &mut Scene, name: &str, space: Rect, [body, trim]: [Ink; 2]) {
    let versions = || SPRITES.iter().filter(|sprite| sprite.name == name);
    let fitting =
        versions().rfind(|sprite| sprite.size.0 < space.width && sprite.size.1 < space.height);
    let sprite = fitting
        .or_else(|| versions().next())
        .expect("the sprite is in roms/sprites.txt");
    let place = Rect::around(space.centre(), sprite.size.0, sprite.size.1);
    for (layer, ink) in sprite.layers.iter().zip([Ink::Black, body, trim]) {
        stamp(scene, (place.x, place.y), layer, ink);
    }
}

/// The space that `tag` takes.
pub fn tag_size(text: &str, large: bool) -> Point {
    let count = text.chars().count() as i32;
    if large {
        (8 * count + 2, 11)
    } else {
        (4 * count + 1, 7)
    }
}

/// Centres a few characters on a point, in the 8x8 font if `large` or else the 3x5. `plate` is a background.
pub fn tag(
    scene: &mut Scene,
    centre: Point,
    text: impl ToString,
    large: bool,
    ink: Ink,
    plate: Option<Ink>,
) {
    let digits = text.to_string();
    let (width, height) = tag_size(&digits, large);
    let space = Rect::around(centre, width, height);
    match plate {
        Some(plate) if large => scene.rounded(space, plate),
        Some(plate) => scene.fill(space, plate),
        None => {}
    }
    if large {
        return scene.label(centre, &digits, ink);
    }
    for (index, character) in (0..).zip(digits.chars()) {
        let capital = || SMALL_FONT.get(&character.to_ascii_uppercase());
        if let Some(shape) = SMALL_FONT.get(&character).or_else(capital) {
            stamp(scene, (space.x + 1 + 4 * index, space.y + 1), shape, ink);
        }
    }
}

/// Draws double-size lettering with a shadow, centred on a point.
pub fn headline(scene: &mut Scene, (x, y): Point, text: &str) {
    let left = x - 8 * text.chars().count() as i32;
    for (index, character) in (0..).zip(text.chars()) {
        let glyph = FONT.glyph(font::code_of(character));
        let dots = (0..64)
            .map(|dot| (dot % 8, dot / 8))
            .filter(|&(x, y)| (glyph[y as usize] << x) & 0x80 != 0);
        let letter = layer(enlarged(dots.collect(), 2));
        if scene.has_colour() {
            stamp(scene, (left + 16 * index + 1, y - 5), &letter, Ink::Deep);
        }
        stamp(scene, (left + 16 * index, y - 7), &letter, Ink::Bright);
    }
}
