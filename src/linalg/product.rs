//! Matrix products through `matrixmultiply`'s SIMD kernel.
//!
//! nalgebra's `tr_mul` misses that kernel, and its `gemm` reads out of bounds on small matrices
//! with strides, so products go to the kernel directly.

use nalgebra::DMatrix;

/// A matrix or its transpose, with no copy made.
#[derive(Clone, Copy)]
pub struct View<'a> {
    data: &'a [f32],
    rows: usize,
    columns: usize,
    /// The distances in `data` to the next row and to the next column.
    strides: (isize, isize),
}

impl<'a> View<'a> {
    /// Reads `data` column by column.
    pub fn new(data: &'a [f32], rows: usize, columns: usize) -> Self {
        assert_eq!(data.len(), rows * columns);
        Self { data, rows, columns, strides: (1, rows as isize) }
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

    pub fn times(self, other: View) -> DMatrix<f32> {
        assert_eq!(self.columns, other.rows);
        let mut product = vec![0.0; self.rows * other.columns];
        // SAFETY: a view's strides address exactly its slice, as `new` checks, and `product` has
        // room for the result, column by column.
        #[rustfmt::skip]
        unsafe {
            matrixmultiply::sgemm(
                self.rows, self.columns, other.columns,
                1.0, self.data.as_ptr(), self.strides.0, self.strides.1,
                other.data.as_ptr(), other.strides.0, other.strides.1,
                0.0, product.as_mut_ptr(), 1, self.rows as isize,
            );
        };
        DMatrix::from_vec(self.rows, other.columns, product)
    }
}
