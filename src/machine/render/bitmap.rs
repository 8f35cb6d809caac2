//! Pictures in full colour, at any size.

use crate::beeb::Picture;
use crate::beeb::colour::{BLUE, GREEN, RED};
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
        Self {
            width,
            height,
            pixels: vec![colour; width * height],
        }
    }

    /// Scales a picture to any size that is at least half its own. Each pixel is the average of the area that
    /// it covers, so a whole multiple stays sharp and any other size stays even.
    pub fn resampled(picture: &Picture, (width, height): (usize, usize)) -> Self {
        let columns = shares(picture.width, width);
        let mut pixels: Vec<u32> = Vec::with_capacity(width * height);
        // The last column's share reads two past the end, with no weight.
        let mut blended = vec![0; picture.width + 2];
        let mut previous = None;
        for rows in shares(picture.height, height) {
            if previous == Some(rows) {
                pixels.extend_from_within(pixels.len() - width..);
                continue;
            }
            previous = Some(rows);
            blend_rows(picture, rows, &mut blended);
            pixels.extend(columns.iter().map(|&Share { first, weights }| {
                let [a, b, c] = weights;
                packed(blended[first] * a + blended[first + 1] * b + blended[first + 2] * c)
            }));
        }
        Self {
            width,
            height,
            pixels,
        }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub fn row(&self, y: usize) -> &[u32] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Scales the bitmap to a size by repeating or dropping pixels, and centres it on a black canvas.
    pub fn centred_on(&self, canvas: (usize, usize), (width, height): (usize, usize)) -> Self {
        let (left, top) = ((canvas.0 - width) / 2, (canvas.1 - height) / 2);
        let columns: Vec<usize> = (0..width).map(|x| x * self.width / width).collect();
        let mut canvas = Self::filled(canvas, 0);
        let lines = canvas.pixels.chunks_mut(canvas.width).skip(top);
        for (line, y) in lines.zip(0..height) {
            let row = self.row(y * self.height / height);
            if width == self.width {
                line[left..][..width].copy_from_slice(row);
                continue;
            }
            for (pixel, &x) in line[left..].iter_mut().zip(&columns) {
                *pixel = row[x];
            }
        }
        canvas
    }

    pub fn to_png(&self) -> Result<Vec<u8>> {
        let bytes = Vec::from_iter(self.pixels.iter().copied().flat_map(channels));
        let mut png = Vec::new();
        let encoder =
            PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::Up);
        let (width, height) = (self.width as u32, self.height as u32);
        encoder.write_image(&bytes, width, height, ExtendedColorType::Rgb8)?;
        Ok(png)
    }
}

pub fn channels(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

/// The old pixels that a new one covers, along one axis.
#[derive(Clone, Copy, PartialEq)]
struct Share {
    first: usize,
    /// The weights of pixel `first` and the next two, in 256ths.
    weights: [u64; 3],
}

fn shares(old: usize, new: usize) -> Vec<Share> {
    // Positions here are in units that make an old pixel `new` long, and a new pixel `old` long.
    let share = |pixel: usize| {
        let start = pixel * old;
        let first = start / new;
        let weight_before =
            |edge: usize| ((edge * new).clamp(start, start + old) - start) * 256 / old;
        let weight = |pixel: usize| (weight_before(pixel + 1) - weight_before(pixel)) as u64;
        Share {
            first,
            weights: [first, first + 1, first + 2].map(weight),
        }
    };
    (0..new).map(share).collect()
}

/// A physical colour with its channels 16 bits apart, so that one multiplication weighs all three.
fn spread(colour: u8) -> u64 {
    let level = |bit: u8| if colour & bit == 0 { 0 } else { 255 };
    (level(RED) << 32) | (level(GREEN) << 16) | level(BLUE)
}

/// Turns a weighted sum of `spread` colours, in 256ths, into `0x00RRGGBB`.
fn packed(sum: u64) -> u32 {
    let [_, _, red, _, green, _, blue, _] = sum.to_be_bytes();
    u32::from_be_bytes([0, red, green, blue])
}

fn blend_rows(picture: &Picture, rows: Share, blended: &mut [u64]) {
    let palette = [0, 1, 2, 3, 4, 5, 6, 7].map(spread);
    blended.fill(0);
    let weighted = (rows.first..).zip(rows.weights);
    for (y, weight) in weighted.filter(|&(_, weight)| weight > 0) {
        for (sum, &colour) in blended.iter_mut().zip(picture.row(y)) {
            *sum += palette[usize::from(colour & 7)] * weight;
        }
    }
    for sum in blended {
        *sum = (*sum >> 8) & 0x00FF_00FF_00FF;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_is_the_average_of_what_it_covers() {
        let picture = Picture {
            width: 2,
            height: 1,
            pixels: vec![1, 4],
        };
        let resampled = |size| Bitmap::resampled(&picture, size).pixels;
        let doubled = [0xFF0000, 0xFF0000, 0xFF, 0xFF].repeat(2);
        assert_eq!(resampled((4, 2)), doubled);
        assert_eq!(resampled((3, 1)), [0xFF0000, 0x7F007F, 0xFF]);
    }
}
