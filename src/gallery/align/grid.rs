//! A gallery's frame at the reduced size where pictures are compared.

use crate::linalg::Shape;
use crate::linalg::vector::{dot, scale, unit, zip_map};
use crate::picture::warp::{Place, Similarity, place_of};
use crate::picture::{Eyes, Picture};

pub struct Grid {
    pub shape: Shape,
    pub eyes: [Place; 2],
    /// Each pixel's place, from the point between the eyes and in units of their distance.
    pub places: Vec<Place>,
    /// What each pixel counts for, summing to 1. The corners hold background, and count least.
    pub window: Vec<f32>,
}

impl Grid {
    pub fn new(full: Shape, eyes: Eyes, most_pixels: usize) -> Self {
        let shape = reduced(full, most_pixels);
        let eyes = eyes.map(|eye| place_of(eye, shape));
        let to_face = Similarity::taking(eyes, [Place::from(-0.5), Place::from(0.5)]);
        let centres = (0..shape.area())
            .map(|at| Place::new((at % shape.width) as f32 + 0.5, (at / shape.width) as f32 + 0.5));
        let weight = |centre: Place| {
            let (x, y) = (centre.re / shape.width as f32, centre.im / shape.height as f32);
            let radius = 2.0 * (x - 0.5).hypot(y - 0.5);
            ((1.2 - radius) / 0.4).clamp(0.0, 1.0)
        };
        let mut window: Vec<f32> = centres.clone().map(weight).collect();
        let total: f32 = window.iter().sum();
        scale(&mut window, total.recip());
        Self { shape, eyes, places: centres.map(|centre| to_face.of(centre)).collect(), window }
    }

    /// A gallery picture's values on this grid, with a mean of 0 and a deviation of 1.
    pub fn values_of(&self, picture: &Picture) -> Vec<f32> {
        let (mut values, _) = unit(picture.stretched(self.shape.width, self.shape.height).data());
        self.standardise(&mut values);
        values
    }

    /// Brings the mean to 0 and the deviation to 1, and returns the gain. Flat values become 0.
    pub fn standardise(&self, values: &mut [f32]) -> f32 {
        let mean = dot(values, &self.window);
        values.iter_mut().for_each(|value| *value -= mean);
        let deviation = dot(&self.windowed(values), values).sqrt();
        let gain = if deviation > 1e-4 * mean.abs() + 1e-12 { deviation.recip() } else { 0.0 };
        scale(values, gain);
        gain
    }

    pub fn windowed(&self, values: &[f32]) -> Vec<f32> {
        zip_map(values, &self.window, |value, weight| value * weight)
    }
}

/// The same shape, with no more than about `most_pixels`.
pub fn reduced(full: Shape, most_pixels: usize) -> Shape {
    let by = (most_pixels as f32 / full.area() as f32).sqrt().min(1.0);
    let side = |length: usize| ((length as f32 * by).round() as usize).max(1);
    Shape { width: side(full.width), height: side(full.height) }
}
