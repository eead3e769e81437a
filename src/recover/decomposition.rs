//! What every recovery method works on.

use wide::f32x8;

use crate::linalg::{Matrix, Svd};
use crate::solve::{Iterate, Status};

/// A method at work on a matrix `D` in its [`Units`](super::units::Units), where NaN marks a
/// missing entry. It can answer after any step.
pub trait Decomposition: Iterate + Send {
    /// `L`, less [`Decomposition::offset`].
    fn low_rank(&self) -> Svd;

    /// `S`, which is 0 at a missing entry.
    fn sparse(&self) -> Matrix;

    /// A constant that the method fits beside the rest of `L`.
    fn offset(&self) -> f32 {
        0.0
    }

    /// A singular value under this is one that the method could not tell from noise.
    fn resolution(&self) -> f32 {
        0.0
    }

    /// Whether a method that is not convex has left the answer to robust PCA.
    fn is_convex_answer(&self) -> bool {
        false
    }

    /// The values that the method takes for gaps in the data.
    fn fill_values(&self) -> &[f32] {
        &[]
    }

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

/// A few thousand places among `count`, or all of them. Golden-ratio steps fall in line with no
/// pattern of rows or columns.
pub fn sampled(count: usize) -> impl Iterator<Item = usize> {
    const MOST: usize = 4096;
    (0..count.min(MOST)).map(move |at| match count <= MOST {
        true => at,
        false => ((at as f64 * 0.618_033_988_75).fract() * count as f64) as usize,
    })
}

/// `D` with gross entries pulled in and missing ones at 0, to start a solver from.
pub fn first_guess(data: &Matrix) -> Matrix {
    let guess = |entry: &f32| if entry.is_nan() { 0.0 } else { entry.clamp(-1.0, 1.0) };
    Matrix::from_vec(data.nrows(), data.ncols(), data.as_slice().iter().map(guess).collect())
}

/// 0 in place of NaN.
pub fn or_zero(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value }
}

/// The entries that are not missing.
pub fn count_known(data: &Matrix) -> usize {
    data.as_slice().iter().filter(|entry| !entry.is_nan()).count()
}

/// Of a matrix of this shape and rank.
pub fn degrees_of_freedom((rows, columns): (usize, usize), rank: usize) -> usize {
    rank * (rows + columns - rank)
}
