//! What every recovery method works on.

use wide::f32x8;

use crate::linalg::{Matrix, Svd};
use crate::solve::{Iterate, Status};

/// A method at work on a matrix `D` whose largest magnitude is 1. It can answer after any step.
pub trait Split: Iterate + Send {
    /// `L`
    fn low_rank(&self) -> Svd;

    /// `S`
    fn sparse(&self) -> Matrix;

    /// `Z` in `L = DZ`, if the method writes the columns in terms of each other.
    fn representation(&self) -> Option<Svd> {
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

pub fn columns(matrix: &Matrix) -> std::slice::Chunks<'_, f32> {
    matrix.as_slice().chunks(matrix.nrows().max(1))
}

pub fn columns_mut(matrix: &mut Matrix) -> std::slice::ChunksMut<'_, f32> {
    let rows = matrix.nrows().max(1);
    matrix.as_mut_slice().chunks_mut(rows)
}

/// `‖a − b‖²`, in one pass and with no copy.
pub fn squared_distance(a: &[f32], b: &[f32]) -> f32 {
    let ((a_lanes, a_rest), (b_lanes, b_rest)) = (a.as_chunks(), b.as_chunks());
    let gaps =
        a_lanes.iter().zip(b_lanes).map(|(a, b)| f32x8::from_array(*a) - f32x8::from_array(*b));
    let rest: f32 = a_rest.iter().zip(b_rest).map(|(a, b)| (a - b) * (a - b)).sum();
    gaps.fold(f32x8::ZERO, |sum, gap| sum + gap * gap).reduce_add() + rest
}

/// Entries that lie in lines of this length, in the other order. It reads a few lines at a time,
/// which stay in the cache.
pub fn transposed(entries: &[f32], length: usize) -> Vec<f32> {
    const LINES: usize = 16;
    let mut turned = vec![0.0; entries.len()];
    for (band, lines) in entries.chunks(LINES * length).enumerate() {
        for (at, across) in turned.chunks_mut(entries.len() / length).enumerate() {
            let slots = across[LINES * band..].iter_mut();
            slots.zip(lines.chunks(length)).for_each(|(slot, line)| *slot = line[at]);
        }
    }
    turned
}

/// The Frobenius norm.
pub fn size(matrix: &Matrix) -> f32 {
    crate::linalg::vector::norm(matrix.as_slice())
}
