//! The CRT effect: dark gaps between the scan lines, and a glow around what is lit.
//!
//! From pure colours it makes only six levels in each channel, so a GIF's palette can hold them exactly.

use super::bitmap::Bitmap;

/// Divides all three channels by a power of two.
fn fraction(pixel: u32, shift: u32) -> u32 {
    (pixel >> shift) & ((0xFF >> shift) * 0x01_0101)
}

fn lighter(a: u32, b: u32) -> u32 {
    let channel = |mask: u32| (a & mask).max(b & mask);
    channel(0xFF_0000) | channel(0xFF00) | channel(0xFF)
}

/// How much of a row of pixels lies in the gaps between scan lines, in 256ths.
fn gap_share(y: usize, line_height: f32) -> u32 {
    let period = line_height.max(2.0);
    let gap = (period / 3.0).floor().max(1.0);
    let gaps_above = |y: f32| (y / period).floor() * gap + (y % period - (period - gap)).max(0.0);
    ((gaps_above(y as f32 + 1.0) - gaps_above(y as f32)) * 256.0).round() as u32
}

/// Multiplies all three channels by `weight / 256`.
fn scaled(pixel: u32, weight: u32) -> u32 {
    let channels = |mask: u32| (((pixel & mask) * weight) >> 8) & mask;
    channels(0xFF_00FF) | channels(0xFF00)
}

/// Returns a bitmap with the effect applied, where a scan line is `line_height` pixels high.
pub fn apply(bitmap: &Bitmap, line_height: f32) -> Bitmap {
    let reach = (line_height / 2.0).ceil() as usize;
    let light = |pixel: u32| fraction(pixel, 4) + fraction(pixel, 5);
    let mut padded = vec![0; bitmap.width + 2 * reach];
    let mut pixels = Vec::with_capacity(bitmap.pixels.len());
    for y in 0..bitmap.height {
        let dimming = gap_share(y, line_height);
        padded[reach..][..bitmap.width].copy_from_slice(bitmap.row(y));
        let beside = padded.iter().zip(&padded[2 * reach..]);
        let row_above = bitmap.row(y.saturating_sub(reach));
        let row_below = bitmap.row((y + reach).min(bitmap.height - 1));
        let over = row_above.iter().zip(row_below);
        pixels.extend(bitmap.row(y).iter().zip(beside.zip(over)).map(
            |(&own, ((&left, &right), (&above, &below)))| {
                let beam = own - scaled(fraction(own, 2) + fraction(own, 4), dimming);
                let glow = light(left) + light(right) + light(lighter(above, below));
                lighter(beam, glow)
            },
        ));
    }
    Bitmap { pixels, ..*bitmap }
}
