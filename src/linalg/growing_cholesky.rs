//! A Cholesky factor `L` of `G + shift · I` that takes rows in and lets them go, each for about the
//! cost of a solve (Golub and Van Loan, *Matrix Computations*, section 6.5.4).

use super::vector::{add_scaled, dot};

#[derive(Debug, Clone, Default)]
pub struct GrowingCholesky {
    /// Each column below the diagonal, since the rotations run down them.
    columns: Vec<Vec<f32>>,
    /// The reciprocals of the diagonal.
    pivots: Vec<f32>,
}

impl GrowingCholesky {
    /// Adds a last row of `G`, up to and with its entry on the diagonal.
    pub fn push(&mut self, mut row: Vec<f32>, shift: f32) {
        let diagonal = row.pop().unwrap_or(0.0);
        self.substitute_forward(&mut row);
        // Only rounding can take a pivot below the shift.
        self.pivots.push(((diagonal - dot(&row, &row)).max(0.0) + shift).sqrt().recip());
        self.columns.iter_mut().zip(row).for_each(|(column, entry)| column.push(entry));
        self.columns.push(Vec::with_capacity(32));
    }

    /// Leaves out a row of `G` and its column. Rotations fold that column of `L` into the later ones.
    pub fn remove(&mut self, index: usize) {
        let mut spare = self.columns.remove(index);
        self.pivots.remove(index);
        for (at, column) in self.columns[..index].iter_mut().enumerate() {
            column.remove(index - at - 1);
        }
        for (at, (column, pivot)) in
            self.columns[index..].iter_mut().zip(&mut self.pivots[index..]).enumerate()
        {
            let tangent = spare[at] * *pivot;
            let cosine = (1.0 + tangent * tangent).sqrt().recip();
            *pivot *= cosine;
            for (entry, spare) in column.iter_mut().zip(&mut spare[at + 1..]) {
                (*entry, *spare) =
                    (cosine * (*entry + tangent * *spare), cosine * (*spare - tangent * *entry));
            }
        }
    }

    /// Replaces `b` with the solution of `(G + shift · I) x = b`.
    pub fn solve(&self, values: &mut [f32]) {
        self.substitute_forward(values);
        for (at, (column, pivot)) in self.columns.iter().zip(&self.pivots).enumerate().rev() {
            values[at] = (values[at] - dot(column, &values[at + 1..])) * pivot;
        }
    }

    fn substitute_forward(&self, values: &mut [f32]) {
        for (at, (column, pivot)) in self.columns.iter().zip(&self.pivots).enumerate() {
            values[at] *= pivot;
            let solved = values[at];
            add_scaled(&mut values[at + 1..], -solved, column);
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
