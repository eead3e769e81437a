//! Matrix products.
//!
//! `matrixmultiply` is fastest on large native ones, where it can use AVX. Its wasm kernel needs
//! more registers than x86 has, and it cannot skip half a Gram matrix, so the rest are tiled here.
//! nalgebra's `tr_mul` misses SIMD, and its `gemm` reads out of bounds on small strided matrices.

use std::array::from_fn;
use std::ops::Range;

use bytemuck::cast;
use nalgebra::DMatrix;
use wide::{f32x4, f32x8};

/// Multiplications in a native product that is worth handing to `matrixmultiply`.
const LARGE: usize = 1 << 18;
/// Of the panels that are multiplied at a time, which so stay in the processor's cache.
const DEPTH: usize = 256;
const HEIGHT: usize = 128;

/// A matrix or its transpose, with no copy made.
#[derive(Clone, Copy)]
pub struct MatrixRef<'a> {
    data: &'a [f32],
    rows: usize,
    columns: usize,
    /// The distances in `data` to the next row and to the next column.
    strides: (usize, usize),
}

impl<'a> MatrixRef<'a> {
    /// Reads `data` column by column.
    pub fn new(data: &'a [f32], rows: usize, columns: usize) -> Self {
        assert_eq!(data.len(), rows * columns);
        Self { data, rows, columns, strides: (1, rows) }
    }

    pub fn of(matrix: &'a DMatrix<f32>) -> Self {
        Self::new(matrix.as_slice(), matrix.nrows(), matrix.ncols())
    }

    pub fn t(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
            strides: (self.strides.1, self.strides.0),
            ..self
        }
    }

    pub fn is_tall(self) -> bool {
        self.rows > self.columns
    }

    pub fn times(self, other: MatrixRef) -> DMatrix<f32> {
        let mut product = DMatrix::zeros(self.rows, other.columns);
        self.add_product(other, &mut product);
        product
    }

    /// `sum += self · other`
    pub fn add_product(self, other: MatrixRef, sum: &mut DMatrix<f32>) {
        assert_eq!((self.columns, (self.rows, other.columns)), (other.rows, sum.shape()));
        if self.suits_library(other) {
            return self.add_by_library(other, sum);
        }
        let [mut left, mut right] = <[Panel; 2]>::default();
        for inner in spans(self.columns, DEPTH) {
            for columns in spans(other.columns, 4 * HEIGHT) {
                right.pack(other.t(), columns, inner.clone());
                for rows in spans(self.rows, HEIGHT) {
                    left.pack(self, rows, inner.clone());
                    for (column, right) in right.bands() {
                        left.bands()
                            .for_each(|(row, left)| add_tile(left, right, sum, (row, column)));
                    }
                }
            }
        }
    }

    /// The product with its own transpose. Only the lower triangle, and the whole of each
    /// eight-by-eight block on the diagonal, are sure to be filled in.
    pub fn gram(self) -> DMatrix<f32> {
        let mut sum = DMatrix::zeros(self.rows, self.rows);
        self.add_gram(&mut sum);
        sum
    }

    pub fn add_gram(self, sum: &mut DMatrix<f32>) {
        if self.suits_library(self.t()) {
            return self.add_product(self.t(), sum);
        }
        let mut panel = Panel::default();
        for inner in spans(self.columns, DEPTH) {
            panel.pack(self, 0..self.rows, inner);
            for (column, right) in panel.bands() {
                for (row, left) in panel.bands().skip(column / 8) {
                    add_tile(left, right, sum, (row, column));
                }
            }
        }
    }

    fn suits_library(self, other: MatrixRef) -> bool {
        !cfg!(target_arch = "wasm32") && self.data.len() * other.columns >= LARGE
    }

    fn add_by_library(self, other: MatrixRef, sum: &mut DMatrix<f32>) {
        // SAFETY: a view's strides address exactly its slice, as `new` checks, and `add_product`
        // has checked that the three shapes agree.
        #[rustfmt::skip]
        unsafe {
            matrixmultiply::sgemm(
                self.rows, self.columns, other.columns,
                1.0, self.data.as_ptr(), self.strides.0 as isize, self.strides.1 as isize,
                other.data.as_ptr(), other.strides.0 as isize, other.strides.1 as isize,
                1.0, sum.as_mut_ptr(), 1, self.rows as isize,
            );
        };
    }
}

