//! The update of `x`: minimise `penalty(x) + μ/2 ‖shortfall − A(x − x_old)‖²`.
//!
//! Each way is given `descent = Aᵀ shortfall`. Each works out the change in `x`, not `x` itself, so rounding shrinks as the steps do. Each
//! returns its dual residual: the size of the gradient that the update left unspent.

use crate::gallery::Dictionary;
use crate::linalg::vector::{add_scaled, difference, norm, zip_map};
use crate::solve::Penalty;

const SPLIT_RELAXATION: f32 = 1.6;

#[derive(Clone)]
pub struct Coefficients {
    x: Vec<f32>,
    /// `A(x)`
    picture: Vec<f32>,
    /// The copy of `x` that bears the penalty, and so has its exact zeros.
    z: Vec<f32>,
    /// The multiplier of `x = z`.
    z_multiplier: Vec<f32>,
}

impl Coefficients {
    pub fn zero(dictionary: &Dictionary) -> Self {
        let zero = vec![0.0; dictionary.len()];
        let picture = vec![0.0; dictionary.shape().area()];
        Self { x: zero.clone(), picture, z: zero.clone(), z_multiplier: zero }
    }

    pub fn picture(&self) -> &[f32] {
        &self.picture
    }

    pub fn penalised(&self) -> &[f32] {
        &self.z
    }

    /// `probe − A(z)`
    pub fn residual(&self, dictionary: &Dictionary, probe: &[f32]) -> Vec<f32> {
        let mut residual = difference(probe, &self.picture);
        dictionary.accumulate(&mut difference(&self.x, &self.z), &mut residual);
        residual
    }

    /// Through the kept factor of `AᵀA + shift · I`.
    pub fn fit(
        &mut self,
        dictionary: &Dictionary,
        descent: &[f32],
        penalty: Penalty,
        mu: f32,
        shift: f32,
    ) -> f32 {
        match penalty {
            Penalty::Ridge(lambda) => {
                let mut change = zip_map(descent, &self.x, |descent, x| descent - lambda / mu * x);
                dictionary.solve_shifted(shift, &mut change);
                let unspent = (mu * shift - lambda) * norm(&change);
                self.advance(dictionary, change);
                self.z.clone_from(&self.x);
                unspent.abs()
            }
            Penalty::Sparse(_) | Penalty::NonNegative => {
                self.fit_split(dictionary, descent, penalty, mu, shift)
            }
        }
    }

    /// By one proximal gradient step of length `tau`.
    pub fn descend(
        &mut self,
        dictionary: &Dictionary,
        descent: &[f32],
        penalty: Penalty,
        mu: f32,
        tau: f32,
    ) -> f32 {
        self.z = zip_map(&self.x, descent, |x, descent| penalty.prox(x + tau * descent, tau / mu));
        let change = difference(&self.z, &self.x);
        // What the step was asked to spend, since rounding hides a change that μ has frozen.
        let unspent = zip_map(&self.z, descent, |z, descent| penalty.unspent(z, mu * descent));
        self.advance(dictionary, change);
        norm(&unspent)
    }

    /// A lasso has no closed form. Rounds of ADMM on `x = z` stand in for one, and cost little
    /// because they never touch the pixels.
    fn fit_split(
        &mut self,
        dictionary: &Dictionary,
        descent: &[f32],
        penalty: Penalty,
        mu: f32,
        shift: f32,
    ) -> f32 {
        let split_mu = mu * shift;
        let before = self.z.clone();
        let Self { x, z, z_multiplier, .. } = self;
        let mut change = vec![0.0; x.len()];
        for _ in 0..(6.0 * penalty.difficulty()) as usize {
            for i in 0..x.len() {
                change[i] = descent[i] + shift * (z[i] - x[i]) - z_multiplier[i] / mu;
            }
            dictionary.solve_shifted(shift, &mut change);
            for i in 0..x.len() {
                let relaxed = z[i] + SPLIT_RELAXATION * (x[i] + change[i] - z[i]);
                z[i] = penalty.prox(relaxed + z_multiplier[i] / split_mu, split_mu.recip());
                z_multiplier[i] += split_mu * (relaxed - z[i]);
            }
        }
        self.advance(dictionary, change);
        split_mu * norm(&difference(&self.z, &before))
    }

    fn advance(&mut self, dictionary: &Dictionary, mut change: Vec<f32>) {
        dictionary.accumulate(&mut change, &mut self.picture);
        add_scaled(&mut self.x, 1.0, &change);
    }
}
