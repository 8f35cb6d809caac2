//! Tests of what the recorded screens in `tests/data` cannot show: time, the printer and odd input.

use super::*;

fn after(bytes: &[u8]) -> (Vdu, Effects) {
    let mut vdu = Vdu::new(Font::default());
    let effects = vdu.write(bytes);
    (vdu, effects)
}

#[test]
fn the_cursor_blinks_on_the_bottom_line_of_its_cell() {
    let (vdu, _) = after(&[22, 4, 31, 2, 1]);
    let lit = |frame| {
        let pixels = vdu.picture(frame).pixels;
        Vec::from_iter((0..320 * 256).filter(|&at| pixels[at] == 7))
    };
    assert_eq!(lit(15), Vec::from_iter(15 * 320 + 16..15 * 320 + 24));
    assert!(lit(16).is_empty());
}

#[test]
fn flashing_colours_alternate_with_their_complements() {
    let (vdu, _) = after(&[22, 129, 19, 0, 9, 0, 0, 0]);
    let colours = [24, 25, 49, 50].map(|frame| vdu.picture(frame).pixels[0]);
    assert_eq!(colours, [1, 6, 6, 1]);
}

#[test]
fn the_printer_takes_text_only_while_it_is_on() {
    let (vdu, effects) = after(b"a\x02b\x01c\x03d\x01e");
    assert_eq!(effects.printouts, [b"bc"]);
    assert_eq!(vdu.text().lines().next(), Some("abd"));
}

#[test]
fn teletext_swaps_three_characters_on_the_way_to_memory() {
    let (vdu, _) = after(b"#_`\xA3");
    assert_eq!(vdu.screen.cells()[..4], [0x5F, 0x60, 0x23, 0xA3]);
}

#[test]
fn random_bytes_draw_the_same_however_they_are_split() {
    let mut random = fastrand::Rng::with_seed(1);
    for mode in [0, 129, 2, 3, 4, 5, 6, 7].repeat(4) {
        let mut bytes = vec![22, mode];
        bytes.extend((0..4000).map(|_| {
            if random.bool() {
                random.u8(..32)
            } else {
                random.u8(..)
            }
        }));
        let mut pieces = Vdu::new(Font::default());
        for piece in bytes.chunks(random.usize(1..20)) {
            pieces.write(piece);
        }
        assert!(pieces.picture(0) == after(&bytes).0.picture(0));
    }
}
