//! The VDU driver: the byte stream through which programs draw and print.

pub mod codes;
mod display;

mod flow;
mod graphics;
mod memory;
pub mod mode;
mod overlay;
pub mod raster;
mod readings;
mod screen;
mod shadow;
mod text;
mod timing;

use super::font::{self, Font};
use super::picture::Picture;
use super::picture::colour::{FLASHING, WHITE};
use super::teletext;
use codes::setting;
use flow::Flow;
use graphics::Graphics;
use mode::{MemoryLayout, Mode, SHADOW};
use screen::ScreenMemory;
use shadow::Shadow;
use text::Text;

/// The cursor is on for this many frames and then off for as many: a 32nd of the frame rate.
const CURSOR_FRAMES: u64 = 16;

/// How long each half of a flash lasts at power-on.
const FLASH_FRAMES: u8 = 25;

/// A printout that grows to this many bytes is handed over, and another begun.
const LONGEST_PRINTOUT: usize = 1 << 20;

/// What a write to the driver asks of the rest of the machine.
#[derive(Default)]
pub struct Effects {
    pub bell: bool,
    /// Each printout is the text sent to the printer between VDU 2 and VDU 3.
    pub printouts: Vec<Vec<u8>>,
    /// How long the real machine would have taken, in microseconds.
    pub micros: u32,
}

/// A cheap test for redrawing: two frames with equal revisions have the same picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Revision {
    writes: u64,
    flash: bool,
    cursor: bool,
}

/// The operating system's VDU driver, with the screen that it draws on.
#[derive(Clone)]
pub struct Vdu {
    pub font: Font,
    pub shadow: Shadow,
    /// How long a flashing colour shows as itself, and then as its complement.
    pub flash_frames: [u8; 2],
    screen: ScreenMemory,
    text: Text,
    graphics: Graphics,
    text_at_graphics_cursor: bool,
    cursor_enabled: bool,
    drawing: bool,
    is_paged: bool,
    printout: Option<Vec<u8>>,
    /// A control code, and as many of its parameters as have come.
    pending: Vec<u8>,
    writes: u64,
}

impl Vdu {
    /// The driver as it is at power-on, in MODE 7.
    pub fn new(font: Font) -> Self {
        let mode = Mode::TELETEXT;
        Self {
            font,
            shadow: Shadow::default(),
            flash_frames: [FLASH_FRAMES; 2],
            screen: ScreenMemory::new(mode),
            text: Text::new(mode, Flow::default()),
            graphics: Graphics::new(mode),
            text_at_graphics_cursor: false,
            cursor_enabled: true,
            drawing: true,
            is_paged: false,
            printout: None,
            pending: Vec::new(),
            writes: 0,
        }
    }

    pub fn write(&mut self, bytes: &[u8]) -> Effects {
        let mut effects = Effects::default();
        self.writes += u64::from(!bytes.is_empty());
        let mut pending = std::mem::take(&mut self.pending);
        for &byte in bytes {
            self.screen.spend(timing::BYTE);
            pending.push(byte);
            if pending.len() > codes::parameter_count(pending[0]) {
                self.obey(pending[0], &pending[1..], &mut effects);
                pending.clear();
            }
        }
        self.pending = pending;
        effects.micros = std::mem::take(&mut self.screen.micros);
        effects
    }

