//! A partial update of `x` under a penalty with a kink: a few rounds of ADMM on `x = z`, where `z`
//! bears the penalty.
//!
//! The reweighted methods guess their weights from unfinished fits, so their answers depend on the
//! path. With the exact [`Lasso`](super::lasso::Lasso), `ssec` and `cesr` lose about 5 points under
//! blocks.

use crate::gallery::Dictionary;
use crate::linalg::vector::distance;
use crate::solve::Penalty;

const RELAXATION: f32 = 1.6;

#[derive(Clone, Default)]
pub struct Split {
    /// The multiplier of `x = z`.
    multiplier: Vec<f32>,
}

/// The penalty on `x ≠ z`, over `μ`, that converges fastest on faces.
pub fn stiffness(penalty: Penalty, mu: f32) -> f32 {
    let curvature = match penalty {
        Penalty::Sparse(lambda) => 14.0 * mu * (lambda / mu).powf(0.8),
        _ => 0.2 * mu,
    };
    curvature / mu
}

/// A heavy penalty has to choose between near-equal atoms, which is slow.
fn rounds(penalty: Penalty) -> usize {
    match penalty {
        Penalty::Sparse(lambda) => (6.0 * (lambda / 0.05).sqrt().clamp(1.0, 3.5)) as usize,
        _ => 12,
    }
}

impl Split {
    /// Returns the change in `x`, and the dual residual.
    pub fn improve(
        &mut self,
        dictionary: &Dictionary,
        (x, z): (&[f32], &mut [f32]),
        descent: &[f32],
        penalty: Penalty,
        mu: f32,
        shift: f32,
    ) -> (Vec<f32>, f32) {
        let (before, split_mu) = (z.to_vec(), mu * shift);
        self.multiplier.resize(x.len(), 0.0);
        let mut change = vec![0.0; x.len()];
        for _ in 0..rounds(penalty) {
            for i in 0..x.len() {
                change[i] = descent[i] + shift * (z[i] - x[i]) - self.multiplier[i] / mu;
            }
            dictionary.solve_shifted(shift, &mut change);
            for i in 0..x.len() {
                let relaxed = z[i] + RELAXATION * (x[i] + change[i] - z[i]);
                z[i] = penalty.prox(relaxed + self.multiplier[i] / split_mu, split_mu.recip());
                self.multiplier[i] += split_mu * (relaxed - z[i]);
            }
        }
        (change, split_mu * distance(z, &before))
    }
}
