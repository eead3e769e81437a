//! Matrix products, by `matrixmultiply`.
//!
//! nalgebra's `tr_mul` misses SIMD, and its `gemm` reads out of bounds on small strided matrices.

use nalgebra::DMatrix;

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
        // SAFETY: a view's strides address exactly its slice, as `new` checks, and the assertion
        // above has checked that the three shapes agree.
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

    /// The product with its own transpose.
    pub fn gram(self) -> DMatrix<f32> {
        self.times(self.t())
    }

    pub fn add_gram(self, sum: &mut DMatrix<f32>) {
        self.add_product(self.t(), sum);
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
