//! Pictures in full colour, at any size.

use super::crt;
use crate::beeb::picture::{Picture, TELETEXT_SIZE};
use anyhow::Result;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

/// Pixels in reading order, as `0x00RRGGBB`.
#[derive(Clone)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

impl Bitmap {
    pub fn filled((width, height): (usize, usize), colour: u32) -> Self {
        Self { width, height, pixels: vec![colour; width * height] }
    }

    /// A picture as it is saved: a whole number of times its own size.
    pub fn enlarged(picture: &Picture, scale: usize, crt: bool) -> Self {
        let bitmap = Self::resampled(picture, (picture.width * scale, picture.height * scale));
        // A teletext picture has two rows of pixels to a scan line.
        let line_height = if picture.size() == TELETEXT_SIZE { 2 * scale } else { scale };
        if crt { crt::apply(&bitmap, line_height) } else { bitmap }
    }

    /// Each pixel is the average of the area that it covers, so a whole multiple stays sharp and any
    /// other size stays even. The size must be at least half the picture's.
    pub fn resampled(picture: &Picture, (width, height): (usize, usize)) -> Self {
        let columns = shares(picture.width, width);
        // Channels are spread 16 bits apart, so that one multiplication weighs all three.
        let spread =
            |colour: u8| 255 * (u64::from(colour & 1) << 32 | u64::from(colour & 2) << 15 | u64::from(colour & 4) >> 2);
        let palette: [u64; 8] = std::array::from_fn(|colour| spread(colour as u8));
        let mut pixels: Vec<u32> = Vec::with_capacity(width * height);
        let mut blended = vec![0; picture.width + 2];
        let mut previous = None;
        for (first, weights) in shares(picture.height, height) {
            if previous.replace((first, weights)) == Some((first, weights)) {
                pixels.extend_from_within(pixels.len() - width..);
                continue;
            }
            blended.fill(0);
            for (y, weight) in (first..).zip(weights).filter(|&(_, weight)| weight > 0) {
                blended
                    .iter_mut()
                    .zip(picture.row(y))
                    .for_each(|(sum, &colour)| *sum += palette[usize::from(colour & 7)] * weight);
            }
            blended.iter_mut().for_each(|sum| *sum = *sum >> 8 & 0x00FF_00FF_00FF);
            pixels.extend(columns.iter().map(|&(x, [a, b, c])| {
                let sum = blended[x] * a + blended[x + 1] * b + blended[x + 2] * c;
                (sum >> 24 & 0xFF_0000 | sum >> 16 & 0xFF00 | sum >> 8 & 0xFF) as u32
            }));
        }
        Self { width, height, pixels }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub fn row(&self, y: usize) -> &[u32] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// In the middle of a black canvas, at a size that fits it, with pixels repeated or dropped to suit.
    pub fn centred_on(&self, canvas: (usize, usize), (width, height): (usize, usize)) -> Self {
        let (left, top) = ((canvas.0 - width) / 2, (canvas.1 - height) / 2);
        let columns: Vec<usize> = (0..width).map(|x| x * self.width / width).collect();
        let mut canvas = Self::filled(canvas, 0);
        for (line, y) in canvas.pixels.chunks_mut(canvas.width).skip(top).zip(0..height) {
            let row = self.row(y * self.height / height);
            line[left..].iter_mut().zip(&columns).for_each(|(pixel, &x)| *pixel = row[x]);
        }
        canvas
    }

    pub fn to_png(&self) -> Result<Vec<u8>> {
        let bytes: Vec<u8> = self.pixels.iter().flat_map(|&pixel| channels(pixel)).collect();
        let mut png = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::Up);
        encoder.write_image(&bytes, self.width as u32, self.height as u32, ExtendedColorType::Rgb8)?;
        Ok(png)
    }
}

pub fn channels(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

/// For each new pixel, the first old one that it covers and the 256ths that it takes from three.
fn shares(old: usize, new: usize) -> Vec<(usize, [u64; 3])> {
    let share = |pixel: usize| {
        let (start, first) = (pixel * old, pixel * old / new);
        let before = |edge: usize| ((edge * new).clamp(start, start + old) - start) * 256 / old;
        (first, std::array::from_fn(|step| (before(first + step + 1) - before(first + step)) as u64))
    };
    (0..new).map(share).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_is_the_average_of_what_it_covers() {
        let picture = Picture { width: 2, height: 1, pixels: vec![1, 4] };
        assert_eq!(Bitmap::resampled(&picture, (4, 2)).pixels, [0xFF0000, 0xFF0000, 0xFF, 0xFF].repeat(2));
        assert_eq!(Bitmap::resampled(&picture, (3, 1)).pixels, [0xFF0000, 0x7F007F, 0xFF]);
    }
}
