//! Changing a picture's size.

use resize::{Filter, Pixel::GrayF32, PixelFormat, Type};
use rgb::FromSlice;

use super::Picture;
use crate::error::Result;
use crate::limits::{check_picture, ensure_room};

impl Picture {
    /// The largest centred part that has the shape of `width × height`, at that size.
    ///
    /// Values are resampled as in [`Picture::stretched`].
    ///
    /// # Panics
    ///
    /// If the size has no pixels or is over a limit. [`Picture::try_resized`] does not.
    pub fn resized(&self, width: usize, height: usize) -> Self {
        let size = [width, height];
        self.centre_resampled(part_shaped_like([self.width, self.height], size), size)
    }

    /// As [`Picture::resized`], but fails if either size is over 100 megapixels or a million
    /// pixels a side, or has no pixels.
    pub fn try_resized(&self, width: usize, height: usize) -> Result<Self> {
        check_picture(self.width, self.height)?;
        check_picture(width, height)?;
        ensure_room(self.bytes_to_resize(width, height))?;
        Ok(self.resized(width, height))
    }

    /// A copy, the picture between the two passes, the resampler's own rows, the result, and the
    /// weights.
    pub(crate) fn bytes_to_resize(&self, width: usize, height: usize) -> u64 {
        let (old, new) = (self.data.len() as u64, width as u64 * height as u64);
        let sides = (self.width + self.height + width + height) as u64;
        4 * (old + (old * new).isqrt() + old.max(new) + new) + 128 * sides
    }

    /// The whole picture at `width × height`, whatever its shape.
    ///
    /// Reducing averages over each new pixel's area, and enlarging interpolates linearly. Whole
    /// grey levels from 0 to 255 stay whole, and the same size gives an exact copy.
    ///
    /// # Panics
    ///
    /// If the size has no pixels or is over a limit.
    pub fn stretched(&self, width: usize, height: usize) -> Self {
        self.centre_resampled([self.width, self.height], [width, height])
    }

    fn centre_resampled(&self, [wide, tall]: [usize; 2], [width, height]: [usize; 2]) -> Self {
        check_picture(width, height).unwrap_or_else(|error| panic!("{error}"));
        if (width, height) == (self.width, self.height) {
            return self.clone();
        }
        let (left, top) = ((self.width - wide) / 2, (self.height - tall) / 2);
        // Halving is exact, and keeps sums of the largest floats finite.
        let mut halves = Vec::with_capacity(wide * tall);
        for row in self.data.chunks_exact(self.width).skip(top).take(tall) {
            halves.extend(row[left..left + wide].iter().map(|value| value * 0.5));
        }
        // The axis that shrinks more goes first, so the picture in between is never the largest.
        let between = match width as f64 * tall as f64 <= wide as f64 * height as f64 {
            true => [width, tall],
            false => [wide, height],
        };
        let halves = along_one_axis(halves, [wide, tall], between);
        let halves = along_one_axis(halves, between, [width, height]);
        let restore: fn(f32) -> f32 = match self.has_whole_levels() {
            true => |half| (2.0 * half).round(),
            false => |half| (2.0 * half).clamp(f32::MIN, f32::MAX),
        };
        Self::computed(width, height, halves.into_iter().map(restore).collect())
    }
}

/// The size of the largest part of `whole` that has the shape of `size`.
pub(super) fn part_shaped_like(whole: [usize; 2], size: [usize; 2]) -> [usize; 2] {
    let aspect = size[0] as f64 / size[1] as f64;
    let wide = ((whole[1] as f64 * aspect).round() as usize).clamp(1, whole[0]);
    let tall = ((whole[0] as f64 / aspect).round() as usize).clamp(1, whole[1]);
    [wide, tall]
}

/// Resamples the rows that start every `stride` bytes. Narrowing them first means that a large
/// picture is never held as floats.
pub(super) fn resample_bytes(
    bytes: &[u8],
    stride: usize,
    [wide, tall]: [usize; 2],
    [width, height]: [usize; 2],
) -> Vec<u8> {
    let mut narrowed = vec![0.0; width * tall];
    resize::new(wide, tall, width, tall, BytesToFloats, area_filter(wide as f32 / width as f32))
        .and_then(|mut resizer| resizer.resize_stride(bytes, stride, &mut narrowed))
        .expect("the sizes are positive and match the buffers");
    let levels = along_one_axis(narrowed, [width, tall], [width, height]);
    levels.into_iter().map(|level| (level + 0.5) as u8).collect()
}

struct BytesToFloats;

impl PixelFormat for BytesToFloats {
    type InputPixel = u8;
    type OutputPixel = f32;
    type Accumulator = f32;

    fn new() -> f32 {
        0.0
    }

    fn add(&self, sum: &mut f32, level: u8, weight: f32) {
        *sum += f32::from(level) * weight;
    }

    fn add_acc(sum: &mut f32, level: f32, weight: f32) {
        *sum += level * weight;
    }

    fn into_pixel(&self, sum: f32) -> f32 {
        sum
    }
}

/// Each axis needs its own filter, and `resize` takes one for both.
fn along_one_axis(values: Vec<f32>, from: [usize; 2], to: [usize; 2]) -> Vec<f32> {
    if from == to {
        return values;
    }
    let filter = area_filter(values.len() as f32 / (to[0] * to[1]) as f32);
    let mut resampled = vec![0.0; to[0] * to[1]];
    resize::new(from[0], from[1], to[0], to[1], GrayF32, filter)
        .and_then(|mut resizer| resizer.resize(values.as_gray(), resampled.as_gray_mut()))
        .expect("the sizes are positive and match the buffers");
    resampled
}

/// Weights an old pixel by its overlap with the new one, which is `ratio` times as wide. Unlike a
/// box, this is even at any ratio; held at a ratio of 1, it is linear interpolation.
fn area_filter(ratio: f32) -> Type {
    let ratio = ratio.max(1.0);
    let reach = 0.5 + 0.5 / ratio;
    let overlap = move |offset: f32| ((reach - offset.abs()) * ratio).clamp(0.0, 1.0);
    Type::Custom(Filter::new(Box::new(overlap), reach))
}
