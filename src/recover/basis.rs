//! The dictionary through which a convex method writes its low-rank part.

use super::decomposition::combined;
use crate::linalg::{Matrix, MatrixRef, Svd};

/// `B(W) = left · diag(values) · W`. Without `left`, the data is already in its coordinates.
pub struct Basis {
    pub left: Option<Matrix>,
    pub values: Vec<f32>,
}

impl Basis {
    pub fn typical_value(&self) -> f32 {
        (self.values.iter().map(|value| value.ln()).sum::<f32>() / self.values.len().max(1) as f32)
            .exp()
    }

    pub fn apply(&self, coefficients: Matrix) -> Matrix {
        let scaled = self.rows_scaled(coefficients, |value| value);
        match &self.left {
            Some(left) => MatrixRef::of(left).times(MatrixRef::of(&scaled)),
            None => scaled,
        }
    }

    /// That of `B(W)`, from a matrix no larger than `W`.
    pub fn svd_of_image(&self, coefficients: Matrix) -> Svd {
        let small = Svd::above(&self.rows_scaled(coefficients, |value| value), 0.0, 0);
        match &self.left {
            Some(left) => small.carried_by(left),
            None => small,
        }
    }

    pub fn adjoint(&self, matrix: Matrix) -> Matrix {
        let turned = match &self.left {
            Some(left) => MatrixRef::of(left).t().times(MatrixRef::of(&matrix)),
            None => matrix,
        };
        self.rows_scaled(turned, |value| value)
    }

    /// The `W` that minimises `‖B(W) − target‖² + weight² ‖W − near‖²`.
    pub fn fit(&self, target: Matrix, near: &Matrix, weight: f32) -> Matrix {
        let pulls =
            combined(&self.adjoint(target), near, |pull, near| pull + weight * weight * near);
        self.rows_scaled(pulls, |value| (value * value + weight * weight).recip())
    }

    fn rows_scaled(&self, mut matrix: Matrix, factor: impl Fn(f32) -> f32) -> Matrix {
        let factors: Vec<f32> = self.values.iter().copied().map(factor).collect();
        for column in matrix.as_mut_slice().chunks_mut(factors.len().max(1)) {
            column.iter_mut().zip(&factors).for_each(|(entry, factor)| *entry *= factor);
        }
        matrix
    }
}
