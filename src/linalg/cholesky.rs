//! Solves `(G + shift · I) x = b` for a Gram matrix `G`.
//!
//! A packed `f32` factor is a quarter the size of an `f64` inverse, and far quicker to make. Its
//! callers solve for a correction to their last answer, so its rounding does not reach the result.

use super::vector::{add_scaled, dot};

#[derive(Debug)]
pub struct Cholesky {
    /// The lower triangle, row by row, with reciprocals on the diagonal.
    packed: Vec<f32>,
}

impl Cholesky {
    /// `gram` is a lower triangle, row by row, and `shift` is positive.
    pub fn new(gram: &[Vec<f32>], shift: f32) -> Self {
        let mut factor = Self { packed: Vec::with_capacity(gram.len() * (gram.len() + 1) / 2) };
        for (index, gram_row) in gram.iter().enumerate() {
            let mut row = gram_row[..index].to_vec();
            factor.substitute_forward(&mut row);
            // Only rounding can take a pivot below the shift.
            let pivot = (gram_row[index] - dot(&row, &row)).max(0.0) + shift;
            factor.packed.extend(row);
            factor.packed.push(pivot.sqrt().recip());
        }
        factor
    }

    /// Replaces `b` with `x`.
    pub fn solve(&self, values: &mut [f32]) {
        self.substitute_forward(values);
        for index in (0..values.len()).rev() {
            let (row, reciprocal) = self.row(index);
            let solved = values[index] * reciprocal;
            values[index] = solved;
            add_scaled(&mut values[..index], -solved, row);
        }
    }

    fn substitute_forward(&self, values: &mut [f32]) {
        for index in 0..values.len() {
            let (row, reciprocal) = self.row(index);
            values[index] = (values[index] - dot(row, &values[..index])) * reciprocal;
        }
    }

    fn row(&self, index: usize) -> (&[f32], f32) {
        let row = &self.packed[index * (index + 1) / 2..][..=index];
        (&row[..index], row[index])
    }
}

#[cfg(test)]
mod tests {
    use nalgebra::{DMatrix, DVector};
    use proptest::prelude::*;

    use super::*;
    use crate::linalg::testing::{seeded_cases, uniform};

    proptest! {
        #![proptest_config(seeded_cases())]
        #[test]
        fn a_planted_solution_comes_back(size in 1..60usize, rank in 1..60usize, seed in 0..999u64) {
            let atoms = DMatrix::from_vec(size, rank, uniform(size * rank, seed));
            let gram = &atoms * atoms.transpose();
            let planted = DVector::from_vec(uniform(size, seed + 1));
            let mut values = &gram * &planted + &planted * 0.5;
            let triangle: Vec<_> = (0..size).map(|i| (0..=i).map(|j| gram[(i, j)]).collect()).collect();
            Cholesky::new(&triangle, 0.5).solve(values.as_mut_slice());
            prop_assert!((values - planted).amax() < 1e-3);
        }
    }
}
