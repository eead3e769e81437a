//! The leading eigenpairs of a symmetric positive semi-definite matrix.
//!
//! Householder reflections make it [`Tridiagonal`] (Golub and Van Loan, *Matrix Computations*,
//! section 8.3). Shrinking singular values needs only those above a threshold, which general
//! solvers cannot exploit: here only those values are found, and only their vectors reflected back.

use std::array::from_fn;

use nalgebra::DMatrix;
use wide::f32x4;

use super::block::{self, Block, floats, floats_mut, row_sums, spread, weigh};
use super::tridiagonal::Tridiagonal;
use super::vector::{dot, scale};

/// Entries this small, beside a trace of 1, are rounding noise.
const NEGLIGIBLE: f32 = 1e-9;

pub struct Eigen {
    trace: f32,
    /// Row `k` is the vector `u` of reflection `k`, `I − u uᵀ`, padded to whole lanes.
    reflections: Vec<f32x4>,
    tridiagonal: Tridiagonal,
    /// The eigenvalues over the trace, largest first.
    shares: Vec<f32>,
}

impl Eigen {
    /// Finds the eigenvalues above `floor`, and the next `spare`. Reads only the lower triangle and
    /// the four-by-four blocks on the diagonal.
    pub fn above(matrix: &DMatrix<f32>, floor: f32, spare: usize) -> Self {
        let (size, trace) = (matrix.nrows(), matrix.trace());
        let factor = trace.max(1e-30).recip();
        let (tridiagonal, reflections) = tridiagonalise(upper_blocks(matrix, factor), size);
        let count = (tridiagonal.count_above(floor * factor) + spare).min(size);
        Self { trace, reflections, shares: tridiagonal.values(count), tridiagonal }
    }

    /// Largest first.
    pub fn values(&self) -> impl Iterator<Item = f32> {
        self.shares.iter().map(|share| share * self.trace)
    }

    /// The eigenvectors of the first `count` values, as columns.
    pub fn vectors(&self, count: usize) -> DMatrix<f32> {
        let size = self.tridiagonal.diagonal.len();
        let mut vectors = Vec::with_capacity(size * count);
        for some in self.tridiagonal.vectors(&self.shares[..count]).chunks(16) {
            let mut rows = vec![block::ZERO; size];
            for (lane, vector) in some.iter().enumerate() {
                rows.iter_mut().zip(vector).for_each(|(row, entry)| floats_mut(row)[lane] = *entry);
            }
            self.reflect_back(&mut rows);
            for lane in 0..some.len() {
                vectors.extend(rows.iter().map(|row| floats(row)[lane]));
            }
        }
        DMatrix::from_vec(size, count, vectors)
    }

    /// Takes a vector in each lane from the tridiagonal's basis back to the matrix's.
    fn reflect_back(&self, rows: &mut [Block]) {
        for (k, u) in self.reflections.chunks(rows.len().div_ceil(4)).enumerate().rev() {
            let (u, rows) = (&floats(u)[k + 1..], &mut rows[k + 1..]);
            let add = |sum: Block, (row, u): (&Block, &f32)| from_fn(|at| sum[at] + row[at] * *u);
            let along = rows.iter().zip(u).fold(block::ZERO, add);
            for (row, u) in rows.iter_mut().zip(u) {
                *row = from_fn(|at| row[at] - along[at] * *u);
            }
        }
    }
}

/// Each band of four rows, times `factor`, from its block on the diagonal rightwards.
fn upper_blocks(matrix: &DMatrix<f32>, factor: f32) -> Vec<Vec<Block>> {
    let (size, bands) = (matrix.nrows(), matrix.nrows().div_ceil(4));
    let band = |(band, rows): (usize, &[f32])| {
        let mut blocks = vec![block::ZERO; bands - band];
        for (at, row) in rows.chunks(size).enumerate() {
            for (block, values) in blocks.iter_mut().zip(row[4 * band..].chunks(4)) {
                block[at] =
                    f32x4::from_array(from_fn(|lane| *values.get(lane).unwrap_or(&0.0))) * factor;
            }
        }
        blocks
    };
    matrix.as_slice().chunks(4 * size).enumerate().map(band).collect()
}