fn spans(length: usize, step: usize) -> impl Iterator<Item = Range<usize>> {
    (0..length).step_by(step).map(move |first| first..length.min(first + step))
}

/// A part of a matrix in bands of eight rows, each column by column, with zeros to fill up the last.
#[derive(Default)]
struct Panel {
    first_row: usize,
    depth: usize,
    slots: Vec<[f32; 8]>,
}

impl Panel {
    fn pack(&mut self, matrix: MatrixRef, rows: Range<usize>, columns: Range<usize>) {
        let ((down, across), depth) = (matrix.strides, columns.len());
        (self.first_row, self.depth) = (rows.start, depth);
        self.slots.resize(rows.len().div_ceil(8) * depth, [0.0; 8]);
        if down == 1 {
            for (at, column) in columns.enumerate() {
                let (whole, rest) = matrix.data[column * across..][rows.clone()].as_chunks();
                for (band, values) in whole.iter().enumerate() {
                    self.slots[band * depth + at] = *values;
                }
                if !rest.is_empty() {
                    self.slots[whole.len() * depth + at] =
                        from_fn(|row| *rest.get(row).unwrap_or(&0.0));
                }
            }
            return;
        }
        for (first, band) in rows.clone().step_by(8).zip(self.slots.chunks_mut(depth)) {
            let lines: [&[f32]; 8] = from_fn(|row| match first + row < rows.end {
                true => &matrix.data[(first + row) * down..][columns.clone()],
                false => &[0.0; DEPTH][..depth],
            });
            let (fours, rest) = band.as_chunks_mut::<4>();
            for (at, slots) in fours.iter_mut().enumerate() {
                let lanes = |row: usize| f32x4::from(lines[row].as_chunks::<4>().0[at]);
                let [upper, lower] =
                    [0, 4].map(|top| f32x4::transpose(from_fn(|row| lanes(top + row))));
                *slots = from_fn(|column| cast([upper[column], lower[column]]));
            }
            for (at, slots) in (4 * fours.len()..).zip(rest) {
                *slots = lines.map(|line| line[at]);
            }
        }
    }

    /// Each with its first row.
    fn bands(&self) -> impl Iterator<Item = (usize, &[[f32; 8]])> {
        (self.first_row..).step_by(8).zip(self.slots.chunks(self.depth))
    }
}

/// Adds to the eight-by-eight tile at `corner`, in two halves so that the sums stay in registers.
#[inline(never)]
fn add_tile(
    left: &[[f32; 8]],
    right: &[[f32; 8]],
    total: &mut DMatrix<f32>,
    corner: (usize, usize),
) {
    let (rows, columns) = total.shape();
    for half in 0..(columns - corner.1).div_ceil(4).min(2) {
        let mut sums = [f32x8::ZERO; 4];
        for (left, right) in left.iter().zip(right) {
            sums = from_fn(|at| sums[at] + f32x8::from(*left) * right[4 * half + at]);
        }
        for (column, sum) in (corner.1 + 4 * half..columns).zip(sums) {
            let slots = &mut total.as_mut_slice()[column * rows..][corner.0..rows];
            match slots.first_chunk_mut() {
                Some(whole) => *whole = (sum + f32x8::from(*whole)).to_array(),
                None => slots.iter_mut().zip(sum.as_array()).for_each(|(slot, sum)| *slot += sum),
            }
        }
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
        fn products_match_plain_sums(sizes in prop::array::uniform3(prop_oneof![0..4usize, 4..120usize, 250..270usize])) {
            let [rows, inner, columns] = sizes;
            let a = DMatrix::from_vec(rows, inner, uniform(rows * inner, 1));
            let b = DMatrix::from_vec(inner, columns, uniform(inner * columns, 2));
            let (a_turned, b_turned) = (a.transpose(), b.transpose());
            let plain = |a: &DMatrix<f32>, b: &DMatrix<f32>| {
                DMatrix::from_fn(a.nrows(), b.ncols(), |i, j| (0..inner).map(|k| a[(i, k)] * b[(k, j)]).sum::<f32>())
            };
            for left in [MatrixRef::of(&a), MatrixRef::of(&a_turned).t()] {
                prop_assert!((left.gram() - plain(&a, &a_turned)).lower_triangle().amax() < 1e-4);
                for right in [MatrixRef::of(&b), MatrixRef::of(&b_turned).t()] {
                    prop_assert!((left.times(right) - plain(&a, &b)).amax() < 1e-4);
                }
            }
        }
    }
}
