//! Scales the machine's picture for a window or a file, and maps clicks in the window back to the picture.

use super::bitmap::Bitmap;
use super::crt;
use crate::beeb::{BITMAP_SIZE, Picture};

/// Enlarges a picture by a whole factor, as for saving in a file, with or without the CRT effect.
pub fn enlarged(picture: &Picture, scale: usize, crt: bool) -> Bitmap {
    let bitmap = Bitmap::resampled(picture, (picture.width * scale, picture.height * scale));
    // Teletext and the 80-column modes have two rows of pixels to a scan line.
    let line_height = if picture.height > BITMAP_SIZE.1 {
        2 * scale
    } else {
        scale
    };
    if crt {
        crt::apply(&bitmap, line_height as f32)
    } else {
        bitmap
    }
}

/// A whole multiple is sharp, so it is preferred if it reaches this percentage of the largest size that fits.
const SNAP_PERCENT: usize = 94;

/// Where the picture goes in a window of some size: in the middle, as large as fits.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    window: (usize, usize),
    size: (usize, usize),
}

impl Viewport {
    pub fn new((width, height): (usize, usize)) -> Self {
        let window = (width.max(1), height.max(1));
        let (across, down) = BITMAP_SIZE;
        let most = window.1.min(window.0 * down / across).max(1);
        let whole = most / down * down;
        let height = if whole * 100 >= most * SNAP_PERCENT {
            whole
        } else {
            most
        };
        Self {
            window,
            size: (height * across / down, height),
        }
    }

    pub fn render(self, picture: &Picture, crt: bool) -> Bitmap {
        // In a window too small for the machine's own pixels, some are dropped afterwards.
        let bitmap = Bitmap::resampled(picture, self.size.max(BITMAP_SIZE));
        let line_height = bitmap.height as f32 / BITMAP_SIZE.1 as f32;
        let bitmap = if crt {
            crt::apply(&bitmap, line_height)
        } else {
            bitmap
        };
        bitmap.centred_on(self.window, self.size)
    }

    /// The pixel of a picture that is under a point of the window. It may be off the picture.
    pub fn point(self, (x, y): (i32, i32), picture: (usize, usize)) -> (i32, i32) {
        let convert = |at: i32, window: usize, shown: usize, own: usize| {
            let inside = at - (window - shown) as i32 / 2;
            (inside * own as i32).div_euclid(shown as i32)
        };
        let x = convert(x, self.window.0, self.size.0, picture.0);
        let y = convert(y, self.window.1, self.size.1, picture.1);
        (x, y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stripes_fill_any_window_and_all_come_out_as_bright() {
        let mut picture = Picture::blank((320, 256));
        for pixel in picture.pixels.iter_mut().step_by(4) {
            *pixel = 4;
        }
        for window in [
            (1366, 705),
            (1366, 768),
            (672, 544),
            (800, 1300),
            (1920, 1080),
            (501, 999),
        ] {
            let viewport = Viewport::new(window);
            let bitmap = viewport.render(&picture, false);
            assert!(
                viewport.size.0 * 100 >= window.0 * SNAP_PERCENT
                    || viewport.size.1 * 100 >= window.1 * SNAP_PERCENT
            );
            let stripes = bitmap
                .row(window.1 / 2)
                .split(|&pixel| pixel == 0)
                .filter(|stripe| !stripe.is_empty());
            let light: Vec<u32> = stripes.map(|stripe| stripe.iter().sum()).collect();
            assert_eq!(light.len(), 80);
            assert!(
                light.iter().all(|stripe| stripe.abs_diff(light[0]) <= 4),
                "{window:?}: {light:?}"
            );
        }
    }
}
