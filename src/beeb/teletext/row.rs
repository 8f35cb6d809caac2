//! Follows the control codes along one row, to find how each cell looks.

use super::code;
use super::code::*;
use super::shapes::{SPACE, Shape};

/// In graphics mode a code without this bit is still a letter, so capitals "blast through" the mosaics.
const MOSAIC_BIT: u8 = 0x20;

#[derive(Clone, Copy, PartialEq)]
pub enum Height {
    Normal,
    Double,
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub shape: Shape,
    pub foreground: u8,
    pub background: u8,
    pub height: Height,
    pub flashing: bool,
}

struct Attributes {
    /// The colours, height and flash now in force, and the mosaic that Hold Graphics shows at a control code.
    held: Cell,
    graphics: bool,
    separated: bool,
    holding: bool,
    concealed: bool,
}

pub fn decode(bytes: &[u8]) -> Vec<Cell> {
    let mut attributes = Attributes {
        held: Cell {
            shape: SPACE,
            foreground: WHITE,
            background: 0,
            height: Height::Normal,
            flashing: false,
        },
        graphics: false,
        separated: false,
        holding: false,
        concealed: false,
    };
    let cell = |byte: &u8| match code::of(*byte) {
        code @ ..b' ' => attributes.control(code),
        code => attributes.character(code),
    };
    bytes.iter().map(cell).collect()
}

impl Attributes {
    fn showing(&self, shape: Shape) -> Cell {
        Cell {
            shape: if self.concealed { SPACE } else { shape },
            ..self.held
        }
    }

    fn character(&mut self, code: u8) -> Cell {
        if !self.graphics {
            self.held.shape = SPACE;
        } else if code & MOSAIC_BIT != 0 {
            self.held.shape = Shape::Mosaic {
                code,
                separated: self.separated,
            };
            return self.showing(self.held.shape);
        }
        self.showing(Shape::Letter(code))
    }

    fn control(&mut self, code: u8) -> Cell {
        let changes_height = match self.held.height {
            Height::Normal => code == DOUBLE_HEIGHT,
            Height::Double => code == NORMAL_HEIGHT,
        };
        self.act_on_own_cell(code);
        if !self.graphics || !self.holding || changes_height {
            self.held.shape = SPACE;
        }
        let cell = self.showing(self.held.shape);
        self.act_from_next_cell(code);
        cell
    }

    fn act_on_own_cell(&mut self, code: u8) {
        match code {
            STEADY => self.held.flashing = false,
            NORMAL_HEIGHT => self.held.height = Height::Normal,
            CONCEAL => self.concealed = true,
            CONTIGUOUS => self.separated = false,
            SEPARATED => self.separated = true,
            BLACK_BACKGROUND => self.held.background = 0,
            NEW_BACKGROUND => self.held.background = self.held.foreground,
            HOLD => self.holding = true,
            _ => {}
        }
    }

    fn act_from_next_cell(&mut self, code: u8) {
        match code {
            _ if (RED..=WHITE).contains(&(code % GRAPHICS)) => {
                self.held.foreground = code % GRAPHICS;
                self.graphics = code > GRAPHICS;
                self.concealed = false;
            }
            FLASH => self.held.flashing = true,
            DOUBLE_HEIGHT => self.held.height = Height::Double,
            RELEASE => self.holding = false,
            _ => {}
        }
    }
}
