//! The leading singular triplets of a matrix, right to the matrix's own rounding.

use std::borrow::Cow;

use nalgebra::DMatrix;
use rand::{RngExt, SeedableRng};

use super::orthogonal::orthonormalise;
use super::product::MatrixRef;
use super::spectrum::{Shape, Spectrum};
use super::vector::{norm, scale, sum};

pub type Matrix = DMatrix<f32>;

/// Below this share of the largest, values from one Gram matrix are too noisy to keep.
const GRAM_RANGE: f32 = 1e-2;
/// Below this share of the largest, a value is the rounding of the matrix's entries.
const ROUNDING: f32 = 1e-6;
/// Directions followed beyond those wanted, from among which new ones rise.
const SPARE: usize = 8;

/// `left · diag(values) · rightᵀ`, with the largest value first.
#[derive(Clone)]
pub struct Svd {
    pub left: Matrix,
    pub values: Vec<f32>,
    pub right: Matrix,
}

impl Svd {
    /// The triplets above `floor`, and up to `spare` more that are not mere rounding.
    pub fn above(matrix: &Matrix, floor: f32, spare: usize) -> Self {
        Self::empty(matrix.nrows(), matrix.ncols()).completed(Cow::Borrowed(matrix), floor, spare)
    }

    /// Becomes the same for a matrix near the one that it came from. It takes a power step from
    /// its own directions, so repeated calls sharpen what a single one leaves inexact.
    pub fn follow(&mut self, matrix: Cow<Matrix>, floor: f32) {
        self.left = Matrix::zeros(0, 0);
        *self = self.followed(matrix, floor);
    }

    fn followed(&self, matrix: Cow<Matrix>, floor: f32) -> Self {
        let side = matrix.nrows().min(matrix.ncols());
        let is_enough = |found: &Self, count: usize| found.rank_above(floor) + SPARE / 2 <= count;
        let mut count = self.values.len();
        if count > 0 && 4 * count <= side {
            let found = Self::by_power_step(&matrix, &self.right, floor, SPARE);
            if is_enough(&found, count) {
                return found;
            }
        }
        // Random directions find a rising rank, for as long as they cost less than a Gram matrix.
        while 24 * count.max(SPARE) <= side {
            count = 2 * count.max(SPARE);
            let mut rng = rand_pcg::Pcg32::seed_from_u64(0);
            let mut right =
                Matrix::from_fn(matrix.ncols(), count, |_, _| rng.random_range(-1.0..1.0));
            right.columns_mut(0, self.values.len()).copy_from(&self.right);
            let rough = Self::by_power_step(&matrix, &right, 0.0, 0);
            let found = Self::by_power_step(&matrix, &rough.right, floor, SPARE);
            if is_enough(&found, count) {
                return found;
            }
        }
        // The few values that would drown the rest of a Gram matrix are taken out first.
        let mut large = self.rank_above(0.7 * floor / GRAM_RANGE);
        while large > 0 && self.values.get(large) > Some(&(0.8 * self.values[large - 1])) {
            large += 1;
        }
        let large = self.right.columns(0, if 4 * large <= side { large } else { 0 });
        let found = Self::by_power_step(&matrix, &large.into_owned(), 0.0, 0);
        let rest = found.taken_from(matrix);
        found.completed(rest, floor, SPARE)
    }

    fn by_power_step(matrix: &Matrix, right: &Matrix, floor: f32, spare: usize) -> Self {
        let basis = orthonormal(MatrixRef::of(matrix).times(MatrixRef::of(right)));
        let small = MatrixRef::of(matrix).t().times(MatrixRef::of(&basis));
        let Self { left, values, right } = Self::above(&small, floor, spare);
        Self { left: right, values, right: left }.carried_by(&basis)
    }

    /// Joined by the triplets of what it leaves of a matrix.
    fn completed(mut self, mut rest: Cow<Matrix>, floor: f32, spare: usize) -> Self {
        while !rest.is_empty() {
            let (next, is_all) = Self::from_gram(&rest, floor, spare, &self);
            if is_all {
                return self.joined(next);
            }
            // With the large values taken out, the small ones are no longer small.
            rest = next.taken_from(rest);
            self = self.joined(next);
        }
        self
    }

