//! The ways to hold the coefficients back.

use crate::linalg::prox::shrink;
use crate::linalg::vector::{dot, max_abs, sum_abs};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Penalty {
    /// `λ‖x‖₁`
    Sparse(f32),
    /// `λ/2 ‖x‖²`
    Ridge(f32),
    /// Nothing if `x ≥ 0`; otherwise forbidden.
    NonNegative,
}

impl Penalty {
    pub fn value(self, x: &[f32]) -> f32 {
        match self {
            Self::Sparse(lambda) => lambda * sum_abs(x),
            Self::Ridge(lambda) => lambda / 2.0 * dot(x, x),
            Self::NonNegative => 0.0,
        }
    }

    /// The `x` that minimises `by · penalty(x) + ½(x − target)²`.
    pub fn prox(self, target: f32, by: f32) -> f32 {
        match self {
            Self::Sparse(lambda) => shrink(target, lambda * by),
            Self::Ridge(lambda) => target / (1.0 + lambda * by),
            Self::NonNegative => target.clamp(0.0, f32::INFINITY),
        }
    }

    /// How far `slope` is from being a subgradient at `x`.
    pub fn violation(self, x: f32, slope: f32) -> f32 {
        match self {
            Self::Sparse(lambda) if x == 0.0 => shrink(slope, lambda),
            Self::Sparse(lambda) => slope - lambda.copysign(x),
            Self::Ridge(lambda) => slope - lambda * x,
            Self::NonNegative if x == 0.0 => slope.max(0.0),
            Self::NonNegative => slope,
        }
    }

    /// The dual objective `⟨Z, Y⟩ − penalty*(AᵀZ)`, at the best multiple of `Z` up to `most`.
    pub fn dual_value(self, along_probe: f32, along_atoms: &[f32], most: f32) -> f32 {
        let along_probe = along_probe.max(0.0);
        match self {
            Self::Sparse(lambda) => along_probe * most.min(lambda / max_abs(along_atoms)),
            Self::NonNegative => {
                if along_atoms.iter().all(|along| *along <= 0.0) {
                    along_probe * most
                } else {
                    0.0
                }
            }
            Self::Ridge(lambda) => {
                let curvature = dot(along_atoms, along_atoms) / lambda;
                let scale = most.min(along_probe / curvature);
                scale * (along_probe - scale * curvature / 2.0)
            }
        }
    }
}
