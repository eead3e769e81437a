//! How far a clear pixel strays from the fit: Student's t, with three degrees of freedom.

use crate::linalg::vector::{dot, sum, zip_map};

/// The smallest scale, as a share of the face's brightness: about half a grey level.
const LEAST_SCALE: f32 = 0.004;

pub struct Noise {
    /// Each error's own.
    pub scales: Vec<f32>,
    /// Of an error whose spread is 1.
    pub scale: f32,
}

impl Noise {
    /// Scales in proportion to `spreads`, which suit the errors that have weight.
    pub fn of(errors: &[f32], spreads: &[f32], weights: &[f32], brightness: f32) -> Self {
        let (mut sizes, total) = (zip_map(errors, spreads, |e, s| e.abs() / s), sum(weights));
        let mean = |sizes: &[f32]| dot(sizes, weights) / total.max(1e-9);
        // Cutting outliers down twice comes near the median, with no sorting.
        for _ in 0..2 {
            let most = 2.5 * mean(&sizes);
            sizes.iter_mut().for_each(|size| *size = if *size > most { most } else { *size });
        }
        let scale = mean(&sizes).max(LEAST_SCALE * brightness);
        Self { scales: spreads.iter().map(|spread| scale * spread).collect(), scale }
    }

    /// Each error's weight in least squares, from 1 down.
    pub fn trust(&self, errors: &[f32]) -> Vec<f32> {
        zip_map(errors, &self.scales, |error, scale| 1.0 / misfit(error, scale))
    }

    /// Each error's negative log density, with `brightness` as the unit.
    pub fn costs(&self, errors: &[f32], brightness: f32) -> Vec<f32> {
        const PEAK: f32 = 0.3676;
        zip_map(errors, &self.scales, |error, scale| {
            rough_ln(misfit(error, scale).powi(2) * scale / (PEAK * brightness))
        })
    }
}

fn misfit(error: f32, scale: f32) -> f32 {
    1.0 + (error / scale).powi(2) / 3.0
}

/// Within 0.03, from the float's own bits. Unlike `ln`, it runs in SIMD lanes.
fn rough_ln(value: f32) -> f32 {
    (value.to_bits() as i32 as f32 / (1 << 23) as f32 - 126.957) * std::f32::consts::LN_2
}
