//! Solves `(G + shift · I) x = b` for a Gram matrix `G`.
//!
//! A packed `f32` factor is a quarter the size of an `f64` inverse, and far quicker to make. Its
//! callers solve for a correction to their last answer, so its rounding does not reach the result.

use std::array::from_fn;

use wide::f32x4;

use super::block::{Block, dot_band, floats, padded, subtract_band};
use super::vector::dot;

#[derive(Debug, Default)]
pub struct Cholesky {
    bands: Vec<Band>,
}

/// Four rows of the lower triangle, which share each load of the vector.
#[derive(Debug)]
struct Band {
    /// The blocks left of the diagonal.
    blocks: Vec<Block>,
    /// The block on the diagonal, with reciprocals on its own diagonal.
    corner: [[f32; 4]; 4],
}

impl Cholesky {
    /// Reads the lower triangle of `gram`, row by row. `shift` is positive.
    pub fn new(gram: &[Vec<f32>], shift: f32) -> Self {
        let mut factor = Self::default();
        factor.extend(gram, shift);
        factor
    }

    /// The rows factored so far, rounded up to a multiple of four.
    pub fn rows(&self) -> usize {
        4 * self.bands.len()
    }

    /// Takes in the next rows. Only the last call may bring a part of a band.
    pub fn extend(&mut self, gram: &[Vec<f32>], shift: f32) {
        let known = self.bands.len();
        let lanes = |at: usize| {
            padded(gram.get(at).map_or(&[], |row| &row[..=4 * known + at]), known + at / 4 + 1)
        };
        let mut rows: Vec<_> = (0..gram.len().next_multiple_of(4)).map(lanes).collect();
        for index in 0..known + rows.len() / 4 {
            let solved = 4 * (index + 1).saturating_sub(known);
            if index >= known {
                self.bands.push(Band::new(&rows[solved - 4..solved], shift));
            }
            rows[solved..].iter_mut().for_each(|row| self.bands[index].substitute_forward(row));
        }
    }

    /// Replaces `b` with `x`.
    pub fn solve(&self, values: &mut [f32]) {
        let mut lanes = padded(values, self.bands.len());
        self.bands.iter().for_each(|band| band.substitute_forward(&mut lanes));
        self.bands.iter().rev().for_each(|band| band.substitute_back(&mut lanes));
        values.copy_from_slice(&floats(&lanes)[..values.len()]);
    }
}

impl Band {
    /// From rows that are solved up to their last four entries, which are still the Gram matrix's.
    fn new(rows: &[Vec<f32x4>], shift: f32) -> Self {
        let last = rows[0].len() - 1;
        let mut corner = [[0.0; 4]; 4];
        for i in 0..4 {
            for j in 0..=i {
                let known = dot(floats(&rows[i][..last]), floats(&rows[j][..last]))
                    + dot(&corner[i][..j], &corner[j][..j]);
                let rest = rows[i][last].as_array()[j] - known;
                // Only rounding can take a pivot below the shift.
                corner[i][j] = if j < i {
                    rest * corner[j][j]
                } else {
                    (rest.max(0.0) + shift).sqrt().recip()
                };
            }
        }
        Self { blocks: (0..last).map(|at| from_fn(|row| rows[row][at])).collect(), corner }
    }

    fn substitute_forward(&self, values: &mut [f32x4]) {
        let mut own = (values[self.blocks.len()] - dot_band(&self.blocks, values)).to_array();
        for (i, row) in self.corner.iter().enumerate() {
            own[i] = (0..i).fold(own[i], |rest, j| rest - row[j] * own[j]) * row[i];
        }
        values[self.blocks.len()] = own.into();
    }

    fn substitute_back(&self, values: &mut [f32x4]) {
        let mut own = values[self.blocks.len()].to_array();
        for (i, row) in self.corner.iter().enumerate().rev() {
            own[i] *= row[i];
            (0..i).for_each(|j| own[j] -= row[j] * own[i]);
        }
        values[self.blocks.len()] = own.into();
        subtract_band(&self.blocks, own.into(), values);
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
