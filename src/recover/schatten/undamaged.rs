//! The start that takes nothing for damage. In a table of a few columns, a signal looks like noise
//! until all of its directions are in `L`, so a descent that adds them in turn stops too soon.

use super::judge::Judge;
use super::offset::MOST_OFFSET;
use crate::linalg::vector::sum;
use crate::linalg::{Matrix, Svd};
use crate::recover::decomposition::columns;

/// The best of the least-squares fits of every rank, each with its own offset.
pub struct LeastSquares {
    pub rank: usize,
    pub least_value: f32,
    pub offset: f32,
    pub saving: f32,
}

impl LeastSquares {
    pub fn best(data: &Matrix, judge: &Judge) -> Option<Self> {
        let Svd { left, values, right } = Svd::above(data, 0.0, 0);
        let (shape, count) = (data.shape(), values.len());
        let [down, across] = [&left, &right]
            .map(|side| columns(side).map(|vector| f64::from(sum(vector))).collect::<Vec<_>>());
        let value = |at: usize| f64::from(values[at]);
        let beyond = |sums: &[f64], side: usize| {
            (side as f64 - sums.iter().map(|sum| sum * sum).sum::<f64>()).max(1e-4 * side as f64)
        };
        // Wedderburn's 1 / 1ᵀD⁺1 is the constant without which the rank is one less.
        let lowering = (0..count).map(|at| down[at] * across[at] / value(at)).sum::<f64>().recip();

        let fit = |rank: usize| {
            let along: f64 = (rank..count).map(|at| value(at) * down[at] * across[at]).sum();
            let step = along / (beyond(&down[..rank], shape.0) * beyond(&across[..rank], shape.1));
            let squares = (rank..count).map(|at| value(at).powi(2)).sum::<f64>() - step * along;
            let is_last = rank + 1 == count && lowering.abs() < f64::from(MOST_OFFSET);
            Self {
                rank,
                least_value: values[rank - 1],
                offset: if is_last { lowering } else { step.clamp(-1.0, 1.0) } as f32,
                saving: judge.saving_without_errors(shape, &values[..rank], squares as f32),
            }
        };
        let ranks = 1..=count.min(shape.0.min(shape.1) - 1);
        ranks.map(fit).max_by(|a, b| a.saving.total_cmp(&b.saving))
    }
}
