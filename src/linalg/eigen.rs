//! The leading eigenpairs of a symmetric positive semi-definite matrix.
//!
//! Householder reflections make it tridiagonal, and implicit QL sweeps make that diagonal (Golub and
//! Van Loan, *Matrix Computations*, section 8.3). Shrinking singular values needs only those above a
//! threshold, which general solvers cannot exploit: here the sweeps stop once they are found, and
//! the recorded rotations are replayed on their vectors alone.

use nalgebra::DMatrix;
use wide::{f32x4, f32x16};

use super::vector::{dot, scale};

/// Two sweeps an eigenvalue are usual; the bound only ends the work on input that is not finite.
const MAX_SWEEPS: usize = 40;
/// Entries this small, beside a trace of 1, are rounding noise.
const NEGLIGIBLE: f32 = 1e-9;

pub struct Eigen {
    size: usize,
    /// Row `k` is the vector `u` of reflection `k`, `I − u uᵀ`, padded to whole lanes.
    reflections: Vec<f32x4>,
    rotations: Vec<Rotation>,
    /// Largest first, each with its place on the diagonal.
    values: Vec<(f32, usize)>,
}

struct Rotation {
    row: usize,
    cos: f32,
    sin: f32,
}

impl Eigen {
    /// Finds the eigenvalues above `floor`, or all of them if those are fewer than `at_least`.
    pub fn above(matrix: &DMatrix<f32>, floor: f32, at_least: usize) -> Self {
        let size = matrix.nrows();
        let trace = matrix.trace().max(1e-30);
        let mut reflections = padded(matrix, trace.recip());
        let (mut diagonal, mut beside) = tridiagonalise(&mut reflections, size);

        let above_floor = count_above(&diagonal, &beside, floor / trace);
        let (floor, wanted) =
            if above_floor < at_least { (f32::NEG_INFINITY, size) } else { (floor, above_floor) };
        let mut values = Vec::with_capacity(wanted);
        let mut rotations = Vec::with_capacity(2 * size * wanted);
        for place in 0..size {
            if values.len() == wanted {
                break;
            }
            isolate(&mut diagonal, &mut beside, place, &mut rotations);
            let value = diagonal[place] * trace;
            if value > floor || value.is_nan() {
                values.push((value, place));
            }
        }
        values.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        Self { size, reflections, rotations, values }
    }

    /// Largest first.
    pub fn values(&self) -> impl Iterator<Item = f32> {
        self.values.iter().map(|(value, _)| *value)
    }

    /// The eigenvectors of the first `count` values, as columns.
    pub fn vectors(&self, count: usize) -> DMatrix<f32> {
        let mut vectors = Vec::with_capacity(self.size * count);
        for batch in self.values[..count].chunks(16) {
            let mut rows = vec![f32x16::ZERO; self.size];
            for (lane, (_, place)) in batch.iter().enumerate() {
                rows[*place].as_mut_array()[lane] = 1.0;
            }
            self.replay(&mut rows);
            for lane in 0..batch.len() {
                vectors.extend(rows.iter().map(|row| row.as_array()[lane]));
            }
        }
        DMatrix::from_vec(self.size, count, vectors)
    }

    /// Takes sixteen vectors at once from the diagonal's basis back to the matrix's.
    #[inline(never)]
    fn replay(&self, rows: &mut [f32x16]) {
        for Rotation { row, cos, sin } in self.rotations.iter().rev() {
            let (upper, lower) = (rows[*row], rows[row + 1]);
            rows[*row] = upper * *cos + lower * *sin;
            rows[row + 1] = lower * *cos - upper * *sin;
        }
        for (k, u) in self.reflections.chunks(self.size.div_ceil(4)).enumerate().rev() {
            let (u, rows) = (&floats(u)[k + 1..], &mut rows[k + 1..]);
            let along = rows.iter().zip(u).fold(f32x16::ZERO, |sum, (row, u)| sum + *row * *u);
            rows.iter_mut().zip(u).for_each(|(row, u)| *row -= along * *u);
        }
    }
}

fn floats(lanes: &[f32x4]) -> &[f32] {
    bytemuck::cast_slice(lanes)
}

fn floats_mut(lanes: &mut [f32x4]) -> &mut [f32] {
    bytemuck::cast_slice_mut(lanes)
}

fn padded(matrix: &DMatrix<f32>, factor: f32) -> Vec<f32x4> {
    let (size, stride) = (matrix.nrows(), matrix.nrows().div_ceil(4));
    let mut rows = vec![f32x4::ZERO; size * stride];
    for (row, source) in rows.chunks_mut(stride).zip(matrix.as_slice().chunks(size)) {
        floats_mut(row).iter_mut().zip(source).for_each(|(slot, value)| *slot = value * factor);
    }
    rows
}

