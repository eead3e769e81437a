//! A gallery's frame at the reduced size where pictures are compared.

use nalgebra::DMatrix;

use crate::linalg::vector::{dot, scale, zip_map};
use crate::linalg::{MatrixRef, Shape};
use crate::picture::Eyes;
use crate::picture::warp::{Place, Similarity, place_of};

/// The reach of local contrast, as a share of the picture's side.
const NEIGHBOURHOOD: f32 = 0.08;
/// The little that stays widens the range from which a fit finds its way.
const SHADING_REMOVED: f32 = 0.85;
/// Keeps the grain of flat skin from being raised to full contrast.
const LEAST_ENERGY: f32 = 0.04;

pub struct Grid {
    pub shape: Shape,
    pub eyes: [Place; 2],
    /// Each pixel's place, from the point between the eyes and in units of their distance.
    pub places: Vec<Place>,
    /// What each pixel counts for, summing to 1. The corners hold background, and count least.
    pub window: Vec<f32>,
    /// Blur a row and a column.
    blurs: [DMatrix<f32>; 2],
}

impl Grid {
    pub fn new(full: Shape, eyes: Eyes, most_pixels: usize) -> Self {
        let shape = reduced(full, most_pixels);
        let eyes = eyes.map(|eye| place_of(eye, shape));
        let to_face = Similarity::taking(eyes, [Place::from(-0.5), Place::from(0.5)]);
        let weight = |centre: Place| {
            let (x, y) = (centre.re / shape.width as f32, centre.im / shape.height as f32);
            let radius = 2.0 * (x - 0.5).hypot(y - 0.5);
            ((1.1 - radius) / 0.4).clamp(0.02, 1.0)
        };
        let mut window: Vec<f32> = shape.centres().map(weight).collect();
        let total: f32 = window.iter().sum();
        scale(&mut window, total.recip());
        let spread = NEIGHBOURHOOD * (shape.area() as f32).sqrt();
        let blurs = [shape.width, shape.height].map(|length| blur(length, spread));
        let places = shape.centres().map(|centre| to_face.of(centre)).collect();
        Self { shape, eyes, places, window, blurs }
    }

    /// What is compared of a picture on this grid: its local contrast, standardised. That changes
    /// little with the light, and a cover or a bright wall counts for no more than a face.
    pub fn features(&self, levels: &[f32]) -> Vec<f32> {
        let mut values = levels.to_vec();
        self.standardise(&mut values);
        let detail =
            zip_map(&values, &self.blurred(&values), |value, mean| value - SHADING_REMOVED * mean);
        let energy = self.blurred(&zip_map(&detail, &detail, |a, b| a * b));
        let mut values =
            zip_map(&detail, &energy, |detail, energy| detail / (energy + LEAST_ENERGY).sqrt());
        self.standardise(&mut values);
        values
    }

    /// How the values change across and down, for a move of the eyes' distance.
    pub fn slopes(&self, values: &[f32]) -> [Vec<f32>; 2] {
        let Shape { width, height } = self.shape;
        let gain = 0.5 * (self.eyes[1] - self.eyes[0]).re;
        let (mut across, mut down) =
            (Vec::with_capacity(values.len()), Vec::with_capacity(values.len()));
        let row = |y: usize| &values[y.min(height - 1) * width..][..width];
        for y in 0..height {
            let (above, here, below) = (row(y.saturating_sub(1)), row(y), row(y + 1));
            let rise = |x: usize| here[(x + 1).min(width - 1)] - here[x.saturating_sub(1)];
            across.extend((0..width).map(|x| gain * rise(x)));
            down.extend(below.iter().zip(above).map(|(below, above)| gain * (below - above)));
        }
        [across, down]
    }

    fn blurred(&self, values: &[f32]) -> Vec<f32> {
        let [across, down] = &self.blurs;
        let columns = MatrixRef::new(values, self.shape.width, self.shape.height);
        MatrixRef::of(&MatrixRef::of(across).times(columns))
            .times(MatrixRef::of(down).t())
            .data
            .into()
    }

    /// Brings the mean to 0 and the deviation to 1. Flat values become 0.
    fn standardise(&self, values: &mut [f32]) {
        let mean = dot(values, &self.window);
        values.iter_mut().for_each(|value| *value -= mean);
        let deviation = dot(&self.windowed(values), values).sqrt();
        scale(values, if deviation > 1e-4 * mean.abs() + 1e-12 { deviation.recip() } else { 0.0 });
    }

    pub fn windowed(&self, values: &[f32]) -> Vec<f32> {
        zip_map(values, &self.window, |value, weight| value * weight)
    }
}

/// Each row holds the weights of a Gaussian mean.
fn blur(length: usize, spread: f32) -> DMatrix<f32> {
    // The far tail is held up, as subnormal numbers are slow.
    let bell =
        |a: usize, b: usize| (-0.5 * (a.abs_diff(b) as f32 / spread).powi(2)).max(-20.0).exp();
    let totals: Vec<f32> = (0..length).map(|a| (0..length).map(|b| bell(a, b)).sum()).collect();
    DMatrix::from_fn(length, length, |a, b| bell(a, b) / totals[a])
}

/// The same shape, with no more than about `most_pixels`.
pub fn reduced(full: Shape, most_pixels: usize) -> Shape {
    let by = (most_pixels as f32 / full.area() as f32).sqrt().min(1.0);
    let side = |length: usize| ((length as f32 * by).round() as usize).clamp(1, 256);
    Shape { width: side(full.width), height: side(full.height) }
}
