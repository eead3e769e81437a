//! What every recovery method works on.

use crate::linalg::{Matrix, Svd};
use crate::solve::{Iterate, Status};

/// A method at work on a matrix `D` whose largest magnitude is 1. It can answer after any step.
pub trait Split: Iterate + Send {
    /// `L`
    fn low_rank(&self) -> Svd;

    /// `S`
    fn sparse(&self) -> Matrix;

    /// `Z` in `L = DZ`, if the method writes the columns in terms of each other.
    fn representation(&self) -> Option<Matrix> {
        None
    }
}

/// When a run ends.
#[derive(Debug, Clone, Copy)]
pub struct Stop {
    pub tolerance: f32,
    pub max_iterations: usize,
}

impl Stop {
    pub fn judge(self, iteration: usize, is_done: bool, residual: f32) -> Status {
        if !residual.is_finite() {
            Status::Diverged
        } else if is_done {
            Status::Converged
        } else if iteration >= self.max_iterations {
            Status::IterationLimit
        } else {
            Status::Running
        }
    }
}

/// Entry by entry. nalgebra's own loop does not vectorise.
pub fn combined(a: &Matrix, b: &Matrix, f: impl Fn(f32, f32) -> f32) -> Matrix {
    Matrix::from_vec(
        a.nrows(),
        a.ncols(),
        crate::linalg::vector::zip_map(a.as_slice(), b.as_slice(), f),
    )
}

pub fn minus(a: &Matrix, b: &Matrix) -> Matrix {
    combined(a, b, |a, b| a - b)
}

/// The Frobenius norm.
pub fn size(matrix: &Matrix) -> f32 {
    crate::linalg::vector::norm(matrix.as_slice())
}
