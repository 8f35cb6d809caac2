//! One frame of video.

pub const BITMAP_SIZE: (usize, usize) = (320, 256);
pub const TELETEXT_SIZE: (usize, usize) = (480, 500);

/// The physical colours that have a name in the rest of the program.
pub mod colour {
    pub const BLACK: u8 = 0;
    pub const RED: u8 = 1;
    pub const GREEN: u8 = 2;
    pub const YELLOW: u8 = 3;
    pub const BLUE: u8 = 4;
    pub const CYAN: u8 = 6;
    pub const WHITE: u8 = 7;
    /// Added to a colour in a palette, it makes that colour alternate with its complement.
    pub const FLASHING: u8 = 8;
}

/// Pixels in reading order, each a physical colour from 0 to 7: bit 0 is red, bit 1 green and bit 2 blue.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Picture {
    pub fn blank((width, height): (usize, usize)) -> Self {
        Self {
            width,
            height,
            pixels: vec![0; width * height],
        }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [u8] {
        &mut self.pixels[y * self.width..][..self.width]
    }
}
