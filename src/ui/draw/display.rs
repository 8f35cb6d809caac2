//! Sends the VDU codes that update the screen to a scene or a teletext page, changing mode when it must.

use super::painter::Painter;
use super::scene::Scene;
use crate::beeb::Writer;
use crate::beeb::teletext::code;
use crate::beeb::teletext::page::{BLANK_PAGE, COLUMNS, Page, ROWS};
use crate::beeb::vdu::codes;
use crate::beeb::vdu::mode::Mode;

#[derive(Default)]
pub struct Display {
    bitmap: Option<(Mode, [u8; 2], Painter)>,
    teletext: Option<Page>,
    /// Whether the text cursor is on. A change of mode turns it off.
    cursor_shown: bool,
}

impl Display {
    pub fn show_scene(&mut self, scene: &Scene, out: &mut Writer) {
        self.teletext = None;
        self.bitmap
            .take_if(|(mode, palette, _)| (*mode, *palette) != (scene.mode, scene.palette));
        let (.., painter) = self.bitmap.get_or_insert_with(|| {
            out.mode(scene.mode);
            self.cursor_shown = false;
            if scene.has_colour() {
                for (logical, physical) in (1..).zip(scene.palette) {
                    out.palette(logical, physical);
                }
            }
            (scene.mode, scene.palette, Painter::new())
        });
        painter.paint(scene, out);
        self.place_cursor(scene.cursor, out);
    }

    pub fn show_page(&mut self, page: &Page, cursor: Option<(usize, usize)>, out: &mut Writer) {
        self.bitmap = None;
        let shown = self.teletext.get_or_insert_with(|| {
            out.mode(Mode::TELETEXT);
            self.cursor_shown = false;
            BLANK_PAGE
        });
        let (last_row, last_column) = (ROWS - 1, COLUMNS - 1);
        if shown[last_row][last_column] != page[last_row][last_column] {
            // Printing in the last cell scrolls the screen. Scrolling it back loses only the top row.
            out.tab(last_column, last_row);
            let corner = printable(page[last_row][last_column]);
            out.vdu(&[corner, codes::HOME, codes::UP]);
            shown[last_row][last_column] = page[last_row][last_column];
            shown[0] = BLANK_PAGE[0];
        }
        for (row, (old, new)) in shown.iter().zip(page).enumerate() {
            let differs = |column: &usize| old[*column] != new[*column];
            if let (Some(first), Some(last)) =
                ((0..COLUMNS).find(differs), (0..COLUMNS).rfind(differs))
            {
                out.tab(first, row);
                for &byte in new[first..=last].iter() {
                    out.vdu(&[printable(byte)]);
                }
            }
        }
        *shown = *page;
        self.place_cursor(cursor, out);
    }

    fn place_cursor(&mut self, cursor: Option<(usize, usize)>, out: &mut Writer) {
        if self.cursor_shown != cursor.is_some() {
            self.cursor_shown = cursor.is_some();
            out.cursor(cursor.is_some());
        }
        if let Some((column, row)) = cursor {
            out.tab(column, row);
        }
    }
}

/// With bit 7 set, the VDU driver stores a byte that it would otherwise obey or swap.
fn printable(byte: u8) -> u8 {
    if matches!(byte, ..b' ' | b'#' | b'_' | b'`' | codes::DELETE) {
        code::printed(byte)
    } else {
        byte
    }
}