/// Also returns the reflections.
///
/// A reflection changes the matrix by `−v wᵀ − w vᵀ`. That change is put off until the next
/// reflection reads the rows, so that each step fetches them once.
fn tridiagonalise(mut bands: Vec<Vec<Block>>, size: usize) -> (Tridiagonal, Vec<f32x4>) {
    let (mut diagonal, mut beside) = (vec![0.0; size], vec![0.0; size]);
    let mut reflections = vec![f32x4::ZERO; size * bands.len()];
    let [mut v, mut w, mut product] = from_fn(|_| vec![f32x4::ZERO; bands.len()]);
    for (k, u) in reflections.chunks_mut(bands.len()).enumerate() {
        let (v_k, w_k) = (floats(&v)[k], floats(&w)[k]);
        for (at, block) in (k / 4..).zip(&bands[k / 4]) {
            u[at] = block[k % 4] - (w[at] * v_k + v[at] * w_k);
        }
        diagonal[k] = floats(u)[k];
        floats_mut(u)[..=k].fill(0.0);
        beside[k] = make_reflection(&mut floats_mut(u)[k + 1..]);

        product.fill(f32x4::ZERO);
        for (at, band) in bands.iter_mut().enumerate().skip((k + 1) / 4) {
            update_band(band, &v[at..], &w[at..]);
            multiply_band(band, &u[at..], &mut product[at..]);
        }
        let half = dot(floats(u), floats(&product)) / 2.0;
        v.copy_from_slice(u);
        w.iter_mut().zip(product.iter().zip(&v)).for_each(|(w, (p, v))| *w = *p - *v * half);
    }
    (Tridiagonal { diagonal, beside }, reflections)
}

fn update_band(band: &mut [Block], v: &[f32x4], w: &[f32x4]) {
    let (v_rows, w_rows) = (spread(v[0]), spread(w[0]));
    for (block, (v, w)) in band.iter_mut().zip(v.iter().zip(w)) {
        for row in 0..4 {
            block[row] -= *w * v_rows[row] + *v * w_rows[row];
        }
    }
}

/// Adds the share of the product with `u` that falls to a band and to its mirror image.
fn multiply_band(band: &[Block], u: &[f32x4], product: &mut [f32x4]) {
    let (u_rows, mut sums) = (spread(u[0]), band[0].map(|row| row * u[0]));
    for (block, (u, product)) in band[1..].iter().zip(u[1..].iter().zip(&mut product[1..])) {
        sums = from_fn(|row| sums[row] + block[row] * *u);
        *product += weigh(block, &u_rows);
    }
    product[0] += row_sums(sums);
}

/// Replaces `column` with the `u` that reflects it onto its first axis, and returns its image there.
fn make_reflection(column: &mut [f32]) -> f32 {
    let length = dot(column, column).sqrt();
    if length > NEGLIGIBLE {
        let image = -length.copysign(column[0]);
        let factor = (length * (length + column[0].abs())).sqrt().recip();
        column[0] -= image;
        scale(column, factor);
        image
    } else {
        column.fill(0.0);
        0.0
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::linalg::testing::{seeded_cases, uniform};

    proptest! {
        #![proptest_config(seeded_cases())]
        #[test]
        fn clustered_and_graded_values_get_orthonormal_vectors(
            size in 1..130usize, levels in 1..40usize, ratio in 0.01..1f64, blur in 3..10i32,
            turned in any::<bool>(), seed in 0..999u64,
        ) {
            let noise = DMatrix::from_vec(size, size, uniform(size * size, seed)).cast::<f64>();
            let value = |at: usize| ratio.powi((at % levels) as i32) * (1.0 + noise[at] * 0.1f64.powi(blur));
            let diagonal = DMatrix::from_diagonal(&Vec::from_iter((0..size).map(value)).into());
            let basis = if turned { noise.qr().q() } else { DMatrix::identity(size, size) };
            let matrix = (&basis * diagonal * basis.transpose()).cast::<f32>();

            let eigen = Eigen::above(&matrix, 0.0, size);
            let vectors = eigen.vectors(size);
            let values = DMatrix::from_diagonal(&Vec::from_iter(eigen.values()).into());
            let residual = (&matrix * &vectors - &vectors * values).amax();
            let overlap = (vectors.transpose() * &vectors - DMatrix::identity(size, size)).amax();
            prop_assert!(residual < 5e-6 && overlap < 5e-6, "{residual} {overlap}");
        }
    }
}
