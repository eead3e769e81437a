//! The ways to measure a residual.

use crate::linalg::prox::{shrink, shrinking_gains};
use crate::linalg::vector::{add_scaled, difference, dot, max_abs, sum_abs, zip_map};
use crate::linalg::{Shape, Spectrum, singular_values};

/// The direction of a singular value below this is noise, and refunding it keeps it spinning.
const LEAST_REFUND: f32 = 2e-3;

#[derive(Debug, Clone, PartialEq)]
pub enum Loss {
    /// The sum of all singular values but the `spared` largest. Convex only if none are spared.
    Nuclear { spared: usize },
    /// The sum of the pixels' magnitudes.
    Absolute,
    /// `Σ weightᵢ (eᵢ − centreᵢ)²`. A `low_rank` above 0 also shrinks the singular values by that
    /// much in the proximal map, which then minimises no stated function.
    Squares { weights: Vec<f32>, centre: Vec<f32>, low_rank: f32 },
}

/// The outcome of [`Loss::prox`].
pub struct Shrunk {
    pub error: Vec<f32>,
    pub loss: f32,
    pub refund: Option<Vec<f32>>,
}

impl Loss {
    pub fn is_convex(&self) -> bool {
        !matches!(self, Self::Nuclear { spared: 1.. })
    }

    /// The `μ` that converges fastest on faces: about the reciprocal of a typical singular value,
    /// or pixel, of the residual.
    pub fn natural_mu(&self, pixels: usize) -> f32 {
        let root = (pixels as f32).sqrt();
        match self {
            Self::Nuclear { spared: 0 } => 2.0 * (pixels as f32).powf(0.3),
            Self::Nuclear { .. } => 0.8 * root,
            Self::Absolute => 12.0 * root,
            Self::Squares { low_rank: 0.0, .. } => 0.5,
            Self::Squares { .. } => 5.0,
        }
    }

    /// Overshooting each fit by this factor saves about a third of the steps.
    pub fn relaxation(&self) -> f32 {
        if matches!(self, Self::Nuclear { spared: 0 }) { 1.85 } else { 1.7 }
    }

    /// The loss, to a relative `accuracy`.
    pub fn value(&self, residual: &[f32], shape: Shape, accuracy: f32) -> f32 {
        match self {
            Self::Nuclear { spared } => {
                singular_values(residual, shape, accuracy).iter().skip(*spared).sum()
            }
            Self::Absolute => sum_abs(residual),
            Self::Squares { weights, centre, .. } => {
                let off = difference(residual, centre);
                dot(&off, &zip_map(&off, weights, |off, weight| off * weight))
            }
        }
    }

    /// The `E` that minimises `by · loss(E) + ½‖E − target‖²`.
    ///
    /// The truncated norm is the nuclear norm less `⟨UᵣVᵣᵀ, E⟩`, a refund for `E`'s `r` leading
    /// directions. Here those come from the last `E`; with none, the loss is the nuclear norm.
    /// Taking them from `target` would be the exact map, but ADMM then has no fixed point unless
    /// `σᵣ − σᵣ₊₁ > by`, and on faces it swaps those two directions for ever.
    pub fn prox(&self, target: &[f32], shape: Shape, by: f32, refund: Option<&[f32]>) -> Shrunk {
        match self {
            Self::Nuclear { spared } => {
                let mut target = target.to_vec();
                if let Some(refund) = refund {
                    add_scaled(&mut target, by, refund);
                }
                let spectrum = Spectrum::above(&target, shape, by);
                let values = spectrum.values();
                let leading =
                    values.iter().take(*spared).filter(|value| **value > by + LEAST_REFUND);
                let to_one: Vec<f32> = leading.map(|value| value.recip()).collect();
                Shrunk {
                    error: spectrum.rescaled(&shrinking_gains(&values, by)),
                    loss: values.iter().skip(*spared).map(|value| shrink(*value, by)).sum(),
                    refund: (*spared > 0).then(|| spectrum.rescaled(&to_one)),
                }
            }
            Self::Absolute => {
                let error: Vec<f32> = target.iter().map(|value| shrink(*value, by)).collect();
                Shrunk { loss: sum_abs(&error), error, refund: None }
            }
            Self::Squares { weights, centre, low_rank } => {
                let mut error = zip_map(&difference(target, centre), weights, |off, weight| {
                    off / (1.0 + 2.0 * by * weight)
                });
                add_scaled(&mut error, 1.0, centre);
                if *low_rank > 0.0 {
                    error = Self::Nuclear { spared: 0 }.prox(&error, shape, *low_rank, None).error;
                }
                Shrunk { loss: self.value(&error, shape, 0.0), error, refund: None }
            }
        }
    }

    /// The dual norm, or 1 if that is more. A feasible multiplier has at most 1.
    pub fn dual_norm(&self, multiplier: &[f32], shape: Shape) -> Option<f32> {
        let norm = match self {
            Self::Nuclear { spared: 0 } => {
                max_abs(&Spectrum::above(multiplier, shape, 1.0).values())
            }
            Self::Nuclear { .. } | Self::Squares { .. } => return None,
            Self::Absolute => max_abs(multiplier),
        };
        Some(norm.max(1.0))
    }
}
