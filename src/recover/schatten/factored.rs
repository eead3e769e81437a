//! The paper's own steps on `L = AZ`, for `½‖A‖² + ‖Z‖_* + α/2 ‖X − AZ‖²` with `X = D − S`:
//!
//! ```text
//! Z ← SVT at 1/(ατ) of Z − Aᵀ(AZ − X)/τ, with τ = ‖A‖₂²;    A ← αXZᵀ(I + αZZᵀ)⁻¹
//! ```
//!
//! After the first step from `A = I`, both act only on `Z`'s left singular vectors. So they are kept
//! in those coordinates, where the inverse is diagonal. It also means that the rank can never rise.

use crate::linalg::{Matrix, MatrixRef, Svd, with_columns_scaled};
use crate::recover::decomposition::minus;

pub struct Factors {
    a: Matrix,
    /// `Z`'s singular values and right singular vectors.
    values: Vec<f32>,
    basis: Matrix,
}

impl Factors {
    pub fn next(now: Option<&Self>, cleaned: &Matrix, alpha: f32) -> Self {
        let (aim, tau) = match now {
            None => (cleaned.transpose(), 1.0),
            Some(Self { a, values, basis }) => {
                let z_turned = &with_columns_scaled(basis.clone(), values);
                let tau = Svd::largest_value(a).powi(2).max(1e-12);
                let misfit = minus(&MatrixRef::of(a).times(MatrixRef::of(z_turned).t()), cleaned);
                (z_turned - MatrixRef::of(&misfit).t().times(MatrixRef::of(a)) / tau, tau)
            }
        };
        let by = (alpha * tau).recip();
        let Svd { left: basis, values, .. } =
            Svd::above(&aim, by, 0).mapped(by, |value| value - by);
        let gains: Vec<f32> =
            values.iter().map(|value| alpha * value / (1.0 + alpha * value * value)).collect();
        Self {
            a: with_columns_scaled(MatrixRef::of(cleaned).times(MatrixRef::of(&basis)), &gains),
            values,
            basis,
        }
    }

    pub fn product(&self) -> Svd {
        let small = Svd::above(&with_columns_scaled(self.a.clone(), &self.values), 0.0, 0);
        Svd { right: MatrixRef::of(&self.basis).times(MatrixRef::of(&small.right)), ..small }
    }
}
