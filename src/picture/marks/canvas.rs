//! A picture being painted, which remembers how far each pixel is covered.

use super::{Coat, Painting};
use crate::picture::Picture;

/// A position in pixels; the first pixel's centre is at `[0.5, 0.5]`. In `f64`, no product of a
/// mark's `f32` coordinates overflows.
pub(super) type Place = [f64; 2];

/// Opposite corners of a rectangle that holds any picture.
pub(super) const EVERYWHERE: [Place; 2] = [[0.0; 2], [f64::INFINITY; 2]];

/// The least share of its light that a pixel must lose to count as covered.
const VISIBLE_DIMMING: f64 = 0.1;

pub(super) struct Canvas<'a> {
    original: &'a Picture,
    coat: Coat,
}

impl<'a> Canvas<'a> {
    pub fn new(original: &'a Picture, coat: Coat) -> Self {
        Self { original, coat }
    }

    pub fn width(&self) -> f64 {
        self.original.width as f64
    }

    pub fn height(&self) -> f64 {
        self.original.height as f64
    }

    pub fn pixel_count(&self) -> usize {
        self.coat.levels.len()
    }

    /// The index and centre of every pixel within `margin` of the rectangle between two corners.
    pub fn pixels(
        &self,
        [from, to]: [Place; 2],
        margin: f64,
    ) -> impl Iterator<Item = (usize, Place)> + use<> {
        let span = |axis: usize, length: usize| {
            let start = from[axis].min(to[axis]) - margin;
            let end = from[axis].max(to[axis]) + margin;
            start as usize..length.min(end.ceil() as usize)
        };
        let width = self.original.width;
        let (columns, rows) = (span(0, width), span(1, self.original.height));
        rows.flat_map(move |y| {
            columns.clone().map(move |x| (y * width + x, [x as f64 + 0.5, y as f64 + 0.5]))
        })
    }

    pub fn paint(&mut self, pixel: usize, shade: f64, opacity: f64) {
        blend(&mut self.coat.levels[pixel], shade, opacity);
        blend(&mut self.coat.cover[pixel], 1.0, opacity);
    }

    pub fn restore(&mut self, pixel: usize, amount: f64) {
        blend(&mut self.coat.levels[pixel], self.original.data[pixel].into(), amount);
        blend(&mut self.coat.cover[pixel], 0.0, amount);
    }

    pub fn dim(&mut self, pixel: usize, amount: f64) {
        blend(&mut self.coat.levels[pixel], 0.0, amount);
        if amount >= VISIBLE_DIMMING {
            self.coat.cover[pixel] = 1.0;
        }
    }

    pub fn finish(self) -> (Painting, Coat) {
        let Self { original, coat } = self;
        let mut levels = coat.levels.clone();
        if original.has_whole_levels() {
            levels.iter_mut().for_each(|level| *level = level.round());
        }
        let covered = coat.cover.iter().filter(|&&cover| cover >= 0.5).count();
        let painting = Painting {
            covered: covered as f32 / coat.cover.len() as f32,
            picture: Picture::computed(original.width, original.height, levels),
        };
        (painting, coat)
    }
}

/// Exact when `amount` is 0 or 1.
fn blend(value: &mut f32, target: f64, amount: f64) {
    *value = (f64::from(*value) * (1.0 - amount) + target * amount) as f32;
}

/// How much of a pixel's width, centred on `at`, lies between two bounds in either order.
pub(super) fn overlap(at: f64, from: f64, to: f64) -> f64 {
    let before = |bound: f64| (bound - at + 0.5).clamp(0.0, 1.0);
    (before(to) - before(from)).abs()
}

/// How much of the pixel centred on `[x, y]` lies in the rectangle between two corners.
pub(super) fn rectangle_overlap([x, y]: Place, [from, to]: [Place; 2]) -> f64 {
    overlap(x, from[0], to[0]) * overlap(y, from[1], to[1])
}
