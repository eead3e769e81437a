//! Singular values and vectors, from the Gram matrix of a matrix's shorter side.
//!
//! Squaring costs precision: a [`Spectrum`]'s values are noise below about 3·10⁻⁴ of the largest.
//! [`Svd`](super::Svd) wins it back.

use super::eigen::Eigen;
use super::product::MatrixRef;
use super::svd::{Matrix, with_columns_scaled};

/// How a slice is read as a matrix, row by row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
}

impl Shape {
    pub fn area(self) -> usize {
        self.width * self.height
    }
}

/// The larger singular values of a matrix, and the means to change them.
pub struct Spectrum<'a> {
    pub is_tall: bool,
    /// Turned to be no taller than wide.
    wide: MatrixRef<'a>,
    eigen: Eigen,
}

impl<'a> Spectrum<'a> {
    /// Finds the singular values above `floor`, and the next `spare`.
    pub fn new(matrix: MatrixRef<'a>, floor: f32, spare: usize) -> Self {
        let is_tall = matrix.is_tall();
        let wide = if is_tall { matrix.t() } else { matrix };
        Self { is_tall, wide, eigen: Eigen::above(&wide.gram(), floor * floor, spare) }
    }

    /// Those of a picture that lie above `floor`.
    pub fn above(data: &'a [f32], shape: Shape, floor: f32) -> Self {
        Self::new(MatrixRef::new(data, shape.width, shape.height), floor, 0)
    }

    pub fn whole(data: &'a [f32], shape: Shape) -> Self {
        Self::new(MatrixRef::new(data, shape.width, shape.height), 0.0, shape.width)
    }

    /// Largest first.
    pub fn values(&self) -> Vec<f32> {
        self.eigen.values().map(|square| square.clamp(0.0, f32::INFINITY).sqrt()).collect()
    }

    /// The first singular vectors of the shorter side, and those of the longer times their values.
    pub fn vectors(&self, count: usize) -> [Matrix; 2] {
        let short = self.eigen.vectors(count);
        let long = self.wide.t().times(MatrixRef::of(&short));
        [short, long]
    }

    /// The matrix with its first singular values multiplied by `gains`, and the rest dropped.
    pub fn rescaled(&self, gains: &[f32]) -> Vec<f32> {
        let [short, long] = self.vectors(gains.len());
        let short = with_columns_scaled(short, gains);
        let [left, right] = if self.is_tall { [&long, &short] } else { [&short, &long] };
        MatrixRef::of(left).times(MatrixRef::of(right).t()).data.into()
    }
}

#[cfg(test)]
mod tests {
    use nalgebra::DMatrix;
    use proptest::prelude::*;

    use super::*;
    use crate::linalg::prox::shrinking_gains;
    use crate::linalg::singular_values;
    use crate::linalg::testing::{seeded_cases, uniform};
    use crate::linalg::vector::{difference, max_abs, norm};

    /// `U diag(values) Vᵀ` for random orthonormal `U` and `V`.
    fn planted(shape: Shape, values: &[f32], seed: u64) -> Vec<f32> {
        let basis = |size: usize, seed| {
            DMatrix::from_vec(size, values.len(), uniform(size * values.len(), seed)).qr().q()
        };
        let diagonal = DMatrix::from_diagonal(&values.to_vec().into());
        let product =
            basis(shape.width, seed) * diagonal * basis(shape.height, seed + 1).transpose();
        product.as_slice().to_vec()
    }

    fn assert_multiplies_back(data: &[f32], shape: Shape) {
        let spectrum = Spectrum::whole(data, shape);
        let rebuilt = spectrum.rescaled(&vec![1.0; shape.width.min(shape.height)]);
        assert!(norm(&difference(data, &rebuilt)) <= 2e-5 * norm(data));
        assert!((norm(&spectrum.values()) - norm(data)).abs() <= 2e-5 * norm(data));
    }

    fn spectra() -> impl Strategy<Value = (Shape, Vec<f32>, u64)> {
        // Few distinct values, so that most cases repeat some.
        let values =
            prop::collection::vec((1..9u8).prop_map(|level| f32::from(level) / 8.0), 1..50);
        (1..50usize, 1..50usize, values, 0..999u64).prop_map(|(width, height, mut values, seed)| {
            values.truncate(width.min(height));
            values.sort_by(|a, b| b.total_cmp(a));
            (Shape { width, height }, values, seed)
        })
    }

    proptest! {
        #![proptest_config(seeded_cases())]
        #[test]
        fn planted_values_come_back((shape, values, seed) in spectra()) {
            let data = planted(shape, &values, seed);
            let found = singular_values(&data, shape, 5e-4);
            prop_assert!(max_abs(&difference(&found[..values.len()], &values)) < 1e-4);
            prop_assert!(found[values.len()..].iter().sum::<f32>() < 1e-3 * values.iter().sum::<f32>());
            assert_multiplies_back(&data, shape);
        }

        #[test]
        fn shrinking_the_leading_values_matches_the_planted_answer((shape, values, seed) in spectra()) {
            let data = planted(shape, &values, seed);
            let shrunk: Vec<f32> = values.iter().map(|value| (value - 0.55).max(0.0)).collect();
            let spectrum = Spectrum::above(&data, shape, 0.55);
            let found = spectrum.rescaled(&shrinking_gains(&spectrum.values(), 0.55));
            prop_assert!(norm(&difference(&found, &planted(shape, &shrunk, seed))) < 1e-4);
        }

        #[test]
        fn degenerate_matrices_multiply_back(width in 1..60usize, height in 1..60usize, seed in 0..999u64) {
            let shape = Shape { width, height };
            let with_gaps = uniform(shape.area(), seed).into_iter().enumerate();
            let with_gaps = with_gaps.map(|(at, value)| if at % width % 3 == 0 { 0.0 } else { value });
            assert_multiplies_back(&with_gaps.collect::<Vec<_>>(), shape);
            assert_multiplies_back(&vec![0.0; shape.area()], shape);
            let ones = vec![1.0; shape.area()];
            assert_multiplies_back(&ones, shape);
            let sum: f32 = singular_values(&ones, shape, 5e-4).iter().sum();
            prop_assert!((sum / norm(&ones) - 1.0).abs() < 1e-3);
        }
    }

    #[test]
    fn input_that_is_not_finite_ends_without_a_panic() {
        for bad in [f32::NAN, f32::INFINITY] {
            let mut data = uniform(80, 0);
            data[17] = bad;
            let values = singular_values(&data, Shape { width: 8, height: 10 }, 5e-4);
            assert!(!values.iter().sum::<f32>().is_finite());
        }
    }
}