    fn obey(&mut self, code: u8, parameters: &[u8], effects: &mut Effects) {
        if let Some(printout) = &mut self.printout {
            match code {
                codes::PRINTER_ONLY => printout.push(parameters[0]),
                codes::LEFT..=codes::START_OF_LINE | b' '..codes::DELETE => printout.push(code),
                _ => {}
            }
            if printout.len() == LONGEST_PRINTOUT {
                effects.printouts.push(std::mem::take(printout));
            }
        }
        if code == codes::START_OF_LINE {
            self.screen.copy_cursor = None;
        }
        match code {
            codes::DRAWING_ON => self.drawing = true,
            _ if !self.drawing => {}
            codes::PRINTER_ON => _ = self.printout.get_or_insert_default(),
            codes::PRINTER_OFF => effects.printouts.extend(self.printout.take()),
            codes::BELL => effects.bell = true,
            codes::PAGES_ON | codes::PAGES_OFF => {
                self.is_paged = code == codes::PAGES_ON;
                self.reset_page_count();
            }
            codes::DRAWING_OFF => self.drawing = false,
            codes::MODE => self.set_mode(parameters[0]),
            codes::DEFINE => self.define(parameters),
            codes::DEFAULT_WINDOWS => {
                self.text.reset_window(self.screen.mode);
                self.graphics.reset_window();
                if self.text_at_graphics_cursor {
                    self.graphics.tab(self.text.flow, 0, 0);
                }
            }
            codes::TEXT_WINDOW => self.text.set_window(self.screen.mode, parameters),
            codes::LEFT..=codes::START_OF_LINE | codes::HOME.. => {
                let (screen, font) = (&mut self.screen, &self.font);
                if self.text_at_graphics_cursor {
                    self.graphics
                        .type_code(screen, (font, self.text.flow), code, parameters);
                } else {
                    self.text.type_code(screen, font, code, parameters);
                }
            }
            _ if self.screen.mode.is_teletext() => {}
            codes::TEXT_COLOUR | codes::PALETTE | codes::DEFAULT_COLOURS => {
                self.obey_colour(code, parameters)
            }
            _ if self.screen.mode.memory == MemoryLayout::SpacedText => {}
            _ => self.obey_in_graphics_mode(code, parameters),
        }
    }

    fn obey_colour(&mut self, code: u8, parameters: &[u8]) {
        let mode = self.screen.mode;
        match code {
            codes::TEXT_COLOUR => {
                let is_background = parameters[0] >= codes::BACKGROUND;
                self.text.colours[usize::from(is_background)] = mode.logical(parameters[0]);
            }
            codes::PALETTE => self.set_palette(parameters[0], parameters[1]),
            _ => {
                self.screen.palette = mode.palette.to_vec();
                self.text.colours = mode.default_colours();
                self.graphics.inks.reset_colours();
            }
        }
    }

    pub fn set_palette(&mut self, logical: u8, physical: u8) {
        let logical = self.mode().logical(logical);
        self.screen.palette[usize::from(logical)] = physical & (FLASHING | WHITE);
        self.writes += 1;
    }

    fn obey_in_graphics_mode(&mut self, code: u8, parameters: &[u8]) {
        let word = |at: usize| i16::from_le_bytes([parameters[at], parameters[at + 1]]);
        let point = |at: usize| (word(at), word(at + 2));
        match code {
            codes::AT_TEXT_CURSOR => self.text_at_graphics_cursor = false,
            codes::AT_GRAPHICS_CURSOR => self.text_at_graphics_cursor = true,
            codes::CLEAR_GRAPHICS => self.graphics.clear(&mut self.screen),
            codes::GRAPHICS_COLOUR => self.graphics.inks.choose(parameters[0], parameters[1]),
            codes::GRAPHICS_WINDOW => self.graphics.set_window(point(0), point(4)),
            codes::PLOT => self
                .graphics
                .plot(&mut self.screen, parameters[0], point(1)),
            codes::ORIGIN => self.graphics.set_origin(point(0)),
            _ => {}
        }
    }

    fn set_mode(&mut self, number: u8) {
        let mode = Mode::from_number(number);
        self.shadow.start_mode(number >= SHADOW);
        self.screen = ScreenMemory::new(mode);
        let bytes = (mode.bytes_a_cell() * mode.columns * mode.rows) as u32;
        self.screen
            .spend(timing::MODE + timing::CLEARED_BYTE * bytes);
        self.is_paged = false;
        self.text = Text::new(mode, self.text.flow);
        self.graphics = Graphics::new(mode);
        self.text_at_graphics_cursor = false;
        self.cursor_enabled = true;
    }