/// Returns the diagonal and the entries beside it, and leaves the reflections in `rows`.
///
/// A reflection changes the matrix by `−v wᵀ − w vᵀ`. That change is put off until the next
/// reflection reads the rows, so that each step passes over them once.
#[inline(never)]
fn tridiagonalise(rows: &mut [f32x4], size: usize) -> (Vec<f32>, Vec<f32>) {
    let stride = size.div_ceil(4);
    let (mut diagonal, mut beside) = (vec![0.0; size], vec![0.0; size]);
    let [mut v, mut w, mut product] = std::array::from_fn(|_| vec![f32x4::ZERO; stride]);
    for k in 0..size {
        let (u, below) = rows[k * stride..].split_at_mut(stride);
        let (v_k, w_k) = (floats(&v)[k], floats(&w)[k]);
        u.iter_mut().zip(v.iter().zip(&w)).for_each(|(u, (v, w))| *u -= *w * v_k + *v * w_k);
        diagonal[k] = floats(u)[k];
        floats_mut(u)[..=k].fill(0.0);
        beside[k] = make_reflection(&mut floats_mut(u)[k + 1..]);

        product.fill(f32x4::ZERO);
        let live = (k + 1) / 4;
        let sums = &mut product[live..];
        let (v_live, w_live) = (&v[live..][..sums.len()], &w[live..][..sums.len()]);
        let entries = floats(u).iter().zip(floats(&v).iter().zip(floats(&w))).skip(k + 1);
        for (row, (u_i, (v_i, w_i))) in below.chunks_exact_mut(stride).zip(entries) {
            let row = &mut row[live..][..sums.len()];
            for lane in 0..sums.len() {
                row[lane] -= w_live[lane] * *v_i + v_live[lane] * *w_i;
                sums[lane] += row[lane] * *u_i;
            }
        }
        let half = dot(floats(u), floats(&product)) / 2.0;
        v.copy_from_slice(u);
        w.iter_mut().zip(product.iter().zip(&v)).for_each(|(w, (p, v))| *w = *p - *v * half);
    }
    (diagonal, beside)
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

/// By Sylvester's law of inertia, one eigenvalue is above `floor` for each positive pivot.
fn count_above(diagonal: &[f32], beside: &[f32], floor: f32) -> usize {
    let (mut count, mut carried) = (0, 0.0);
    for (diagonal, beside) in diagonal.iter().zip(beside) {
        let pivot = diagonal - floor - carried;
        count += usize::from(pivot > 0.0);
        carried = beside * beside / if pivot == 0.0 { -1e-30 } else { pivot };
    }
    count
}

/// Sweeps until the diagonal's entry at `top` stands alone, and so is an eigenvalue.
#[inline(never)]
fn isolate(diagonal: &mut [f32], beside: &mut [f32], top: usize, rotations: &mut Vec<Rotation>) {
    for _ in 0..MAX_SWEEPS {
        let splits_at = |at: &usize| {
            let neighbours = diagonal[*at].abs() + diagonal[at + 1].abs();
            beside[*at].abs() <= f32::EPSILON * neighbours + NEGLIGIBLE
        };
        let end = (top..diagonal.len() - 1).find(splits_at).unwrap_or(diagonal.len() - 1);
        if end == top {
            return;
        }
        let half_gap = (diagonal[top + 1] - diagonal[top]) / (2.0 * beside[top]);
        let root = (half_gap * half_gap + 1.0).sqrt().copysign(half_gap);
        let wilkinson_shift = diagonal[top] - beside[top] / (half_gap + root);

        let (mut sin, mut cos, mut moved) = (1.0, 1.0, 0.0);
        let mut pivot = diagonal[end] - wilkinson_shift;
        for row in (top..end).rev() {
            let (bulge, kept) = (sin * beside[row], cos * beside[row]);
            let length = (bulge * bulge + pivot * pivot).sqrt();
            (sin, cos) = if length > 1e-18 { (bulge / length, pivot / length) } else { (0.0, 1.0) };
            beside[row + 1] = length;
            let lower = diagonal[row + 1] - moved;
            let mixed = (diagonal[row] - lower) * sin + 2.0 * cos * kept;
            moved = sin * mixed;
            diagonal[row + 1] = lower + moved;
            pivot = cos * mixed - kept;
            rotations.push(Rotation { row, cos, sin });
        }
        diagonal[top] -= moved;
        beside[top] = pivot;
        beside[end] = 0.0;
    }
}