    fn taken_from<'a>(&self, mut matrix: Cow<'a, Matrix>) -> Cow<'a, Matrix> {
        if !self.values.is_empty() {
            self.add_scaled(
                &Vec::from_iter(self.values.iter().map(|value| -value)),
                matrix.to_mut(),
            );
        }
        matrix
    }

    pub fn empty(rows: usize, columns: usize) -> Self {
        Self { left: Matrix::zeros(rows, 0), values: Vec::new(), right: Matrix::zeros(columns, 0) }
    }

    pub fn largest_value(matrix: &Matrix) -> f32 {
        if matrix.is_empty() {
            return 0.0;
        }
        Spectrum::new(MatrixRef::of(matrix), f32::INFINITY, 1).values()[0]
    }

    pub fn rank_above(&self, floor: f32) -> usize {
        self.values.iter().take_while(|value| **value > floor).count()
    }

    /// The triplets above `floor`, with `change` applied to their values.
    pub fn mapped(&self, floor: f32, change: impl Fn(f32) -> f32) -> Self {
        let mut kept = self.first(self.rank_above(floor));
        kept.values.iter_mut().for_each(|value| *value = change(*value));
        kept
    }

    pub fn first(&self, count: usize) -> Self {
        let count = count.min(self.values.len());
        let [left, right] = [&self.left, &self.right].map(|side| {
            Matrix::from_vec(side.nrows(), count, side.as_slice()[..side.nrows() * count].to_vec())
        });
        Self { left, values: self.values[..count].to_vec(), right }
    }

    /// That of the same matrix with `constant` added to every entry.
    pub fn plus_constant(&self, constant: f32) -> Self {
        let [(left, down), (right, across)] = [&self.left, &self.right].map(|side| {
            let count = side.nrows().min(side.ncols() + 1);
            let wider = orthonormal(side.clone().resize_horizontally(count, 1.0));
            let sums = wider.as_slice().chunks(wider.nrows()).map(sum).collect::<Vec<_>>();
            (wider, sums)
        });
        let core = Matrix::from_fn(down.len(), across.len(), |row, column| {
            let own = self.values.get(row).filter(|_| row == column).unwrap_or(&0.0);
            own + constant * down[row] * across[column]
        });
        let small = Self::above(&core, 0.0, 0).carried_by(&left);
        Self { right: MatrixRef::of(&right).times(MatrixRef::of(&small.right)), ..small }
    }

    /// That of `basis · self`, where the columns of `basis` are orthonormal.
    pub fn carried_by(self, basis: &Matrix) -> Self {
        Self { left: MatrixRef::of(basis).times(MatrixRef::of(&self.left)), ..self }
    }

    pub fn product(&self) -> Matrix {
        self.scaled(&self.values)
    }

    /// The product with these in place of the first values, and the rest dropped.
    pub fn scaled(&self, values: &[f32]) -> Matrix {
        let mut product = Matrix::zeros(self.left.nrows(), self.right.nrows());
        self.add_scaled(values, &mut product);
        product
    }

    fn add_scaled(&self, values: &[f32], sum: &mut Matrix) {
        let (rows, count) = (self.left.nrows(), values.len());
        let right = with_columns_scaled(self.right.columns(0, count).into_owned(), values);
        let left = MatrixRef::new(&self.left.as_slice()[..rows * count], rows, count);
        left.add_product(MatrixRef::of(&right).t(), sum);
    }

    /// What one Gram matrix can tell, and whether that is all that was asked for.
    fn from_gram(matrix: &Matrix, floor: f32, spare: usize, found: &Self) -> (Self, bool) {
        let floor = floor.max(ROUNDING * found.values.first().unwrap_or(&0.0)).max(1e-15);
        let spectrum = Spectrum::new(MatrixRef::of(matrix), floor, spare);
        let values = spectrum.values();
        let sure_above = GRAM_RANGE * values.first().unwrap_or(&0.0);
        let room = matrix.nrows().min(matrix.ncols()) - found.values.len();
        let is_all = floor >= sure_above
            || values.iter().take_while(|value| **value > sure_above).count() >= room;
        let rounding = ROUNDING * found.values.first().unwrap_or(&0.0);
        let least = if is_all { rounding.max(sure_above * 1e-3) } else { sure_above.max(rounding) };
        let count = values.iter().take_while(|value| **value > least).count().min(room);

        let [short, long] = spectrum.vectors(count);
        let values: Vec<f32> = long.as_slice().chunks(long.nrows()).map(norm).collect();
        let reciprocals: Vec<f32> = values.iter().map(|value| value.max(1e-30).recip()).collect();
        let long = with_columns_scaled(long, &reciprocals);
        let (left, right) = if spectrum.is_tall { (long, short) } else { (short, long) };
        (Self { left, values, right }, is_all)
    }

    fn joined(mut self, next: Self) -> Self {
        if self.values.is_empty() {
            return next;
        }
        self.values.extend(next.values);
        let join = |first: Matrix, second: Matrix| {
            let entries = [first.as_slice(), second.as_slice()].concat();
            Matrix::from_vec(first.nrows(), self.values.len(), entries)
        };
        Self {
            left: join(self.left, next.left),
            right: join(self.right, next.right),
            values: self.values,
        }
    }
}