    fn define(&mut self, parameters: &[u8]) {
        let bytes: [u8; 8] = std::array::from_fn(|index| parameters[index + 1]);
        let ([first, second, third, ..], inks) = (bytes, &mut self.graphics.inks);
        match parameters[0] {
            setting::VIDEO_REGISTER if first == setting::CURSOR_REGISTER => {
                self.cursor_enabled = second & 0x60 != 0x20
            }
            setting::CURSOR_SWITCH => self.cursor_enabled = first != 0,
            code @ setting::FIRST_PATTERN..setting::DOTS => {
                inks.define(code - setting::FIRST_PATTERN, bytes)
            }
            setting::DOTS => self.graphics.dots = first,
            setting::SCROLL => self.text.scroll(&mut self.screen, [first, second, third]),
            setting::CLEAR_BLOCK => self.text.clear_block(&mut self.screen, &bytes),
            setting::FIRST_FLASH => self.flash_frames[0] = first,
            setting::SECOND_FLASH => self.flash_frames[1] = first,
            setting::DEFAULT_PATTERNS => inks.reset_patterns(),
            code @ setting::FIRST_SIMPLE_PATTERN..setting::FLOW => {
                inks.define_by_colours(code - setting::FIRST_SIMPLE_PATTERN, bytes)
            }
            setting::FLOW => {
                self.text.flow = Flow(self.text.flow.0 & second ^ first);
                if !self.text.flow.delays_new_line() && !self.text_at_graphics_cursor {
                    self.text.pay_new_line(&mut self.screen);
                }
            }
            code @ b' '.. => self.font.define(code, bytes),
            _ => {}
        }
    }

    /// Puts back what BREAK does, besides the mode.
    pub fn restore_settings(&mut self) {
        (self.shadow.is_always_chosen, self.shadow.is_addressed) = (false, false);
        (self.text.flow, self.flash_frames) = (Flow::default(), [FLASH_FRAMES; 2]);
    }

    pub fn mode(&self) -> Mode {
        self.screen.mode
    }

    /// Roughly how many bytes a copy takes.
    pub fn footprint(&self) -> usize {
        2 * self.mode().memory_length() + self.printout.as_ref().map_or(0, Vec::len)
    }

    /// Takes what has been sent to the printer so far. The printer stays on.
    pub fn take_printout(&mut self) -> Vec<u8> {
        self.printout
            .as_mut()
            .map(std::mem::take)
            .unwrap_or_default()
    }

    /// Forgets a code whose parameters have not all come.
    pub fn cancel_sequence(&mut self) {
        self.pending.clear();
    }

    /// Whether, in paged mode (VDU 14), this byte must wait for a key because it would scroll a full page.
    pub fn would_overrun_page(&self, byte: u8) -> bool {
        self.is_paged
            && byte == codes::DOWN
            && self.pending.is_empty()
            && self.text.is_on_last_line()
            && self.text.line_feeds >= self.screen.mode.rows * 3 / 4
    }

    pub fn is_paged(&self) -> bool {
        self.is_paged
    }

    pub fn reset_page_count(&mut self) {
        self.text.line_feeds = 0;
    }

    /// Moves the COPY key's cursor, and returns the character that it was on.
    pub fn move_copy_cursor(&mut self, step: (i32, i32)) -> u8 {
        let (column, row) = self.screen.copy_cursor.unwrap_or(self.text.cursor());
        self.screen.copy_cursor = Some(self.text.cell_beyond((column, row), step));
        self.writes += 1;
        let stored = self.screen.cells()[row * self.mode().columns + column];
        text::as_printed(self.mode(), stored)
    }

    pub fn is_copying(&self) -> bool {
        self.screen.copy_cursor.is_some()
    }

    pub fn revision(&self, frame: u64) -> Revision {
        Revision {
            writes: self.writes,
            flash: self
                .screen
                .flash_phase(self.shown_bank(), frame, self.flash_frames),
            cursor: self.cursor_enabled
                && !self.text_at_graphics_cursor
                && (frame / CURSOR_FRAMES).is_multiple_of(2),
        }
    }

    pub fn picture(&self, frame: u64) -> Picture {
        let revision = self.revision(frame);
        self.screen.picture(
            self.shown_bank(),
            revision.flash,
            self.text.cursor(),
            revision.cursor,
        )
    }

    /// The characters on the screen, a line a row.
    pub fn text(&self) -> String {
        let (cells, mode) = (self.shown_bank().cells(self.mode()), self.mode());
        let read = |row: &[u8]| row.iter().copied().map(font::character_of).collect();
        let rows = if mode.is_teletext() {
            teletext::text(cells)
        } else {
            cells.chunks(mode.columns).map(read).collect()
        };
        rows.iter().flat_map(|row| [row.trim_end(), "\n"]).collect()
    }
}

#[cfg(test)]
mod tests;
