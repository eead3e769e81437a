//! Cutting a shifted, scaled and turned frame out of a photo.

use nalgebra::Complex;

use super::{Picture, Point};
use crate::error::{Result, ensure};
use crate::linalg::Shape;

const MOST_PIXELS: usize = 2048 * 2048;
/// The most samples across one new pixel, since their places are listed.
const MOST_ACROSS: f32 = 1024.0;

/// The centres of a face's eyes, as shares of the picture's width and height, in either order.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Eyes = [Point; 2];

/// A place or a step in pixels, as `x + iy`, so that a product scales and turns.
pub(crate) type Place = Complex<f32>;

/// Takes `place` to `origin + step · place`. Pixel `(0, 0)` has its corner at 0.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Similarity {
    pub origin: Place,
    pub step: Place,
}

impl Similarity {
    pub fn taking(from: [Place; 2], to: [Place; 2]) -> Self {
        let step = (to[1] - to[0]) / (from[1] - from[0]);
        Self { origin: to[0] - step * from[0], step }
    }

    pub fn of(self, place: Place) -> Place {
        self.origin + self.step * place
    }
}

impl Shape {
    /// Each pixel's centre, row by row.
    pub(crate) fn centres(self) -> impl Iterator<Item = Place> {
        let row = move |y| (0..self.width).map(move |x| Place::new(x as f32 + 0.5, y as f32 + 0.5));
        (0..self.height).flat_map(row)
    }
}

/// The eyes in pixels, the one on the picture's left first.
pub(crate) fn eye_places(eyes: Eyes, shape: Shape, name: &str) -> Result<[Place; 2]> {
    for share in eyes.as_flattened() {
        ensure!(
            (-1.0..=2.0).contains(share),
            "{name} must be finite shares of the width and height, from -1 to 2, not {share}"
        );
    }
    let [a, b] = eyes.map(|eye| place_of(eye, shape));
    ensure!((a - b).norm_sqr() > 1e-4, "{name} coincide: they must be two different points");
    Ok(if (a.re, a.im) < (b.re, b.im) { [a, b] } else { [b, a] })
}

pub(crate) fn place_of([x, y]: Point, shape: Shape) -> Place {
    Place::new(x * shape.width as f32, y * shape.height as f32)
}

pub(crate) fn shares_of(place: Place, shape: Shape) -> Point {
    [place.re / shape.width as f32, place.im / shape.height as f32]
}

impl Picture {
    /// The photo shifted, scaled and turned so that its `eyes` land on `frame_eyes` in a picture of
    /// `width × height`. The face is taken to be turned by less than a right angle.
    ///
    /// Reducing averages over each new pixel's area. Whole grey levels stay whole, and the photo's
    /// edge is continued wherever the frame leaves it.
    pub fn framed(
        &self,
        eyes: Eyes,
        width: usize,
        height: usize,
        frame_eyes: Eyes,
    ) -> Result<Self> {
        ensure!(
            (1..=MOST_PIXELS).contains(&width.saturating_mul(height)),
            "a frame must have from 1 to {MOST_PIXELS} pixels, not {width} × {height}"
        );
        self.check_picture("photo")?;
        let frame = Shape { width, height };
        let in_photo = eye_places(eyes, self.shape(), "eyes")?;
        let in_frame = eye_places(frame_eyes, frame, "the frame's eyes")?;
        Ok(self.cut_out(Similarity::taking(in_frame, in_photo), frame))
    }

    /// As [`Picture::warped`], but whole grey levels stay whole.
    pub(crate) fn cut_out(&self, source: Similarity, shape: Shape) -> Self {
        let mut cut = self.warped(source, shape);
        if self.has_whole_levels() {
            cut.data.iter_mut().for_each(|level| *level = level.round());
        }
        cut
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape { width: self.width, height: self.height }
    }

    /// The picture of this shape whose places `source` takes to places in this one.
    pub(crate) fn warped(&self, source: Similarity, shape: Shape) -> Self {
        // About one sample for each old pixel, unless the frame is far larger than the photo.
        let most =
            (4.0 * self.data.len() as f32 / shape.area() as f32).sqrt().ceil().min(MOST_ACROSS);
        let across = (source.step.norm_sqr().sqrt() + 0.25).round().clamp(1.0, most) as usize;
        let within = |at: usize| (at as f32 + 0.5) / across as f32;
        let offsets: Vec<Place> = (0..across * across)
            .map(|at| source.step * Place::new(within(at % across), within(at / across)))
            .collect();
        let mut data = Vec::with_capacity(shape.area());
        for y in 0..shape.height {
            data.extend((0..shape.width).map(|x| {
                let corner = source.of(Place::new(x as f32, y as f32));
                let sum: f64 = offsets.iter().map(|offset| self.level_at(corner + offset)).sum();
                (sum / offsets.len() as f64) as f32
            }));
        }
        Self::computed(shape.width, shape.height, data)
    }

    /// Interpolates linearly, in `f64` so that the largest floats stay finite.
    fn level_at(&self, place: Place) -> f64 {
        let between = |at: f32, length: usize| {
            let at = (at - 0.5).clamp(0.0, (length - 1) as f32);
            let before = (at as u32 as usize).min(length - 1);
            (before, (before + 1).min(length - 1), f64::from(at - before as u32 as f32))
        };
        let (left, right, across) = between(place.re, self.width);
        let (top, bottom, down) = between(place.im, self.height);
        let mix = |from: f64, to: f64, share: f64| from + share * (to - from);
        let level = |x: usize, y: usize| f64::from(self.data[y * self.width + x]);
        let row = |y: usize| mix(level(left, y), level(right, y), across);
        mix(row(top), row(bottom), down)
    }
}
