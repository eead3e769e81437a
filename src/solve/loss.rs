//! The ways to measure a residual.

use crate::linalg::prox::{shrink, shrinking_gains};
use crate::linalg::vector::{add_scaled, difference, dot, max_abs, sum_abs, zip_map};
use crate::linalg::{MatrixRef, Shape, Spectrum, singular_values};

/// The direction of a singular value below this is noise, and sparing it keeps it spinning.
const LEAST_SPARED: f32 = 2e-3;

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

    /// The `E` that minimises `by · loss(E) + ½‖E − target‖²`, and for the truncated norm its `UᵣVᵣᵀ`.
    ///
    /// That norm is the nuclear norm less `⟨UᵣVᵣᵀ, E⟩`, for `E`'s `r` leading singular vectors. Here
    /// `leading` has those of the last `E`; without it, the loss is the nuclear norm. Taking them
    /// from `target` would be the exact map, but ADMM then has no fixed point unless
    /// `σᵣ − σᵣ₊₁ > by`, and on faces it swaps those two directions for ever.
    pub fn prox(
        &self,
        target: &[f32],
        shape: Shape,
        by: f32,
        leading: Option<&[f32]>,
    ) -> (Vec<f32>, Option<Vec<f32>>) {
        match self {
            // Singular value thresholding: Theorem 3.1 of Chen et al.
            Self::Nuclear { spared } => {
                let mut target = target.to_vec();
                if let Some(leading) = leading {
                    add_scaled(&mut target, by, leading);
                }
                let spectrum = Spectrum::above(&target, shape, by);
                let values = spectrum.values();
                let free = values.iter().take(*spared).filter(|value| **value > by + LEAST_SPARED);
                let to_one: Vec<f32> = free.map(|value| value.recip()).collect();
                (
                    spectrum.rescaled(&shrinking_gains(&values, by)),
                    (*spared > 0).then(|| spectrum.rescaled(&to_one)),
                )
            }
            Self::Absolute => (target.iter().map(|value| shrink(*value, by)).collect(), None),
            Self::Squares { weights, centre, low_rank } => {
                let mut e = zip_map(&difference(target, centre), weights, |off, weight| {
                    off / (1.0 + 2.0 * by * weight)
                });
                add_scaled(&mut e, 1.0, centre);
                match *low_rank > 0.0 {
                    true => Self::Nuclear { spared: 0 }.prox(&e, shape, *low_rank, None),
                    false => (e, None),
                }
            }
        }
    }

    /// The dual norm, or 1 if that is more. A feasible multiplier has at most 1.
    pub fn dual_norm(&self, multiplier: &[f32], shape: Shape) -> Option<f32> {
        let norm = match self {
            Self::Nuclear { spared: 0 } => Spectrum::new(
                MatrixRef::new(multiplier, shape.width, shape.height),
                f32::INFINITY,
                1,
            )
            .values()[0],
            Self::Nuclear { .. } | Self::Squares { .. } => return None,
            Self::Absolute => max_abs(multiplier),
        };
        Some(norm.max(1.0))
    }
}
