//! Matrix products.
//!
//! `matrixmultiply` is fastest on large native ones, where it can use AVX. Its wasm kernel needs
//! more registers than x86 has, and it cannot skip half a Gram matrix, so the rest are tiled here.
//! nalgebra's `tr_mul` misses SIMD, and its `gemm` reads out of bounds on small strided matrices.

use std::array::from_fn;

use nalgebra::DMatrix;
use wide::f32x8;

/// Multiplications in a native product that is worth handing to `matrixmultiply`.
const LARGE: usize = 1 << 18;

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

    pub fn times(self, other: MatrixRef) -> DMatrix<f32> {
        assert_eq!(self.columns, other.rows);
        if self.suits_library(other) {
            return self.times_by_library(other);
        }
        let mut product = DMatrix::zeros(self.rows, other.columns);
        let left = self.bands();
        for (column, right) in other.t().bands().iter().enumerate() {
            for (row, left) in left.iter().enumerate() {
                multiply_bands(left, right, &mut product, (8 * row, 8 * column));
            }
        }
        product
    }

    /// The product with its own transpose. Only the lower triangle, and the whole of each
    /// eight-by-eight block on the diagonal, are sure to be filled in.
    pub fn gram(self) -> DMatrix<f32> {
        if self.suits_library(self.t()) {
            return self.times_by_library(self.t());
        }
        let mut product = DMatrix::zeros(self.rows, self.rows);
        let bands = self.bands();
        for (column, right) in bands.iter().enumerate() {
            for (row, left) in bands.iter().enumerate().skip(column) {
                multiply_bands(left, right, &mut product, (8 * row, 8 * column));
            }
        }
        product
    }

    /// Eight rows at a time, column by column, with zeros to fill up the last band.
    fn bands(self) -> Vec<Vec<[f32; 8]>> {
        let (down, across) = self.strides;
        let band = |first: usize| {
            if down == 1 && first + 8 <= self.rows {
                let columns = (0..self.columns).map(|column| &self.data[first + column * across..]);
                return columns.map(|column| column.as_chunks().0[0]).collect();
            }
            let mut band = vec![[0.0; 8]; self.columns];
            for (at, row) in (first..self.rows).take(8).enumerate() {
                if across == 1 {
                    let values = &self.data[row * down..][..band.len()];
                    band.iter_mut().zip(values).for_each(|(slots, value)| slots[at] = *value);
                } else {
                    let columns = self.data.chunks(across);
                    band.iter_mut()
                        .zip(columns)
                        .for_each(|(slots, column)| slots[at] = column[row]);
                }
            }
            band
        };
        (0..self.rows).step_by(8).map(band).collect()
    }

    fn suits_library(self, other: MatrixRef) -> bool {
        !cfg!(target_arch = "wasm32") && self.data.len() * other.columns >= LARGE
    }

    fn times_by_library(self, other: MatrixRef) -> DMatrix<f32> {
        assert_eq!(self.columns, other.rows);
        let mut product = vec![0.0; self.rows * other.columns];
        // SAFETY: a view's strides address exactly its slice, as `new` checks, and `product` has
        // room for the result, column by column.
        #[rustfmt::skip]
        unsafe {
            matrixmultiply::sgemm(
                self.rows, self.columns, other.columns,
                1.0, self.data.as_ptr(), self.strides.0 as isize, self.strides.1 as isize,
                other.data.as_ptr(), other.strides.0 as isize, other.strides.1 as isize,
                0.0, product.as_mut_ptr(), 1, self.rows as isize,
            );
        };
        DMatrix::from_vec(self.rows, other.columns, product)
    }
}

/// Fills the eight-by-eight tile at `corner`, in two halves so that the sums stay in registers.
#[inline(never)]
fn multiply_bands(
    left: &[[f32; 8]],
    right: &[[f32; 8]],
    product: &mut DMatrix<f32>,
    corner: (usize, usize),
) {
    let (rows, columns) = product.shape();
    for half in 0..(columns - corner.1).div_ceil(4).min(2) {
        let mut sums = [f32x8::ZERO; 4];
        for (left, right) in left.iter().zip(right) {
            sums = from_fn(|at| sums[at] + f32x8::from(*left) * right[4 * half + at]);
        }
        for (column, sum) in (corner.1 + 4 * half..columns).zip(sums) {
            let slots = &mut product.as_mut_slice()[column * rows..][corner.0..rows];
            match slots.first_chunk_mut() {
                Some(whole) => *whole = sum.to_array(),
                None => slots.copy_from_slice(&sum.as_array()[..slots.len()]),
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
        fn products_match_plain_sums(sizes in prop::array::uniform3(prop_oneof![0..4usize, 4..120usize])) {
            let [rows, inner, columns] = sizes;
            let a = DMatrix::from_vec(rows, inner, uniform(rows * inner, 1));
            let b = DMatrix::from_vec(inner, columns, uniform(inner * columns, 2));
            let (a_turned, b_turned) = (a.transpose(), b.transpose());
            let plain = |a: &DMatrix<f32>, b: &DMatrix<f32>| {
                DMatrix::from_fn(a.nrows(), b.ncols(), |i, j| (0..inner).map(|k| a[(i, k)] * b[(k, j)]).sum::<f32>())
            };
            for left in [MatrixRef::of(&a), MatrixRef::of(&a_turned).t()] {
                prop_assert!((left.gram() - plain(&a, &a_turned)).lower_triangle().norm() < 1e-3);
                for right in [MatrixRef::of(&b), MatrixRef::of(&b_turned).t()] {
                    prop_assert!((left.times(right) - plain(&a, &b)).norm() < 1e-3);
                }
            }
        }
    }
}
