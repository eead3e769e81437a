//! How far to trust each pixel, judged from its residual `e`.

use crate::linalg::vector::{dot, zip_map};
use crate::linalg::{Shape, min_cut};

/// A variance below this is rounding: a grey level is about 10⁻⁴ of a unit-norm face.
const LEAST_VARIANCE: f32 = 1e-10;

/// Of the bell curve on clear pixels, over the quantile of `e²`. The region does most of the work.
const CLEAR_WIDTH: f32 = 8.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Weighting {
    /// `1 / (1 + exp(8 (e²/δ − 1)))`, where `δ` is `reach` times this quantile of `e²`.
    Logistic { quantile: f32, reach: f32 },
    /// `exp(−e²/σ²)`, where `σ²` is `width` times the mean of `e²`.
    Gaussian { width: f32 },
    /// Zero on one compact region of large errors, and Gaussian on the pixels that it leaves clear.
    /// `smoothness` is the price of a pixel's length of the region's outline.
    Support { quantile: f32, smoothness: f32 },
}

impl Weighting {
    /// From 0 to 1.
    pub fn weights(self, residual: &[f32], shape: Shape) -> Vec<f32> {
        let squares = zip_map(residual, residual, |a, b| a * b);
        match self {
            Self::Logistic { quantile, reach } => {
                let level = reach * quantile_of(&squares, quantile);
                map_exp(&squares, 8.0 / level, -8.0, |exp| 1.0 / (1.0 + exp))
            }
            Self::Gaussian { width } => {
                gaussian(&squares, width * dot(residual, residual) / squares.len() as f32)
            }
            Self::Support { quantile, smoothness } => {
                let level = quantile_of(&squares, quantile);
                let cost_of_covered: Vec<f32> =
                    squares.iter().map(|square| (level - square) / (level + square)).collect();
                let covered = min_cut(&cost_of_covered, shape, smoothness);
                let mut weights = gaussian(&squares, CLEAR_WIDTH * level);
                weights
                    .iter_mut()
                    .zip(covered)
                    .filter(|(_, covered)| *covered)
                    .for_each(|(weight, _)| *weight = 0.0);
                weights
            }
        }
    }
}

fn gaussian(squares: &[f32], variance: f32) -> Vec<f32> {
    map_exp(squares, -1.0 / variance.max(LEAST_VARIANCE), 0.0, |exp| exp)
}

/// `then(exp(slope · value + offset))`, with the exponent held where `f32` stays normal.
fn map_exp(values: &[f32], slope: f32, offset: f32, then: impl Fn(f32) -> f32) -> Vec<f32> {
    values.iter().map(|value| then((slope * value + offset).clamp(-20.0, 20.0).exp())).collect()
}

fn quantile_of(squares: &[f32], quantile: f32) -> f32 {
    let place = (quantile * (squares.len() - 1) as f32) as usize;
    squares.to_vec().select_nth_unstable_by(place, f32::total_cmp).1.max(LEAST_VARIANCE)
}
