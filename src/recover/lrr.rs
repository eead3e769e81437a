//! Low-rank representation:
//!
//! ```text
//! minimise  ‖Z‖_* + λ‖S‖₂,₁   subject to  D = DZ + S
//! ```
//!
//! with `D` scaled so that its columns' mean squared length is 1. For `D = UΣVᵀ` the answer has the
//! form `Z = VW`, and lengths do not change under `U`, so the loop runs on `ΣVᵀ = ΣW + UᵀS` alone.
//!
//! Reference: Liu, Lin, Yan, Sun, Yu and Ma, *Robust Recovery of Subspace Structures by Low-Rank
//! Representation*, 2013.

use super::basis::Basis;
use super::convex::{Convex, Errors};
use super::decomposition::{Decomposition, Stop, size};
use crate::linalg::{Matrix, MatrixRef, Svd, with_columns_scaled};
use crate::solve::{Iterate, Progress, Status};

/// Directions below this share of the largest hold too little to be worth a place in `Z`.
const LEAST_VALUE: f32 = 1e-5;

pub struct Lrr {
    data: Svd,
    column_length: f32,
    inner: Convex,
}

impl Lrr {
    pub fn new(data: &Matrix, lambda: f32, stop: Stop) -> Self {
        let column_length = size(data) / (data.ncols() as f32).sqrt();
        let data = Svd::above(data, LEAST_VALUE * size(data), 0);
        let values: Vec<f32> = data.values.iter().map(|value| value / column_length).collect();
        let reduced = with_columns_scaled(data.right.clone(), &values).transpose();
        let inner = Convex::new(
            reduced.into(),
            Some(Basis { left: None, values }),
            Errors::Columns,
            lambda,
            stop,
        );
        Self { data, column_length, inner }
    }

    fn restored(&self, reduced: &Matrix) -> Matrix {
        MatrixRef::of(&self.data.left).times(MatrixRef::of(reduced)) * self.column_length
    }
}

impl Iterate for Lrr {
    fn step(&mut self) -> Status {
        self.inner.step()
    }

    fn status(&self) -> Status {
        self.inner.status()
    }

    fn progress(&self) -> Progress {
        self.inner.progress()
    }
}

impl Decomposition for Lrr {
    fn low_rank(&self) -> Svd {
        self.inner
            .low_rank()
            .mapped(0.0, |value| value * self.column_length)
            .carried_by(&self.data.left)
    }

    fn sparse(&self) -> Matrix {
        self.restored(&self.inner.sparse())
    }

    fn representation(&self) -> Option<Svd> {
        Some(self.inner.coefficients().carried_by(&self.data.right))
    }
}
