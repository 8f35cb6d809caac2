//! An animated GIF, written as it goes. Each frame holds only the rectangle that has changed.

use super::interrupt;
use crate::beeb::BITMAP_SIZE;
use crate::machine::render::{Bitmap, channels};
use anyhow::{Context, Result};
use gif::{DecodeOptions, DisposalMethod, Encoder, Frame, Repeat};
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek, Write};

const HUNDREDTHS_A_FRAME: u16 = 2;
/// The palette index of a transparent pixel, through which the previous frame shows.
const UNCHANGED: u8 = 0;

pub struct Animation {
    encoder: Encoder<BufWriter<File>>,
    /// The picture after all the frames so far, including the pending one.
    shown: Bitmap,
    /// The latest frame, which cannot be written until its duration is known.
    pending: Option<Frame<'static>>,
}

impl Animation {
    pub fn new(file: File, size: (usize, usize)) -> Result<Self> {
        let mut encoder = Encoder::new(BufWriter::new(file), size.0 as u16, size.1 as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        // No pixel has this value, so all of the first picture counts as changed.
        Ok(Self {
            encoder,
            shown: Bitmap::filled(size, u32::MAX),
            pending: None,
        })
    }

    /// Changes the picture. If its size has changed, the animation moves to a canvas that suits every mode.
    pub fn show(mut self, bitmap: Bitmap, scale: usize) -> Result<Self> {
        let common_size = (2 * scale * BITMAP_SIZE.0, 2 * scale * BITMAP_SIZE.1);
        if bitmap.size() == self.shown.size() {
            self.change_to(bitmap)?;
            return Ok(self);
        }
        if self.shown.size() != common_size {
            self = self.rewritten(common_size)?;
        }
        self.change_to(fitted(&bitmap, common_size))?;
        Ok(self)
    }

    /// Keeps the picture up for one frame.
    pub fn hold(&mut self) -> Result<()> {
        self.lengthen(HUNDREDTHS_A_FRAME)
    }

    pub fn finish(mut self) -> Result<File> {
        self.flush()?;
        let mut writer = self.encoder.into_inner()?;
        writer.flush()?;
        Ok(writer.into_inner()?)
    }

    fn lengthen(&mut self, hundredths: u16) -> Result<()> {
        let is_full = |frame: &Frame| frame.delay.checked_add(hundredths).is_none();
        if self.pending.as_ref().is_none_or(is_full) {
            self.flush()?;
            self.pending = Some(difference(&self.shown, &self.shown, (0, 0, 1, 1))?);
        }
        if let Some(frame) = &mut self.pending {
            frame.delay += hundredths;
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        if let Some(frame) = self.pending.take() {
            self.encoder.write_frame(&frame)?;
        }
        Ok(())
    }

    fn change_to(&mut self, next: Bitmap) -> Result<()> {
        if let Some(rectangle) = changed_rectangle(&self.shown, &next) {
            self.flush()?;
            self.pending = Some(difference(&self.shown, &next, rectangle)?);
            self.shown = next;
        }
        Ok(())
    }

    /// Changes the canvas size. A GIF states that first, so every frame so far is decoded and written again.
    fn rewritten(self, size: (usize, usize)) -> Result<Self> {
        let mut canvas = self.shown.clone();
        let (mut file, mut copy) = (self.finish()?, tempfile::tempfile()?);
        file.rewind()?;
        io::copy(&mut file, &mut copy)?;
        file.set_len(0)?;
        file.rewind()?;
        copy.rewind()?;
        let mut fresh = Self::new(file, size)?;
        let mut decoder = DecodeOptions::new().read_info(BufReader::new(copy))?;
        while let Some(frame) = decoder.read_next_frame()? {
            interrupt::check()?;
            paint(&mut canvas, frame)?;
            fresh.change_to(fitted(&canvas, size))?;
            fresh.lengthen(frame.delay)?;
        }
        Ok(fresh)
    }
}

/// Enlarges a bitmap by the greatest whole factor that fits the canvas, and centres it there.
fn fitted(bitmap: &Bitmap, size: (usize, usize)) -> Bitmap {
    let times = size.0 / bitmap.width;
    bitmap.centred_on(size, (bitmap.width * times, bitmap.height * times))
}

/// A rectangle's left, top, width and height.
type Rectangle = (usize, usize, usize, usize);

fn changed_rectangle(old: &Bitmap, new: &Bitmap) -> Option<Rectangle> {
    let rows: Vec<usize> = (0..new.height)
        .filter(|&y| old.row(y) != new.row(y))
        .collect();
    let differs = |x: &usize| rows.iter().any(|&y| old.row(y)[*x] != new.row(y)[*x]);
    let left = (0..new.width).find(differs)?;
    let right = (0..new.width).rfind(differs)?;
    Some((left, rows[0], right + 1 - left, rows.last()? + 1 - rows[0]))
}

/// The frame that turns `old` into `new` within a rectangle.
fn difference(old: &Bitmap, new: &Bitmap, rectangle: Rectangle) -> Result<Frame<'static>> {
    let (left, top, width, height) = rectangle;
    let mut colours = Vec::new();
    let mut indices = Vec::with_capacity(width * height);
    for y in top..top + height {
        for (&before, &after) in old.row(y)[left..][..width].iter().zip(&new.row(y)[left..]) {
            if before == after {
                indices.push(UNCHANGED);
                continue;
            }
            let known = colours.iter().position(|&colour| colour == after);
            let index = known.unwrap_or_else(|| {
                colours.push(after);
                colours.len() - 1
            });
            let index = u8::try_from(index + 1);
            indices.push(index.context("a frame has too many colours for a GIF")?);
        }
    }
    Ok(Frame {
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        dispose: DisposalMethod::Keep,
        transparent: indices.contains(&UNCHANGED).then_some(UNCHANGED),
        palette: Some([0].into_iter().chain(colours).flat_map(channels).collect()),
        buffer: indices.into(),
        ..Frame::default()
    })
}

fn paint(canvas: &mut Bitmap, frame: &Frame) -> Result<()> {
    let palette = frame
        .palette
        .as_ref()
        .context("a frame has lost its palette")?;
    let (palette, _) = palette.as_chunks::<3>();
    let lines = canvas.pixels.chunks_mut(canvas.width);
    let frame_lines = frame.buffer.chunks(frame.width.into());
    for (line, indices) in lines.skip(frame.top.into()).zip(frame_lines) {
        let pixels = line[frame.left.into()..].iter_mut().zip(indices);
        for (pixel, &index) in pixels.filter(|(_, index)| **index != UNCHANGED) {
            let [red, green, blue] = palette[usize::from(index)];
            *pixel = u32::from_be_bytes([0, red, green, blue]);
        }
    }
    Ok(())
}
