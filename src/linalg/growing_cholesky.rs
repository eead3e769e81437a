//! A Cholesky factor of `G + shift · I` that takes rows in and lets them go, by nalgebra.

use nalgebra::{Cholesky, DMatrix, DVectorViewMut, Dyn};

#[derive(Debug, Clone)]
pub struct GrowingCholesky(Cholesky<f32, Dyn>);

impl Default for GrowingCholesky {
    fn default() -> Self {
        Self(Cholesky::pack_dirty(DMatrix::zeros(0, 0)))
    }
}

impl GrowingCholesky {
    /// Adds a last row of `G`, up to and with its entry on the diagonal.
    pub fn push(&mut self, mut row: Vec<f32>, shift: f32) {
        let last = row.len() - 1;
        row[last] += shift;
        let mut lower = match last {
            0 => DMatrix::from_element(1, 1, row[0].sqrt()),
            _ => self.0.insert_column(last, nalgebra::DVector::from_vec(row)).unpack_dirty(),
        };
        // Only rounding can take a pivot below the shift, or make it NaN.
        lower[(last, last)] = lower[(last, last)].max(shift.sqrt());
        self.0 = Cholesky::pack_dirty(lower);
    }

    /// Leaves out a row of `G` and its column.
    pub fn remove(&mut self, index: usize) {
        self.0 = self.0.remove_column(index);
    }

    /// Replaces `b` with the solution of `(G + shift · I) x = b`.
    pub fn solve(&self, values: &mut [f32]) {
        if let size @ 1.. = values.len() {
            self.0.solve_mut(&mut DVectorViewMut::from_slice(values, size));
        }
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
        fn a_planted_solution_comes_back_after_rows_come_and_go(
            size in 2..60usize, rank in 1..60usize, seed in 0..999u64,
        ) {
            let atoms = DMatrix::from_vec(size, rank, uniform(size * rank, seed));
            let gram = &atoms * atoms.transpose();
            let (mut factor, mut kept) = (GrowingCholesky::default(), Vec::new());
            for (new, luck) in uniform(size, seed + 2).into_iter().enumerate() {
                kept.push(new);
                factor.push(kept.iter().map(|old| gram[(new, *old)]).collect(), 0.5);
                if luck > 0.3 && kept.len() > 1 {
                    let index = (luck * 1e4) as usize % kept.len();
                    factor.remove(index);
                    kept.remove(index);
                }
            }
            let planted = DVector::from_vec(uniform(kept.len(), seed + 1));
            let mut values = gram.select_rows(&kept).select_columns(&kept) * &planted + &planted * 0.5;
            factor.solve(values.as_mut_slice());
            prop_assert!((values - planted).amax() < 1e-3);
        }
    }
}
