//! A Cholesky factor `L` of `G + shift · I` that takes rows in and lets them go, each for about the
//! cost of a solve (Golub and Van Loan, *Matrix Computations*, section 6.5.4).

use super::vector::{add_scaled, dot};

#[derive(Debug, Clone, Default)]
pub struct GrowingCholesky {
    /// Each row left of the diagonal.
    rows: Vec<Vec<f32>>,
    /// The reciprocals of the diagonal.
    pivots: Vec<f32>,
}

impl GrowingCholesky {
    /// Adds a last row of `G`: its entries left of the diagonal, and the one on it.
    pub fn push(&mut self, mut row: Vec<f32>, diagonal: f32, shift: f32) {
        self.substitute_forward(&mut row);
        // Only rounding can take a pivot below the shift.
        self.pivots.push(((diagonal - dot(&row, &row)).max(0.0) + shift).sqrt().recip());
        self.rows.push(row);
    }

    /// Leaves out a row of `G` and its column. Rotations fold that column of `L` into the later ones.
    pub fn remove(&mut self, index: usize) {
        self.rows.remove(index);
        self.pivots.remove(index);
        let rows = &mut self.rows[index..];
        let mut spare: Vec<f32> = rows.iter_mut().map(|row| row.remove(index)).collect();
        for (at, pivot) in self.pivots[index..].iter_mut().enumerate() {
            let tangent = spare[at] * *pivot;
            let cosine = (1.0 + tangent * tangent).sqrt().recip();
            *pivot *= cosine;
            for (row, spare) in rows[at + 1..].iter_mut().zip(&mut spare[at + 1..]) {
                let entry = &mut row[index + at];
                (*entry, *spare) =
                    (cosine * (*entry + tangent * *spare), cosine * (*spare - tangent * *entry));
            }
        }
    }

    /// Replaces `b` with the solution of `(G + shift · I) x = b`.
    pub fn solve(&self, values: &mut [f32]) {
        self.substitute_forward(values);
        for (at, (row, pivot)) in self.rows.iter().zip(&self.pivots).enumerate().rev() {
            values[at] *= pivot;
            let solved = values[at];
            add_scaled(&mut values[..at], -solved, row);
        }
    }

    fn substitute_forward(&self, values: &mut [f32]) {
        for (at, (row, pivot)) in self.rows.iter().zip(&self.pivots).enumerate() {
            values[at] = (values[at] - dot(row, &values[..at])) * pivot;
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
                factor.push(kept.iter().map(|old| gram[(new, *old)]).collect(), gram[(new, new)], 0.5);
                kept.push(new);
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