/// All singular values, largest first, with a sum that is right to a relative `accuracy`.
pub fn singular_values(data: &[f32], shape: Shape, accuracy: f32) -> Vec<f32> {
    let mut values = Spectrum::whole(data, shape).values();
    let noise = |value: &f32| 3e-8 * values[0].powi(2) / value.max(3e-4 * values[0]);
    if values.iter().map(noise).sum::<f32>() > accuracy * values.iter().sum::<f32>() {
        let count = values.len();
        values =
            Svd::above(&Matrix::from_column_slice(shape.width, shape.height, data), 0.0, 0).values;
        values.resize(count, 0.0);
    }
    values
}

pub fn with_columns_scaled(mut matrix: Matrix, factors: &[f32]) -> Matrix {
    let rows = matrix.nrows().max(1);
    matrix
        .as_mut_slice()
        .chunks_mut(rows)
        .zip(factors)
        .for_each(|(column, factor)| scale(column, *factor));
    matrix
}

fn orthonormal(mut matrix: Matrix) -> Matrix {
    let (rows, mut basis) = (matrix.nrows(), Vec::<&[f32]>::new());
    for column in matrix.as_mut_slice().chunks_mut(rows.max(1)) {
        orthonormalise(column, &basis);
        basis.push(column);
    }
    matrix
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::linalg::testing::{seeded_cases, uniform};

    proptest! {
        #![proptest_config(seeded_cases())]
        #[test]
        fn values_over_five_decades_come_back(rows in 1..70usize, columns in 1..70usize, rank in 1..12usize, seed in 0..999u64) {
            let rank = rank.min(rows).min(columns);
            let basis = |size: usize, seed| Matrix::from_vec(size, rank, uniform(size * rank, seed)).qr().q();
            let values: Vec<f32> = (0..rank).map(|at| 0.36f32.powi(at as i32)).collect();
            let matrix = Svd { left: basis(rows, seed), values: values.clone(), right: basis(columns, seed + 1) }.product();

            let fresh = Svd::above(&matrix, 1e-5, SPARE);
            for found in [fresh.followed(Cow::Borrowed(&matrix), 1e-5), fresh] {
                prop_assert_eq!(found.rank_above(1e-5), rank);
                prop_assert!(found.values.iter().zip(&values).all(|(found, planted)| (found - planted).abs() < 2e-6));
                prop_assert!((found.first(rank).product() - &matrix).norm() < 5e-6);
            }
        }
    }

    #[test]
    fn a_zero_matrix_has_no_triplets() {
        let found = Svd::above(&Matrix::zeros(5, 7), 0.0, SPARE);
        assert!(found.values.is_empty());
        assert_eq!(found.product(), Matrix::zeros(5, 7));
    }
}
